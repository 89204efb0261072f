#include "ui/demon/Map.h"

namespace warren::demon {

Map::Map(const Model& model, BoardScene::Sight sight) {
    const Notes& notes = model.notes();
    if (sight == BoardScene::Sight::Editor) {
        const Layout layout = Layout::of(model.maze());
        visited_ = {layout.cellOf(model.maze().start)};
        addAll(model, layout, true);
        return;
    }
    Layout byNumber;
    for (int number = 0; number < notes.roomCount(); ++number) {
        const Notes::Page& page = notes[number];
        byNumber.place(number,
                       page.cameBy ? visited_[page.cameFrom] - deltaOf(*page.cameBy) : Cell());
        visited_.push_back(byNumber.cellOf(number));
    }
    if (sight == BoardScene::Sight::Player) {
        addKnown(notes);
        return;
    }
    // The rooms already seen stay where they were drawn, and the rest go round them.
    Layout layout;
    for (int room = 0; room < model.maze().roomCount(); ++room)
        if (model.numberOf(room) != noRoom)
            layout.place(room, visited_[model.numberOf(room)]);
    layout.complete(model.maze());
    addAll(model, layout, false);
}

void Map::addKnown(const Notes& notes) {
    for (int number = 0; number < notes.roomCount(); ++number) {
        Chamber chamber{visited_[number], QString::number(number + 1), true};
        for (const Side side : allSides) {
            chamber.walls[side].kind = notes[number].walls[side];
            if (const int beyond = notes[number].leadsTo[side]; beyond != noRoom)
                chamber.walls[side] = {Notes::Wall::Door, visited_[beyond],
                                       notes[beyond].leadsTo[opposite(side)] == number};
        }
        chambers_.push_back(chamber);
    }
}

void Map::addAll(const Model& model, const Layout& layout, bool named) {
    const Maze& maze = model.maze();
    for (int room = 0; room < maze.roomCount(); ++room) {
        const int number = model.numberOf(room);
        Chamber chamber{layout.cellOf(room),
                        named              ? maze.rooms[room].name
                        : number == noRoom ? QString()
                                           : QString::number(number + 1),
                        named || number != noRoom};
        for (const Side side : allSides) {
            const int beyond = maze.rooms[room].doors[side];
            chamber.walls[side] = beyond == noRoom
                                      ? Wall{Notes::Wall::Solid}
                                      : Wall{Notes::Wall::Door, layout.cellOf(beyond),
                                             maze.rooms[beyond].doors[opposite(side)] == room};
        }
        chambers_.push_back(chamber);
    }
    if (maze.demon != noRoom)
        demon_ = layout.cellOf(maze.demon);
}

int Map::numberAt(Cell cell) const {
    const auto found = std::find(visited_.begin(), visited_.end(), cell);
    return found == visited_.end() ? noRoom : static_cast<int>(found - visited_.begin());
}

} // namespace warren::demon
