#include "games/puzzle/PuzzleGame.h"

#include "core/InputError.h"
#include "games/puzzle/BuiltIns.h"
#include "games/puzzle/Generator.h"
#include "games/puzzle/Solver.h"

namespace warren::puzzle {
namespace {

GameInfo puzzleInfo() {
    GameInfo info;
    info.name = info.family = info.levelSuffix = "puzzle";
    info.title = Text::tr("Force Field");
    info.blurb =
        Text::tr("Find out what the floor does, switch off both fields, and reach the door.");
    info.manualPage = "force-field.md";
    info.defaultSize = {5, 5};
    info.minSide = Level::minSide;
    info.maxSide = Level::maxSide;
    info.checkSizes = {{3, 4}, {8, 8}};
    info.presets = {{Text::tr("Easy"), {3, 3}},
                    {Text::tr("Medium"), {5, 5}},
                    {Text::tr("Hard"), {8, 8}},
                    {Text::tr("Fiendish"), {14, 14}}};
    info.levels = QStringList{"classic",  "switch", "pair",   "colonnade", "alcoves", "crossroads",
                              "chequers", "moat",   "vaults", "labyrinth", "gallery", "spiral"};
    info.players = builtInNames();
    info.actions = QStringList{"forward", "backward", "left", "right"};
    info.tools = {{Text::tr("Red tile"), "tile-red"},
                  {Text::tr("Yellow tile"), "tile-yellow"},
                  {Text::tr("Pillar"), "pillar"},
                  {Text::tr("Plain floor"), "tile-plain"},
                  {Text::tr("Start"), "walker"},
                  {Text::tr("Door"), "door"},
                  {Text::tr("Fields at the start"), "fields"}};
    info.kit = {.name = "puzzle",
                .javaDriver = "solo",
                .entry = "walkthrough",
                .classNames = {{"Walker", "Puzzle"}},
                .provided = {"Puzzle"},
                .withheld = {"View"}};
    return info;
}

} // namespace

PuzzleGame::PuzzleGame() : GameType(puzzleInfo()) {}

std::unique_ptr<Agent> PuzzleGame::builtIn(int player, const Match& match) const {
    return withMind(player, match, [](auto mind) -> std::unique_ptr<Agent> {
        return std::make_unique<BuiltInAgent<Walk, decltype(mind)>>(std::move(mind));
    });
}

Outcome PuzzleGame::playBuiltIn(int player, std::unique_ptr<Match> start) const {
    auto& match = static_cast<Walk&>(*start);
    withMind(player, match, [&](auto mind) { playAlone(match, std::move(mind)); });
    return start->outcome();
}

std::unique_ptr<Match> PuzzleGame::deal(Size size, Seed seed) const {
    return std::make_unique<Walk>(generate(size, seed), seed);
}

std::unique_ptr<Match> PuzzleGame::read(const LevelText& text, Reading reading) const {
    const Level level = Level::read(text);
    const int par = parOf(level);
    if (reading == Reading::Strict && par <= 0) {
        const auto line = text.setting(par == 0 ? "start" : "door");
        throw InputError(
            line ? line->number : text.firstLine(),
            par == 0 ? Text::tr("The start is at the open door, so there is nothing to solve.")
            : plainWalk(level) < 0
                ? Text::tr("The puzzle is unsolvable: pillars cut the door off.")
                : Text::tr(
                      "The puzzle is unsolvable: no walk reaches the door with both fields off."));
    }
    return std::make_unique<Walk>(level, 1);
}

QString PuzzleGame::levelBody(const Match& match) const {
    return modelOf(match).level().text();
}

QString PuzzleGame::verdict(const Match& start) const {
    return Text::tr("It can be won. Par is %1.").arg(parIn(start.outcome()));
}

QString PuzzleGame::edited(const LevelText& text, const EditorClick& click) const {
    Level level = Level::read(text);
    const Cell cell = click.cell;
    if (click.tool == FieldsTool) {
        if (!click.isDragged)
            level.start.fields = static_cast<Fields>((level.start.fields + 1) & BothFields);
    } else if (!level.tiles.size().contains(cell)) {
        return level.text();
    } else if (click.tool == StartTool) {
        level.start.cell = cell;
    } else if (click.tool == DoorTool) {
        level.door = cell;
    } else {
        const Tile tile =
            std::array{Tile::Red, Tile::Yellow, Tile::Pillar, Tile::Plain}[click.tool];
        level.tiles[cell] = level.tiles[cell] == tile && !click.isDragged ? Tile::Plain : tile;
    }
    for (const Cell kept : {level.start.cell, level.door})
        if (!level.permits(kept))
            level.tiles[kept] = Tile::Plain;
    return level.text();
}

QString PuzzleGame::blankLevel(Size size) const {
    return Level(size).text();
}

} // namespace warren::puzzle
