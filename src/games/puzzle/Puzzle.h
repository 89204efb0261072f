#pragma once

#include "games/puzzle/Level.h"

#include <memory>

namespace warren::puzzle {

/// The rules of Force Field. Copies are independent. Each move returns whether it was permitted.
class Puzzle {
public:
    explicit Puzzle(Level level);

    bool moveForward() { return move(Forward); }
    bool moveBackward() { return move(Backward); }
    bool moveLeft() { return move(Left); }
    bool moveRight() { return move(Right); }
    bool move(Step step);
    /// Returns the shortest solution from the current position; empty if there is none.
    std::vector<Step> walkthrough() const;

    int getX() const { return position_.cell.column; }
    int getY() const { return position_.cell.row; }
    bool isRedOn() const { return (position_.fields & RedField) != 0; }
    bool isYellowOn() const { return (position_.fields & YellowField) != 0; }

    const Level& level() const { return *level_; }
    Position position() const { return position_; }
    bool isSolved() const { return level_->isExit(position_); }
    /// Counts only the moves that were permitted.
    int moveCount() const { return moves_; }
    /// Whether the player has stepped onto `cell`, and so knows what it does.
    bool isRevealed(Cell cell) const { return revealed_[cell] != 0; }

private:
    void toggleFields();

    std::shared_ptr<const Level> level_;
    Position position_;
    Grid<std::uint8_t> revealed_;
    int moves_ = 0;
};

} // namespace warren::puzzle
