#pragma once

#include "games/Stars.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui/play/Animator.h"
#include "ui/play/Assistance.h"
#include "ui/play/BoardScene.h"
#include "ui/play/LiveOpponent.h"
#include "ui/play/Playback.h"
#include "ui/play/Status.h"
#include "ui/sound/Sound.h"

#include <QIcon>
#include <QKeyCombination>
#include <QTimeLine>

namespace warren {

/// The base of every game's Controller. It takes input, owns the Playback, and tells the View what
/// to draw. A computer player's whole game is recorded first, so the timer only moves the cursor.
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
        Cell place; ///< The button's position on the move pad.
    };

    /// One step in learning to play.
    struct TutorialStep {
        QString text; ///< Markdown.
        /// Making any of these moves goes on to the next step. If empty, any move does.
        QList<Action> doneBy = {};
    };

    /// Describes a game to the widgets that all games share. An empty label hides its button.
    struct Traits {
        QList<TutorialStep> tutorial;
        QString revealLabel;
        QString solveLabel;
        bool hasHints = false;
        bool revealsWhenWatched = false;
        QString waitLabel = {}; ///< For a game that has waitingMove().
        QString swapLabel = {}; ///< For a game that has a second view.
        QList<Command> commands = {};
        QList<std::pair<QString, Cell>> padCaptions = {};
        QList<TutorialStep> tutorialForTwo = {}; ///< For a game with two sides.
        /// The name of what earns stars, such as "Hops". If empty, the stars are not shown during
        /// play.
        QString effortLabel = {};
    };

    GameController(std::unique_ptr<BoardScene> view, Traits traits);

    const Traits& traits() const { return traits_; }
    BoardScene& view() const { return *view_; }
    Animator& animator() { return animator_; }
    /// Whether a game has been loaded or opened. Most other members require one.
    bool hasGame() const { return playback_ != nullptr; }
    const GameType& game() const { return timeline().game(); }
    const Timeline& timeline() const { return playback_->timeline(); }
    const Board& board() const { return timeline().record().board; }
    const PlayerChoice& player() const { return player_; }
    /// The opponent for games loaded from now on, where effectiveOpponent() allows that opponent.
    const OpponentChoice& opponent() const { return opponent_; }
    void setOpponent(OpponentChoice opponent) { opponent_ = std::move(opponent); }
    /// Returns the computer player that last played here, with its opponent.
    const std::optional<ComputerPlayer>& lastComputerPlayer() const { return lastComputerPlayer_; }
    /// Returns the level's title, or the game's if the board has none.
    const QString& title() const { return title_; }

    /// Starts a game. Throws InputError for a bad board, and then changes nothing.
    void load(const Board& wanted, const PlayerChoice& player, Cue cue = Cue::Paused);
    /// Shows a saved game, and makes `player` the player of later games. The saved opponent is
    /// adopted too, unless it is a program: only setOpponent() lets a program run.
    void open(Timeline timeline, const PlayerChoice& player);
    /// Starts a game on a newly generated board.
    void reset();
    /// Shows the game again from its start, or plays the board again if a program may have changed.
    void replay();

    void run();
    void stop();
    void step();
    void seek(int position);
    /// Seeks to a step as the game counts them, which may span several moves.
    void seekStep(int step) { seek(playback_->positionOfStep(step)); }
    const Playback& playback() const { return *playback_; }
    bool isAnimating() const {
        return animator_.isActive() || flourish_.state() == QTimeLine::Running;
    }
    bool isRunning() const { return playback_->isRunning() || isWaiting_ || task_.isRunning(); }
    /// Whether another thread is running a program, a long game or a search.
    bool isBusy() const { return task_.isRunning(); }

    bool isOpponentThinking() const { return liveOpponent_.isThinking(); }

    /// Makes the move that is bound to the key. Returns false if there is none.
    virtual bool press(QKeyCombination key);
    /// Makes a person's move, or explains in the narration why it is refused.
    void act(Action action);
    /// Repeats waitingMove() until it returns nullopt or the person does something else.
    void wait();
    bool canWait() const { return canAct() && waitingMove(); }
    bool canUndo() const { return playback_->canUndo(); }
    /// Steps back to the person's last turn, from where they may play otherwise.
    void undo();
    bool isRevealed() const { return assistance_.isRevealed(); }
    void setRevealed(bool revealed);
    /// Marks a person's unfinished game as played with help.
    void markAssisted() { applyAssistance(assistance_.help(timeline())); }
    /// Plays another record of this board from just before `marker`, until Replay or Reset.
    void showAlternative(Record record, int marker);
    /// Returns the position that showAlternative() marked on the timeline, or -1.
    int marker() const { return alternative_ ? alternative_->marker : -1; }

    virtual void click(QPointF scenePoint) = 0;
    /// Returns why a person's move is certain to be wasted, or an empty string to allow the move.
    virtual QString refusalOf(Action /*action*/) const { return {}; }
    virtual void hint() {}
    /// Chooses whether the game's second view is the large one.
    virtual void setSwapped(bool /*swapped*/) {}
    virtual bool canSolve() const { return canAct(); }
    virtual void solve() = 0;
    /// Whether a person may move now.
    bool canAct() const { return playback_->canAct(); }
    /// Returns a headline for the position shown.
    virtual QString summary() const { return timeline().summary(); }
    /// Returns what is being waited for, or the last remark, or the last move in words.
    QString narration() const;
    virtual Gauge gauge() const { return {}; }
    /// Says how a person is doing against the stars, or returns an empty string in an unrated game.
    QString starGoal() const;
    /// Returns the sound of the move before the cursor, if that move makes one.
    virtual std::optional<Sound> soundOfMove() const { return std::nullopt; }
    /// Returns the steps at which the player could see an opponent.
    virtual QList<int> sightings() const { return {}; }
    /// Returns the cells that the player saw when it looked in `direction` before `move`.
    virtual QList<Cell> lineOfSight(int /*move*/, int /*direction*/) const { return {}; }
    /// Whether the position shown is the last of a finished game.
    bool isAtEnding() const;
    /// Returns the result once its animation has finished, and nullopt until then.
    std::optional<Ending> ending() const;
    /// Returns the stars earned, or 0 if the game is lost, unrated, or its par is not yet known.
    int stars() const;

