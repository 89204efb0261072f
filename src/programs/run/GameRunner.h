#pragma once

#include "core/Match.h"
#include "core/PackedMoves.h"

#include <functional>

namespace warren {

/// The result of one finished game.
struct PlayedGame {
    Outcome outcome;
    std::optional<Fault> fault = {};
    PackedMoves kept = {}; ///< This is empty for a built-in player against the default opponent.
    double efficiency = 0; ///< This is set only by a batch that measures efficiency.
    std::optional<Fault> opponentFault = {}; ///< Why the opponent forfeited, if it failed.
};

/// Plays a series of games for one player, on one thread. The methods throw Cancelled on request,
/// and ProgramError or OpponentError if the player's or the opponent's program cannot start.
class GameRunner {
public:
    using Seeds = std::function<Seed(int index)>;
    using Starts = std::function<std::unique_ptr<Match>(int index)>;
    /// Receives each result in order, and returns false to stop the series.
    using Sink = std::function<bool(PlayedGame played)>;

    GameRunner() = default;
    virtual ~GameRunner() = default;
    Q_DISABLE_COPY_MOVE(GameRunner)

    /// Plays `count` games, from the positions `starts(0)` to `starts(count - 1)`.
    virtual void play(int count, const Starts& starts, const Sink& sink) = 0;
    /// Plays like play() on boards generated from `seeds`, which lets a runner take a faster path.
    virtual void playGenerated(Size size, int count, const Seeds& seeds, const Sink& sink) = 0;
    /// Plays one game, and returns a copy of `blank` with the whole game recorded in it.
    virtual Record record(const Match& start, const Record& blank) = 0;
};

} // namespace warren
