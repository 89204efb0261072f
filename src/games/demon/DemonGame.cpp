#include "games/demon/DemonGame.h"

#include "core/Text.h"
#include "games/demon/BuiltIns.h"
#include "games/demon/Layout.h"
#include "games/demon/MazeText.h"
#include "games/demon/SearchCoaching.h"
#include "games/demon/SearchNarrator.h"

namespace warren::demon {
namespace {

/// Scores Demon Hunt: the lower the cost, the better.
class SearchScoring final : public Scoring {
public:
    SearchScoring()
        : Scoring({.winsLabel = Text::tr("Found"),
                   .causes = {Text::tr("Gave up before it found the demon"),
                              Text::tr("Reached the limit of %1 actions for each room")
                                  .arg(Search::movesForEachRoom)},
                   .figureName = "cost",
                   .spentLabel = Text::tr("Average cost")}) {}

    int spent(const Outcome& outcome) const override { return outcome.figure; }

    Totals begin(Size size) const override {
        return {.lossCharge = Player::wallCost * Search::movesForEachRoom * size.area()};
    }

    QString againstBest(const Totals& own, const Totals* best) const override {
        return best != nullptr && best->figure > 0
                   ? Text::tr("%1 times the champion's cost")
                         .arg(twoPlaces(own.meanSpent() / best->meanSpent()))
                   : QString();
    }

    QMap<QString, qint64> columns(const Totals& own, const Totals* best) const override {
        QMap<QString, qint64> named{{"cost", own.figure}};
        if (best != nullptr)
            named["champion_cost"] = best->figure;
        return named;
    }

    Plot plot(const Totals& own, const Totals* /*other*/) const override {
        return barsOf(own, Text::tr("Games won, by cost"));
    }

    std::optional<int> personalBest(const Outcome& outcome) const override {
        return outcome.won ? std::optional(costIn(outcome)) : std::nullopt;
    }

    QString describeBest(int best) const override { return Text::tr("a score of %1").arg(best); }

private:
    QString describeMean(const Totals& totals) const override {
        return Text::tr("Average cost: %1").arg(twoPlaces(totals.meanSpent()));
    }

    void chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const override {
        if (outcome.won)
            totals.countInHistogram(costIn(outcome));
    }
};

/// The indexes into GameInfo::tools.
enum Tool { RoomTool, DoorTool, OneWayTool, StartTool, DemonTool };

GameInfo demonInfo() {
    GameInfo info;
    info.name = info.family = "demon";
    info.title = Text::tr("Demon Hunt");
    info.blurb = Text::tr(
        "Search a dark maze for the demon. Asking costs a little, and a wrong guess costs more.");
    info.manualPage = "playing.md#demon-hunt";
    info.levelSuffix = "maze";
    info.defaultSize = {5, 5};
    info.minSide = Maze::minSide;
    info.maxSide = Maze::maxSide;
    info.checkSizes = {{3, 4}, {8, 8}};
    info.presets = {{Text::tr("Cellar"), {3, 3}},
                    {Text::tr("Crypt"), {5, 5}},
                    {Text::tr("Catacombs"), {8, 8}},
                    {Text::tr("Underworld"), {14, 14}}};
    info.levels = QStringList{"straight", "either", "corridor", "bends",  "risk",    "stairs",
                              "coil",     "square", "chutes",   "detour", "classic", "twisted"};
    info.usualLevel = "classic";
    info.players = builtInNames();
    for (const char* kind : {"ask-", "beam-"})
        for (const Side side : allSides)
            info.actions.append(kind + wordFor(side));
    info.tools = {{Text::tr("Room"), "room"},
                  {Text::tr("Door"), "door"},
                  {Text::tr("One-way door"), "one-way"},
                  {Text::tr("Start"), "walker"},
                  {Text::tr("Demon"), "demon"}};
    info.kit = {.name = "demon",
                .javaDriver = "solo",
                .entry = "choose",
                .classNames = {{"Hunter", "Player"}},
                .provided = {"Player"},
                .withheld = {"Room", "Tester"}};
    info.undo = GameInfo::Undo::Never;
    return info;
}

void removeRoom(Maze& maze, int removed) {
    const auto renumber = [&](int& room) {
        room = room == removed ? noRoom : room > removed ? room - 1 : room;
    };
    maze.rooms.erase(maze.rooms.begin() + removed);
    for (Maze::Entry& room : maze.rooms)
        std::for_each(room.doors.begin(), room.doors.end(), renumber);
    renumber(maze.start);
    renumber(maze.demon);
    maze.start = std::max(maze.start, 0);
}

/// Adds a room with two-way doors to its neighbours, as most rooms want some.
void addRoom(Maze& maze, const Layout& layout, Cell cell) {
    Maze::Entry room{.place = cell};
    for (const Side side : allSides) {
        const int neighbour = layout.roomAt(cell + deltaOf(side));
        if (neighbour != noRoom && maze.rooms[neighbour].doors[opposite(side)] == noRoom) {
            room.doors[side] = neighbour;
            maze.rooms[neighbour].doors[opposite(side)] = maze.roomCount();
        }
    }
    maze.rooms.push_back(room);
}

void toggleDoor(Maze& maze, const Layout& layout, const EditorClick& click) {
    const auto* side = std::ranges::find(allSides, click.side, deltaOf);
    if (side == allSides.end())
        return;
    const int room = layout.roomAt(click.cell);
    const int beyond = layout.roomAt(click.cell + click.side);
    int& door = maze.rooms[room].doors[*side];
    if (beyond == noRoom) {
        if (!click.isDragged)
            door = noRoom;
        return;
    }
    int& back = maze.rooms[beyond].doors[opposite(*side)];
    const bool twoWay = click.tool == DoorTool;
    const bool isAlreadySo = !click.isDragged && door == beyond && (back == room) == twoWay;
    door = isAlreadySo ? noRoom : beyond;
    if (twoWay || back == room)
        back = twoWay && !isAlreadySo ? room : noRoom;
}

/// The GameType for Demon Hunt.
class DemonGame final : public GameType {
public:
    DemonGame() : GameType(demonInfo()) {}

