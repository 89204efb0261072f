#include "grading/handout/PuzzleCheck.h"

#include "core/Text.h"
#include "games/puzzle/Solver.h"
#include "grading/handout/PuzzleRules.h"

#include <QRegularExpression>

namespace warren::puzzle {
namespace {

/// Returns every state, simplest first, so that a failure is reported with an easy example.
std::vector<Position> statesOf(const Level& level) {
    std::vector<Position> states;
    for (const Fields fields : {NoField, RedField, YellowField, BothFields})
        forEachCell(level.tiles.size(), [&](Cell cell) {
            if (level.permits(cell))
                states.push_back({cell, fields});
        });
    const Grid<int> walks = walksFrom(level, level.start.cell);
    std::ranges::stable_sort(states, {}, [&](Position state) {
        return std::pair(state.fields, static_cast<unsigned>(walks[state.cell]));
    });
    return states;
}

/// Tries a student's Puzzle from every state of a level, and compares it with the rules.
class PuzzleCheck {
public:
    PuzzleCheck(Probe& probe, const Level& level)
        : probe_(probe), level_(level), harness_(probe), states_(statesOf(level)),
          toggleResults_(level.tiles.size()) {}

    Checklist run() {
        const Finding start = checkStart();
        if (!probe_.isAlive())
            harness_.open();
        if (!probe_.isAlive())
            probe_.reset();
        members_ = probe_.members("Puzzle");
        const QStringList moveNames{"forward", "backward", "left", "right"};
        if (!harness_.isUsable()) {
            const auto blocked = [&](const QString& name) {
                return Finding{name, Finding::Result::Fail,
                               Text::tr("This cannot be tried until new Puzzle() finishes, and has "
                                        "the handout's five fields.")};
            };
            Checklist checklist{{start}};
            for (const QString& name : moveNames + QStringList{"walls", "tiles"})
                checklist.findings.append(blocked(name));
            checklist.findings << checkShape() << blocked("walkthrough");
            return checklist;
        }
        const Finding tiles = checkTiles();
        Checklist checklist{{start}};
        for (const Step step : allSteps)
            checklist.findings.append(checkMove(moveNames[step], step, tiles));
        checklist.findings << checkWalls() << tiles << checkShape() << checkWalkthrough();
        return checklist;
    }

private:
    /// Makes the example show where the walker ended, even if the code did not display that.
    void showWhereItEnded(const PuzzleHarness::Effect& effect) {
        if (effect.displayed.isEmpty() && probe_.isAlive())
            probe_.add({RunEvent::Kind::Shown, {}, effect.after});
    }

    const Probe::Member* toggleFields() const {
        const auto found = std::ranges::find_if(members_, [](const auto& member) {
            return !member.isField && member.name == "toggleFields" && member.types.isEmpty();
        });
        return found == members_.end() ? nullptr : &*found;
    }

    Finding checkStart() {
        const PuzzleHarness::Effect effect = harness_.open();
        auto violation = judgeStart(level_, effect);
        if (!violation && harness_.isUsable() && effect.after != level_.start)
            violation =
                RuleViolation{Text::tr("new Puzzle() displayed the start, but its fields hold %1.")
                                  .arg(wordsFor(effect.after))};
        if (!violation && harness_.isUsable() && needsAView())
            violation = RuleViolation{
                Text::tr("new Puzzle() left the field view null, so the first move threw "
                         "NullPointerException. \"View view = …\" makes another variable: "
                         "write \"view = new View();\".")};
        return violation ? probe_.failure("start", "Puzzle", *violation) : Finding{"start"};
    }

    /// Returns whether a move fails because the View field is null. Some code never uses the field.
    bool needsAView() {
        const auto step = std::ranges::find_if(
            allSteps, [&](Step each) { return level_.permits(level_.start.cell + deltaOf(each)); });
        if (step == allSteps.end() || !harness_.injectView())
            return false;
        harness_.open();
        const auto callFailure = harness_.call(PuzzleHarness::methodFor(*step)).callFailure;
        return callFailure && callFailure->detail.startsWith("NullPointer");
    }

