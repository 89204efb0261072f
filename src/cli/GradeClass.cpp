#include "classroom/markbook/ClassGrader.h"
#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/ClassReport.h"
#include "classroom/reports/Delivery.h"
#include "classroom/reports/StudentFiles.h"
#include "cli/Grade.h"
#include "cli/Interruption.h"
#include "cli/ProgressBar.h"
#include "programs/find/Zip.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>

namespace warren::cli {
namespace {

/// How to grade a class and what to write afterwards. An empty path asks for nothing.
struct ClassRun {
    int jobs;
    bool confined;
    bool isStrict;
    QString format; ///< A value of --format, or "gradebook".
    QString feedbackPath;
    QString lossesPath;
};

bool isZip(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

ClassRun classRunOf(const Arguments& given, const QString& format) {
    if (given.has("player") || given.has("against") || given.has("metadata") ||
        format == "gradescope")
        throw InputError(
            Text::tr("--player, --against, --metadata and --format gradescope are for one "
                     "program, and do not go with --class."));
    if (given.has("column") && !given.has("gradebook"))
        throw InputError(Text::tr("--column needs --gradebook."));
    if (isZip(given.value("feedback")))
        checkMayReplaceZip(given.value("feedback"), ZipKind::Feedback, given.inputs());
    return {jobsOf(given),
            !given.has("unconfined"),
            given.has("strict"),
            given.has("gradebook") && !given.has("format") ? "gradebook" : format,
            given.value("feedback"),
            given.value("losses")};
}

/// Locks the file that --save names. Returns null without that option.
std::unique_ptr<MarkbookStore> storeOf(const Arguments& given) {
    if (!given.has("save"))
        return nullptr;
    const QString path = given.value("save");
    auto store = std::make_unique<MarkbookStore>(path);
    if (QFileInfo::exists(path) &&
        (!isMarking(given.operand()) || QFileInfo(path) != QFileInfo(given.operand())))
        throw InputError(Text::tr("%1 exists, and may hold your changes. To add to it, give it in "
                                  "place of the game.")
                             .arg(path));
    return store;
}

void attachGradebook(const Arguments& given, Markbook& book) {
    const Gradebook gradebook = Gradebook::open(given.value("gradebook"));
    const QString title = given.has("column")                        ? given.value("column")
                          : gradebook.titles().contains(book.column) ? book.column
                                                                     : QString();
    if (title.isEmpty() && gradebook.columns.size() > 1)
        throw InputError(
            Text::tr(
                "The marks could go in several of the gradebook's columns. Give --column, with one "
                "of: %1.")
                .arg(gradebook.titles().join("; ")));
    book.setGradebook(gradebook, title);
}

void attachGroups(const QString& path, Markbook& book) {
    const auto groups = openGroupExport(path);
    if (!groups)
        throw InputError(Text::tr("%1 is not Canvas's export of a group set, which has the columns "
                                  "canvas_user_id and group_name.")
                             .arg(path));
    book.setGroups(*groups);
}

void applyDecisions(const Arguments& given, Markbook& book) {
    const auto count = [](const QString& text, qint64 least, qint64 most, const char* option) {
        return static_cast<int>(wholeNumber(text, least, most, option));
    };
    judgeEach(given, "attempt", book,
              [&](const Student& student, const QString& text, Judgement& judgement) {
                  judgement.attempt = count(text, 1, student.attempts.size(), "--attempt") - 1;
              });
    judgeEach(given, "days-late", book,
              [&](const Student&, const QString& text, Judgement& judgement) {
                  judgement.daysLate = count(text, 0, Judgement::mostDaysLate, "--days-late");
              });
    judgeEach(given, "extension", book,
              [&](const Student&, const QString& text, Judgement& judgement) {
                  judgement.extension = count(text, 0, Judgement::mostDaysLate, "--extension");
              });
    chooseFiles(given, book);
}

/// Starts a marking from --class, or continues the saved marking that the operand names.
Markbook markbookOf(const Arguments& given) {
    Markbook book;
    if (isMarking(given.operand())) {
        book = MarkbookStore::read(given.operand());
        book.setTerms(withTerms(book.assignment, given), seedOf(given, book.seed));
        book.retry();
        if (given.has("class"))
            printNote(book.add(classOf(given, book.assignment, book.seed)).text());
    } else {
        book = classOf(given, withTerms(assignmentNamed(given.operand()), given), {});
        book.seed = seedOf(given, std::nullopt, book.assignment.info().usesSeed);
    }
    if (given.has("budget"))
        book.budget = wholeNumber(given.value("budget"), 1, Markbook::mostBudget, "--budget");
    if (given.has("gradebook"))
        attachGradebook(given, book);
    if (given.has("groups"))
        attachGroups(given.value("groups"), book);
    applyDecisions(given, book);
    return book;
}

/// Assesses the students who are waiting, and calls `save` whenever there is more to keep.
void assessAll(Markbook& book, const ClassRun& run, const std::function<void()>& save) {
    const Interruption interruption;
    const ClassGrader grader(book, run.confined);
    const ProgressBar bar;
    const qint64 total = book.waitingCount();
    qint64 done = 0;
    QDeadlineTimer nextSave;
    grader.gradeWaiting(run.jobs, interruption.cancel(), [&](const Student& student) {
        book.enter(student);
        bar.show(++done, total, student.shownName());
        if (!nextSave.hasExpired())
            return;
        // Saving a large class takes at most a tenth of the time.
        QElapsedTimer saving;
        saving.start();
        save();
        nextSave.setRemainingTime(9 * saving.elapsed());
    });
    book.baselines = grader.gradeBaselines(run.jobs, interruption.cancel());
    book.similarity = grader.compare(interruption.cancel());
}

Markbook assessed(Markbook book, const ClassRun& run, MarkbookStore* store) {
    if (book.waitingCount() > 0 || (!book.baselines && book.assignment.holdsCode()))
        ClassGrader::checkConfinement(run.confined, Text::tr("add --unconfined"));
    if (store == nullptr) {
        assessAll(book, run, [] {});
        return book;
    }
    const auto save = [&] { store->save(book, store->savedRevision() + 1); };
    save();
    store->rememberFor(book.downloadPath);
    try {
        assessAll(book, run, save);
    } catch (const Cancelled&) {
        save();
        printNote(Text::tr("What is graded so far is saved. To go on: warren grade %1 --save %1")
                      .arg(store->path()));
        throw;
    }
    save();
    return book;
}

void publish(const Report& report, const ClassRun& run) {
    QStringList notes = report.rosterNotes();
    if (run.format == "gradebook") {
        const Delivery delivery = Delivery::ofMarks(report);
        print(delivery.gradebook);
        notes = QStringList(delivery.text());
    } else if (run.format == "csv") {
        print(toCsv(report));
    } else if (run.format == "json") {
        print(toJson(report));
    } else {
        print(toText(report));
    }
    if (isZip(run.feedbackPath)) {
        writeFeedbackZip(report, run.feedbackPath, Cancel());
        Delivery delivery = Delivery::ofFeedback(report);
        if (!sendsMarksInZip(report.book))
            delivery.lines.removeIf(
                [](const Delivery::Line& line) { return line.whyLeftOut.isEmpty(); });
        notes << Text::tr("The feedback is in %1.").arg(run.feedbackPath) << delivery.text();
    } else if (!run.feedbackPath.isEmpty()) {
        writeFeedbackPages(report, run.feedbackPath, Cancel());
    }
    if (!run.lossesPath.isEmpty())
        writeLostGames(report.book, run.lossesPath);
    notes << report.seedWarning() << report.unmarked();
    notes.removeAll(QString());
    std::ranges::for_each(notes, printNote);
    if (run.isStrict && !report.unmarked().isEmpty())
        throw Exit{unmarkedStatus};
}

} // namespace

void gradeClass(const Arguments& given, const QString& format) {
    const ClassRun run = classRunOf(given, format);
    const std::unique_ptr<MarkbookStore> store = storeOf(given);
    const Markbook book = markbookOf(given);
    if (run.format != "text")
        printNote(book.contents);
    const Report report = Report::of(assessed(book, run, store.get()));
    if (store && run.format == "gradebook") {
        Markbook sent = report.book;
        sent.wasSent = true;
        store->save(sent, store->savedRevision() + 1);
    }
    publish(report, run);
}

} // namespace warren::cli