    const Scoring& scoring() const override { return scoring_; }
    const Coaching* coaching() const override { return &searchCoaching(); }
    const Narrator& narrator() const override { return narrator_; }

    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override {
        return withMind(player, match, [](auto mind) -> std::unique_ptr<Agent> {
            return std::make_unique<BuiltInAgent<Search, decltype(mind)>>(std::move(mind));
        });
    }

    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override {
        auto& match = static_cast<Search&>(*start);
        withMind(player, match, [&](auto mind) { playAlone(match, std::move(mind)); });
        return start->outcome();
    }

    std::unique_ptr<Match> deal(Size size, Seed seed) const override {
        return std::make_unique<Search>(Maze::generate(size, seed), seed);
    }

    Size sizeOf(const Match& start) const override {
        const Maze& maze = modelOf(start).maze();
        return maze.grid.area() > 0 ? maze.grid : Size{1, maze.roomCount()};
    }

    std::unique_ptr<Match> read(const LevelText& text, Reading reading) const override {
        Maze maze = readMaze(text);
        if (reading == Reading::Strict)
            checkWinnable(maze, text);
        return std::make_unique<Search>(std::move(maze), 1);
    }

    QString levelBody(const Match& match) const override {
        return writeMaze(modelOf(match).maze());
    }

    QString verdict(const Match& start) const override {
        return Text::tr("It can be won. The champion scores %1.")
            .arg(costIn(playBuiltIn(info().bestPlayer(), start.clone())));
    }

    QString edited(const LevelText& text, const EditorClick& click) const override {
        Maze maze = readMaze(text);
        const Layout layout = Layout::of(maze);
        for (int index = 0; index < maze.roomCount(); ++index)
            maze.rooms[index].place = layout.cellOf(index);
        const int room = layout.roomAt(click.cell);
        if (room == noRoom) {
            if (click.tool == RoomTool && maze.roomCount() < Maze::mostRooms)
                addRoom(maze, layout, click.cell);
        } else if (click.tool == RoomTool) {
            if (maze.roomCount() > 1 && !click.isDragged)
                removeRoom(maze, room);
        } else if (click.tool == StartTool) {
            maze.start = room;
        } else if (click.tool == DemonTool) {
            maze.demon = room;
        } else {
            toggleDoor(maze, layout, click);
        }
        return writeMaze(maze);
    }

    QString blankLevel(Size size) const override {
        Maze maze;
        Layout layout;
        forEachCell(size, [&](Cell cell) {
            addRoom(maze, layout, cell);
            layout.place(maze.roomCount() - 1, cell);
        });
        maze.demon = maze.roomCount() - 1;
        return writeMaze(maze);
    }

private:
    SearchScoring scoring_;
    SearchNarrator narrator_;
};

} // namespace

const GameType& demonGame() {
    static const DemonGame game;
    return game;
}

} // namespace warren::demon
