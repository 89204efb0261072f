#pragma once

#include "ui/page/Session.h"
#include "ui_GameActions.h"
#include "ui_GamePage.h"

#include <QMenu>

namespace warren {

class Debugger;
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
    /// From now on, Code mode offers this family's assignment as well as a player.
    void offerAssignment(const QString& family);
    /// Makes everything large enough for the back of a room.
    void setPresenting(bool presenting);
    /// Stops the animation, for when the page is left.
    void pause();
    /// Keeps the layout and any unsaved code for the next run. False if the code could not be kept.
    bool remember() const;
    /// Saves the code if its editor is in front. False if it is not.
    bool saveCode();
    /// The player's file in the editor; empty if there is none.
    QString programPath() const { return ui_.codePanel->path(); }
    /// Saves that, whichever panel is in front. Throws InputError.
    void saveProgram() { ui_.codePanel->save(); }
    /// The terms of an assignment, which hold while its game is on show.
    void setTerms(std::optional<CodeTerms> terms);
    /// Opens someone's game near its end, with their code and the debugger. Throws InputError.
    void review(const Board& board, const PlayerChoice& player,
                const OpponentChoice& opponent = {});

    /// Null until a game has been shown.
    GameController* controller() const { return controller_; }
    /// Enables the actions that suit the game, if the page is in front.
    void refresh();

Q_SIGNALS:
    /// The page has a game to show, and should come to the front.
    void wanted();
    /// The student would rather do the assignment of the game on show than write a player.
    void assignmentChosen();
    /// The player's file has been opened, saved or changed outside.
    void programSaved();
    /// The mode, the game or the player has changed.
    void modeChanged();

protected:
    // The pages pass focus on themselves: a focus proxy would make Tab skip what comes before it.
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Menus menus();
    void connectPlayActions();
    void connectOtherActions();
    void connectCodeActions();
    void connectPanels();
    void connectSeats();
    void face(const OpponentChoice& opponent);
    /// Opens a game near its end.
    void loadAgainst(const Board& board, const PlayerChoice& player,
                     const OpponentChoice& opponent);
    void keepVersion(const QList<SourceFile>& files);
    void restoreVersion(const QList<SourceFile>& files);
    void makeProject();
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
    void showNewGame();
    void showLoaded();
    void showTransport();
    void showPrinted();
    void applyPace();
    void switchRules(const QString& game);
    void switchToNextRules();
    void watch(const Board& board, int player);
    void playProgram(const QString& path);
    void showFailure(const QString& message, const QList<SourceNote>& diagnostics);
    void noteStarted(const ComputerPlayer& contestant);
    /// Runs `action` when the menu action is triggered, and reports any bad input.
    void on(QAction* trigger, const std::function<void()>& action);

    Ui::GamePage ui_{};
    Ui::GameActions actions_{};
    QMenu moves_;
    Debugger* debugger_ = nullptr;
    Gallery* gallery_ = nullptr; ///< Made when it is first wanted.
    Session* session_ = nullptr;
    GameController* controller_ = nullptr;
    QList<QAction*> needGame_; ///< The actions that are off while the page is not in front.
    std::optional<CodeTerms> terms_;
    std::tuple<const GameType*, Mode, PlayerId> announced_{};
    QStringList withAssignments_; ///< Families.
    bool isPresenting_ = false;
    bool hasWarnedUnconfined_ = false;
    Task projectMaker_;
};

} // namespace warren
