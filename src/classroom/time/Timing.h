#pragma once

#include <QDateTime>

#include <optional>

namespace warren {

/// What a learning system says about when a piece of work came in. Each system says only some of
/// it.
struct Timing {
    QString stamp = {};  ///< Identifies the upload, by its time or its number. Empty if unknown.
    QDateTime time = {}; ///< Invalid if the system gives none, or Warren cannot read it.
    /// If false, `time` is a reading of the course's clock, and is stored as if it were UTC.
    bool hasZone = true;
    std::optional<bool> isLate = {}; ///< The system's own verdict, after any extension.
    std::optional<int> days = {};    ///< The days late that the system counts.
    bool hasExtension = false;

    /// Returns the timing of an upload that was made at `time`, which has a zone.
    static Timing at(const QDateTime& time);

    bool isKnown() const { return !stamp.isEmpty() || isLate.has_value(); }
    /// Returns the days late, counting each day that has begun, or nullopt if they cannot be known.
    /// `due` may be invalid. A time with no zone is read in the zone of `due`.
    std::optional<int> daysLate(const QDateTime& due) const;
    /// Takes in later news of the same code. News of the same upload replaces what was known.
    /// Another upload counts only if it is earlier, so uploading the same code again never costs
    /// marks.
    void update(const Timing& newer);
};

/// Reads a due date in ISO 8601 with an offset, such as 2026-10-09T23:59-04:00. Throws InputError.
QDateTime parseDueDate(const QString& text);
/// Formats a due date for people, as in "9 October 2026 at 23:59 (UTC-04:00)".
QString dueDateText(const QDateTime& due);

} // namespace warren
