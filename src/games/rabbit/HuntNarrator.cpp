#include "games/rabbit/HuntNarrator.h"

#include "core/Text.h"
#include "core/Timeline.h"
#include "games/rabbit/Hunt.h"

#include <QJsonArray>

namespace warren::rabbit {

QString nameOf(Direction direction) {
    return QStringList{Text::tr("north"),     Text::tr("northeast"), Text::tr("east"),
                       Text::tr("southeast"), Text::tr("south"),     Text::tr("southwest"),
                       Text::tr("west"),      Text::tr("northwest")}[direction.index()];
}

QString HuntNarrator::lastMove(const Match& match) const {
    const Model& model = modelOf(match);
    const auto& hunt = static_cast<const Hunt&>(match);
    const Hunt::Turn& last = hunt.last();
    if (hunt.isForfeited())
        return model.isFoxTurn() ? Text::tr("The fox's program gives no move.")
                                 : Text::tr("The rabbit's program gives no move.");
    if (model.stepCount() == 0)
        return Text::tr("The hunt begins. The rabbit moves first.");
    if (!last.isRabbits)
        return last.decision ? Text::tr("The fox moves %1.").arg(nameOf(*last.decision))
                             : Text::tr("The fox stays.");
    if (!last.decision)
        return Text::tr("The rabbit stays.");
    if (model.rabbit().cell() == last.rabbitWas)
        return Text::tr("The rabbit bumps into the bush to the %1.").arg(nameOf(*last.decision));
    const Cell cell = model.field().shown(model.rabbit().cell());
    return Text::tr("The rabbit hops %1, to row %2, column %3.")
        .arg(nameOf(*last.decision))
        .arg(cell.row)
        .arg(cell.column);
}

QString HuntNarrator::summary(const Match& match) const {
    const Outcome outcome = match.outcome();
    if (!match.isOver())
        return Text::tr("Step %1 of %2.").arg(outcome.steps).arg(Game::MAX_RABBIT_STEPS);
    const auto& hunt = static_cast<const Hunt&>(match);
    if (hunt.isForfeited())
        return hunt.side() == Side::Fox
                   ? Text::tr("The fox wins at step %1: the rabbit's program failed.")
                         .arg(outcome.steps + 1)
                   : Text::tr("The rabbit wins at step %1: the fox's program failed.")
                         .arg(outcome.steps);
    if (hunt.side() == Side::Fox)
        return outcome.won
                   ? Text::tr("The fox caught the rabbit at step %1.").arg(outcome.steps)
                   : QStringList{
                         Text::tr("The rabbit escaped: the fox never saw it."),
                         Text::tr(
                             "The rabbit escaped: the fox saw it, but never had it within reach."),
                         Text::tr("The rabbit escaped: the fox had it within reach, and let it "
                                  "go.")}[outcome.cause];
    if (outcome.won)
        return Text::tr("The rabbit escaped: it stayed free for %1 steps.").arg(outcome.steps);
    return QStringList{Text::tr("Caught at step %1: the rabbit ran into the fox."),
                       Text::tr("Caught at step %1: the rabbit was cornered, with no safe hop."),
                       Text::tr("Caught at step %1: the rabbit hopped within the fox's reach."),
                       Text::tr("Caught at step %1: the rabbit never saw the fox."),
                       Text::tr("Caught at step %1: the rabbit stood still beside the fox."),
                       Text::tr("Caught at step %1: the rabbit bumped into a bush.")}[outcome.cause]
        .arg(outcome.steps);
}

QJsonObject HuntNarrator::details(const Match& start, const std::vector<Move>& moves) const {
    Model model = modelOf(start);
    const auto add = [&](QJsonArray& list, Cell cell) {
        const Cell shown = model.field().shown(cell);
        list.append(QJsonArray{shown.row, shown.column});
    };
    QJsonArray bushes;
    QJsonArray rabbit;
    QJsonArray fox;
    for (const Cell bush : model.field().bushes)
        add(bushes, bush);
    add(rabbit, model.rabbit().cell());
    add(fox, model.fox().cell());
    for (const Move& move : moves) {
        if (move.action == forfeit)
            break;
        const bool isFox = model.isFoxTurn();
        model.move(toDecision(move.action));
        add(isFox ? fox : rabbit, (isFox ? model.fox() : model.rabbit()).cell());
    }
    return {{"bushes", bushes}, {"rabbit", rabbit}, {"fox", fox}};
}

std::uint32_t HuntNarrator::readNote(std::string_view text) const {
    return Looks::fromDigits(text).packed();
}

QString HuntNarrator::writeNote(std::uint32_t note) const {
    return QString::fromStdString(Looks(note).digits());
}

Sketch HuntNarrator::sketch(const Timeline& timeline) const {
    constexpr int steps = 10;
    constexpr int widest = 15;
    const Field& field = modelOf(timeline.end()).field();
    // Row 0 is in the south.
    const auto flipped = [&](Cell cell) {
        return Cell{field.size().rows - 1 - cell.row, cell.column};
    };
    const QList<Cell> rabbit = trailOf(timeline, 2 * steps, [&](const Match& match) {
        return flipped(modelOf(match).rabbit().cell());
    });
    const QList<Cell> fox = trailOf(timeline, 2 * steps, [&](const Match& match) {
        return flipped(modelOf(match).fox().cell());
    });
    const Size size{std::min(widest, field.size().rows), std::min(widest, field.size().columns)};
    const Cell corner{
        std::clamp(rabbit.last().row - widest / 2, 0, field.size().rows - size.rows),
        std::clamp(rabbit.last().column - widest / 2, 0, field.size().columns - size.columns)};
    SvgDrawing drawing(corner, size, "#a5cf7c");
    forEachCell(size, [&](Cell cell) {
        if (field.isBush(flipped(corner + cell)))
            drawing.disc(corner + cell, 0.46, "#33713c");
    });
    drawing.line(fox, 0.3, "#d9541e");
    drawing.line(rabbit, 0.16, "#fff");
    drawing.disc(fox.last(), 0.5, "#d9541e");
    drawing.disc(rabbit.last(), 0.3, "#fff");
    return {drawing.svg(),
            Text::tr("The lines are the last ten steps: white for the rabbit, and orange for the "
                     "fox. The green discs are bushes.")};
}

} // namespace warren::rabbit
