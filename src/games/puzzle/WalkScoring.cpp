#include "games/puzzle/WalkScoring.h"

#include "core/Text.h"
#include "games/puzzle/Walk.h"

namespace warren::puzzle {

WalkScoring::WalkScoring()
    : Scoring({.winsLabel = Text::tr("Solved"),
               .causes = {Text::tr("Stopped before it was out"),
                          Text::tr("Reached the limit of %1 moves for each cell")
                              .arg(Walk::movesForEachCell)},
               .figureName = "par",
               .spentLabel = Text::tr("Mean moves")}) {}

Totals WalkScoring::begin(Size size) const {
    return {.lossCharge = Walk::movesForEachCell * size.area()};
}

void WalkScoring::chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const {
    if (outcome.won)
        totals.countInHistogram(outcome.steps - parIn(outcome));
}

QString WalkScoring::describeMean(const Totals& totals) const {
    return Text::tr("Mean moves: %1, against a par of %2")
        .arg(twoPlaces(totals.meanSpent()), twoPlaces(totals.mean(totals.figure)));
}

QString WalkScoring::againstBest(const Totals& own, const Totals* /*best*/) const {
    return own.figure > 0
               ? Text::tr("%1 times par").arg(twoPlaces(own.meanSpent() / own.mean(own.figure)))
               : QString();
}

QMap<QString, qint64> WalkScoring::columns(const Totals& own, const Totals* /*best*/) const {
    if (own.figure == 0)
        return {};
    return {{"par", own.figure}};
}

Plot WalkScoring::plot(const Totals& own, const Totals* /*other*/) const {
    return barsOf(own, Text::tr("Games won, by moves over par"));
}

std::optional<int> WalkScoring::personalBest(const Outcome& outcome) const {
    return outcome.won ? std::optional(outcome.steps - parIn(outcome)) : std::nullopt;
}

QString WalkScoring::describeBest(int best) const {
    return best == 0 ? Text::tr("par") : Text::tr("%1 over par").arg(best);
}

} // namespace warren::puzzle
