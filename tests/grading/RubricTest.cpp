#include "classroom/markbook/MarkbookJson.h"
#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/Delivery.h"
#include "classroom/reports/FeedbackPage.h"
#include "classroom/reports/StudentFiles.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace warren::test {

class RubricTest : public QObject {
    Q_OBJECT

    static Markbook markingOf(const Files& files) {
        Assignment lab = Assignment::named("rabbit");
        lab.scheme.points = 10;
        lab.scheme.latePenalty = 12.5;
        lab.scheme.rubric = {
            Rubric::itemsIn(
                "+2 Clear names\n+1.25 Test runs\n-0.33 <b>Magic</b> numbers\n-9 Late for lunch"),
            3};
        const Cancel never;
        Markbook book = Markbook::of(Download(folderOf(files), nullptr, never), lab, 1, never);
        for (Student& student : book.students)
            student.result = std::make_shared<Result>(
                Result::of(Checklist{{{"a"}, {"b", Finding::Result::Fail, "No."}, {"c"}},
                                     {{"a", ""}, {"b", ""}, {"c", ""}}}));
        return book;
    }

    static Files annsUpload(int number, const QByteArray& code, const QByteArray& runs) {
        const QString start = QString("ann_31_%1_").arg(number);
        return {{start + "r.py", pythonRabbit(code)}, {start + "testruns.txt", runs}};
    }

    static void review(Markbook& book, const std::function<void(Judgement&)>& edit) {
        Judgement judgement = book.students[0].judgement;
        edit(judgement);
        book.judge(0, judgement);
    }

    static StudentReport rowOf(const Markbook& book) { return Report::of(book).students[0]; }

private Q_SLOTS:
    void theSumAlwaysAddsUpToTheMark() {
        QRandomGenerator random(30);
        const Markbook first = markingOf(annsUpload(1, "pass", "ok"));
        for (int round = 0; round < 500; ++round) {
            Markbook book = first;
            const auto sometimes = [&] { return random.bounded(3) == 0; };
            review(book, [&](Judgement& now) {
                for (const Rubric::Item& item : book.assignment.scheme.rubric.items)
                    if (sometimes())
                        now.review.toggle(item.id);
                now.review.isRubricFinished = true;
                now.daysLate = random.bounded(4);
                now.deduction = sometimes() ? random.bounded(300) / 100.0 : 0;
                if (sometimes())
                    now.review.overturn = Review::Overturn{random.bounded(2.0), "Why"};
                if (sometimes())
                    now.verdicts["b"] = {true, "It is fine"};
                if (sometimes())
                    now.mark = random.bounded(1500) / 100.0;
            });
            const StudentReport row = rowOf(book);
            qint64 cents = 0;
            for (const MarkSum::Line& line : row.sum.lines())
                cents +=
                    qRound(row.sum.pointsOf(line).replace(QChar(0x2212), '-').toDouble() * 100);
            QCOMPARE(cents, qRound(row.mark.value_or(-1) * 100));
            QVERIFY(cents >= 0 && cents <= 1500);
            QCOMPARE(row.sum.texts().filter("Late by").size(),
                     row.lateness.daysCharged > 0 ? 1 : 0);
        }
    }

    void anUnfinishedRubricHasNoMarkAndAChangedValueChangesTheMark() {
        Markbook book = markingOf(annsUpload(1, "pass", "ok"));
        book.setGradebook(Gradebook::open(sourcePath("tests/data/gradebooks/canvas.csv")), "Lab 3");
        review(book, [](Judgement& now) { now.review.toggle("Clear names"); });
        QCOMPARE(rowOf(book).mark, std::nullopt);
        QCOMPARE(Delivery::ofMarks(Report::of(book)).sentCount(), 0);
        QCOMPARE(Delivery::ofFeedback(Report::of(book)).sentCount(), 0);
        review(book, [](Judgement& now) { now.review.isRubricFinished = true; });
        QCOMPARE(rowOf(book).mark, 6.67);
        QCOMPARE(Delivery::ofMarks(Report::of(book)).sentCount(), 1);

        Assignment next = book.assignment;
        next.scheme.rubric.items[0] = {"Clear names", "Good names", 3};
        book.setTerms(next, book.seed);
        QCOMPARE(rowOf(book).mark, 7.67);
        next.scheme.rubric.items.remove(0);
        next.scheme.rubric.add("Clear names", 5);
        next.scheme.rubric.items.last().id = "another";
        book.setTerms(next, book.seed);
        QCOMPARE(rowOf(book).mark, std::nullopt);
    }

