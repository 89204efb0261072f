#pragma once

#include "games/demon/Notes.h"

#include <memory>

namespace warren::demon {

/// The rules of Demon Hunt: the rooms and the Player in them. Copies are independent.
class Model {
public:
    explicit Model(Maze maze);

    /// Carries out `choice` and returns its answer: whether there is a door.
    bool choose(Choice choice);

    const Maze& maze() const { return built_->maze; }
    const Player& player() const { return player_; }
    /// Returns the index in maze() of the player's room.
    int room() const { return static_cast<int>(player_.room() - built_->rooms.data()); }
    /// Converts an index in maze() to a room number in notes(), or to noRoom if unvisited.
    int numberOf(int room) const { return numbers_[room]; }
    const Notes& notes() const { return notes_; }
    bool isOver() const { return player_.room()->hasDemon(); }

private:
    struct Built {
        explicit Built(Maze plan);

        Maze maze;
        std::vector<Room> rooms;
    };

    std::shared_ptr<const Built> built_;
    Player player_;
    std::vector<int> numbers_;
    Notes notes_;
};

} // namespace warren::demon
