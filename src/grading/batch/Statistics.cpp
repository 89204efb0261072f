#include "grading/batch/Statistics.h"

#include <algorithm>
#include <cmath>

namespace warren {

Interval wilsonInterval(qint64 wins, qint64 games) {
    if (games == 0)
        return {};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(games);
    const double rate = static_cast<double>(wins) / n;
    const double scale = 1 + z * z / n;
    const double centre = (rate + z * z / (2 * n)) / scale;
    const double spread = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    return {wins == 0 ? 0 : centre - spread, wins == games ? 1 : centre + spread};
}

double chanceOfSplit(qint64 gained, qint64 lost) {
    const auto n = static_cast<double>(gained + lost);
    const qint64 fewer = std::min(gained, lost);
    const auto most = static_cast<double>(fewer);
    double term = std::exp(std::lgamma(n + 1) - std::lgamma(most + 1) - std::lgamma(n - most + 1) -
                           n * std::log(2.0));
    double tail = 0;
    for (qint64 k = fewer; k >= 0 && term > tail * 1e-12; --k) {
        tail += term;
        term *= static_cast<double>(k) / (n - static_cast<double>(k) + 1);
    }
    return std::min(1.0, 2 * tail);
}

} // namespace warren
