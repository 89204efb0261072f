#pragma once

#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui/play/Animator.h"
#include "ui/play/BoardScene.h"

#include <QIcon>
#include <QKeyCombination>

namespace warren {

/// What every game's Controller is: it takes input, keeps the Timeline, and has the View show it.
/// A player's whole game is recorded first, so the timer only ever moves the cursor.
class GameController : public QObject {
    Q_OBJECT

public:
    /// How a newly loaded game begins.
    enum class Cue { Paused, Running, NearTheEnd };

    /// One move that a person can make.
    struct Command {
        Action action;
        QString label;
        QIcon icon;
        QList<QKeyCombination> keys;
        Cell place; ///< On the pad of buttons.
    };

    /// What a game tells the panels that all games share. An empty label hides its button.
    struct Traits {
        QString howToPlay; ///< Markdown.
        QString revealLabel;
        QString solveLabel;
        bool hasHints = false;
        bool revealsWhenWatched = false;
        QList<Command> commands = {};
        QList<std::pair<QString, Cell>> padCaptions = {};
    };

    GameController(std::unique_ptr<BoardScene> view, Traits traits);

    const Traits& traits() const { return traits_; }
    BoardScene& view() const { return *view_; }
    Animator& animator() { return animator_; }
    /// These three need a game to have been loaded or opened.
    const GameType& game() const { return *game_; }
    const Timeline& timeline() const { return *timeline_; }
    const Board& board() const { return timeline_->record().board; }
    const PlayerChoice& player() const { return player_; }
    /// The level's title, or else the game's.
    const QString& title() const { return title_; }

    /// Starts a game. Throws InputError for a bad board, and then nothing has changed.
    void load(const Board& wanted, const PlayerChoice& player, Cue cue = Cue::Paused);
    /// Shows a saved game. `player` plays the games after it.
    void open(Timeline timeline, const PlayerChoice& player);
    /// A new seed; or, for a level, the same one afresh.
    void reset();
    /// The same game from its start.
    void replay();

    void run();
    void stop();
    void step();
    void seek(int position);
    bool isRunning() const { return isRunning_ || task_.isRunning(); }
    /// Whether a program is being built or is playing.
    bool isBusy() const { return task_.isRunning(); }

    /// Makes a person's move, or says why not.
    void act(Action action);
    bool canUndo() const;
    /// Steps back to the person's last turn, from where they may play otherwise.
    void undo();
    bool isRevealed() const { return isRevealed_; }
    void setRevealed(bool revealed);
    /// Marks a person's unfinished game as played with help.
    void markAssisted();
    /// A position to point out on the timeline, or -1.
    int marker() const { return marker_; }

    virtual void click(QPointF scenePoint) = 0;
    virtual void hint() {}
    virtual bool canSolve() const { return canAct(); }
    virtual void solve() = 0;
    /// Whether a person may move now.
    bool canAct() const;
    /// The headline of the position shown.
    virtual QString summary() const { return timeline_->now().summary(); }
    /// The last remark, or else the last move in words.
    QString narration() const;
    /// Lines for a list of past actions, if the game keeps one.
    virtual std::optional<QStringList> ledger() const { return std::nullopt; }

Q_SIGNALS:
    /// Another game, or another player's, is on the board.
    void loaded();
    void changed();
    /// There is something new worth saving.
    void settled();
    /// The end of a finished game has been shown, for the first time since it was played.
    void finished();
    void programStarted(const warren::Contestant& contestant);
    void programFailed(const QString& message, const QString& file, int line);

protected:
    /// Makes a person's moves, which are then shown at the slider's speed.
    void actAll(const std::vector<Move>& moves);
    /// Says something in place of the narration until the next move.
    void remark(const QString& text);
    /// Plays another record of this board from just before `marker`, until Replay or Reset.
    void showAlternative(Record record, int marker);
    virtual QString describeMove() const { return timeline_->now().narration(); }

private:
    void install(Timeline timeline);
    void begin(Record record, Cue cue);
    void playTo(int position);
    void advance(int moves);
    void present();
    void noteSeen();
    bool knowsTooMuchOf(const Board& board) const;

    std::unique_ptr<BoardScene> view_;
    Traits traits_;
    Animator animator_;
    const GameType* game_ = nullptr;
    std::unique_ptr<Timeline> timeline_;
    PlayerChoice player_;
    std::optional<Record> original_; ///< While an alternative is shown.
    QString title_;
    QString remark_;
    int target_ = 0; ///< Where the cursor is heading.
    int marker_ = -1;
    bool isRunning_ = false;
    bool isRevealed_ = false;
    bool awaitsProgram_ = false; ///< The record is an empty stand-in for a program's.
    bool hasBeenSeen_ = false;   ///< This game has given something of its board away.
    bool hasEnded_ = false;      ///< finished() has been emitted for these moves.
    Task task_;
};

} // namespace warren
