#pragma once

#include "ui/page/Session.h"
#include "ui_GameActions.h"
#include "ui_GamePage.h"

#include <QMenu>

namespace warren {

class Gallery;

/// The frame that all the games share. It shows one Controller at a time, in one of three modes,
/// and has the actions that work on it.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// Code is the panels beside any game. Without them, the mode is a matter of who is playing.
    enum class Mode { Play, Watch, Code };

    explicit GamePage(QWidget* parent = nullptr);

    /// Its actions, in the order and groups of the window's menus.
    struct Menus {
        QList<QAction*> game;
        QList<QAction*> play;
        QList<QAction*> player;
        QList<QAction*> view;
        QList<QAction*> help;
    };

    /// Call once, first. The session must outlast this widget.
    Menus attach(Session& session, const BoardBar::WindowActions& window);

    void showFamily(const GameParts& parts);
    /// Switches to the board's game and starts it. Throws InputError, and then nothing has changed.
    void load(const Board& board, const std::optional<PlayerChoice>& player = {},
              GameController::Cue cue = GameController::Cue::Paused);
    void open(Timeline timeline);
    /// Opens a source file in the editor, and has it play. Throws InputError.
    void openProgram(const QString& path);
    Mode mode() const;
    /// Goes into a mode of the game on show, with a board and a player that suit it.
    void enter(Mode mode);
    /// Goes into Watch with a game that is worth watching, whatever was on show.
    void startShow();
    /// Makes everything large enough for the back of a room.
    void setPresenting(bool presenting);
    /// Stops the animation, for when the page is left.
    void pause();
    /// Keeps the layout and any unsaved code for the next run. False if the code could not be kept.
    bool remember() const;
    /// Saves the code if its editor is in front. False if it is not.
    bool saveCode();

    /// Null until a game has been shown.
    GameController* controller() const { return controller_; }
    /// Enables the actions that suit the game, if the page is in front.
    void refresh();

Q_SIGNALS:
    /// The page has a game to show, and should come to the front.
    void wanted();

protected:
    // The pages pass focus on themselves: a focus proxy would make Tab skip what comes before it.
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Menus menus();
    void connectPlayActions();
    void connectOtherActions();
    void connectPanels();
    void showPanel(QWidget* panel);
    void showCode() { showPanel(ui_.codePanel); }
    bool isCoding() const { return !ui_.panels->isHidden(); }
    void teachOnce();
    void openGallery();
    bool isChoosing() const { return ui_.body->currentWidget() != ui_.table; }
    void closeGallery();
    void setSwapped(bool swapped);
    void scaleBars();
    void refreshActions();
    EndingCard::Offers offers() const;
    /// For the keys that mean the same in every game. False for any other.
    bool takeKey(int key);
    void listMoves();
    void showLoaded();
    void showPrinted();
    void applyPace();
    void switchRules(const QString& game);
    void switchToNextRules();
    void watch(const Board& board, int player);
    void playProgram(const QString& path);
    void checkRules(const Contestant& contestant);
    /// Runs `action` when the menu action is triggered, and reports any bad input.
    void on(QAction* trigger, const std::function<void()>& action);

    Ui::GamePage ui_{};
    Ui::GameActions actions_{};
    QMenu moves_;
    Gallery* gallery_ = nullptr; ///< Made when it is first wanted.
    Session* session_ = nullptr;
    GameController* controller_ = nullptr;
    QList<QAction*> needGame_; ///< The actions that are off while the page is not in front.
    bool isPresenting_ = false;
    bool hasWarnedUnconfined_ = false;
};

} // namespace warren