    void theItemsAddNoMoreThanTheRubricsPoints() {
        Markbook book = markingOf(annsUpload(1, "pass", "ok"));
        review(book, [](Judgement& now) {
            now.review = {{"Clear names", "Test runs", "<b>Magic</b> numbers"}, true};
        });
        QCOMPARE(rowOf(book).mark, 7.34);
    }

    void feedbackAnswersTheCodeAndNotALaterTextFile() {
        const Markbook book =
            markingOf({{"ann_31_1_r.py", pythonRabbit("pass")}, {"ann_31_2_testruns.txt", "ok"}});
        QCOMPARE(book.students[0].returnPath, "1_r.py");
    }

    void onlyAVerdictWithAReasonOverturnsAResult() {
        Markbook book = markingOf(annsUpload(1, "pass", "ok"));
        review(book, [](Judgement& now) { now.verdicts["b"] = {true}; });
        QCOMPARE(rowOf(book).computedMark, 4.67);
        review(book, [](Judgement& now) { now.verdicts["b"].reason = "The check is too strict"; });
        QCOMPARE(rowOf(book).computedMark, 7);
        VERIFY_HAS(feedbackTextOf(rowOf(book), Report::of(book)), "The check is too strict");
    }

    void aReviewStaysWithTheWorkThatItWasFor() {
        Markbook book = markingOf(annsUpload(1, "pass", "first"));
        review(book, [](Judgement& now) {
            now.review = {{"Test runs"}, true, {{"r.py", 2, 3, "Hm"}}};
        });
        const Review given = book.students[0].judgement.review;
        book.add(markingOf(annsUpload(1, "pass", "first")));
        QVERIFY(book.students[0].judgement.review == given);
        book.add(markingOf(annsUpload(2, "pass", "second")));
        QCOMPARE(book.students[0].work().documents[0].text, "second");
        QCOMPARE(rowOf(book).mark, std::nullopt);
        book.add(markingOf(annsUpload(3, "return None", "second")));
        QVERIFY(book.students[0].judgement.review == Review());
        review(book, [](Judgement& now) { now.attempt = 0; });
        QVERIFY(book.students[0].judgement.review.comments == given.comments);
    }

    void aCommentOutlivesTheTextFileThatALaterUploadReplaces() {
        Markbook book = markingOf(annsUpload(1, "pass", "first run"));
        review(book, [](Judgement& now) { now.review.addComment({"testruns.txt", 1, 1, "Few"}); });
        // Canvas renames a file that a student uploads again.
        const Markbook later = markingOf(
            {{"ann_31_2_r.py", pythonRabbit("pass")}, {"ann_31_3_testruns-1.txt", "more runs"}});
        book.add(later);
        review(book, [](Judgement& now) { now.review.isRubricFinished = true; });
        book.add(later);
        QVERIFY(book.students[0].judgement.review.isRubricFinished);
        book.students[0].result =
            std::make_shared<Result>(Result{Result::Status::CompileError, "No"});
        VERIFY_HAS(feedbackPageOf(rowOf(book), Report::of(book)),
                   R"(first run<aside dir="auto">Few)");
        QCOMPARE(book.students[0].work().documents[0].text, "more runs");
    }

    void commentsFollowTheirLinesAndAppearInPlace() {
        Markbook book = markingOf(annsUpload(1, "return None", "run one\nrun two\n"));
        const QString code = book.students[0].work().sources[0].text;
        const int line = static_cast<int>(code.left(code.indexOf("return None")).count('\n')) + 1;
        review(book, [&](Judgement& now) {
            now.review = {{"<b>Magic</b> numbers"}, true};
            now.review.addComment({"testruns.txt", 1, 2, "Too few"});
            now.review.addComment({"r.py", line, line, "It <never> moves"});
        });
        review(book, [&](Judgement& now) { now.corrections["r.py"] = "# One\n# Two\n" + code; });
        QCOMPARE(book.students[0].judgement.review.comments[0].first, line + 2);
        book.students[0].result =
            std::make_shared<Result>(Result{Result::Status::CompileError, "No"});
        const QString page = feedbackPageOf(rowOf(book), Report::of(book));
        VERIFY_HAS(page, R"(return None<aside dir="auto">It &lt;never&gt; moves</aside>)");
        VERIFY_HAS(page, R"(run one</li><li class="commented">run two<aside dir="auto">Too few)");
        VERIFY_HAS(page, "&lt;b&gt;Magic&lt;/b&gt; numbers");

        book.students[0].returnPath = "1_r.py";
        writeFeedbackZip(Report::of(book), scratchPath("commented.zip"), Cancel());
        VERIFY_HAS(unzipped(scratchPath("commented.zip")).first(),
                   QString("return None  # TEACHER, on line %1: It <never> moves").arg(line));
    }

