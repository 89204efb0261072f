#include "classroom/ClassGrader.h"
#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "cli/Grade.h"
#include "cli/ProgressBar.h"
#include "core/InputError.h"

#include <QFileInfo>

namespace warren::cli {
namespace {

void checkClassOptions(const Arguments& given) {
    if (given.has("player") || given.has("against") || gradeFormatOf(given) == "gradescope")
        throw InputError(Text::tr("--player, --against and --format gradescope are for one "
                                  "program, and do not go with --class."));
    if (given.has("column") && !given.has("gradebook"))
        throw InputError(Text::tr("--column needs --gradebook."));
    const QString path = given.value("save");
    if (QFileInfo::exists(path) && QFileInfo(path) != QFileInfo(given.operand()))
        throw InputError(Text::tr("%1 exists, and may hold your changes. To add to it, give it in "
                                  "place of the game.")
                             .arg(path));
}

Markbook markingOf(const Arguments& given) {
    if (!isMarking(given.operand()))
        return classOf(given, Job::of(assignmentOf(given), seedOf(given, Batch::practiceSeed)));
    Markbook book = Markbook::open(given.operand());
    book.setJob(
        Job::of(overruled(book.assignment(), given), seedOf(given, book.job->batch().seed)));
    book.retry();
    if (given.has("class"))
        printNote(book.add(classOf(given, book.job)).text());
    return book;
}

void takeGradebook(const Arguments& given, Markbook& book) {
    const Gradebook gradebook = Gradebook::open(given.value("gradebook"));
    const QString title = given.has("column")                        ? given.value("column")
                          : gradebook.titles().contains(book.column) ? book.column
                                                                     : QString();
    if (title.isEmpty() && gradebook.columns.size() > 1)
        throw InputError(Text::tr("The gradebook has several assignments. Give --column, with one "
                                  "of: %1.")
                             .arg(gradebook.titles().join("; ")));
    book.setGradebook(gradebook, title);
}

void gradeWhatWaits(const Arguments& given, Markbook& book) {
    const Cancel never;
    const ClassGrader grader(book, !given.has("unconfined"));
    const ProgressBar bar;
    const qint64 total = book.waitingCount();
    qint64 done = 0;
    grader.gradeWaiting(jobsOf(given), never, [&](const Student& student) {
        book.enter(student);
        bar.show(++done, total, student.shownName());
    });
    book.baselines = grader.gradeYardsticks(jobsOf(given), never);
    book.similarity = grader.compare(never);
}

void writeFiles(const Arguments& given, const Markbook& book) {
    const Cancel never;
    if (given.has("save"))
        book.save(given.value("save"));
    if (const QString path = given.value("feedback"); path.endsWith(".zip", Qt::CaseInsensitive))
        std::ranges::for_each(writeFeedbackZip(book, path, never), printNote);
    else if (given.has("feedback"))
        writeFeedbackPages(book, path, never);
    if (given.has("losses"))
        writeLostGames(book, given.value("losses"));
}

} // namespace

void gradeClass(const Arguments& given) {
    checkClassOptions(given);
    jobsOf(given);
    Markbook book = markingOf(given);
    if (given.has("budget"))
        book.budget = wholeNumber(given.value("budget"), 1, Job::Running::mostBudget, "--budget");
    chooseFiles(given, book);
    if (given.has("gradebook"))
        takeGradebook(given, book);
    if (book.waitingCount() > 0)
        ClassGrader::checkConfinement(!given.has("unconfined"), Text::tr("add --unconfined"));
    announce(given, *book.job, true);
    // Only --format asks for Warren's own report in place of the gradebook.
    const bool printsGradebook = given.has("gradebook") && !given.has("format");
    if (printsGradebook || gradeFormatOf(given) != "text")
        printNote(book.contents);
    gradeWhatWaits(given, book);
    if (printsGradebook) {
        const Gradebook::Filled filled = filledGradebook(book);
        print(filled.bytes);
        std::ranges::for_each(filled.notes, printNote);
    } else {
        printRows(book, gradeFormatOf(given));
        std::ranges::for_each(book.rosterNotes(), printNote);
    }
    writeFiles(given, book);
    if (const QString unmarked = book.unmarked(); !unmarked.isEmpty()) {
        printNote(unmarked);
        if (given.has("strict"))
            throw Exit{unmarkedStatus};
    }
}

} // namespace warren::cli
