#include "games/demon/MazeText.h"

#include "core/InputError.h"

#include <QHash>
#include <QSet>

namespace warren::demon {
namespace {

using RoomIndex = QHash<QString, int>;
constexpr int farthestPlace = 4096;

bool isRoomLine(const LevelText::Line& line) {
    return line.key != "start" && line.key != "demon";
}

Cell readRoomPlace(const QStringList& words, int line) {
    bool hasX = false;
    bool hasY = false;
    const Cell place{words.value(1).toInt(&hasY), words.value(0).toInt(&hasX)};
    if (!hasX || !hasY || std::min(place.row, place.column) < -farthestPlace ||
        std::max(place.row, place.column) > farthestPlace)
        throw InputError(line, Text::tr("Give a room's place as x and y, as in \"at 2 3\"."));
    return place;
}

void readDoors(Maze::Entry& room, const LevelText::Line& line, const RoomIndex& index,
               qsizetype longestName) {
    const QStringList words = line.words();
    for (qsizetype at = 0; at < words.size();) {
        if (words[at] == "at") {
            room.place = readRoomPlace(words.mid(at + 1, 2), line.number);
            at += 3;
            continue;
        }
        const auto side = sideNamed(words[at]);
        if (!side)
            throw InputError(
                line.number,
                Text::tr(
                    "\"%1\" is not a direction. A door is north, south, east or west, then a room.")
                    .arg(excerpt(words[at])));
        if (room.doors[*side] != noRoom)
            throw InputError(line.number,
                             Text::tr("The room has two doors to the %1.").arg(nameOf(*side)));
        // A name may have several words, and commas are optional: take the longest name that
        // leaves the start of another door after it.
        const auto fits = [&](qsizetype length) {
            const QString after = words.value(at + 1 + length, "at");
            return index.contains(words.mid(at + 1, length).join(' ')) &&
                   (length == 1 || after == "at" || sideNamed(after));
        };
        qsizetype length = std::min(longestName, words.size() - at - 1);
        while (length > 0 && !fits(length))
            --length;
        if (length == 0)
            throw InputError(
                line.number,
                Text::tr("The door to the %1 leads to no room: \"%2\" has no line of its own.")
                    .arg(nameOf(*side), excerpt(words.value(at + 1))));
        room.doors[*side] = index[words.mid(at + 1, length).join(' ')];
        at += 1 + length;
    }
}

int roomNamedBy(const LevelText& text, const QString& key, const RoomIndex& index, int otherwise) {
    const auto line = text.setting(key);
    if (!line)
        return otherwise;
    const int room = index.value(line->words().join(' '), noRoom);
    if (room == noRoom)
        throw InputError(line->number,
                         Text::tr("The %1 is in no room: \"%2\" has no line of its own.")
                             .arg(key, excerpt(line->value)));
    return room;
}

} // namespace

Maze readMaze(const LevelText& text) {
    constexpr qsizetype mostWordsInName = 8;
    Maze maze;
    RoomIndex index;
    for (const LevelText::Line& line : text.lines()) {
        if (!isRoomLine(line))
            continue;
        const QStringList words = LevelText::Line{0, {}, line.key}.words();
        const QString name = words.join(' ');
        if (words.isEmpty() || words.size() > mostWordsInName)
            throw InputError(line.number, Text::tr("A room's line starts with its name and a "
                                                   "colon, as in \"hall: north library\"."));
        if (index.contains(name))
            throw InputError(line.number, Text::tr("The room \"%1\" was already given on line %2.")
                                              .arg(excerpt(name),
                                                   QString::number(maze.rooms[index[name]].line)));
        if (maze.roomCount() == Maze::mostRooms)
            throw InputError(
                line.number,
                Text::tr("The maze is past the limit of %1 rooms.").arg(Maze::mostRooms));
        index[name] = maze.roomCount();
        maze.rooms.push_back({.name = name, .line = line.number});
    }
    if (maze.rooms.empty())
        throw InputError(text.firstLine(), Text::tr("The maze has no rooms."));
    auto room = maze.rooms.begin();
    for (const LevelText::Line& line : text.lines())
        if (isRoomLine(line))
            readDoors(*room++, line, index, mostWordsInName);
    maze.start = roomNamedBy(text, "start", index, 0);
    maze.demon = roomNamedBy(text, "demon", index, noRoom);
    return maze;
}

void checkWinnable(const Maze& maze, const LevelText& text) {
    for (const Maze::Entry& room : maze.rooms)
        if (room.doors == Maze::Entry().doors)
            throw InputError(room.line,
                             Text::tr("The room \"%1\" has no door.").arg(excerpt(room.name)));
    const auto demonLine = text.setting("demon");
    if (!demonLine)
        throw InputError(text.firstLine(),
                         Text::tr("The maze has no demon. Add a line such as \"demon: %1\".")
                             .arg(excerpt(maze.rooms.back().name)));
    if (maze.demon == maze.start)
        throw InputError(demonLine->number,
                         Text::tr("The demon is in the first room, so there is nothing to find."));
    const std::vector<int> distances = maze.distancesToDemon();
    if (distances[maze.start] < 0)
        throw InputError(demonLine->number, Text::tr("The demon is unreachable from the start."));
    for (const int room : maze.reachableRooms())
        if (distances[room] < 0)
            throw InputError(
                maze.rooms[room].line,
                Text::tr("The demon cannot be reached from \"%1\", so a player there is trapped.")
                    .arg(excerpt(maze.rooms[room].name)));
}

QString writeMaze(const Maze& maze) {
    QStringList names;
    for (const Maze::Entry& room : maze.rooms)
        names.append(room.name);
    const QSet<QString> taken(names.begin(), names.end());
    int number = 0;
    for (QString& name : names)
        while (name.isEmpty())
            if (const QString fresh = 'r' + QString::number(++number); !taken.contains(fresh))
                name = fresh;

    QString text = "start: " + names[maze.start] + '\n';
    if (maze.demon != noRoom)
        text += "demon: " + names[maze.demon] + '\n';
    text += '\n';
    for (int index = 0; index < maze.roomCount(); ++index) {
        const Maze::Entry& room = maze.rooms[index];
        QStringList parts;
        for (const Side side : allSides)
            if (room.doors[side] != noRoom)
                parts.append(wordFor(side) + ' ' + names[room.doors[side]]);
        if (room.place)
            parts.append(QString("at %1 %2").arg(room.place->column).arg(room.place->row));
        text += names[index] + ": " + parts.join(", ") + '\n';
    }
    return text;
}

} // namespace warren::demon
