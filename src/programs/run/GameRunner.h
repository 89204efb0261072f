#pragma once

#include "core/Match.h"
#include "core/PackedMoves.h"

#include <functional>

namespace warren {

/// One finished game.
struct PlayedGame {
    Outcome outcome;
    std::optional<Fault> fault = {};
    PackedMoves kept = {}; ///< Not of a built-in player against the usual opponent: that repeats.
    double efficiency = 0; ///< Filled in by a batch that measures it.
    std::optional<Fault> opponentFault = {}; ///< Why the opponent forfeited, if it failed.
};

/// A player at work in one thread, game after game. Its methods throw Cancelled on request, and
/// ProgramError if its program has never started, or OpponentError if its opponent's has not.
class GameRunner {
public:
    using Seeds = std::function<Seed(int index)>;
    using Starts = std::function<std::unique_ptr<Match>(int index)>;
    /// Takes each game in order, and returns false to hear of no more.
    using Sink = std::function<bool(PlayedGame played)>;

    GameRunner() = default;
    virtual ~GameRunner() = default;
    Q_DISABLE_COPY_MOVE(GameRunner)

    /// Plays the games that have starts 0 to `count` - 1.
    virtual void play(int count, const Starts& starts, const Sink& sink) = 0;
    /// The same for generated boards of one size, to which there may be a faster way.
    virtual void playDealt(Size size, int count, const Seeds& seeds, const Sink& sink) = 0;
    /// Plays one game, and returns `blank` with all that happened.
    virtual Record record(const Match& start, const Record& blank) = 0;
};

} // namespace warren