    /// Calls toggleFields() on `state`, or if there is no such method, a move that arrives there.
    std::optional<PuzzleHarness::Effect> arriveAt(Position state) {
        if (toggleFields() != nullptr)
            return harness_.callFrom(state, "toggleFields");
        for (const Step step : allSteps) {
            const Position from{state.cell - deltaOf(step), state.fields};
            if (!level_.permits(from.cell))
                continue;
            auto effect = harness_.callFrom(from, PuzzleHarness::methodFor(step));
            if (!probe_.isAlive() || (!effect.callFailure && effect.after.cell == state.cell))
                return effect;
        }
        return std::nullopt;
    }

    /// Returns the student's tile table beside the level's, or nothing if theirs is inconsistent.
    QString tablesSideBySide() const {
        Grid<Tile> tiles = level_.tiles;
        for (const Position state : states_) {
            const auto after = toggleResults_[state.cell][state.fields];
            if (!after || (state.fields != NoField &&
                           (*after ^ state.fields) != static_cast<int>(tiles[state.cell])))
                return {};
            tiles[state.cell] = static_cast<Tile>(*after ^ state.fields);
        }
        const bool isTransposed = std::ranges::all_of(states_, [&](Position state) {
            const Cell mirrored{state.cell.column, state.cell.row};
            return tiles.size().contains(mirrored) && tiles[state.cell] == level_.tiles[mirrored];
        });
        const QStringList left = QStringList(Text::tr("Yours")) + tableOf(tiles);
        const QStringList right = QStringList(Text::tr("This room's")) + tableOf(level_.tiles);
        QString text = isTransposed ? Text::tr(" Your table is this room's with x and y swapped: x "
                                               "is the column, and y is the row.")
                                    : QString();
        for (qsizetype line = 0; line < left.size(); ++line)
            text += '\n' + left[line].leftJustified(left[1].size() + 4) + right[line];
        return text;
    }

    /// Returns whether the student's toggleFields() ever changed a field on this tile.
    bool flipsOn(Cell cell) const {
        return std::ranges::any_of(
            std::array{NoField, RedField, YellowField, BothFields},
            [&](Fields before) { return toggleResults_[cell][before].value_or(before) != before; });
    }

    Finding checkTiles() {
        Finding finding{"tiles"};
        // Each endless call takes seconds, and this many tell one bad tile from a bad method.
        constexpr qsizetype mostHangs = 3;
        QList<Cell> hung;
        QList<Cell> tried;
        harness_.renew();
        for (const Position state : states_) {
            if (hung.contains(state.cell) || hung.size() == mostHangs)
                continue;
            const auto effect = arriveAt(state);
            if (!effect)
                continue;
            if (!tried.contains(state.cell))
                tried.append(state.cell);
            const Position right{state.cell, level_.toggled(state.fields, state.cell)};
            const QString subject = Text::tr("On %1, toggleFields()").arg(wordsFor(state));
            if (!effect->callFailure && effect->after.cell == state.cell)
                toggleResults_[state.cell][state.fields] = effect->after.fields;
            togglingDisplays_ = togglingDisplays_ || !effect->displayed.isEmpty();
            if (finding.result == Finding::Result::Pass &&
                (effect->callFailure || effect->after != right)) {
                showWhereItEnded(*effect);
                finding = probe_.failure(
                    "tiles", "toggleFields",
                    effect->callFailure ? effect->callFailure->about(subject)
                    : effect->after.cell != state.cell
                        ? SourceNote{Text::tr("%1 moved to %2. It should change only "
                                              "the force fields.")
                                         .arg(subject, wordsFor(effect->after.cell))}
                        : SourceNote{Text::tr("%1 left %2. It should leave %3.")
                                         .arg(subject, wordsFor(effect->after.fields),
                                              wordsFor(right.fields))});
            }
            if (effect->callFailure && effect->callFailure->kind == CallFailure::Kind::Endless)
                hung.append(state.cell);
        }
        const auto idle = std::ranges::count_if(tried, [&](Cell cell) {
            return !flipsOn(cell) &&
                   (hung.contains(cell) || level_.toggled(NoField, cell) != NoField);
        });
        togglingIsMissing_ =
            idle > std::ranges::count_if(tried, [&](Cell cell) { return flipsOn(cell); });
        if (tried.isEmpty())
            return {"tiles", Finding::Result::Fail,
                    Text::tr("There is no toggleFields() to try, and no move that works.")};
        if (finding.result == Finding::Result::Fail)
            finding.message += tablesSideBySide();
        return finding;
    }

