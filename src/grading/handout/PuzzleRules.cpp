#include "grading/handout/PuzzleRules.h"

#include "core/Text.h"

namespace warren::puzzle {
namespace {

std::optional<RuleViolation> judgeWall(const QString& subject, Position from,
                                       const PuzzleHarness::Effect& effect) {
    const Position shown = effect.displayed.value(effect.displayed.size() - 1, from);
    const Position after = effect.after == from ? shown : effect.after;
    if (after.cell != from.cell &&
        (!effect.callFailure || effect.callFailure->kind == CallFailure::Kind::Threw))
        return RuleViolation{
            Text::tr("%1 went to %2. There is a wall there.").arg(subject, wordsFor(after.cell))};
    if (effect.callFailure)
        return effect.callFailure->about(subject);
    if (after.fields != from.fields)
        return RuleViolation{Text::tr("%1 met a wall, but changed %2 to %3. Nothing should change.")
                                 .arg(subject, wordsFor(from.fields), wordsFor(after.fields))};
    if (effect.printed.isEmpty())
        return RuleViolation{
            Text::tr("%1 met a wall and printed nothing. It should say that the move is not "
                     "permitted.")
                .arg(subject)};
    return std::nullopt;
}

} // namespace

QString wordsFor(Cell cell) {
    return QString("(%1, %2)").arg(cell.column).arg(cell.row);
}

QString wordsFor(Fields fields) {
    return QStringList{Text::tr("both fields off"), Text::tr("only red on"),
                       Text::tr("only yellow on"), Text::tr("both fields on")}[fields];
}

QString wordsFor(Position position) {
    return Text::tr("%1 with %2").arg(wordsFor(position.cell), wordsFor(position.fields));
}

Position afterStep(const Level& level, Position from, Step step) {
    const Cell next = from.cell + deltaOf(step);
    return level.permits(next) ? Position{next, level.toggled(from.fields, next)} : from;
}

std::optional<RuleViolation> judgeStart(const Level& level, const PuzzleHarness::Effect& effect) {
    if (effect.callFailure)
        return effect.callFailure->about("new Puzzle()");
    if (effect.displayed.isEmpty())
        return RuleViolation{
            Text::tr("new Puzzle() did not call view.display. It should display %1.")
                .arg(wordsFor(level.start))};
    const Position shown = effect.displayed.last();
    if (shown == level.start)
        return std::nullopt;
    const bool isTransposed = shown.cell != level.start.cell &&
                              shown.cell == Cell{level.start.cell.column, level.start.cell.row};
    return RuleViolation{
        Text::tr("new Puzzle() displayed %1. It should be %2.")
            .arg(wordsFor(shown), wordsFor(level.start)) +
        (isTransposed ? Text::tr(" x is the column, and y is the row.") : QString())};
}

std::optional<RuleViolation> judgeMove(const Level& level, Position from, Step step,
                                       const PuzzleHarness::Effect& effect,
                                       std::optional<Fields> alsoRight) {
    const QString subject = Text::tr("From %1, %2()")
                                .arg(from.fields == NoField ? wordsFor(from.cell) : wordsFor(from),
                                     PuzzleHarness::methodFor(step));
    Position right = afterStep(level, from, step);
    if (right.cell == from.cell)
        return judgeWall(subject, from, effect);
    const Position after = effect.after;
    if (effect.callFailure)
        return RuleViolation{effect.callFailure->about(subject), true};
    if (after.cell != right.cell) {
        const Cell way = deltaOf(step);
        const bool isTransposed = after.cell - from.cell == Cell{way.column, way.row};
        return RuleViolation{
            (after.cell == from.cell
                 ? Text::tr("%1 stayed where it was.").arg(subject)
                 : Text::tr("%1 went to %2.").arg(subject, wordsFor(after.cell))) +
                Text::tr(" It should go to %1.").arg(wordsFor(right.cell)) +
                (isTransposed ? Text::tr(" x is the column, and y is the row.") : QString()),
            true};
    }
    if (after.fields == alsoRight)
        right.fields = after.fields;
    if (after != right)
        return RuleViolation{Text::tr("%1 ended with %2. Stepping onto %3 should give %4.")
                                 .arg(subject, wordsFor(after.fields), wordsFor(right.cell),
                                      wordsFor(right.fields))};
    if (effect.displayed.isEmpty())
        return RuleViolation{Text::tr("%1 moved, but did not call view.display.").arg(subject)};
    if (effect.displayed.last() != right)
        return RuleViolation{Text::tr("%1 displayed %2. It should display %3.")
                                 .arg(subject, wordsFor(effect.displayed.last()), wordsFor(right))};
    return std::nullopt;
}

std::optional<RuleViolation> judgeWalk(const Level& level, Position end, int moves) {
    if (level.isExit(end))
        return std::nullopt;
    const QString goal = wordsFor(Position{level.door, NoField});
    return RuleViolation{
        moves == 0 ? Text::tr("walkthrough() made no moves. They should end at %1.").arg(goal)
                   : Text::tr("By the real rules, walkthrough() ends at %1. It should end at %2.")
                         .arg(wordsFor(end), goal)};
}

QStringList tableOf(const Grid<Tile>& tiles) {
    const Size size = tiles.size();
    const int width = size.columns > 10 || size.rows > 10 ? 3 : 2;
    const auto padded = [&](const QString& text) { return text.rightJustified(width); };
    QStringList lines{"  " + padded("x")};
    for (int column = 0; column < size.columns; ++column)
        lines[0] += padded(QString::number(column));
    for (int row = 0; row < size.rows; ++row) {
        lines.append("y " + padded(QString::number(row)));
        for (int column = 0; column < size.columns; ++column)
            lines.last() += padded(QString(".ryb#").at(static_cast<int>(tiles[{row, column}])));
    }
    return lines;
}

} // namespace warren::puzzle
