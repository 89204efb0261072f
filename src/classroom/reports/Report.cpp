#include "classroom/reports/Report.h"

#include "classroom/assess/Assess.h"
#include "core/LineDiff.h"

namespace warren {
namespace {

const Grade* bestBaselineOf(const Markbook& book) {
    return !book.baselines || book.baselines->empty() ? nullptr : &book.baselines->back();
}

QString joined(QStringList parts, const QString& between) {
    parts.removeAll(QString());
    return parts.join(between);
}

/// Names the files that could not be read, unless the result's reason already does.
QString unreadFilesOf(const Student& student) {
    const QStringList unread = student.work().unreadReasons();
    return unread.isEmpty() || unread == QStringList(student.result->reason)
               ? QString()
               : Text::tr("Not read: %1").arg(unread.mid(0, 5).join(' '));
}

/// Sets the row's marks, and the sum that leads to the final mark.
void workOutMark(StudentReport& row, const MarkScheme& scheme) {
    const Judgement& judgement = row.student.judgement;
    row.computedMark = markOf(*row.result, scheme);
    row.sum = MarkSum::of(*row.result, judgement, row.lateness, scheme);
    row.markBeforeOverride = row.sum.total();
    if (!row.lateness.needed.isEmpty())
        row.markBeforeOverride.reset();
    row.mark = row.markBeforeOverride;
    if (judgement.isExcused) {
        row.sum.explain(Text::tr("Excused by the teacher"));
        row.mark.reset();
    } else if (!row.question.isEmpty()) {
        row.mark.reset();
    } else if (judgement.mark) {
        row.sum.bringTo(
            *judgement.mark,
            Text::tr("The teacher set the mark to %1").arg(pointsText(*judgement.mark)));
        row.mark = judgement.mark;
    }
    row.markText =
        row.mark ? Text::tr("Mark: %1 of %2").arg(pointsText(*row.mark), pointsText(scheme.points))
        : judgement.isExcused ? Text::tr("Excused")
                              : Text::tr("Not marked yet");
}

/// Returns the flag for what the teacher must decide before there is a mark, or an empty string.
QString openQuestionOf(const StudentReport& row, const MarkScheme& scheme) {
    const Student& student = row.student;
    const Judgement& judgement = student.judgement;
    if (judgement.isExcused)
        return {};
    if (judgement.isOutdated)
        return "undecided";
    if (judgement.mark > scheme.highestMark())
        return "too-high";
    if (student.isGroupUnknown)
        return "group-unknown";
    if (judgement.mark)
        return {};
    if (student.needsAttemptChosen())
        return "undated";
    if (!row.lateness.needed.isEmpty())
        return "days-unknown";
    const bool isUnfinished = !scheme.rubric.isEmpty() && !judgement.review.isRubricFinished &&
                              !student.isMissing() && !student.result->isWaiting();
    return isUnfinished ? "unfinished" : "";
}

StudentReport reportOn(const Student& student, const Markbook& book) {
    StudentReport row{student};
    row.lateness = Lateness::of(student, book);
    if (const QString flag = openQuestionOf(row, book.assignment.scheme); !flag.isEmpty()) {
        row.flags = QStringList(flag);
        row.question = row.explainedFlags()[0];
    }
    if (row.result->hasRun())
        row.summary = std::visit(
            [&](const auto& measured) { return summaryOf(measured, bestBaselineOf(book)); },
            row.result->measured);
    workOutMark(row, book.assignment.scheme);
    return row;
}

bool hasOverturned(const Student& student) {
    return student.judgement.review.overturn ||
           std::ranges::any_of(student.judgement.verdicts,
                               [](const Verdict& verdict) { return !verdict.reason.isEmpty(); });
}

void addFlags(StudentReport& row, Similarity::Likeness likeness, const Markbook& book) {
    using Likeness = Similarity::Likeness;
    const Student& student = row.student;
    const Judgement& judgement = student.judgement;
    const auto someEntry = [&](bool Gradebook::Entry::*flag) {
        return std::ranges::any_of(student.entries,
                                   [&](int entry) { return book.gradebook->entries[entry].*flag; });
    };
    const QStringList question = row.flags;
    row.flags = (row.lateness.isLate ? QStringList("late") : QStringList()) + row.summary.flags;
    const auto add = [&](std::initializer_list<std::pair<bool, const char*>> flags) {
        for (const auto& [applies, word] : flags)
            if (applies)
                row.flags.append(word);
    };
    add({{row.lateness.hasExtension, "extension"},
         {student.isGroup || student.entries.size() > 1, "group"},
         {someEntry(&Gradebook::Entry::isDraft), "draft"},
         {someEntry(&Gradebook::Entry::isLocked), "locked"},
         {row.result->candidates.size() > 1, "several"},
         {!student.work().unread.isEmpty() && !row.result->file.isEmpty(), "unread"},
         {likeness == Likeness::Starter, "starter"},
         {likeness == Likeness::Identical, "identical"},
         {likeness == Likeness::Alike, "alike"},
         {book.isUnmatched(student), "unmatched"},
         {student.isResubmitted || student.attempts.size() > 1, "resubmitted"}});
    row.flags += question;
    add({{!judgement.corrections.isEmpty(), "corrected"},
         {hasOverturned(student), "overturned"},
         {judgement.mark.has_value(), "overridden"},
         {judgement.isExcused, "excused"}});
    const bool hasDoubt =
        !row.result->reason.isEmpty() || std::ranges::any_of(row.flags, [](const QString& flag) {
            return !QStringList{"late", "extension", "group", "corrected", "overturned"}.contains(
                flag);
        });
    const bool isSettled = judgement.mark || judgement.isExcused || judgement.review.overturn ||
                           (judgement.review.isRubricFinished && row.mark);
    row.needsALook = (book.isUnmatched(student) && !judgement.isExcused) || !question.isEmpty() ||
                     (!isSettled && hasDoubt);
}

} // namespace

QStringList StudentReport::explainedFlags() const {
    const QMap<QString, QString> sentences{
        {"late", Text::tr("It was handed in late.")},
        {"days-unknown", lateness.needed},
        {"extension", Text::tr("They have an extension.")},
        {"group", Text::tr("This is a group's work.")},
        {"group-unknown",
         Text::tr("This student may be in a group, and Canvas would give their mark to that whole "
                  "group. Say which group they are in, or read Canvas's export of the groups.")},
        {"draft", Text::tr("It is a draft, which the student has not submitted for grading.")},
        {"locked",
         Text::tr("The learning system has locked this mark, and will not import a new one.")},
        {"undated",
         Text::tr(
             "Warren cannot read the dates of their attempts. Choose the attempt that counts.")},
        {"size", Text::tr("It breaks on boards of other sizes.")},
        {"unrepeatable", Text::tr("It does not play the same game the same way twice.")},
        {"other-rules", Text::tr("It is written for the other version of the game.")},
        {"by-hand", Text::tr("There is no mark until you have checked a requirement by hand.")},
        {"several", Text::tr("They handed in several players.")},
        {"unread", Text::tr("One of their files could not be read.")},
        {"starter", Text::tr("It is the starter, untouched.")},
        {"identical", Text::tr("Someone else handed in the same code.")},
        {"alike", Text::tr("Someone else's code is much like it.")},
        {"unmatched", Text::tr("It matches nobody in the gradebook for certain.")},
        {"resubmitted", Text::tr("They handed in more than once.")},
        {"undecided", Text::tr("This work came after your mark, comment or deduction. Nothing is "
                               "sent until you keep or clear them.")},
        {"too-high",
         Text::tr("The mark that you typed is far above full marks, so there is no mark.")},
        {"unfinished", Text::tr("There is no mark until you finish this student's rubric.")},
        {"overturned", Text::tr("You overturned an automatic result.")},
        {"corrected", Text::tr("You corrected the code.")},
        {"overridden", Text::tr("You set the mark.")},
        {"excused", Text::tr("You excused them.")}};
    QStringList explained;
    for (const QString& flag : flags)
        explained.append(sentences.value(flag));
    return explained;
}

QString StudentReport::notes() const {
    const QString undecided = student.awaitsDecision()
                                  ? Text::tr("Open the marking in the window, and keep or clear "
                                             "what you decided about the earlier work.")
                                  : question;
    return joined(QStringList{undecided, result->reason.section('\n', 0, 0), result->whyThisFile,
                              unreadFilesOf(student)} +
                      summary.warnings,
                  " ");
}

QString StudentReport::corrections() const {
    QStringList lines;
    for (const SourceFile& file : student.work().sources) {
        if (!student.judgement.corrections.contains(file.path))
            continue;
        lines << file.path;
        for (const DiffLine& line : diffLines(file.text, student.judgement.corrections[file.path]))
            if (line.isChange())
                lines << QString("%1 %2 %3")
                             .arg(QString::number(std::max(line.before, line.after))
                                      .rightJustified(4),
                                  line.after == 0 ? "-" : "+", line.text);
    }
    return lines.join('\n');
}

Report Report::of(const Markbook& book) {
    Report report{book};
    for (int index = 0; index < book.students.size(); ++index) {
        const Student& student = book.students[index];
        addFlags(report.students.emplace_back(reportOn(student, book)),
                 book.similarity ? book.similarity->likenessOf(index) : Similarity::Likeness::None,
                 book);
    }
    if (!book.baselines)
        return report;
    for (const Grade& grade : *book.baselines) {
        Student player = Student::of(Result::of(ComparedGrade{grade, {}}));
        player.judgement.review.isRubricFinished = true;
        report.baselines.append(reportOn(player, book));
    }
    return report;
}

ResultDetails Report::detailsOf(const StudentReport& row, Seeds seeds) const {
    const Result& result = *row.result;
    const ResultContext context{book.assignment, result, bestBaselineOf(book), seeds};
    ResultDetails details = std::visit(
        [&](const auto& measured) { return warren::detailsOf(measured, context); },
        result.hasRun() ? result.measured : blankMeasurement(book.assignment, book.seed));
    details.text = joined({result.whyThisFile, unreadFilesOf(row.student),
                           result.hasRun() ? details.text : result.reason},
                          "\n\n");
    return details;
}

QString Report::commandFor(Seed seed) const {
    const auto* task = std::get_if<PlayerTask>(&book.assignment.task);
    if (task == nullptr || !task->levels.isEmpty())
        return {};
    // Only the assignment's file has its opponent's code.
    const QString subject = !task->opponentFiles.isEmpty() ? "ASSIGNMENT"
                            : task->opponent.isEmpty()
                                ? book.assignment.name()
                                : book.assignment.name() + " --opponent " + task->opponent;
    return QString("warren grade %1 --size %2 --seed %3 --games %4 --player FILE")
        .arg(subject, sizeText(task->size), QString::number(seed), QString::number(task->games));
}

QString Report::unmarked() const {
    QStringList names;
    qsizetype handedIn = 0;
    qsizetype unfinished = 0;
    for (const StudentReport& row : students) {
        const Student& student = row.student;
        unfinished += row.flags.contains("unfinished") && row.markBeforeOverride ? 1 : 0;
        handedIn += student.isMissing() ? 0 : 1;
        if (!row.mark && !student.judgement.isExcused && !row.result->isWaiting() &&
            (!student.isMissing() || student.judgement.mark))
            names.append(student.shownName());
    }
    if (unfinished > 0 && unfinished == names.size())
        return Text::tr("%1 of %2 students have no mark until you finish their rubric.")
            .arg(grouped(unfinished), grouped(handedIn));
    return names.isEmpty()
               ? QString()
               : Text::tr("No mark could be given to %1 of %2: %3. That is not a zero; "
                          "each row says why.")
                     .arg(grouped(names.size()), grouped(handedIn), abbreviatedList(names));
}

QStringList Report::rosterNotes() const {
    if (book.gradebook && book.isAnonymous())
        return {Text::tr("This assignment is anonymous, and Canvas takes no marks from a file "
                         "until its grades are posted. Until then, type the marks in SpeedGrader. "
                         "Or post the grades, download the work and the gradebook again, and add "
                         "both to this marking: your decisions are kept.")};
    QStringList missing;
    QStringList ungrouped;
    QStringList unmatched;
    for (const StudentReport& row : students) {
        const Student& student = row.student;
        if (student.isMissing() && !row.mark && !student.judgement.isExcused)
            (student.isGroupUnknown ? ungrouped : missing).append(student.shownName());
        if (book.isUnmatched(student))
            unmatched.append(student.shownName());
    }
    QStringList notes;
    if (!missing.isEmpty())
        notes << Text::tr("In the gradebook, but with no work and so no mark: %1.")
                     .arg(abbreviatedList(missing));
    if (!ungrouped.isEmpty())
        notes << Text::tr("Some of this work is by groups. Canvas gives any member's mark, even a "
                          "0, to the whole group, so nothing is sent for these students until you "
                          "say which group they are in: %1.")
                     .arg(abbreviatedList(ungrouped));
    if (!unmatched.isEmpty())
        notes << Text::tr("Not entered in the gradebook, as their work matches nobody there for "
                          "certain: %1.")
                     .arg(abbreviatedList(unmatched));
    return notes;
}

QStringList Report::membersOf(const Student& student) const {
    QStringList names;
    for (const int entry : student.entries)
        names.append(book.gradebook->entries[entry].name);
    return names;
}

QStringList Report::commonFindings() const {
    QStringList behaviours;
    for (const StudentReport& row : students) {
        QSet<QString> own;
        for (const CoachFinding& finding : row.result->coaching.value_or(CoachReport()).findings)
            own.insert(finding.behaviour);
        behaviours += own.values();
    }
    QStringList lines;
    for (const auto& [behaviour, count] : mostCommon(behaviours))
        lines << Text::tr("%1 of %2 students were told: “%3”")
                     .arg(grouped(count), grouped(students.size()), behaviour);
    return lines;
}

QString Report::seedWarning() const {
    return !book.assignment.info().usesSeed || book.seed != Batch::practiceSeed
               ? QString()
               : Text::tr("Seed %1 is the one that students practise on, so a player may be tuned "
                          "to these very games. Take a fresh seed for marks.")
                     .arg(book.seed);
}

} // namespace warren
