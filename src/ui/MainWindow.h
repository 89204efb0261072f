#pragma once

#include "ui/FileOpener.h"
#include "ui/page/Session.h"
#include "ui_MainWindow.h"

namespace warren {

class GameSaver;

/// The application's main window. It has the menu bar and the banner, and connects them to the
/// pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void open(OpenRequest request) { opener_->open(std::move(request)); }
    void open(const QString& argument) { opener_->open(argument); }
    /// Adds a message to the banner.
    void report(const QString& problem) const { ui_.notice->add(problem); }
    /// Returns the controller of the game last shown, or null if none has been.
    GameController* controller() const { return gamePage().controller(); }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpFileMenu();
    void setUpGameMenu();
    void setUpViewAndHelpMenus();
    void on(QAction* trigger, const std::function<void()>& action);
    GamePage& gamePage() const { return ui_.pages->gamePage(); }
    void followPage(QWidget* page);
    void followWindowState();

    Ui::MainWindow ui_{};
    Session session_;
    SecondaryWindows* windows_ = nullptr;
    FileOpener* opener_ = nullptr;
    GameSaver* saver_ = nullptr;
};

} // namespace warren
