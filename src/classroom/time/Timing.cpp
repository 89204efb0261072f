#include "classroom/time/Timing.h"

#include "core/InputError.h"

#include <QLocale>

namespace warren {

Timing Timing::at(const QDateTime& time) {
    return {time.toUTC().toString(Qt::ISODate), time};
}

std::optional<int> Timing::daysLate(const QDateTime& due) const {
    constexpr qint64 minutesADay = qint64{24} * 60;
    if (isLate == false)
        return 0;
    if (days || !time.isValid() || !due.isValid())
        return days;
    // Work that is due at 23:59 is on time until that minute ends.
    const qint64 minutes = (due.secsTo(time) - (hasZone ? 0 : due.offsetFromUtc())) / 60;
    if (minutes > 0)
        return static_cast<int>((minutes + minutesADay - 1) / minutesADay);
    // If the system calls this work late, it has another due date than Warren.
    return isLate == true ? std::nullopt : std::optional(0);
}

void Timing::update(const Timing& newer) {
    const bool isLessLate =
        (isLate == true && newer.isLate == false) || (days && newer.days && newer.days < days);
    const bool isEarlier = time.isValid() && newer.time.isValid() && newer.time < time;
    if (!newer.isKnown() || (isKnown() && newer.stamp != stamp && !isLessLate && !isEarlier))
        return;
    const bool wasExtended = hasExtension || (isLessLate && !isEarlier);
    *this = newer;
    hasExtension = hasExtension || wasExtended;
}

QDateTime parseDueDate(const QString& text) {
    QDateTime due = QDateTime::fromString(text.trimmed(), Qt::ISODate);
    if (!due.isValid() || due.timeSpec() == Qt::LocalTime)
        throw InputError(
            Text::tr("\"%1\" is not a due date. Give the date, the time and the offset "
                     "from UTC, as in 2026-10-09T23:59-04:00.")
                .arg(excerpt(text)));
    return due;
}

QString dueDateText(const QDateTime& due) {
    return Text::tr("%1 at %2 (%3)")
        .arg(QLocale::c().toString(due.date(), "d MMMM yyyy"), due.time().toString("HH:mm"),
             due.timeZoneAbbreviation());
}

} // namespace warren
