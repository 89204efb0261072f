#pragma once

#include "classroom/time/Timing.h"

#include <QHash>

namespace warren {

/// Reads times that a learning system wrote for people, such as "9 October, 2026 905 PM" or
/// "Freitag, 8. Mai 2026, 23:11". The times are all in one language, which is found from their
/// month names.
class WrittenTimes {
public:
    explicit WrittenTimes(QStringList texts);

    /// Returns the timing for one of the texts. Its time is invalid unless the reading is certain.
    Timing timingOf(const QString& text) const;
    /// Returns a number that is higher for a later time, or 0 if the text cannot be read. The order
    /// is known even if languages disagree on a month, as Polish and Croatian do on "listopada".
    qint64 orderOf(const QString& text) const;

private:
    QHash<QString, QDateTime> times_;
    bool isCertain_ = true;
};

} // namespace warren
