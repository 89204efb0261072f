#pragma once

#include "core/Grid.h"
#include "core/Random.h"
#include "core/Record.h"

#include <memory>

namespace warren {

/// The index of a side in a game, from 0.
using Seat = int;
/// The seat of whoever is being watched or graded. The game fills any others.
constexpr Seat playerSeat = 0;
/// In a two-sided game, the seat that anyone may take instead of the default opponent.
constexpr Seat opponentSeat = 1;

/// The result of a game so far, from the player's point of view.
struct Outcome {
    /// The value of `figure` in a game that was won by a forfeit.
    static constexpr int noFigure = -1;

    bool won = false;
    int steps = 0;  ///< The game's length as users see it; a hunt's step is a move by each side.
    int cause = 0;  ///< The cause of a loss, as an index into Scoring::Terms::causes.
    int figure = 0; ///< A number for the game's Scoring: a maze's cost, or a puzzle's par.

    bool operator==(const Outcome&) const = default;
};

/// What a seat is told before a game starts.
struct Briefing {
    Size size;              ///< Empty if the seat may not know the board's size.
    Seed generator = 0;     ///< The seed of the random numbers that the seat's program draws.
    std::vector<int> facts; ///< Further numbers, which docs/protocol.md lists for each game.
};

/// A game in progress: its state and rules. It produces no text and does not know who is playing.
class Match {
public:
    virtual ~Match() = default;
    virtual std::unique_ptr<Match> clone() const = 0;

    virtual bool isOver() const = 0;
    /// Returns the result so far. A game that is not over counts as lost.
    virtual Outcome outcome() const = 0;
    /// Returns the most moves that the game may last, unless a person plays it.
    virtual int moveLimit() const = 0;

    virtual Seat seatToMove() const { return playerSeat; }
    /// Makes the move of seatToMove(). The game must not be over. The action must be one of
    /// GameInfo::actions, or the forfeit, which comes only from the
    /// opponentSeat of a game with two sides, and ends the game as a win for the player.
    virtual void apply(Action action) = 0;

    virtual Briefing briefing(Seat seat) const = 0;
    /// Appends what the seat may know now, as the numbers that the protocol sends.
    virtual void observe(Seat seat, std::vector<int>& numbers) const = 0;

protected:
    Match() = default;
    Match(const Match&) = default;
    Match& operator=(const Match&) = default;
};

} // namespace warren