    void everythingIsSaved() {
        Markbook book = markingOf(annsUpload(1, "pass", "runs"));
        book.students[0].result = std::make_shared<Result>();
        review(book, [](Judgement& now) {
            now.review = {
                {"Test runs"}, true, {{"r.py", 1, 2, "Hm"}}, Review::Overturn{0.5, "Why"}};
            now.verdicts["b"] = {true, "Fine"};
        });
        const Markbook read = markbookFromJson(JsonFields(markbookToJson(book)));
        QVERIFY(read.students[0].judgement == book.students[0].judgement);
        QVERIFY(read.assignment.scheme.rubric == book.assignment.scheme.rubric);
        QCOMPARE(read.students[0].work().documents[0].text, "runs");
    }

    void aMarkingFromVersionTwoOpensWhole() {
        const Report report =
            Report::of(MarkbookStore::read(sourcePath("tests/data/v2/rubric.marking")));
        QCOMPARE(report.students[0].mark, 5.5);
        VERIFY_HAS(feedbackPageOf(report.students[0], report),
                   R"(Run 2<aside dir="auto">Show a lost game too)");
    }

    void aDamagedDocumentCostsNoMark() {
        const QByteArray runs = QByteArray("Run ").repeated(9) + "ends";
        QByteArray zip = zipOf({{"ann/r.py", pythonRabbit("pass")},
                                {"bo/runs.txt", runs},
                                {"bo/r.py", pythonRabbit("pass")}});
        const qsizetype data =
            zip.indexOf("bo/runs.txt") + 11 +
            qFromLittleEndian<quint16>(zip.constData() + zip.indexOf("bo/runs.txt") - 2);
        zip[data + 1] = static_cast<char>(zip[data + 1] ^ 1);
        const QJsonObject result =
            gradeClass("rabbit", scratchFile("damaged-runs.zip", zip)).json();
        QCOMPARE(column(result, "status"), (QStringList{"ok", "ok"}));
    }

    void theCommandLineSetsARubricAndGradesOnlyTheAutomaticPart() {
        const QString rubric = scratchFile(
            "rubric.txt", "\xEF\xBB\xBF+2\tClear names\r\n\r\n\xE2\x80\x93 0,5: Long lines\r\n");
        const QString lab = assignmentFile("rabbit", {"--rubric", rubric, "--rubric-points", "2"});
        QVERIFY(Assignment::open(lab).scheme.rubric.items ==
                (QList<Rubric::Item>{{"Clear names", "Clear names", 2},
                                     {"Long lines", "Long lines", -0.5}}));
        const QJsonObject one =
            runWarren({"grade", lab, "--player", "champion", "--format", "gradescope"}).json();
        QCOMPARE(one["score"].toDouble(), 8);
        QCOMPARE(one["tests"][0]["max_score"].toDouble(), 8);
        const Run whole = gradeClass(lab, folderOf({{"a.py", pythonRabbit("pass")}}));
        QVERIFY(whole.json()["students"][0]["mark"].isNull());
        QCOMPARE(whole.json()["students"][0]["flags"], QJsonArray{"unfinished"});

        VERIFY_HAS(runWarren({"assign", "rabbit", "--rubric", rubric, "--rubric-points", "3"}).err,
                   "nobody could get full marks");
        VERIFY_HAS(
            runWarren({"assign", "rabbit", "--rubric", scratchFile("bad.txt", "+1 Good\nBad\n")})
                .err,
            "Line 2 must be points");
    }
};

WARREN_TEST(RubricTest)

} // namespace warren::test

#include "RubricTest.moc"
