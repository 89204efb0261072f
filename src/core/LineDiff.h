#pragma once

#include <QStringList>

namespace warren {

/// One line of the way from one text to another. Lines count from 1.
struct DiffLine {
    QString text;
    int before = 0; ///< 0 for a line that was added.
    int after = 0;  ///< 0 for one that was removed.

    bool isChange() const { return before == 0 || after == 0; }
};

/// Every line of both, in order, with as few changes as there can be. Where thousands of lines
/// differ, they are simply all removed and added.
QList<DiffLine> diffLines(const QString& before, const QString& after);
/// Where a line has gone; 0 if it has been changed or removed.
int lineAfter(const QList<DiffLine>& diff, int before);
/// Where a line has come from; 0 if it has been changed or added.
int lineBefore(const QList<DiffLine>& diff, int after);

} // namespace warren
