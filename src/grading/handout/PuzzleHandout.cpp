#include "grading/handout/PuzzleHandout.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/puzzle/Walk.h"
#include "grading/handout/PuzzleCheck.h"
#include "grading/handout/PuzzleRules.h"

namespace warren::puzzle {
namespace {

SourceFile givenFile(const QString& name) {
    return {name, name, resourceText("starters/puzzle-handout/" + name), 0, name};
}

/// Returns Warren's View.java in the student's package, unless their files already declare a View.
QList<SourceFile> suppliedFor(const QList<SourceFile>& files) {
    const std::vector<ParsedFile> parsedFiles = parseJavaFiles(files);
    if (std::ranges::any_of(parsedFiles,
                            [](const ParsedFile& parsed) { return declares(parsed, "View"); }))
        return {};
    SourceFile view = givenFile("View.java");
    if (const QString& package = parsedFiles.at(0).outline.package; !package.isEmpty())
        view.text.prepend("package " + package + "; ");
    return {view};
}

/// Runs a student's Puzzle interactively, and reports each violation of the rules.
class InteractivePuzzle {
public:
    InteractivePuzzle(Probe& probe, const Level& level)
        : probe_(probe), level_(level), harness_(probe) {}

    void run(RunObserver& observer) {
        probe_.observer = &observer;
        complain("Puzzle", judgeStart(level_, harness_.open()));
        while (probe_.isAlive() && harness_.isUsable()) {
            probe_.add({RunEvent::Kind::Waiting});
            const QString method = observer.await();
            probe_.clearEvents();
            if (const auto step = PuzzleHarness::stepOf(method))
                move(*step);
            else
                walk();
            if (probe_.isAlive() && level_.isExit(harness_.position()) && !hasBrokenRules_)
                probe_.add({RunEvent::Kind::Solved, Text::tr("The door is open.")});
        }
        probe_.add({RunEvent::Kind::Ended});
    }

private:
    void complain(const QString& method, const std::optional<RuleViolation>& violation) {
        if (!violation)
            return;
        hasBrokenRules_ = true;
        probe_.complain(*violation, method);
    }

    Value move(Step step) {
        const Position from = harness_.position();
        const QString method = PuzzleHarness::methodFor(step);
        const PuzzleHarness::Effect effect = harness_.call(method);
        // There are no rules for a walker who is already in the wall.
        if (level_.permits(from.cell))
            complain(method, judgeMove(level_, from, step, effect));
        else if (effect.callFailure)
            complain(method, effect.callFailure->about(method + "()"));
        return effect.returned;
    }

    void walk() {
        int moves = 0;
        bool isMoving = false;
        harness_.stub = [&](const QString& method) -> std::optional<Value> {
            const auto step = PuzzleHarness::stepOf(method);
            if (!step || isMoving)
                return std::nullopt;
            isMoving = true;
            const Value returned = move(*step);
            isMoving = false;
            ++moves;
            return returned;
        };
        const PuzzleHarness::Effect effect = harness_.call("walkthrough");
        harness_.stub = {};
        if (effect.callFailure)
            complain("walkthrough", effect.callFailure->about("walkthrough()"));
        else if (!hasBrokenRules_)
            complain("walkthrough", judgeWalk(level_, effect.after,
                                              moves + static_cast<int>(effect.displayed.size())));
    }

    Probe& probe_;
    const Level& level_;
    PuzzleHarness harness_;
    bool hasBrokenRules_ = false;
};

class PuzzleHandout final : public Handout {
public:
    PuzzleHandout()
        : Handout({"puzzle-handout",
                   Text::tr("Force Field: finish Puzzle.java"),
                   &catalog::game("puzzle"),
                   "puzzle-handout.md",
                   {{"start", Text::tr("A new Puzzle displays the start")},
                    {"forward", Text::tr("moveForward() moves, toggles and displays")},
                    {"backward", Text::tr("moveBackward() does too")},
                    {"left", Text::tr("moveLeft() does too")},
                    {"right", Text::tr("moveRight() does too")},
                    {"walls", Text::tr("A wall changes nothing, and prints a message")},
                    {"tiles", Text::tr("Each tile flips its own field")},
                    {"shape", Text::tr("Five fields, and a private toggleFields()")},
                    {"walkthrough", Text::tr("walkthrough() solves the room"), true}},
                   true}) {}

    QList<SourceFile> skeleton(const std::optional<Board>& board) const override {
        const Level level = roomOf(board);
        QStringList table = tableOf(level.tiles);
        const auto& tiles = level.tiles.values();
        if (std::ranges::count(tiles, Tile::Pillar) > 0)
            table << QString() << Text::tr("A # is a pillar, which stops a move as a wall does.");
        SourceFile puzzle = givenFile("Puzzle.java");
        puzzle.text.replace("@START@", wordsFor(level.start))
            .replace("@DOOR@", wordsFor(level.door))
            .replace("@TABLE@", table.join("\n        // ").replace(" \n", "\n"));
        return {puzzle};
    }

    QList<SourceFile> pick(const QList<SourceFile>& files) const override {
        const std::vector<ParsedFile> parsedFiles = parseJavaFiles(files);
        // The kit's base class for players is also called Puzzle, but has none of these words.
        for (const ParsedFile& parsed : parsedFiles)
            if (declares(parsed, "Puzzle") &&
                parsed.outline.words.intersects({"toggleFields", "xPosition", "View"}))
                return withHelpers({&parsed}, parsedFiles, {"View"});
        return {};
    }

    QString whatIsMissing() const override {
        return Text::tr("No Java file has the handout's class Puzzle.");
    }

    Checklist checkRequirements(const QList<SourceFile>& files, const Terms& terms,
                                const Cancel& cancel) const override {
        Probe probe(files, suppliedFor(files), PuzzleHarness::watched(), terms, cancel);
        return checkPuzzle(probe, roomOf(terms.level));
    }

    void compile(const QList<SourceFile>& files, bool confined,
                 const Cancel& cancel) const override {
        const Probe built(files, suppliedFor(files), PuzzleHarness::watched(),
                          {.confined = confined}, cancel, Tracing::On);
    }

    void perform(const QList<SourceFile>& files, const Terms& terms, RunObserver& observer,
                 const Cancel& cancel) const override {
        Probe probe(files, suppliedFor(files), PuzzleHarness::watched(), terms, cancel,
                    Tracing::On);
        const Level level = roomOf(terms.level);
        InteractivePuzzle(probe, level).run(observer);
    }
};

} // namespace

const Handout& handout() {
    static const PuzzleHandout handout;
    return handout;
}

Level roomOf(const std::optional<Board>& level) {
    const auto start = catalog::start(level.value_or(catalog::firstBoard(catalog::game("puzzle"))));
    return static_cast<const Walk&>(*start).sight().level();
}

} // namespace warren::puzzle
