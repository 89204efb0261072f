#include "games/rabbit/CatchScoring.h"

#include "core/Text.h"
#include "games/rabbit/Hunt.h"

namespace warren::rabbit {
namespace {

std::vector<double> catchesOf(const Totals& totals) {
    std::vector<double> curve;
    qint64 caught = 0;
    for (std::size_t step = 0; step <= Game::MAX_RABBIT_STEPS; ++step) {
        caught += step < totals.histogram.size() ? totals.histogram[step] : 0;
        curve.push_back(totals.mean(caught));
    }
    return curve;
}

} // namespace

CatchScoring::CatchScoring()
    : Scoring(
          {.winsLabel = Text::tr("Caught the rabbit"),
           .causes = {Text::tr("Never saw the rabbit"), Text::tr("Saw it, but never within reach"),
                      Text::tr("Had it within reach, and let it go")},
           .mapTitle = Text::tr("Where it caught the rabbit")}) {}

Totals CatchScoring::begin(Size size) const {
    return {.map = Grid<qint64>(Size{size.rows - 2, size.columns - 2})};
}

void CatchScoring::chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const {
    if (!outcome.won)
        return;
    totals.countInHistogram(outcome.steps);
    if (outcome.figure != Outcome::noFigure && !totals.map.values().empty())
        ++totals.map.at(outcome.figure);
}

Plot CatchScoring::plot(const Totals& own, const Totals* other) const {
    return {.title = other != nullptr ? Text::tr("Caught, by step (dashed: other)")
                                      : Text::tr("Caught, by step"),
            .values = catchesOf(own),
            .end = Game::MAX_RABBIT_STEPS,
            .isCurve = true,
            .other = other != nullptr ? catchesOf(*other) : std::vector<double>()};
}

std::optional<int> CatchScoring::personalBest(const Outcome& outcome) const {
    return outcome.won ? std::optional(Game::MAX_RABBIT_STEPS - outcome.steps) : std::nullopt;
}

QString CatchScoring::describeBest(int best) const {
    return Text::tr("a catch at step %1").arg(Game::MAX_RABBIT_STEPS - best);
}

} // namespace warren::rabbit