    /// Stubs toggleFields() for the states in which it failed or moved.
    std::optional<Value> stubToggling(const QString& method) {
        if (method != "toggleFields")
            return std::nullopt;
        const Position now = harness_.position();
        if (!level_.permits(now.cell) || toggleResults_[now.cell][now.fields])
            return std::nullopt;
        const Position toggled{now.cell, level_.toggled(now.fields, now.cell)};
        harness_.place(toggled);
        if (togglingDisplays_)
            harness_.display(toggled);
        return Value();
    }

    PuzzleHarness::Effect move(Position from, Step step) {
        harness_.stub = [this](const QString& method) { return stubToggling(method); };
        auto effect = harness_.callFrom(from, PuzzleHarness::methodFor(step));
        harness_.stub = {};
        return effect;
    }

    std::optional<Finding> firstViolation(const QString& name, Step step, bool intoWalls) {
        harness_.renew();
        for (const Position from : states_) {
            const Cell next = from.cell + deltaOf(step);
            if (level_.permits(next) == intoWalls)
                continue;
            const PuzzleHarness::Effect effect = move(from, step);
            const auto violation =
                judgeMove(level_, from, step, effect,
                          intoWalls ? std::nullopt : toggleResults_[next][from.fields]);
            if (!violation)
                continue;
            goesWrongWay_[step] = goesWrongWay_[step] || violation->endedOnWrongTile;
            if (violation->endedOnWrongTile || effect.after.cell == next)
                showWhereItEnded(effect);
            return probe_.failure(name, PuzzleHarness::methodFor(step), *violation);
        }
        return std::nullopt;
    }

    /// A move is forgiven a wrong tile, but it cannot toggle if most tiles do nothing at all.
    Finding checkMove(const QString& name, Step step, const Finding& tiles) {
        if (const auto finding = firstViolation(name, step, false))
            return *finding;
        if (!togglingIsMissing_)
            return {name};
        return {
            name, Finding::Result::Fail,
            Text::tr("The move goes the right way, but it cannot show the fields changing until "
                     "toggleFields() flips them. Write that first."),
            tiles.place(), tiles.example};
    }

    Finding checkWalls() {
        // A move that goes the wrong way meets the wrong walls, and has already failed its check.
        const bool allGoWrongWay = std::ranges::count(goesWrongWay_, true) == 4;
        for (const Step step : allSteps)
            if (allGoWrongWay || !goesWrongWay_[step])
                if (const auto finding = firstViolation("walls", step, true))
                    return *finding;
        return {"walls"};
    }

    /// A final field is a constant, unless it is an array or an object that the moves change.
    bool isConstant(const Probe::Member& field) {
        if (!field.modifiers.contains("final"))
            return false;
        return !harness_.isUsable() || std::ranges::none_of(allSteps, [&](Step step) {
            return !goesWrongWay_[step] &&
                   harness_.changes(field.name, level_.start, PuzzleHarness::methodFor(step));
        });
    }

