#include "ui/demon/Map.h"

namespace warren::demon {
namespace {

/// Returns A to Z, then AA and so on, as the label of a room that has no number yet.
QString lettersFor(int index) {
    const QChar last('A' + index % 26);
    return index < 26 ? QString(last) : lettersFor(index / 26 - 1) + last;
}

} // namespace

Map::Map(const Model& model, const CostsBySide& costs, BoardScene::Sight sight) {
    const Notes& notes = model.notes();
    if (sight == BoardScene::Sight::Editor) {
        const Layout layout = Layout::of(model.maze());
        visited_ = {layout.cellOf(model.maze().start)};
        addAll(model, costs, layout, true);
        return;
    }
    Layout byNumber;
    for (int number = 0; number < notes.roomCount(); ++number) {
        const Notes::RoomNotes& page = notes[number];
        byNumber.place(number,
                       page.cameBy ? visited_[page.cameFrom] - deltaOf(*page.cameBy) : Cell());
        visited_.push_back(byNumber.cellOf(number));
    }
    if (sight == BoardScene::Sight::Player) {
        addKnown(model, costs);
        return;
    }
    // Visited rooms stay where they were drawn, and the other rooms are placed around them.
    Layout layout;
    for (int room = 0; room < model.maze().roomCount(); ++room)
        if (model.numberOf(room) != noRoom)
            layout.place(room, visited_[model.numberOf(room)]);
    layout.complete(model.maze());
    addAll(model, costs, layout, false);
}

Map::Map(const Maze& maze) {
    if (maze.rooms.empty())
        return;
    // The layout starts from room 0, so that the map does not shift as the player moves.
    Maze anchored = maze;
    anchored.start = 0;
    const Layout layout = Layout::of(anchored);
    for (int room = 0; room < maze.roomCount(); ++room) {
        visited_.push_back(layout.cellOf(room));
        rooms_.push_back({layout.cellOf(room), maze.rooms[room].name, true});
    }
    addWalls(maze, layout, true);
}

void Map::addKnown(const Model& model, const CostsBySide& costs) {
    const Notes& notes = model.notes();
    rooms_.resize(notes.roomCount());
    for (int room = 0; room < model.maze().roomCount(); ++room) {
        const int number = model.numberOf(room);
        if (number == noRoom)
            continue;
        MapRoom& mapRoom = rooms_[number] = {visited_[number], QString::number(number + 1), true};
        for (const Side side : allSides) {
            Wall& wall = mapRoom.walls[side] = {.kind = notes[number].walls[side],
                                                .paid = costs[room][side]};
            const int beyond = notes[number].leadsTo[side];
            if (beyond == noRoom)
                continue;
            const int back = notes[beyond].leadsTo[opposite(side)];
            wall.leadsTo = visited_[beyond];
            wall.back =
                back == number ? Back::Door
                : back != noRoom || notes[beyond].walls[opposite(side)] == Notes::Wall::Solid
                    ? Back::None
                    : Back::Untried;
            if (wall.leadsTo != mapRoom.cell + deltaOf(side))
                wall.target = QString::number(beyond + 1);
        }
    }
}

void Map::addAll(const Model& model, const CostsBySide& costs, const Layout& layout, bool named) {
    const Maze& maze = model.maze();
    int unvisited = 0;
    for (int room = 0; room < maze.roomCount(); ++room) {
        const int number = model.numberOf(room);
        rooms_.push_back({layout.cellOf(room),
                          named                    ? maze.rooms[room].name
                          : number != noRoom       ? QString::number(number + 1)
                          : model.notes().isFlat() ? QString()
                                                   : lettersFor(unvisited++),
                          named || number != noRoom});
    }
    addWalls(maze, layout, !named);
    for (int room = 0; room < maze.roomCount(); ++room)
        for (const Side side : allSides)
            rooms_[room].walls[side].paid = costs[room][side];
    if (maze.demon != noRoom)
        demon_ = layout.cellOf(maze.demon);
}

void Map::addWalls(const Maze& maze, const Layout& layout, bool hasTargets) {
    for (int room = 0; room < maze.roomCount(); ++room) {
        for (const Side side : allSides) {
            Wall& wall = rooms_[room].walls[side] = {.kind = Notes::Wall::Solid};
            const int beyond = maze.rooms[room].doors[side];
            if (beyond == noRoom)
                continue;
            wall.kind = Notes::Wall::Door;
            wall.leadsTo = layout.cellOf(beyond);
            wall.back = maze.rooms[beyond].doors[opposite(side)] == room ? Back::Door : Back::None;
            if (hasTargets && wall.leadsTo != layout.cellOf(room) + deltaOf(side))
                wall.target = rooms_[beyond].label;
        }
    }
}

int Map::numberAt(Cell cell) const {
    const auto found = std::find(visited_.begin(), visited_.end(), cell);
    return found == visited_.end() ? noRoom : static_cast<int>(found - visited_.begin());
}

} // namespace warren::demon
