#include "games/demon/Model.h"

namespace warren::demon {

Model::Built::Built(Maze plan) : maze(std::move(plan)) {
    for (int index = 0; index < maze.roomCount(); ++index)
        rooms.emplace_back(index == maze.demon);
    for (int index = 0; index < maze.roomCount(); ++index) {
        const auto beyond = [&](Side side) {
            const int room = maze.rooms[index].doors[side];
            return room == noRoom ? nullptr : &rooms[room];
        };
        rooms[index].setRooms(beyond(North), beyond(South), beyond(East), beyond(West));
    }
}

Model::Model(Maze maze)
    : built_(std::make_shared<const Built>(std::move(maze))),
      player_(&built_->rooms[built_->maze.start]), numbers_(built_->rooms.size(), noRoom),
      notes_(built_->maze.grid) {
    numbers_[room()] = 0;
}

bool Model::choose(Choice choice) {
    const bool answer = player_.carryOut(choice);
    int& number = numbers_[room()];
    if (number == noRoom)
        number = notes_.roomCount();
    notes_.add(choice, answer, number);
    return answer;
}

} // namespace warren::demon
