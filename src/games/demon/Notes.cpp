#include "games/demon/Notes.h"

namespace warren::demon {

Notes::Notes(Size grid) : grid_(grid) {}

void Notes::add(Choice choice, bool answer, int roomNumber) {
    const Side side = choice.side;
    const Wall wall = answer ? Wall::Door : Wall::Solid;
    const bool moved = answer && choice.kind == Choice::Beam;
    if (rooms_[here_].walls[side] != Wall::Unknown &&
        (!moved || rooms_[here_].leadsTo[side] != noRoom)) {
        here_ = roomNumber;
        return;
    }
    rooms_[here_].walls[side] = wall;
    if (roomNumber == roomCount())
        enter(side);
    const int beyond = moved      ? roomNumber
                       : isFlat() ? roomAt(rooms_[here_].cell + deltaOf(side))
                                  : noRoom;
    if (answer)
        rooms_[here_].leadsTo[side] = beyond;
    if (isFlat() && beyond != noRoom) {
        rooms_[beyond].walls[opposite(side)] = wall;
        rooms_[beyond].leadsTo[opposite(side)] = answer ? here_ : noRoom;
    }
    here_ = roomNumber;
}

void Notes::enter(Side side) {
    RoomNotes page{rooms_[here_].cell + deltaOf(side), opposite(side), here_};
    for (const Side facing : allSides) {
        const int neighbour = isFlat() ? roomAt(page.cell + deltaOf(facing)) : noRoom;
        if (neighbour == noRoom)
            continue;
        page.walls[facing] = rooms_[neighbour].walls[opposite(facing)];
        if (page.walls[facing] == Wall::Door) {
            page.leadsTo[facing] = neighbour;
            rooms_[neighbour].leadsTo[opposite(facing)] = roomCount();
        }
    }
    least_ = {std::min(least_.row, page.cell.row), std::min(least_.column, page.cell.column)};
    most_ = {std::max(most_.row, page.cell.row), std::max(most_.column, page.cell.column)};
    roomAt_.try_emplace(page.cell, roomCount());
    rooms_.push_back(page);
}

int Notes::roomAt(Cell cell) const {
    const auto found = roomAt_.find(cell);
    return found == roomAt_.end() ? noRoom : found->second;
}

std::optional<std::vector<Side>> Notes::wayTo(int room) const {
    std::vector<std::pair<int, Side>> reachedBy(rooms_.size(), {noRoom, North});
    reachedBy[here_].first = here_;
    std::vector<int> queue{here_};
    for (std::size_t head = 0; head < queue.size() && reachedBy[room].first == noRoom; ++head) {
        for (const Side side : allSides) {
            const int beyond = rooms_[queue[head]].leadsTo[side];
            if (beyond != noRoom && reachedBy[beyond].first == noRoom) {
                reachedBy[beyond] = {queue[head], side};
                queue.push_back(beyond);
            }
        }
    }
    if (reachedBy[room].first == noRoom)
        return std::nullopt;
    std::vector<Side> way;
    for (int at = room; at != here_; at = reachedBy[at].first)
        way.push_back(reachedBy[at].second);
    std::reverse(way.begin(), way.end());
    return way;
}

} // namespace warren::demon
