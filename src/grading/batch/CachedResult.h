#pragma once

#include "core/Files.h"
#include "grading/batch/Batch.h"
#include "programs/languages/Source.h"

#include <QJsonObject>

namespace warren {

/// What came of some games, kept so that they need not be played again. The cache only saves time,
/// so its failures are no one's concern. Any thread may use it.
class CachedResult {
public:
    /// Once in each run, what has gone unused longest is removed until the rest fits in this.
    static constexpr qint64 mostBytes = 256 * megabyte;

    /// `players` is whatever else decides the result.
    CachedResult(const Batch& batch, bool confined, const QStringList& players);
    /// The same for sources that would play alike.
    static QStringList keyOf(const Source& source);

    /// Empty if there is none.
    QJsonObject read() const;
    void write(const QJsonObject& json) const;

private:
    QString path_;
};

} // namespace warren
