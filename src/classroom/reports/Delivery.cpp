#include "classroom/reports/Delivery.h"

#include "classroom/gradebooks/ImportFile.h"

namespace warren {
namespace {

QString whyNoMark(const StudentReport& row, const Markbook& book) {
    if (book.isUnmatched(row.student))
        return Text::tr("The work matches nobody in the gradebook for certain.");
    if (row.mark || row.student.judgement.isExcused)
        return {};
    if (QString reason = whyNoFeedback(row); !reason.isEmpty())
        return reason;
    return row.result->hasRun() ? Text::tr("A requirement has still to be checked by hand.")
                                : row.result->headline();
}

QString noteOnPenalty(const Report& report) {
    const Markbook& book = report.book;
    const MarkScheme& scheme = book.assignment.scheme;
    if (!scheme.penalisesLateness())
        return {};
    if (!book.layout->tellsTime)
        return Text::tr("This download does not say when work came in, so only the days late that "
                        "you entered cost marks.");
    return std::ranges::none_of(
               report.students,
               [](const StudentReport& row) { return row.lateness.daysCharged > 0; })
               ? QString()
               : Text::tr("These marks have the late penalty taken off. If %1 has a late policy "
                          "too, turn that off, "
                          "or say in the terms that the learning system takes off the penalty.")
                     .arg(book.gradebook->system.title);
}

} // namespace

bool sendsMarksInZip(const Markbook& book) {
    return book.gradebook && !book.gradebook->system.nameInZip.isEmpty() &&
           book.gradebook->system.layout == book.layout->name;
}

QString whyNoFeedback(const StudentReport& row) {
    return !row.question.isEmpty()   ? row.question
           : row.result->isWaiting() ? Text::tr("The work is waiting to be graded.")
           : row.student.isMissing() ? row.result->reason
                                     : QString();
}

Delivery Delivery::ofMarks(const Report& report) {
    const Markbook& book = report.book;
    const Gradebook& gradebook = *book.gradebook;
    const Gradebook::Column& column = gradebook.columnTitled(book.column);
    QMap<int, ImportFile::Mark> marks;
    for (const StudentReport& row : report.students)
        for (const int entry : row.student.entries)
            if (whyNoMark(row, book).isEmpty())
                marks[entry] = {row.mark, row.student.judgement.comment};
    const ImportFile file = ImportFile::of(gradebook, column, book.assignment.scheme.points, marks);
    Delivery delivery{{}, report.rosterNotes() + file.notes, file.bytes};
    for (int index = 0; index < report.students.size(); ++index) {
        const StudentReport& row = report.students[index];
        const QString reason = whyNoMark(row, book);
        if (row.student.entries.isEmpty())
            delivery.lines.append({index, row.student.shownName(), {}, {}, reason});
        for (const int entry : row.student.entries)
            delivery.lines.append({index, gradebook.entries[entry].name,
                                   gradebook.sheet.cell(gradebook.entries[entry].row, column.index),
                                   file.entered.value(entry), file.refused.value(entry, reason)});
    }
    std::ranges::stable_sort(delivery.lines, {},
                             [](const Line& line) { return sortKeyOf(line.name); });
    delivery.notes << noteOnPenalty(report)
                   << (book.wasSent ? gradebook.system.resendHelp : QString())
                   << gradebook.system.importHelp;
    delivery.notes.removeAll(QString());
    return delivery;
}

Delivery Delivery::ofFeedback(const Report& report) {
    const Layout& layout = *report.book.layout;
    Delivery delivery;
    if (sendsMarksInZip(report.book)) {
        delivery = ofMarks(report);
        delivery.notes.last() = layout.feedbackHelp;
        return delivery;
    }
    for (int index = 0; index < report.students.size(); ++index) {
        const StudentReport& row = report.students[index];
        const Student& student = row.student;
        QString reason = whyNoFeedback(row);
        if (reason.isEmpty() && layout.feedbackFiles != nullptr &&
            layout.feedbackFiles({student.name, student.userId, student.returnPath, {}, {}, {}})
                .isEmpty())
            reason =
                Text::tr("%1 takes feedback only on code, text or a zip that was uploaded there.")
                    .arg(layout.title);
        delivery.lines.append(
            {index, student.shownName(), {}, reason.isEmpty() ? row.markText : QString(), reason});
    }
    delivery.notes << (layout.feedbackFiles != nullptr
                           ? layout.feedbackHelp
                           : Text::tr("The zip has a page for each student, for you to pass on."));
    return delivery;
}

qsizetype Delivery::sentCount() const {
    return std::ranges::count(lines, QString(), &Line::whyLeftOut);
}

QString Delivery::text() const {
    QStringList all;
    for (const Line& line : lines)
        all << (!line.whyLeftOut.isEmpty()
                    ? Text::tr("%1: left out. %2").arg(line.name, line.whyLeftOut)
                : line.before.isEmpty() || line.before == line.after
                    ? QString("%1: %2").arg(line.name, line.after)
                    : Text::tr("%1: %2, in place of %3")
                          .arg(line.name, line.after, excerpt(line.before)));
    return (all + notes).join('\n');
}

} // namespace warren