    Finding checkShape() {
        const auto fail = [](const QString& message, const SourceLine& place) {
            return Finding{"shape", Finding::Result::Fail, message, place};
        };
        const QList<SourceFile>& files = probe_.files();
        QStringList wanted{"int xPosition", "int yPosition", "boolean yellowField",
                           "boolean redField", "View view"};
        const auto placeOfField = [&](const QString& name) {
            return placeOf(files, R"(\b)" + QRegularExpression::escape(name) + R"(\s*[=;,\[])");
        };
        QStringList extra;
        for (const Probe::Member& member : members_) {
            if (!member.isField)
                continue;
            const bool isGiven = wanted.removeOne(member.types + ' ' + member.name);
            if (isGiven && member.isStatic())
                return fail(Text::tr("The field %1 is static, so every Puzzle shares it. Keep the "
                                     "five fields as they were given.")
                                .arg(member.name),
                            placeOfField(member.name));
            if (!isGiven && !isConstant(member))
                extra.append(member.name);
        }
        if (!wanted.isEmpty())
            return fail(
                Text::tr("The field \"%1\" is missing. Keep the five fields as they were given.")
                    .arg(wanted[0]),
                placeOf(files, R"(\bclass\s+Puzzle\b)"));
        if (!extra.isEmpty())
            return fail(
                Text::tr("Puzzle has an extra field, %1. Use only the five that were given.")
                    .arg(extra[0]),
                placeOfField(extra[0]));
        if (toggleFields() == nullptr)
            return fail(Text::tr("Puzzle needs a private toggleFields() with no parameters."),
                        placeOfMethod(files, "toggleFields"));
        if (!toggleFields()->modifiers.contains("private"))
            return fail(
                Text::tr("toggleFields() should be private, as only Puzzle's own moves call it."),
                placeOfMethod(files, "toggleFields"));
        return {"shape"};
    }

    /// The moves are stubbed, so that this check does not depend on the other requirements.
    Finding checkWalkthrough() {
        harness_.renew();
        Position now = level_.start;
        int moves = 0;
        // A walkthrough may also move through its own helper, which shows only in what it displays.
        const auto follow = [&](Position shown) {
            for (const Step step : allSteps) {
                if (now.cell + deltaOf(step) == shown.cell) {
                    now = afterStep(level_, now, step);
                    ++moves;
                    return;
                }
            }
        };
        harness_.onDisplay = follow;
        harness_.stub = [&](const QString& method) -> std::optional<Value> {
            const auto step = PuzzleHarness::stepOf(method);
            if (!step)
                return stubToggling(method);
            const Cell before = now.cell;
            now = afterStep(level_, now, *step);
            ++moves;
            harness_.place(now);
            probe_.add({RunEvent::Kind::Called, method + "()"});
            probe_.add({RunEvent::Kind::Shown, {}, now});
            // Some students have a move say whether it was made.
            return Value::of(now.cell != before);
        };
        const PuzzleHarness::Effect effect = harness_.callFrom(now, "walkthrough");
        harness_.stub = {};
        harness_.onDisplay = {};
        const auto violation = effect.callFailure
                                   ? RuleViolation(effect.callFailure->about("walkthrough()"))
                                   : judgeWalk(level_, now, moves);
        return violation ? probe_.failure("walkthrough", "walkthrough", *violation)
                         : Finding{"walkthrough"};
    }

    Probe& probe_;
    const Level& level_;
    PuzzleHarness harness_;
    std::vector<Position> states_;
    QList<Probe::Member> members_;
    /// The result of the student's toggleFields() in each state, unless it failed or moved.
    Grid<std::array<std::optional<Fields>, 4>> toggleResults_;
    bool togglingDisplays_ = false;
    bool togglingIsMissing_ = false; ///< More tiles wrongly flip nothing than flip something.
    std::array<bool, 4> goesWrongWay_{};
};

} // namespace

Checklist checkPuzzle(Probe& probe, const Level& level) {
    return PuzzleCheck(probe, level).run();
}

} // namespace warren::puzzle
