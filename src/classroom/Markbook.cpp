#include "classroom/Markbook.h"

#include "core/Text.h"

#include <cmath>

namespace warren {

const Grade* Markbook::best() const {
    return !baselines || baselines->empty() ? nullptr : &baselines->back();
}

qsizetype Markbook::waitingCount() const {
    return std::ranges::count_if(students, [](const Student& one) { return one.row->isWaiting(); });
}

double Markbook::latePenaltyOf(const Student& student) const {
    return std::round(job->points() * assignment().latePenalty * student.daysLate()) / 100;
}

std::optional<double> Markbook::markOf(const Student& student) const {
    const Judgement& judgement = student.judgement;
    if (judgement.isExcused || judgement.mark)
        return judgement.isExcused ? std::nullopt : judgement.mark;
    const auto earned = job->markOf(student);
    if (!earned)
        return std::nullopt;
    return std::max(
        0.0, std::round((*earned - judgement.deduction - latePenaltyOf(student)) * 100) / 100);
}

QList<Markbook::Step> Markbook::working(const Student& student) const {
    const Judgement& judgement = student.judgement;
    const auto less = [](double points) { return QChar(0x2212) + pointsText(points); };
    QList<Step> steps;
    if (const auto earned = job->markOf(student)) {
        steps.append({student.row->hasRun() ? job->headline(student)
                                            : student.row->reason.section('\n', 0, 0),
                      pointsText(*earned)});
        if (!judgement.corrections.isEmpty())
            steps.append({Text::tr("Corrected by the teacher. As it was handed in: %1")
                              .arg(judgement.uncorrected),
                          judgement.deduction > 0 ? less(judgement.deduction) : QString()});
        if (latePenaltyOf(student) > 0)
            steps.append({(student.daysLate() == 1 ? Text::tr("Late by %1 day, at %2% a day")
                                                   : Text::tr("Late by %1 days, at %2% a day"))
                              .arg(student.daysLate())
                              .arg(assignment().latePenalty),
                          less(latePenaltyOf(student))});
    }
    if (judgement.isExcused)
        steps.append({Text::tr("Excused by the teacher"), {}});
    else if (judgement.mark)
        steps.append({Text::tr("The teacher set the mark"), pointsText(*judgement.mark)});
    return steps;
}

bool Markbook::isUnmatched(const Student& student) const {
    return gradebook && student.entries.isEmpty();
}

QStringList Markbook::flagsOf(int index) const {
    using Likeness = Similarity::Likeness;
    const Student& student = students[index];
    const Row& row = *student.row;
    const Likeness likeness = similarity ? similarity->likenessOf(index) : Likeness::None;
    QStringList words = student.daysLate() > 0 ? QStringList("late") : QStringList();
    if (row.hasRun())
        words += job->flags(student);
    for (const auto& [applies, word] :
         {std::pair{row.candidates.size() > 1, "several"},
          {!student.work.unread.isEmpty() && !row.file.isEmpty(), "unread"},
          {likeness == Likeness::Starter, "starter"},
          {likeness == Likeness::Identical, "identical"},
          {likeness == Likeness::Alike, "alike"},
          {isUnmatched(student), "unmatched"},
          {student.isResubmitted, "resubmitted"},
          {!student.judgement.corrections.isEmpty(), "corrected"},
          {student.judgement.mark.has_value(), "overridden"},
          {student.judgement.isExcused, "excused"}})
        if (applies)
            words.append(word);
    return words;
}

bool Markbook::needsALook(int index) const {
    const Student& student = students[index];
    QStringList flags = flagsOf(index);
    for (const char* plain : {"late", "corrected"})
        flags.removeAll(QString(plain));
    const bool isSettled = student.judgement.mark || student.judgement.isExcused;
    return isUnmatched(student) || (isSettled && student.isResubmitted) ||
           (!isSettled && (!student.row->reason.isEmpty() || !flags.isEmpty()));
}

QString Markbook::unmarked() const {
    QStringList names;
    qsizetype handedIn = 0;
    for (const Student& student : students) {
        handedIn += student.isMissing() ? 0 : 1;
        if (!markOf(student) && !student.judgement.isExcused && !student.row->isWaiting() &&
            !student.isMissing())
            names.append(student.shownName());
    }
    return names.isEmpty() ? QString()
                           : Text::tr("No mark could be given to %1 of %2: %3. That is not a zero; "
                                      "each row says why.")
                                 .arg(grouped(names.size()), grouped(handedIn), someOf(names));
}

League Markbook::league(const Cancel& cancel) const {
    League league;
    if (job->isSeeded())
        league.setFields(job->batch().size, Batch::practiceSeed, League::usualHunts);
    for (const League::Side side : League::sides) {
        QList<League::Entrant> entrants;
        for (const Student& student : students) {
            cancel.check();
            if (const auto entrant = League::entrantIn(side, student.shownName(),
                                                       student.corrected(), student.judgement.file))
                entrants.append(*entrant);
        }
        league.setEntrants(side, entrants);
    }
    return league;
}

QStringList Markbook::rosterNotes() const {
    QStringList missing;
    QStringList unmatched;
    for (const Student& student : students) {
        if (student.isMissing() && !markOf(student) && !student.judgement.isExcused)
            missing.append(student.shownName());
        if (isUnmatched(student))
            unmatched.append(student.shownName());
    }
    QStringList notes;
    if (!missing.isEmpty())
        notes << Text::tr("In the gradebook, but with no work and so no mark: %1.")
                     .arg(someOf(missing));
    if (!unmatched.isEmpty())
        notes << Text::tr("Not entered in the gradebook, as their work matches nobody there for "
                          "certain: %1.")
                     .arg(someOf(unmatched));
    return notes;
}

QString Markbook::News::text() const {
    QStringList sentences;
    if (!added.isEmpty())
        sentences << Text::tr("New work: %1.").arg(someOf(added));
    if (!replaced.isEmpty())
        sentences << Text::tr("Handed in again: %1.").arg(someOf(replaced));
    return sentences.isEmpty() ? Text::tr("That download has no new work.") : sentences.join(' ');
}

} // namespace warren
