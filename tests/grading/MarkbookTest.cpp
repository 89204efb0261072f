#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/ClassReport.h"
#include "classroom/reports/FeedbackPage.h"
#include "games/Catalog.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QDir>

namespace warren::test {

class MarkbookTest : public QObject {
    Q_OBJECT

    static QString kept() { return sourcePath("tests/data/v1/lab.marking"); }

    static Markbook waiting(const Files& files) {
        const Cancel never;
        return Markbook::of(Download(folderOf(files), nullptr, never), Assignment::named("rabbit"),
                            5, never);
    }

    static int indexOf(const Markbook& book, const QString& name) {
        return static_cast<int>(std::ranges::find(book.students, name, &Student::name) -
                                book.students.begin());
    }

private Q_SLOTS:
    void theFirstFormatOpensWhole() {
        const Markbook book = MarkbookStore::read(kept());
        QCOMPARE(book.assignment.terms(book.seed), "22x22, seed 77, 20 games each");
        QCOMPARE(book.waitingCount(), 0);
        QCOMPARE(book.baselines->back().player, "champion");
        QCOMPARE(book.column, "Lab 3 (502)");
        QCOMPARE(
            column(toJson(Report::of(book)), "student"),
            (QStringList{"leeann", "lial", "Li, Al", "nunezzoe", "Weber, Lena", "शर्मा, प्रिया"}));
        QCOMPARE(column(toJson(Report::of(book)), "mark"),
                 (QStringList{"8", "6.5", "null", "0", "null", "null"}));
        VERIFY_HAS(Report::of(book).students[indexOf(book, "nunezzoe")].corrections(),
                   "+     def decide(self):");
        QCOMPARE(book.students[0].judgement.comment, "Well done.");
        int listed = 0;
        for (const Student& student : book.students) {
            const Grade& grade = student.result->grade();
            for (const Loss& loss : grade.losses) {
                const Record record =
                    grade.recordOf(loss.index, loss.kept, loss.fault).value_or(Record());
                QCOMPARE(catalog::replay(record).end().outcome().steps, loss.steps);
                ++listed;
            }
        }
        QVERIFY(listed > 10);
        MarkbookStore(scratchPath("again.marking")).save(book, 1);
        QCOMPARE(toJson(Report::of(MarkbookStore::read(scratchPath("again.marking")))),
                 toJson(Report::of(book)));
    }

    void damageIsRefusedWithItsCause() {
        const QString good = textOf(kept());
        const auto with = [&](const QString& field, const QString& value) {
            return QString(good).replace(
                QRegularExpression("(\"" + field + "\":)(\\d+|\"[^\"]*\"(?=[,}]))"),
                "\\1 " + value);
        };
        for (const auto& [text, cause] :
             {std::pair{good.chopped(100), "cut off"},
              {with("version", "3"), "newer Warren"},
              {with("wins", "3"), "Student 1: Its wins and losses do not add up"},
              {with("cause", "77"), "cannot have been played"},
              {with("text", "77"), "\"text\" must be"},
              {with("status", "\"fine\""), "\"status\" must be one of"},
              {QString(good).replace("judgement", "judgment"), "\"judgement\" is missing"},
              {with("bytes", "\"!\""), "not Base64"},
              {with("seed", "-1"), "\"seed\" must be"}})
            VERIFY_HAS(errorOf([text = text] {
                           MarkbookStore::read(scratchFile("bad.marking", text.toUtf8()));
                       }),
                       cause);
    }

    void noChangedCharacterDoesWorseThanBeRefused() {
        const QByteArray good = textOf(kept()).toUtf8();
        Random random(3);
        int refused = 0;
        for (int round = 0; round < 150; ++round) {
            QByteArray bytes = good;
            bytes[random.nextInt(static_cast<int>(bytes.size()))] = "09-x\"{"[round % 6];
            const QString error = errorOf([&] {
                const Report report =
                    Report::of(MarkbookStore::read(scratchFile("fuzzed.marking", bytes)));
                toCsv(report);
                feedbackPageOf(report.students[round % 4], report);
            });
            refused += error.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 30 && refused < 150);
    }

