#include "classroom/markbook/Lateness.h"

namespace warren {
namespace {

QString whatIsNeeded(const Timing& timing, const Markbook& book) {
    if (timing.isLate == true)
        return Text::tr(
                   "%1 says that this work is late, but not by how many days. Enter the days late.")
            .arg(book.layout->title);
    if (timing.time.isValid())
        return Text::tr(
            "Warren cannot tell whether this work is late. Set the due date in the terms.");
    return timing.isKnown()
               ? Text::tr("Warren cannot read when this work came in. Enter the days late.")
               : Text::tr("The download does not say when this work came in. Read a new gradebook "
                          "from %1, or enter the days late.")
                     .arg(book.layout->title);
}

} // namespace

Lateness Lateness::of(const Student& student, const Markbook& book) {
    const MarkScheme& scheme = book.assignment.scheme;
    const Judgement& judgement = student.judgement;
    const Timing& timing = student.counted().timing;
    Lateness lateness{judgement.daysLate ? judgement.daysLate : timing.daysLate(scheme.due)};
    const bool isTimed = !student.isMissing() &&
                         (timing.isKnown() || (book.layout != nullptr && book.layout->tellsTime));
    if (!lateness.days && !isTimed)
        lateness.days = 0;
    if (!lateness.days && scheme.penalisesLateness())
        lateness.needed = whatIsNeeded(timing, book);
    lateness.daysCharged = std::max(0, lateness.days.value_or(0) - judgement.extension);
    lateness.isLate = lateness.days ? lateness.daysCharged > 0 : timing.isLate == true;
    lateness.hasExtension = judgement.extension > 0 || timing.hasExtension;
    return lateness;
}

} // namespace warren
