#pragma once

#include "core/Grid.h"
#include "core/Random.h"
#include "core/Record.h"

#include <QJsonObject>

#include <memory>

namespace warren {

/// What a finished game adds to a grade.
struct Outcome {
    bool won = false;
    int steps = 0;
    int cost = 0;  ///< Demon Hunt's score.
    int par = 0;   ///< Force Field's fewest moves.
    int cause = 0; ///< Of a loss: an index into the game's causes.
    Cell place;    ///< Where a rabbit was caught.
};

/// What a program is told before a game. It holds nothing that its player may not know.
struct Briefing {
    Size size; ///< Empty if the player may not know it.
    Seed generator = 0;
    std::vector<int> facts;
};

/// A game in progress, as the timeline, the Grader and the protocol see all three of them.
/// Each game implements it over its own model.
class Match {
public:
    virtual ~Match() = default;
    virtual std::unique_ptr<Match> clone() const = 0;

    virtual bool isOver() const = 0;
    /// The result so far; a game that is not over counts as lost.
    virtual Outcome outcome() const = 0;
    /// How many moves a player that is not a person may make.
    virtual int moveLimit() const = 0;

    /// True when the next move is the rules' own (the fox's) and not the player's.
    virtual bool rulesMoveNext() const { return false; }
    /// Makes the rules' own move and returns it.
    virtual Move moveByRules() { return {}; }
    /// Makes the player's move. The game must not be over, and it must be the player's turn.
    virtual void apply(Action action) = 0;

    /// Lets the game's built-in player number `player` play from the start to the end.
    /// The moves are added to `moves` unless it is null.
    virtual void playBuiltIn(int player, std::vector<Move>* moves) = 0;

    virtual Briefing briefing() const = 0;
    /// Appends what the player may know on this turn.
    virtual void observe(std::vector<int>& numbers) const = 0;

    /// A sentence on the last move, or on the start if there has been none.
    virtual QString narration() const = 0;
    /// A sentence on how the game ended, or how it stands.
    virtual QString summary() const = 0;
    /// The game's own JSON fields. Call it on the start, with the moves that follow.
    virtual QJsonObject details(const std::vector<Move>& moves) const = 0;
    /// The board as it stands, as the body of a level file.
    virtual QString levelBody() const = 0;

protected:
    Match() = default;
    Match(const Match&) = default;
    Match& operator=(const Match&) = default;
};

} // namespace warren
