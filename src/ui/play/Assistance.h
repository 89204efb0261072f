#pragma once

#include "core/Timeline.h"

namespace warren {

/// Decides when games count as assisted, over successive games of one family. Each event returns an
/// Effect, which the caller must apply.
class Assistance {
public:
    struct Effect {
        bool marksGame = false;
        bool marksBoard = false; ///< Any later game on this board starts assisted.

        bool operator==(const Effect&) const = default;
    };

    /// If `revealsWhenWatched`, the whole board is revealed unless one person is playing alone.
    explicit Assistance(bool revealsWhenWatched) : revealsWhenWatched_(revealsWhenWatched) {}

    bool isRevealed() const { return isRevealed_; }
    /// Returns whether a person's new game starts assisted. `isMarked` is from Effect::marksBoard.
    bool startsAssisted(const GameInfo& game, const Board& board, bool isMarked) const;

    void begin(const Record& record);
    /// Call this whenever the position at the cursor is shown.
    Effect show(const Timeline& timeline);
    /// Call this when the user asks for a hint, a solution or the level editor.
    Effect help(const Timeline& timeline);
    Effect setRevealed(bool revealed, const Timeline& timeline);
    /// Call this after a person moves. `branched` means that the move replaced later moves.
    Effect act(bool branched, const Timeline& timeline) const;

private:
    struct Game {
        Board board;
        bool isAlone;           ///< One person is playing, with no second person.
        bool isSpoiled = false; ///< The user has learnt something about the board.
    };

    /// Notes that the board is spoiled. Returns true the first time, unless undo is free.
    bool spoilBoard(const Timeline& timeline);

    bool revealsWhenWatched_;
    bool isRevealed_ = false;
    std::optional<Game> game_;
};

} // namespace warren
