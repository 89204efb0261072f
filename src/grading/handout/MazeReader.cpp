#include "grading/handout/MazeReader.h"

#include "core/Snapshot.h"

namespace warren::demon {
namespace {

/// Returns the index of the room with a title such as "Room #3", or else noRoom.
int indexOfRoom(const QString& title) {
    const int number = title.startsWith("Room #") ? title.section('#', 1).toInt() : 0;
    return number >= 1 && number <= Maze::mostRooms ? number - 1 : noRoom;
}

} // namespace

MazeReader::MazeReader(Probe& probe, MazeHarness& harness)
    : roomField_(harness.traits.roomField), scoreField_(harness.traits.scoreField) {
    try {
        harness.open();
        const Value room = harness.makeRoom(false);
        for (const Probe::Member& member : probe.members("Room"))
            for (const Side side : allSides)
                if (member.isField && member.types == "Room" &&
                    member.name.contains(wordFor(side), Qt::CaseInsensitive))
                    doorFields_[side] = member.name;
        const auto without = probe.fields(room);
        for (const auto& field : probe.fields(harness.makeRoom(true)))
            if (field.second == Value::of(true) && !without.contains(field))
                demonField_ = field.first;
        MazeHarness::Doors doors;
        std::ranges::generate(doors, [&] { return harness.makeRoom(false); });
        harness.join(room, doors);
        for (const auto& [name, value] : probe.fields(room))
            for (const Side side : allSides)
                if (doorFields_[side].isEmpty() && value == doors[side] && !name.contains('.'))
                    doorFields_[side] = name;
    } catch (const CallFailure&) {
        // The names that were found so far are still useful.
    }
}

bool MazeReader::findsDoors() const {
    return std::ranges::any_of(doorFields_, [](const QString& name) { return !name.isEmpty(); });
}

Picture MazeReader::operator()(const Execution& execution, int event) const {
    const Snapshot snapshot(execution, event);
    MazePicture picture;
    Maze& maze = picture.maze;
    maze.start = noRoom;
    const auto roomIn = [&](const QString& title) {
        const int index = indexOfRoom(title);
        while (maze.roomCount() <= index)
            maze.rooms.push_back({.name = QString::number(maze.roomCount() + 1)});
        return index;
    };
    for (const int object : execution.objects.keys()) {
        const QString title = snapshot.titleOf(object);
        const int room = roomIn(title);
        if (room == noRoom && !title.startsWith("Player #"))
            continue;
        for (const Snapshot::Variable& field : snapshot.partsOf(object)) {
            const int other = roomIn(snapshot.titleOf(field.object));
            const auto door = std::ranges::find(doorFields_, field.name);
            if (room == noRoom &&
                (field.name == roomField_ || (roomField_.isEmpty() && other != noRoom)))
                maze.start = other;
            else if (room == noRoom && field.name == scoreField_)
                picture.score = field.text.toInt();
            else if (room != noRoom && door != doorFields_.end())
                maze.rooms[room].doors[door - doorFields_.begin()] = other;
            else if (room != noRoom && field.name == demonField_ && field.text == "true")
                picture.demons.append(room);
        }
    }
    return picture;
}

} // namespace warren::demon
