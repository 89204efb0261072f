#pragma once

#include "ui/page/Session.h"

namespace warren {

/// Decides which game the game page shows: its family, board, players and mode. It has no widgets.
/// A function that loads a board throws InputError for a bad one, and then changes nothing.
class GameNavigator : public QObject {
    Q_OBJECT

public:
    /// The mode is Code while the side panels are open, and otherwise depends on who is playing.
    enum class Mode { Play, Watch, Code };
    using Cue = GameController::Cue;

    /// Must be called before any game is shown. The session must outlive this object.
    void setSession(Session& session) { session_ = &session; }
    const Results& results() const { return session_->results(); }
    /// Returns null until a game has been shown.
    GameController* controller() const { return controller_; }
    Mode mode() const;
    bool isCoding() const { return isCoding_; }
    void setCoding(bool isCoding);

    /// Shows the family's game in progress.
    void showFamily(const GameParts& parts);
    /// Starts a game on the board. Without `player`, the family's current player plays.
    void load(const Board& board, const std::optional<PlayerChoice>& player = {},
              Cue cue = Cue::Paused);
    void open(Timeline timeline);
    /// Plays a game between these two, and shows it from just before its end.
    void loadNearEnd(const Board& board, const PlayerChoice& player,
                     const OpponentChoice& opponent);
    void chooseBoard(const QString& id);
    /// Starts the next level, or a generated board after the last. Any other board starts again.
    void nextLevel();
    /// Switches to another game of the same family, on a similar board.
    void switchRules(const QString& game);
    void pause();

    /// Enters Play mode, resuming the person's unfinished game if there is one.
    void play();
    /// Enters Watch mode, resuming the current game unless a person is playing it.
    void watch();
    /// Enters Watch mode with a new game by a good built-in player.
    void startDemo();
    /// Starts a game by the built-in player with this index.
    void watchBuiltIn(const Board& board, int player);
    void playProgram(const QString& path);
    void choosePlayer(const PlayerId& player);
    void chooseOpponent(const PlayerId& opponent);
    void toggleTwoPeople();

Q_SIGNALS:
    /// controller() now returns another family's controller.
    void controllerChanged();
    /// A game has been asked for, so its board should come to the front.
    void shown();
    /// Emitted by every setCoding(), even if the value is unchanged.
    void codingSet(bool isCoding);
    void twoPeopleSeated();

    /// These relay the signals of the current controller.
    void changed();
    void loaded();
    void swapWanted();
    void programStarted(const warren::ComputerPlayer& player);
    void programFailed(const QString& message, const QList<warren::SourceNote>& diagnostics);
    void opponentFailed(const QString& message);

private:
    void playAgainst(const OpponentChoice& opponent);

    Session* session_ = nullptr;
    GameController* controller_ = nullptr;
    bool isCoding_ = false;
};

} // namespace warren
