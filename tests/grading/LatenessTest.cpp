#include "classroom/markbook/MarkbookJson.h"
#include "classroom/reports/Delivery.h"
#include "classroom/time/WrittenTimes.h"
#include "core/Random.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QJsonDocument>
#include <QTimeZone>

namespace warren::test {

/// Late work costs what the assignment says, once, and never by a guess.
class LatenessTest : public QObject {
    Q_OBJECT

    static Markbook markingOf(const Files& files) {
        Assignment lab = Assignment::named("rabbit");
        lab.scheme.latePenalty = 10;
        lab.scheme.due = parseDueDate("2026-10-09T23:59-04:00");
        const Cancel never;
        return Markbook::of(Download(folderOf(files), nullptr, never), lab, 5, never);
    }

    static Markbook markingOf(const QString& path, const char* code = "pass") {
        return markingOf(Files{{path, pythonRabbit(code)}});
    }

    /// Reports on a student as if their work had earned full marks, after saving and reopening.
    static StudentReport rowOf(const Markbook& saved, int index = 0) {
        Markbook book = markbookFromJson(JsonFields(markbookToJson(saved)));
        Grade grade(std::get<PlayerTask>(book.assignment.task).batch(5), "r.py");
        grade.games = grade.wins = 1;
        book.students[index].result =
            std::make_shared<Result>(Result::of(ComparedGrade{grade, {}}));
        return Report::of(book).students[index];
    }

    static Gradebook worksheet(const QByteArray& status, const QByteArray& time,
                               const QByteArray& canChange = "Yes") {
        return Gradebook::read("Identifier,Full name,Status,Grade,Maximum Grade,Grade can be "
                               "changed,Last modified (submission),Last modified (grade)\n"
                               "Participant 7,Ann Lee," +
                               status + ",,100.00," + canChange + ',' + time + ",-\n");
    }

private Q_SLOTS:
    void aTimeIsReadInAnyLanguage() {
        Random random(26);
        for (const char* name :
             {"en_US", "en_GB", "fr_FR", "fr_CA", "de_DE", "es_MX", "pt_BR", "nl_NL", "sv_SE",
              "tr_TR", "ru_RU", "ar_EG", "hi_IN", "fi_FI", "zh_CN", "ja_JP", "ko_KR"}) {
            const QLocale locale(name);
            for (const char* clock : {" hmm AP", " HHmm", ", HH:mm"}) {
                QMap<QString, QDateTime> written;
                for (int count = 0; count < 6; ++count) {
                    const QDateTime time(QDate(2026, 1, 1).addDays(random.nextInt(365)),
                                         QTime(random.nextInt(24), random.nextInt(60)),
                                         QTimeZone::utc());
                    written[locale.toString(time.date(), QLocale::LongFormat) +
                            locale.toString(time.time(), clock)] = time;
                }
                const WrittenTimes times(written.keys());
                for (const auto& [text, time] : written.toStdMap())
                    QVERIFY2(times.timingOf(text).time == time, qPrintable(name + (' ' + text)));
            }
        }
        // The month is October in Croatian, and November in Polish.
        const WrittenTimes unsure({"9 listopada 2026 2105", "10 listopada 2026 0810"});
        QVERIFY(!unsure.timingOf("9 listopada 2026 2105").time.isValid());
        QVERIFY(unsure.orderOf("9 listopada 2026 2105") < unsure.orderOf("10 listopada 2026 0810"));
    }

