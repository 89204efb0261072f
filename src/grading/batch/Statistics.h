#pragma once

#include <QtGlobal>

namespace warren {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Returns Wilson's 95% interval for the true rate behind `wins` of `games`.
Interval wilsonInterval(qint64 wins, qint64 games);

/// Returns the chance that two equal players would split the games they differ on at least this
/// unevenly: the exact two-sided sign test.
double chanceOfSplit(qint64 gained, qint64 lost);

} // namespace warren
