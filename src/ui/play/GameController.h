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

#include <QIcon>
#include <QKeyCombination>
#include <QTimeLine>

namespace warren {

/// What every game's Controller is: it takes input, keeps the Playback, and has the View show it.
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
        QString waitLabel = {}; ///< For a game that has waitingMove().
        QString swapLabel = {}; ///< For a game that has a second view.
        QList<Command> commands = {};
        QList<std::pair<QString, Cell>> padCaptions = {};
        QString howTwoPlay = {}; ///< For a game with two sides.
    };

    GameController(std::unique_ptr<BoardScene> view, Traits traits);

    const Traits& traits() const { return traits_; }
    BoardScene& view() const { return *view_; }
    Animator& animator() { return animator_; }
    /// Whether a game has been loaded or opened, which everything below needs but those two.
    bool hasGame() const { return playback_ != nullptr; }
    const GameType& game() const { return timeline().game(); }
    const Timeline& timeline() const { return playback_->timeline(); }
    const Board& board() const { return timeline().record().board; }
    const PlayerChoice& player() const { return player_; }
    /// Whom the games that are loaded from now on are against, as far as seatedIn() allows.
    const OpponentChoice& opponent() const { return opponent_; }
    void setOpponent(OpponentChoice opponent) { opponent_ = std::move(opponent); }
    /// The level's title, or else the game's.
    const QString& title() const { return title_; }

    /// Starts a game. Throws InputError for a bad board, and then nothing has changed.
    void load(const Board& wanted, const PlayerChoice& player, Cue cue = Cue::Paused);
    /// Shows a saved game. `player` plays the games after it, against its opponent unless that is a
    /// program, which only setOpponent() lets run.
    void open(Timeline timeline, const PlayerChoice& player);
    /// A new generated board.
    void reset();
    /// The same game from its start; or the same board, if its program has been changed since.
    void replay();

    void run();
    void stop();
    void step();
    void seek(int position);
    /// Seeks by the game's own clock.
    void seekStep(int step) { seek(playback_->positionOfStep(step)); }
    const Playback& playback() const { return *playback_; }
    /// Whether anything on the board is still moving.
    bool isAnimating() const {
        return animator_.isActive() || flourish_.state() == QTimeLine::Running;
    }
    bool isRunning() const { return playback_->isRunning() || isWaiting_ || task_.isRunning(); }
    /// Whether it is waiting for another thread: for a program, a long game or a search.
    bool isBusy() const { return task_.isRunning(); }

    /// Whether a person's game is waiting for the opponent's program.
    bool isOpponentThinking() const { return live_.isThinking(); }

    /// Makes the move of a key. False if it has none.
    virtual bool press(QKeyCombination key);
    /// Makes a person's move, or says why not.
    void act(Action action);
    /// Makes waitingMove() for a person until there is none, or they do anything else.
    void wait();
    bool canUndo() const { return playback_->canUndo(); }
    /// Steps back to the person's last turn, from where they may play otherwise.
    void undo();
    bool isRevealed() const { return assistance_.isRevealed(); }
    void setRevealed(bool revealed);
    /// Marks a person's unfinished game as played with help.
    void markAssisted() { keep(assistance_.help(timeline())); }
    /// A position to point out on the timeline, or -1.
    int marker() const { return alternative_ ? alternative_->marker : -1; }

    virtual void click(QPointF scenePoint) = 0;
    virtual void hint() {}
    /// Makes the game's second view the large one, or else its first.
    virtual void setSwapped(bool /*swapped*/) {}
    virtual bool canSolve() const { return canAct(); }
    virtual void solve() = 0;
    /// Whether a person may move now.
    bool canAct() const { return playback_->canAct(); }
    /// The headline of the position shown.
    virtual QString summary() const { return timeline().summary(); }
    /// The last remark, or else the last move in words.
    QString narration() const;
    virtual Gauge gauge() const { return {}; }
    /// The steps at which the player could see an opponent.
    virtual QList<int> sightings() const { return {}; }
    /// The cells that the player looked along to choose a move, as in a BoardScene::Drawing.
    virtual QList<Cell> lineOfSight(int /*move*/, int /*direction*/) const { return {}; }
    /// Whether the position shown is the last of a finished game.
    bool isAtEnding() const;
    /// How the game came out, once that has been played out on the board.
    std::optional<Ending> ending() const;
    /// What the finished game earns; 0 if it is lost, or its par is not known yet.
    int stars() const;

Q_SIGNALS:
    /// Another game, or another player's, is on the board.
    void loaded();
    void changed();
    /// There is something new worth saving.
    void settled();
    /// The end of a finished game has been shown, for the first time since it was played.
    void finished();
    /// The small view has been clicked.
    void swapWanted();
    void programStarted(const warren::ComputerPlayer& contestant);
    void programFailed(const QString& message, const QList<warren::SourceNote>& diagnostics);
    /// The opponent's program could not be built or started.
    void opponentFailed(const QString& message);

protected:
    /// Makes a person's moves, which are then shown at the slider's speed.
    void actAll(const std::vector<Move>& moves);
    /// Whether a move is being shown.
    bool isMoving() const { return animator_.isActive(); }
    /// Says something in place of the narration until the next move.
    void remark(const QString& text);
    /// Plays another record of this board from just before `marker`, until Replay or Reset.
    void showAlternative(Record record, int marker);
    /// The move that lets one more step pass, while there is nothing to stop waiting for.
    virtual std::optional<Action> waitingMove() const { return std::nullopt; }
    /// A few words on a game that the rules have ended.
    virtual QString endingTitle() const;
    /// A sentence on how a win compares with the par.
    virtual QString comparison(int /*effort*/, Par /*par*/) const { return summary(); }
    /// The best built-in player's effort on this board, if it wins and that has been worked out.
    Par par() const { return par_; }
    virtual QString describeMove() const { return timeline().narration(); }
    /// Does `work` for the game on show, on another thread if `isLong`. It is dropped if the game
    /// is stopped, played on or replaced first.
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
    void hearOpponent(const Answer& answer);
    void loseOpponent(const QString& message);
    void animate();
    void advance(int moves);
    void rest(bool withFlourish = false);
    void halt();
    void startFlourish();
    void setWaiting(bool waiting);
    void findPar();
    void draw();
    void present();
    void keep(Assistance::Effect effect);

    std::unique_ptr<BoardScene> view_;
    Traits traits_;
    Animator animator_;
    Assistance assistance_;
    std::unique_ptr<Playback> playback_;
    std::optional<Alternative> alternative_;
    PlayerChoice player_;
    OpponentChoice opponent_;
    LiveOpponent live_;
    QString title_;
    QString remark_;
    bool isWaiting_ = false;
    QTimeLine flourish_;
    Par par_;
    Task parFinder_;
    Task task_;
};

} // namespace warren
