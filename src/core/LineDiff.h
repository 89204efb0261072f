#pragma once

#include <QStringList>

namespace warren {

/// One line of a diff, with its line numbers (from 1) in the old and new texts.
struct DiffLine {
    QString text;
    int before = 0; ///< 0 for a line that was added.
    int after = 0;  ///< 0 for a line that was removed.

    bool isChange() const { return before == 0 || after == 0; }
};

/// Returns a minimal diff that includes unchanged lines. If the changed region has thousands of
/// lines, the diff is not minimal.
QList<DiffLine> diffLines(const QString& before, const QString& after);
/// Maps an old line number to the new one, or to 0 if the line was changed or removed.
int lineAfter(const QList<DiffLine>& diff, int before);
/// Maps a new line number to the old one, or to 0 if the line was changed or added.
int lineBefore(const QList<DiffLine>& diff, int after);

} // namespace warren
