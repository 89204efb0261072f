#pragma once

#include "support/Suite.h"
#include "ui/MainWindow.h"

#include <QMessageBox>

namespace warren::test {

/// Drags a file to a place in a window, and lets it go.
void dropFile(const QWidget& window, QPoint at, const QString& path);

/// The real window, worked as a person works it.
class Desk {
public:
    enum class Memory { Fresh, Kept };

    explicit Desk(Memory memory = Memory::Fresh);

    template <typename Widget>
    Widget& find(const QString& name) const {
        auto* widget = window->findChild<Widget*>(name);
        if (widget == nullptr)
            throw std::logic_error("There is no " + name.toStdString());
        return *widget;
    }

    GameController& game() const { return *window->controller(); }
    const Timeline& timeline() const { return game().timeline(); }
    QString label(const QString& name) const { return find<QLabel>(name).text(); }
    QString notice() const { return Notice::of(window.get()).text(); }

    /// Every entry of the menu bar's menus, but for separators and submenus.
    QList<QAction*> menuEntries() const;
    /// Opens the action's menu and clicks on it. Throws unless that triggers it.
    void choose(const QString& action) const;
    /// Sends keys, such as "Ctrl+R" or "Up", to whatever has the focus.
    void press(const QStringList& keys) const;
    void click(const QString& button) const;
    /// Picks an entry of a combo box from its list.
    void select(const QString& box, const QString& text) const;
    /// Picks a player from the list of them, and pauses its game at the start.
    void choosePlayer(const QString& name) const;
    /// Opens the gallery, unless it is open, and clicks on the board with this in its name.
    void chooseBoard(const QString& name) const;
    /// Clicks on a tile of Force Field's large picture.
    void clickTile(Cell cell) const;
    void clickScene(QPointF point, const QString& view = "board") const;
    void enterId(const QString& id) const;
    void setFastest() const;
    /// Waits until nothing is being built, played or animated. False if that never comes.
    bool settle() const;
    /// Calls `work` with the next modal dialog of this class.
    template <typename Dialog>
    void onDialog(const std::function<void(Dialog&)>& work) const {
        auto* timer = new QTimer(window.get());
        QObject::connect(timer, &QTimer::timeout, timer, [timer, work] {
            if (auto* dialog = dynamic_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                work(*dialog);
            }
        });
        timer->start(20);
    }

    void answerQuestion(QMessageBox::StandardButton answer) const;
    /// Answers the next file dialog with this path.
    void answerFileDialog(const QString& path) const;
    void drop(const QString& path) const;
    /// Drops a file that holds someone else's code, and gives the go-ahead that Windows asks for.
    void dropAndAllow(const QString& path) const;

    std::unique_ptr<MainWindow> window;
};

} // namespace warren::test
