#pragma once

#include "core/Timeline.h"

namespace warren {

/// The rules of when a game counts as assisted, for one game after another of one family.
/// Each event says what follows from it; keeping that is the caller's job.
class Assistance {
public:
    struct Effect {
        bool marksGame = false;
        bool marksBoard = false; ///< Any later game on this board starts assisted.

        bool operator==(const Effect&) const = default;
    };

    /// `revealsWhenWatched`: the hidden parts show, unless a person is playing.
    explicit Assistance(bool revealsWhenWatched) : revealsWhenWatched_(revealsWhenWatched) {}

    bool isRevealed() const { return isRevealed_; }
    /// Whether a person's new game on `board` starts assisted, given if that board is marked.
    bool spoils(const GameInfo& game, const Board& board, bool isMarked) const;

    /// Another game is on the board.
    void begin(const Record& record);
    /// The position at the cursor is shown.
    Effect show(const Timeline& timeline);
    /// A hint, a solution or the level editor has been asked for.
    Effect help(const Timeline& timeline);
    Effect setRevealed(bool revealed, const Timeline& timeline);
    /// A person has moved; `branched` if from an earlier position.
    Effect act(bool branched, const Timeline& timeline) const;

private:
    struct Game {
        Board board;
        bool isAlone;              ///< Played by one person.
        bool hasGivenAway = false; ///< Something of its board.
    };

    bool giveAway(const Timeline& timeline);

    bool revealsWhenWatched_;
    bool isRevealed_ = false;
    std::optional<Game> game_;
};

} // namespace warren
