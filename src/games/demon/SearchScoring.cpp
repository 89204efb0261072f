#include "games/demon/SearchScoring.h"

#include "core/Text.h"
#include "games/demon/Search.h"

namespace warren::demon {

SearchScoring::SearchScoring()
    : Scoring({.winsLabel = Text::tr("Found"),
               .causes = {Text::tr("Gave up before it found the demon"),
                          Text::tr("Reached the limit of %1 actions for each room")
                              .arg(Search::movesForEachRoom)},
               .figureName = "cost",
               .spentLabel = Text::tr("Mean cost")}) {}

Totals SearchScoring::begin(Size size) const {
    return {.lossCharge = Player::wallCost * Search::movesForEachRoom * size.area()};
}

void SearchScoring::chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const {
    if (outcome.won)
        totals.countInHistogram(costIn(outcome));
}

QString SearchScoring::describeMean(const Totals& totals) const {
    return Text::tr("Mean cost: %1").arg(twoPlaces(totals.meanSpent()));
}

QString SearchScoring::againstBest(const Totals& own, const Totals* best) const {
    return best != nullptr && best->figure > 0
               ? Text::tr("%1 times the champion's cost")
                     .arg(twoPlaces(own.meanSpent() / best->meanSpent()))
               : QString();
}

QMap<QString, qint64> SearchScoring::columns(const Totals& own, const Totals* best) const {
    QMap<QString, qint64> named{{"cost", own.figure}};
    if (best != nullptr)
        named["champion_cost"] = best->figure;
    return named;
}

Plot SearchScoring::plot(const Totals& own, const Totals* /*other*/) const {
    return barsOf(own, Text::tr("Games won, by cost"));
}

std::optional<int> SearchScoring::personalBest(const Outcome& outcome) const {
    return outcome.won ? std::optional(costIn(outcome)) : std::nullopt;
}

QString SearchScoring::describeBest(int best) const {
    return Text::tr("a score of %1").arg(best);
}

} // namespace warren::demon
