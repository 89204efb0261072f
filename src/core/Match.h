#pragma once

#include "core/Grid.h"
#include "core/Random.h"
#include "core/Record.h"

#include <memory>

namespace warren {

/// A side in a game, from 0.
using Seat = int;
/// The seat of whoever is being watched or graded. The game fills any others.
constexpr Seat playerSeat = 0;
/// In a game with two sides, the seat that anyone may take in place of the usual opponent.
constexpr Seat opponentSeat = 1;

/// How a game stands for the player's seat.
struct Outcome {
    /// The figure of a game that was won by a forfeit.
    static constexpr int noFigure = -1;

    bool won = false;
    int steps = 0;  ///< On the game's own clock.
    int cause = 0;  ///< Of a loss: an index into its Scoring's causes.
    int figure = 0; ///< One more number, which only its own game reads.

    bool operator==(const Outcome&) const = default;
};

/// What a seat is told before a game. It holds nothing that the seat may not know.
struct Briefing {
    Size size; ///< Empty if it may not know that.
    Seed generator = 0;
    std::vector<int> facts;
};

/// The rules of a game in progress. It has no words, and does not know who is playing.
class Match {
public:
    virtual ~Match() = default;
    virtual std::unique_ptr<Match> clone() const = 0;

    virtual bool isOver() const = 0;
    /// The result so far; a game that is not over counts as lost.
    virtual Outcome outcome() const = 0;
    /// How many moves the game may last, unless a person plays it.
    virtual int moveLimit() const = 0;

    virtual Seat seatToMove() const { return playerSeat; }
    /// Makes the move of seatToMove(). The game must not be over. A forfeit comes only from the
    /// opponentSeat of a game with two sides, and ends the game as a win for the player.
    virtual void apply(Action action) = 0;

    virtual Briefing briefing(Seat seat) const = 0;
    /// Appends what the seat may know now, as the protocol gives it.
    virtual void observe(Seat seat, std::vector<int>& numbers) const = 0;

protected:
    Match() = default;
    Match(const Match&) = default;
    Match& operator=(const Match&) = default;
};

} // namespace warren
