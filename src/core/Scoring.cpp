#include "core/Scoring.h"

#include "core/Text.h"

#include <cmath>

namespace warren {

void Totals::countInHistogram(int value) {
    if (value >= std::ssize(histogram))
        histogram.resize(value + 1);
    ++histogram[value];
}

double roundedUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double times : {1, 2, 5})
        if (times * power >= value * (1 - 1e-9))
            return times * power;
    return 10 * power;
}

void Scoring::add(Totals& totals, const Outcome& outcome, bool hasFailed) const {
    ++totals.games;
    totals.wins += outcome.won ? 1 : 0;
    totals.steps += outcome.steps;
    totals.figure += terms_.figureName.isEmpty() ? 0 : outcome.figure;
    totals.spentInWins += outcome.won ? spent(outcome) : 0;
    chart(totals, outcome, hasFailed);
}

int Scoring::advantage(const Outcome& one, const Outcome& other) const {
    return one.won && other.won ? spent(other) - spent(one)
                                : (one.won ? 1 : 0) - (other.won ? 1 : 0);
}

double Scoring::efficiency(const Outcome& own, const Outcome& best) const {
    return !own.won                    ? 0
           : spent(own) <= spent(best) ? 1
                                       : static_cast<double>(spent(best)) / spent(own);
}

QString Scoring::spending(const Totals& totals) const {
    QString line = describeMean(totals);
    if (ranksWins() && totals.wins < totals.games)
        line = Text::tr("%1 (a lost game counts as %2)").arg(line, grouped(totals.lossCharge));
    return totals.efficiency
               ? Text::tr("%1. Efficiency: %2").arg(line, percent(totals.meanEfficiency()))
               : line;
}

Plot Scoring::barsOf(const Totals& totals, const QString& title) {
    constexpr double mostBars = 50;
    // The width is even because moves over par are always even.
    const auto width = static_cast<std::size_t>(std::max(
        2.0, 2 * roundedUp(static_cast<double>(totals.histogram.size() + 1) / mostBars / 2)));
    Plot plot{title, std::vector<double>((totals.histogram.size() / width / 10 + 1) * 10)};
    for (std::size_t value = 0; value < totals.histogram.size(); ++value)
        plot.values[value / width] += totals.mean(totals.histogram[value]);
    plot.end = static_cast<double>(plot.values.size() * width);
    return plot;
}

} // namespace warren
