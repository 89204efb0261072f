#include "games/puzzle/PuzzleGame.h"

#include "core/InputError.h"
#include "games/puzzle/BuiltIns.h"
#include "games/puzzle/Generator.h"
#include "games/puzzle/Solver.h"
#include "games/puzzle/WalkCoaching.h"
#include "games/puzzle/WalkNarrator.h"

namespace warren::puzzle {
namespace {

/// Scores Force Field: the fewer moves over par, the better.
class WalkScoring final : public Scoring {
public:
    WalkScoring()
        : Scoring({.winsLabel = Text::tr("Solved"),
                   .causes = {Text::tr("Stopped before it reached the door"),
                              Text::tr("Reached the limit of %1 moves for each cell")
                                  .arg(Walk::movesForEachCell)},
                   .figureName = "par",
                   .spentLabel = Text::tr("Average moves")}) {}

    int spent(const Outcome& outcome) const override { return outcome.steps; }

    Totals begin(Size size) const override {
        return {.lossCharge = Walk::movesForEachCell * size.area()};
    }

    QString againstBest(const Totals& own, const Totals* /*best*/) const override {
        return own.figure > 0 ? Text::tr("%1 times the fewest moves")
                                    .arg(twoPlaces(own.meanSpent() / own.mean(own.figure)))
                              : QString();
    }

    QMap<QString, qint64> columns(const Totals& own, const Totals* /*best*/) const override {
        if (own.figure == 0)
            return {};
        return {{"par", own.figure}};
    }

    Plot plot(const Totals& own, const Totals* /*other*/) const override {
        return barsOf(own, Text::tr("Games won, by extra moves"));
    }

    std::optional<int> personalBest(const Outcome& outcome) const override {
        return outcome.won ? std::optional(outcome.steps - parIn(outcome)) : std::nullopt;
    }

    QString describeBest(int best) const override {
        return best == 0 ? Text::tr("the shortest solution")
                         : Text::tr("%1 more than the shortest solution").arg(best);
    }

private:
    QString describeMean(const Totals& totals) const override {
        return Text::tr("Average moves: %1, where the shortest solutions have %2")
            .arg(twoPlaces(totals.meanSpent()), twoPlaces(totals.mean(totals.figure)));
    }

    void chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const override {
        if (outcome.won)
            totals.countInHistogram(outcome.steps - parIn(outcome));
    }
};

/// The indexes into GameInfo::tools.
enum Tool { RedTool, YellowTool, PillarTool, FloorTool, StartTool, DoorTool, FieldsTool };

GameInfo puzzleInfo() {
    GameInfo info;
    info.name = info.family = info.levelSuffix = "puzzle";
    info.title = Text::tr("Force Field");
    info.blurb =
        Text::tr("Find out what the tiles do, and reach the door while both fields are off.");
    info.manualPage = "playing.md#force-field";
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
    info.usualLevel = "classic";
    info.players = builtInNames();
    info.bestSeesAll = true;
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

/// The GameType for Force Field.
class PuzzleGame final : public GameType {
public:
    PuzzleGame() : GameType(puzzleInfo()) {}

    const Scoring& scoring() const override { return scoring_; }
    const Coaching* coaching() const override { return &walkCoaching(); }
    const Narrator& narrator() const override { return narrator_; }

    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override {
        return withMind(player, match, [](auto mind) -> std::unique_ptr<Agent> {
            return std::make_unique<BuiltInAgent<Walk, decltype(mind)>>(std::move(mind));
        });
    }

    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override {
        auto& match = static_cast<Walk&>(*start);
        withMind(player, match, [&](auto mind) { playAlone(match, std::move(mind)); });
        return start->outcome();
    }

    int effortOfBest(int best, int par) const override { return par + best; }

    std::unique_ptr<Match> deal(Size size, Seed seed) const override {
        return std::make_unique<Walk>(generate(size, seed), seed);
    }

    std::unique_ptr<Match> read(const LevelText& text, Reading reading) const override {
        const Level level = Level::read(text);
        const int par = parOf(level);
        if (reading == Reading::Strict && par <= 0) {
            const auto line = text.setting(par == 0 ? "start" : "door");
            throw InputError(
                line ? line->number : text.firstLine(),
                par == 0 ? Text::tr("The start is at the open door, so there is nothing to solve.")
                : plainWalk(level) < 0
                    ? Text::tr("The puzzle is unsolvable: pillars cut the door off.")
                    : Text::tr("The puzzle is unsolvable: no walk reaches the door with both "
                               "fields off."));
        }
        return std::make_unique<Walk>(level, 1);
    }

    QString levelBody(const Match& match) const override { return modelOf(match).level().text(); }

    QString verdict(const Match& start) const override {
        return Text::tr("It can be won. The fewest moves are %1.").arg(parIn(start.outcome()));
    }

    QString edited(const LevelText& text, const EditorClick& click) const override {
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

    QString blankLevel(Size size) const override { return Level(size).text(); }

private:
    WalkScoring scoring_;
    WalkNarrator narrator_;
};

} // namespace

const GameType& puzzleGame() {
    static const PuzzleGame game;
    return game;
}

} // namespace warren::puzzle
