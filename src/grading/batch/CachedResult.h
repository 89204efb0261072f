#pragma once

#include "core/Files.h"
#include "grading/batch/Batch.h"
#include "programs/ComputerPlayer.h"

#include <QJsonObject>

namespace warren {

/// The cache entry for the result of one batch. The cache only saves time, so a failure to read or
/// write it is not reported. Any thread may use this class.
class CachedResult {
public:
    /// Once in each run, the least recently used entries are removed until the rest fit in this.
    static constexpr qint64 mostBytes = 256 * megabyte;

    /// `players` lists everything else that decides the result, such as the keyOf() each player.
    CachedResult(const Batch& batch, bool confined, const QStringList& players);
    /// Two players have equal keys if they have the same code.
    static QStringList keyOf(const Source& source);
    static QStringList keyOf(const ComputerPlayer& player);

    /// Returns an empty object if nothing is cached, or the entry is damaged.
    QJsonObject read() const;
    void write(const QJsonObject& json) const;

private:
    QString path_;
};

} // namespace warren