    void theMarkIsReachedInOrder() {
        Markbook book = MarkbookStore::read(kept());
        const double earned = Report::of(book).students[0].computedMark.value_or(0);
        QVERIFY(earned > 5);
        const auto markWith = [&](const Judgement& judgement) {
            book.judge(0, judgement);
            return Report::of(book).students[0].mark;
        };
        QCOMPARE(markWith({}), earned);
        QCOMPARE(markWith({.daysLate = 2}), earned - 2);
        QCOMPARE(markWith({.daysLate = 30}), 0);
        QCOMPARE(markWith({.mark = 7.25, .daysLate = 2}), 7.25);
        QCOMPARE(markWith({.mark = 7.25, .isExcused = true}), std::nullopt);
        QCOMPARE(Report::of(book).students[0].computedMark, earned);
    }

    void aPageOfFeedbackGivesOneMarkAndAccountsForEveryLoss() {
        const Markbook book = MarkbookStore::read(kept());
        const Report all = Report::of(book);
        const QString page = feedbackPageOf(all.students[0], all);
        QCOMPARE(page.count("Mark: "), 1);
        VERIFY_HAS(page, "Mark: 8 of 10");
        const QString report =
            all.detailsOf(all.students[indexOf(book, "nunezzoe")], Seeds::Shown).text;
        qsizetype losses = report.count("rabbit:22x22:");
        for (const auto& more : QRegularExpression("and (\\d+) more").globalMatch(report))
            losses += more.captured(1).toInt();
        QCOMPARE(losses, 20);
    }

    void aNewerDownloadAddsLateWorkAndKeepsTheRest() {
        Markbook book = MarkbookStore::read(kept());
        const Student ann = book.students[0];
        book.judge(indexOf(book, "Weber, Lena"),
                   {.mark = 0, .comment = "Please see me.", .entryId = "36"});
        const Markbook::News news =
            book.add(waiting({{"leeann_31_1_rabbit.py", pythonRabbit("older = 1")},
                              {"nunezzoe_LATE_32_900_rabbit.py", pythonRabbit("newer = 1")},
                              {"weberlena_LATE_36_901_rabbit.py", pythonRabbit("pass")}}));
        QCOMPARE(news.text(), "New work: weberlena. Handed in again: Núñez, Zoë.");
        QCOMPARE(book.students.size(), 6);
        QCOMPARE(book.students[0].result, ann.result);
        QCOMPARE(book.students[0].judgement, ann.judgement);
        QCOMPARE(book.waitingCount(), 2);
        QCOMPARE(book.students[indexOf(book, "weberlena")].judgement,
                 (Judgement{.mark = 0, .comment = "Please see me.", .isOutdated = true}));
        QCOMPARE(Report::of(book).students[indexOf(book, "nunezzoe")].flags,
                 (QStringList{"late", "resubmitted", "undecided"}));
        VERIFY_HAS(errorOf([&] { book.add(waiting({{"ann.py", "x"}})); }), "who is who");
    }

    void anotherAssignmentsDownloadIsNotTakenForLateWork() {
        const Files first{{"a_1_1_r.py", pythonRabbit("a")}, {"b_2_2_r.py", pythonRabbit("b")}};
        const Markbook book = waiting(first);
        QVERIFY(book.isContinuedBy(waiting(first + Files{{"c_3_3_r.py", pythonRabbit("c")}})));
        QVERIFY(!book.isContinuedBy(
            waiting({{"a_1_8_r.py", pythonRabbit("x")}, {"b_2_9_r.py", pythonRabbit("y")}})));
    }

    void namesakesStayApartAcrossDownloads() {
        const auto work = [](const char* id) {
            return std::pair(QString("Al Li_%1_assignsubmission_file/r.py").arg(id),
                             pythonRabbit(id));
        };
        Markbook book = waiting({work("2")});
        book.judge(0, {.comment = "For the second."});
        QCOMPARE(book.add(waiting({work("1"), work("2")})).added.size(), 1);
        QCOMPARE(book.add(waiting({work("3")})).added.size(), 1);
        QSet<QString> names;
        for (const Student& student : std::as_const(book.students)) {
            names.insert(student.name);
            QCOMPARE(student.judgement.comment.isEmpty(), student.userId != "2");
        }
        QCOMPARE(names.size(), 3);
    }