    void eachDayThatHasBegunCounts() {
        for (const auto& [time, mark] : {std::pair{"09-23-59-59", 100},
                                         {"10-00-00-00", 90},
                                         {"10-23-59-00", 90},
                                         {"11-00-00-00", 80}})
            QCOMPARE(rowOf(markingOf(QString("Lab_alee_attempt_2026-10-%1_r.py").arg(time))).mark,
                     mark);
        Markbook book = markingOf("Lab_alee_attempt_2026-10-12-09-00-00_r.py");
        book.judge(0, {.extension = 2});
        QCOMPARE(rowOf(book).mark, 90);
        QCOMPARE(rowOf(book).flags, (QStringList{"late", "extension"}));
        book.assignment.scheme.due = {};
        VERIFY_HAS(rowOf(book).question, "Set the due date");
        QCOMPARE(rowOf(book).mark, std::nullopt);
        VERIFY_HAS(errorOf([] { parseDueDate("2026-10-09T23:59"); }), "offset");
    }

    void canvasLateWorkWaitsForTheDays() {
        Markbook book = markingOf("ann_LATE_1_7_r.py");
        QCOMPARE(rowOf(book).mark, std::nullopt);
        QCOMPARE(rowOf(book).flags, (QStringList{"late", "days-unknown"}));
        book.assignment.scheme.isPenaltyBySystem = true;
        QCOMPARE(rowOf(book).mark, 100);
        book.judge(0, {.daysLate = 3});
        QCOMPARE(rowOf(book).mark, 100);
        book.assignment.scheme.isPenaltyBySystem = false;
        QCOMPARE(rowOf(book).mark, 70);
        VERIFY_HAS(book.add(markingOf("ann_1_7_r.py")).text(), "lateness has changed: ann");
        QCOMPARE(rowOf(book).mark, 100);
        QCOMPARE(rowOf(book).flags, QStringList("extension"));
        book.add(markingOf("ann_LATE_1_7_r.py"));
        QCOMPARE(rowOf(book).mark, std::nullopt);
    }

    void theSameCodeAgainCostsNothing() {
        Markbook canvas = markingOf("ann_1_7_r.py");
        canvas.add(markingOf("ann_LATE_1_8_r-1.py"));
        QCOMPARE(rowOf(canvas).mark, 100);
        QCOMPARE(canvas.students[0].returnPath, "8_r-1.py");
        canvas.add(markingOf("ann_LATE_1_9_r-2.py", "other = 1"));
        QCOMPARE(rowOf(canvas).mark, std::nullopt);
        canvas.add(markingOf("ann_LATE_1_10_r-3.py"));
        QCOMPARE(rowOf(canvas).mark, 100);
        QCOMPARE(canvas.students[0].attempts.size(), 2);
        QCOMPARE(rowOf(markingOf({{"1-2 - Ann - Oct 9, 2026 905 PM/r.py", pythonRabbit("pass")},
                                  {"1-2 - Ann - Oct 14, 2026 905 PM/r.py", pythonRabbit("pass")}}))
                     .mark,
                 100);
        Markbook moodle = markingOf("Ann Lee_7_assignsubmission_file/r.py");
        moodle.setGradebook(worksheet("Submitted", "9 October 2026 21:10"), {});
        moodle.setGradebook(worksheet("Submitted - 2 days late", "12 October 2026 1:10"), {});
        QCOMPARE(rowOf(moodle).mark, 100);
    }

