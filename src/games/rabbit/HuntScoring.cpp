#include "games/rabbit/HuntScoring.h"

#include "core/Text.h"

namespace warren::rabbit {
namespace {

std::vector<double> survivalOf(const Totals& totals) {
    std::vector<double> curve;
    qint64 alive = totals.games;
    for (std::size_t step = 0; step <= Game::MAX_RABBIT_STEPS; ++step) {
        alive -= step < totals.histogram.size() ? totals.histogram[step] : 0;
        curve.push_back(totals.mean(alive));
    }
    return curve;
}

} // namespace

HuntScoring::HuntScoring(Rules rules)
    : Scoring(
          {.winsLabel = Text::tr("Escaped"),
           .causes = {Text::tr("Ran into the fox"), Text::tr("Cornered, with no safe hop"),
                      Text::tr("Hopped within the fox's reach"), Text::tr("Never saw it coming"),
                      Text::tr("Stood still beside the fox"), Text::tr("Bumped into a bush")},
           .mapTitle = Text::tr("Where it was caught")}),
      rules_(rules) {}

Totals HuntScoring::begin(Size size) const {
    return {
        .map = Grid<qint64>(rules_ == Rules::Burch ? Size{size.rows - 2, size.columns - 2} : size)};
}

void HuntScoring::chart(Totals& totals, const Outcome& outcome, bool hasFailed) const {
    if (outcome.won)
        return;
    totals.countInHistogram(outcome.steps);
    if (!hasFailed && !totals.map.values().empty())
        ++totals.map.at(outcome.figure);
}

Plot HuntScoring::plot(const Totals& own, const Totals* other) const {
    Plot plot{Text::tr("Alive, by step"), survivalOf(own), Game::MAX_RABBIT_STEPS, true};
    if (other != nullptr) {
        plot.title = Text::tr("Alive, by step (dashed: other)");
        plot.other = survivalOf(*other);
    }
    return plot;
}

QString HuntScoring::describeBest(int best) const {
    return best == 1 ? Text::tr("1 step") : Text::tr("%1 steps").arg(best);
}

} // namespace warren::rabbit
