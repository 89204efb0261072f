#pragma once

#include "ui/OpenRequest.h"
#include "ui/page/Session.h"
#include "ui_MainWindow.h"

namespace warren {

class ClassWindow;
class HandoutPage;
class HelpWindow;

/// The one window: its menus, and the start page, the game page and the level editor.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void open(OpenRequest opening);
    /// Opens an ID or a path. If it is bad, says so and leaves everything as it was.
    void open(const QString& argument);

    /// Brings a handout's page to the front, with the files at `path` or else those last open.
    /// Without a level it keeps the one that it had. Throws InputError.
    HandoutPage& openHandout(const Handout& handout, const QString& path = {},
                             const std::optional<Board>& level = {});

    /// Adds a message to the banner.
    void report(const QString& problem) const { ui_.notice->add(problem); }

    /// The game last shown; null if there has been none.
    GameController* controller() const { return ui_.gamePage->controller(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpFileMenu();
    void setUpGameMenu();
    void setUpViewAndHelpMenus();
    void on(QAction* trigger, const std::function<void()>& action);
    void showPage(QWidget* page);
    void enter(const GameParts& parts, GamePage::Mode mode);
    void followWindowState();
    HandoutPage* handoutInFront() const;
    void editBoard();
    void saveGame();
    void exportPicture();
    void beginAssignment(const Assignment& assignment);
    void noteRecent(const QString& path);
    ClassWindow& classWindow();
    void showHelp(const QString& page);

    Ui::MainWindow ui_{};
    Session session_;
    RecordWriter writer_; ///< For Save, which must not wait behind what the session saves.
    Board savedBoard_;    ///< Of the game last saved, and where it went.
    QString savedPath_;
    ClassWindow* classWindow_ = nullptr;
    HelpWindow* helpWindow_ = nullptr;
    Task opener_;
};

} // namespace warren