    void moodlesWorksheetSaysHowLate() {
        const Markbook unread = markingOf("Ann Lee_7_assignsubmission_file/r.py");
        VERIFY_HAS(rowOf(unread).question, "Read a new gradebook from Moodle");
        const auto with = [&](const QByteArray& status, const QByteArray& canChange = "Yes") {
            Markbook book = unread;
            book.setGradebook(worksheet(status, "11 October 2026 21:10", canChange), {});
            return book;
        };
        QCOMPARE(rowOf(with("Submitted for grading - 3 days 2 hours late -  - ")).mark, 60);
        QCOMPARE(rowOf(with("Abgegeben - 2 Stunden 5 Minuten zu spät")).mark, 90);
        // The days come from the due date if the language is unknown.
        QCOMPARE(rowOf(with("Aurkeztuta - 1 egun berandu")).mark, 80);
        QCOMPARE(rowOf(with("Submitted - Extension granted until: 12 October 2026 9:00")).flags,
                 QStringList("extension"));
        QCOMPARE(rowOf(with("Draft (not submitted) -  - ")).flags, QStringList("draft"));
        QCOMPARE(rowOf(with("Submitted", "No")).flags, QStringList("locked"));
        VERIFY_HAS(
            Delivery::ofMarks(Report{with("Submitted", "No"), {rowOf(with("Submitted", "No"))}})
                .text(),
            "Ann Lee: left out. Moodle has locked");

        // The old worksheet says nothing about newer work.
        Markbook book = with("Submitted");
        book.add(markingOf("Ann Lee_7_assignsubmission_file/r.py", "newer = 1"));
        QCOMPARE(rowOf(book).mark, std::nullopt);
        book.setGradebook(worksheet("Submitted - 5 mins late", "12 October 2026 21:10"), {});
        QCOMPARE(rowOf(book).mark, 90);
        book.judge(0, {.attempt = 0});
        QCOMPARE(rowOf(book).mark, 100);
    }

    void everyAttemptIsKeptWithItsOwnDecisions() {
        Markbook book =
            markingOf({{"1-2 - Ann - 9 October, 2026 905 PM/r.py", pythonRabbit("first")},
                       {"1-2 - Ann - 10 October, 2026 810 AM/r.py", pythonRabbit("second")}});
        VERIFY_HAS(book.students[0].work().sources[0].text, "second");
        QCOMPARE(rowOf(book).mark, 90);
        book.judge(0, {.corrections = {{"r.py", "mended"}}});
        Judgement judgement = book.students[0].judgement;
        judgement.attempt = 0;
        book.judge(0, judgement);
        VERIFY_HAS(book.students[0].corrected()[0].text, "first");
        QCOMPARE(rowOf(book).mark, 100);
        book = markbookFromJson(JsonFields(markbookToJson(book)));
        book.judge(0, {.attempt = 1});
        QCOMPARE(book.students[0].corrected()[0].text, "mended");
        book.add(markingOf("1-2 - Ann - 11 October, 2026 810 AM/r.py", "third"));
        QCOMPARE(rowOf(book).flags, (QStringList{"late", "resubmitted", "undecided"}));
        const Markbook undated =
            markingOf({{"1-2 - Ann - 9 Xyzzy 2026 905/r.py", pythonRabbit("a")},
                       {"1-2 - Ann - 10 Xyzzy 2026 810/r.py", pythonRabbit("b")}});
        VERIFY_HAS(rowOf(undated).question, "Choose the attempt");
    }

    void gradescopeTakesThePenaltyFromItsMetadata() {
        const auto resultsWith = [](const QByteArray& more) {
            const QByteArray metadata = R"({"created_at": "2026-10-11T01:00:00.365935-07:00",
                "assignment": {"due_date": "2026-10-09T23:59:00.000000-07:00"})" +
                                        more + '}';
            return gradeOf("rabbit", sourcePath("tests/players/dodger.py"), 20,
                           {"--format", "gradescope", "--late", "10", "--metadata",
                            scratchFile("metadata.json", metadata)});
        };
        const QJsonObject late = resultsWith({});
        const double earned = late["tests"][0]["score"].toDouble();
        QCOMPARE(late["score"], earned - 20);
        QCOMPARE(late["tests"].toArray().last()["score"], -20);
        QCOMPARE(
            resultsWith(R"(, "users": [{"assignment": {"due_date": "2026-10-10T23:59:00-07:00"}}])")
                ["score"],
            earned - 10);
        QCOMPARE(
            resultsWith(
                R"(, "previous_submissions": [{"submission_time": "2026-10-09T10:00:00-07:00", "results": )" +
                QJsonDocument(late).toJson() + "}]")["score"],
            earned);
    }
};

WARREN_TEST(LatenessTest)

} // namespace warren::test

#include "LatenessTest.moc"