Q_SIGNALS:
    /// A different game has been put on the board.
    void loaded();
    void changed();
    /// Play has reached a move. Seeking to a move does not emit this.
    void moveShown();
    /// The game has changed in a way that should be saved.
    void settled();
    /// The end of a finished game has been shown, for the first time since it was played.
    void finished();
    /// The small view has been clicked.
    void swapWanted();
    void programStarted(const warren::ComputerPlayer& computer);
    void programFailed(const QString& message, const QList<warren::SourceNote>& diagnostics);
    /// The opponent's program could not be built or started.
    void opponentFailed(const QString& message);

protected:
    /// Makes a person's moves, which are then shown at the slider's speed.
    void actAll(const std::vector<Move>& moves);
    bool isMoving() const { return animator_.isActive(); }
    /// Shows `text` in place of the narration until the next move.
    void remark(const QString& text);
    /// Returns the move that lets a step pass, or nullopt if the person should stop waiting.
    virtual std::optional<Action> waitingMove() const { return std::nullopt; }
    /// Returns the ending card's title for a game that ended by the rules.
    virtual QString endingTitle() const;
    /// Returns a sentence that compares a win with the par.
    virtual QString comparison(int /*effort*/, Par /*par*/) const { return summary(); }
    /// Returns the best built-in player's effort on this board, if it wins and the search is done.
    Par par() const { return par_; }
    virtual QString describeMove() const { return timeline().narration(); }
    /// Runs `work`, on another thread if `isLong`. Its result is dropped if the game is stopped,
    /// continued or replaced first.
    void think(bool isLong, const std::function<Task::Callback(const Cancel&)>& work);

private:
    struct Alternative {
        Record original;
        int marker;
    };

    void install(Timeline timeline, Playback::Origin origin = Playback::Origin::Played);
    void begin(Timeline timeline, Cue cue);
    bool needsPlaying(const Record& record) const;
    void runRecord();
    void askOpponent();
    void takeOpponentAnswer(const Answer& answer);
    void reportOpponentFailure(const QString& message);
    void animate();
    void advance(int moves);
    void settle(bool withFlourish = false);
    void halt();
    void startFlourish();
    void setWaiting(bool waiting);
    void findPar();
    void draw();
    void present();
    void applyAssistance(Assistance::Effect effect);

    std::unique_ptr<BoardScene> view_;
    Traits traits_;
    Animator animator_;
    Assistance assistance_;
    std::unique_ptr<Playback> playback_;
    std::optional<Alternative> alternative_;
    PlayerChoice player_;
    OpponentChoice opponent_;
    std::optional<ComputerPlayer> lastComputerPlayer_;
    LiveOpponent liveOpponent_;
    QString title_;
    QString remark_;
    bool isWaiting_ = false;
    QTimeLine flourish_;
    Par par_;
    Task parFinder_;
    Task task_;
};

} // namespace warren