    void theCommandLineKeepsAMarkingWithoutItsDownload() {
        const QString folder =
            folderOf({{"a_1_1_r.py", pythonRabbit("return random.choice(Direction.ALL)")}});
        const QString path = scratchPath("kept.marking");
        const QJsonObject first = gradeClass("rabbit", folder, {"--save", path}).json();
        QCOMPARE(column(first, "status"), QStringList("ok"));
        VERIFY_HAS(gradeClass("rabbit", folder, {"--save", path}).err, "may hold your changes");
        QVERIFY(QDir(folder).removeRecursively());
        const QStringList elsewhere{"XDG_CACHE_HOME=" + scratchPath("a term later")};
        QCOMPARE(runWarren({"grade", path, "--format", "json"}, {}, elsewhere).json(), first);
        const QString late =
            folderOf({{"b_LATE_2_2_r.py", textOf(sourcePath("tests/players/dodger.py")).toUtf8()}});
        QCOMPARE(runWarren({"grade", path, "--class", late, "--late", "25", "--days-late", "b=1",
                            "--save", path})
                     .status,
                 0);
        const QJsonObject both = runWarren({"grade", path, "--format", "json"}).json();
        QCOMPARE(both["students"][0], first["students"][0]);
        QCOMPARE(both["yardsticks"], first["yardsticks"]);
        VERIFY_HAS(runWarren({"grade", path}).out, QRegularExpression("champion +100.00% +100.00"));
        QCOMPARE(both["students"][1]["mark"], both["students"][1]["computedMark"].toDouble() - 25);
    }

    void feedbackIsNamedAsEachSystemTakesIt() {
        const QByteArray code = pythonRabbit("1 / 0");
        const QString zip = scratchPath("feedback.zip");
        for (const auto& [files, names] : QList<std::pair<Files, QStringList>>{
                 {{{"team_1_41_301_r.py", code},
                   {"ng_LATE_42_302_r.py", code},
                   {"ng_42_299_r.py", code},
                   {"oh_43_text.html", ""}},
                  {"ng_42_302_feedback.py", "team1_41_301_feedback.py"}},
                 {{{"anon_xY3z_301_r.py", code}}, {"anon_xY3z_301_feedback.py"}},
                 {{{"प्रिया शर्मा_4711_assignsubmission_file/r.py", code},
                   {"J. O'Neil_5_assignsubmission_file/r.py", code}},
                  {"J  O Neil_5_assignsubmission_file_/feedback.html",
                   "प्रिया शर्मा_4711_assignsubmission_file_/feedback.html"}},
                 {{{"प्रिया.py", code}, {"ผู้เรียน.py", code}, {"a+b.py", code}},
                  {"a_b.html", "प्रिया.html", "ผู้เรียน.html"}}}) {
            const Run run = gradeClass("rabbit", folderOf(files),
                                       {"--feedback", zip, "--games", "3"}, {"LC_ALL=C"});
            QCOMPARE(unzipped(zip).keys(), names);
            QCOMPARE(run.err.contains("oh: left out"), files.size() == 4);
            const QString page = unzipped(zip).first();
            if (names[0].endsWith(".py")) {
                VERIFY_HAS(
                    page, QRegularExpression(R"(^(#.*\n)*# Mark: 0 of 100\n(#.*\n)*class Rabbit)"));
                QVERIFY(page.endsWith(code));
                VERIFY_HAS(gradeClass("rabbit", zip).err, "holds feedback");
            } else {
                VERIFY_HAS(page, "<li class=\"failed\">        1 / 0<em>ZeroDivisionError");
            }
            QVERIFY(!page.contains("identical"));
        }
        QCOMPARE(fileNameFor("con"), "_con");
    }

    void everyGamesLossHasAPicture() {
        for (const char* game : {"rabbit", "rabbit-matuszek", "puzzle", "demon"}) {
            const Assignment set = Assignment::named(game);
            const Batch batch = std::get<PlayerTask>(set.task).batch(1);
            Grade grade(batch, "mine");
            Record record = ComputerPlayer(*batch.game, 0).play(batch.boardOf(0));
            record.moves.resize(2);
            grade.add({.outcome = {},
                       .fault = Fault{Fault::Kind::Error, "<oops>"},
                       .kept = PackedMoves(record.moves)});
            const Report report =
                Report::of({set, 1, 0, {Student::of(Result::of(ComparedGrade{grade, {}}))}});
            const QString page = feedbackPageOf(report.students[0], report);
            VERIFY_HAS(page, QRegularExpression("<svg .*<polyline .*<circle .*</svg>"));
            QVERIFY(!page.contains("<oops>"));
        }
    }
};

WARREN_TEST(MarkbookTest)

} // namespace warren::test

#include "MarkbookTest.moc"
