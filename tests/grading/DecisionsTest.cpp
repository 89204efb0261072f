#include "classroom/assess/Assess.h"
#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/Delivery.h"
#include "classroom/reports/StudentFiles.h"
#include "support/Classes.h"
#include "support/Rabbits.h"
#include "ui/class/MarkingDocument.h"

namespace warren::test {
namespace {

/// What a test expects a marking to hold for one student of the gradebook.
struct Expected {
    int upload = 0; ///< The number of the student's latest upload, or 0 for none.
    std::optional<double> mark = {};
    QString comment = {};
    bool isExcused = false;
    bool isOutdated = false;
};
using Roll = QMap<QString, Expected>;

/// Reads a Canvas download that has these uploads, by student's ID.
Markbook downloadOf(const QMap<QString, int>& uploads) {
    Files files;
    for (const auto& [id, upload] : uploads.toStdMap())
        files.append({QString("s%1_%1_%2_r.py").arg(id).arg(upload),
                      pythonRabbit("return None # " + QByteArray::number(upload))});
    Assignment lab = Assignment::named("rabbit");
    std::get<PlayerTask>(lab.task).games = 1;
    lab.scheme.points = 10;
    const Cancel never;
    return Markbook::of(Download(folderOf(files), nullptr, never), lab, Batch::practiceSeed, never);
}

Markbook firstMarking() {
    Markbook book = downloadOf({{"31", 1}});
    book.setGradebook(Gradebook::open(sourcePath("tests/data/gradebooks/canvas.csv")), "Lab 3");
    return book;
}

int indexOfId(const Markbook& book, const QString& id) {
    return static_cast<int>(std::ranges::find(book.students, id, &Student::userId) -
                            book.students.begin());
}

/// Makes one random change to the document, and the same change to `roll`.
void changeAtRandom(MarkingDocument& document, Roll& roll, Random& random, int step) {
    const QString id = roll.keys()[random.nextInt(static_cast<int>(roll.size()))];
    Expected& expected = roll[id];
    const int kind = random.nextInt(4);
    if (kind == 0) {
        expected.upload = step;
        expected.isOutdated = expected.mark || !expected.comment.isEmpty();
        document.change("Late Work", [&](Markbook& book) { book.add(downloadOf({{id, step}})); });
        return;
    }
    if (kind == 1) {
        expected.mark = step / 10.0;
        expected.isOutdated = expected.isOutdated && !expected.comment.isEmpty();
    } else if (kind == 2 || expected.isOutdated) {
        expected.comment = QString("Comment %1").arg(step);
        expected.isOutdated = expected.isOutdated && expected.mark && kind == 2;
    } else {
        expected.isExcused = !expected.isExcused;
    }
    document.judge(indexOfId(document.book(), id), "Edit", [&](Judgement& judgement) {
        judgement.mark = expected.mark;
        judgement.comment = expected.comment;
        judgement.isExcused = expected.isExcused;
        // The last kind of change also presses Keep.
        judgement.isOutdated = judgement.isOutdated && kind != 3;
    });
}

void compareWith(const Report& report, const Roll& roll) {
    for (const auto& [id, expected] : roll.toStdMap()) {
        const StudentReport& row = report.students[indexOfId(report.book, id)];
        const Judgement& judgement = row.student.judgement;
        QCOMPARE(row.student.counted().upload, expected.upload);
        QCOMPARE(judgement.mark, expected.mark);
        QCOMPARE(judgement.comment, expected.comment);
        QCOMPARE(judgement.isExcused, expected.isExcused);
        QCOMPARE(judgement.isOutdated, expected.isOutdated);
        if (expected.isOutdated || expected.isExcused)
            QCOMPARE(row.mark, std::nullopt);
        else if (expected.mark)
            QCOMPARE(row.mark, expected.mark);
    }
}

} // namespace

/// A marking loses none of the teacher's decisions, and sends none that new work has outdated.
class DecisionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSequenceOfEventsLosesADecision() {
        for (Seed seed = 1; seed <= 8; ++seed) {
            Random random(mixedSeed(seed, 0));
            const QString path = scratchPath(QString("random %1.marking").arg(seed));
            auto document = std::make_unique<MarkingDocument>(
                firstMarking(), std::make_shared<MarkbookStore>(path));
            document->file().saveSoon(document->book());
            // Each state that Undo and Redo can reach has its roll here.
            QList<Roll> rolls{{{"31", {1}}, {"32", {}}, {"36", {}}}};
            for (int step = 2; step < 60; ++step) {
                QUndoStack& history = document->history();
                const int event = random.nextInt(12);
                if (event < 7) {
                    rolls.resize(history.index() + 1);
                    rolls.append(Roll(rolls.last()));
                    changeAtRandom(*document, rolls.last(), random, step);
                } else if (event < 9) {
                    history.undo();
                } else if (event == 9) {
                    history.redo();
                } else if (event == 10) {
                    QTest::qWait(random.nextInt(150));
                    document->stop();
                } else {
                    rolls = {Roll(rolls[history.index()])};
                    document->file().flush();
                    document.reset();
                    auto store = std::make_shared<MarkbookStore>(path);
                    document = std::make_unique<MarkingDocument>(MarkbookStore::read(path), store);
                    document->grade();
                }
                compareWith(document->report(), rolls[document->history().index()]);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("Seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void nothingIsSentUntilTheTeacherDecides() {
        Markbook book = firstMarking();
        book.judge(0, {.mark = 3, .comment = "Does not compile"});
        book.add(downloadOf({{"31", 2}}));
        book.students[0].result = std::make_shared<Result>(Result{Result::Status::NoPlayer});
        const auto sent = [&] {
            writeFeedbackZip(Report::of(book), scratchPath("sent.zip"), Cancel());
            return std::pair(static_cast<int>(Delivery::ofMarks(Report::of(book)).sentCount()),
                             static_cast<int>(unzipped(scratchPath("sent.zip")).size()));
        };
        QCOMPARE(sent(), std::pair(0, 0));
        VERIFY_HAS(Report::of(book).unmarked(), "Lee, Ann");
        book.judge(0, {.mark = 3, .comment = "Does not compile"});
        QCOMPARE(sent(), std::pair(1, 1));
    }

    void aDeductionCountsWithoutACorrection() {
        Markbook book = MarkbookStore::read(sourcePath("tests/data/v1/lab.marking"));
        book.judge(0, {.deduction = 1.5});
        const StudentReport row = Report::of(book).students[0];
        QCOMPARE(row.mark, row.computedMark.value_or(0) - 1.5);
        QCOMPARE(row.sum.lines().size(), 2);
    }

    void aTypedMarkFarAboveFullMarksIsNotSent() {
        Markbook book = firstMarking();
        book.judge(0, {.mark = 85});
        QCOMPARE(Report::of(book).students[0].mark, std::nullopt);
        QVERIFY(Report::of(book).students[0].needsALook);
    }

    void damagedWorkReplacesNothingAndHasNoMark() {
        Markbook book = firstMarking();
        Markbook newer = downloadOf({{"31", 2}});
        newer.students[0].attempts[0].work.unread.append({"helper.py is damaged.", true});
        VERIFY_HAS(book.add(newer).text(), "the earlier work stands: Lee, Ann");
        QCOMPARE(book.students[0].counted().upload, 1);
        QCOMPARE(assess(book.assignment, newer.students[0].work(), {}, Cancel()).status,
                 Result::Status::Unreadable);
    }
};

WARREN_TEST(DecisionsTest)

} // namespace warren::test

#include "DecisionsTest.moc"
