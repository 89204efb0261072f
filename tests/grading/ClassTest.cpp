#include "classroom/download/Download.h"
#include "games/Catalog.h"
#include "grading/batch/CachedResult.h"
#include "support/Classes.h"
#include "support/OldKernel.h"
#include "support/Rabbits.h"

#include <QProcess>

namespace warren::test {

class ClassTest : public QObject {
    Q_OBJECT

    static QByteArray still() { return pythonRabbit("pass"); }
    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }

    /// "student: file picked" for each student.
    static QStringList picks(const QString& path) {
        const Cancel never;
        const Download download(path, nullptr, never);
        QStringList lines;
        for (const ListedWork& submission : download.submissions())
            lines.append(submission.name + ": " +
                         (submission.unread.isEmpty()
                              ? findPlayer(download.filesOf(submission), {&catalog::game("rabbit")})
                                    .candidates.value(0)
                              : submission.unread[0].why));
        return lines;
    }

    static Run graded(const QString& path, const QStringList& more = {},
                      const QStringList& environment = {}) {
        return runWarren(
            QStringList{"grade", "rabbit", "--class", path, "--games", "200", "--format", "json"} +
                more,
            {}, environment);
    }

private Q_SLOTS:
    void layoutsAreRecognisedZippedOrNot() {
        const QByteArray handedOut = "public class Rabbit extends Player { public Direction "
                                     "decide() { return game.randomDirection(); } }";
        const QByteArray project =
            zipOf({{"Hunt/src/Fox.java", "class Fox extends Player { Direction decide() {} }"},
                   {"Hunt/old/Rabbit.java", javaRabbit("")},
                   {"Hunt/src/Rabbit.java", javaRabbit("")},
                   {"Hunt/bin/Rabbit.class", "\xCA\xFE"},
                   {"__MACOSX/Hunt/._Rabbit.java", "x"}});
        const QList<std::pair<Files, QStringList>> layouts{
            {{{"leeann_LATE_31_207_Rabbit-1.java", javaRabbit("")},
              {"leeann_31_150_Rabbit.java", javaRabbit("")},
              {"ng_bo_32_9_work.zip", project},
              {"oh_33_10_essay.pdf", "%PDF"}},
             {"leeann: Rabbit-1.java", "ng_bo: work.zip/Hunt/src/Rabbit.java", "oh: "}},
            {{{"Zoë Núñez_4711_assignsubmission_file/Rabbit.java", javaRabbit("")},
              {"Al Li_1_assignsubmission_file_rabbit.py", still()},
              {"Al Li_2_assignsubmission_file_/rabbit.py", still()},
              {".DS_Store", "x"}},
             {"Al Li (1): rabbit.py", "Al Li (2): rabbit.py", "Zoë Núñez: Rabbit.java"}},
            {{{"week 3/ann/src/Rabbit.java", handedOut},
              {"week 3/ann/src/mine.py", still()},
              {"week 3/ann/.git/Rabbit.java", javaRabbit("")},
              {"week 3/李明.py", still()}},
             {"ann: src/mine.py", "李明: 李明.py"}},
            {{{"hw_2026_3_all/solo/Rabbit.java", javaRabbit("")}}, {"solo: Rabbit.java"}}};
        int number = 0;
        for (const auto& [files, expected] : layouts) {
            const QString folder = "layout" + QString::number(++number);
            for (const auto& [path, contents] : files)
                scratchFile(folder + '/' + path, contents);
            QCOMPARE(picks(scratchPath(folder)), expected);
            QCOMPARE(picks(scratchFile("class.zip", zipOf(files))), expected);
        }
    }

    void aBadArchiveIsRefusedWithItsCause() {
        const Files good{{"ann/rabbit.py", still()}, {"bob/rabbit.py", dodger()}};
        const QByteArray zip = zipOf(good);
        for (const auto& [bytes, cause] :
             {std::pair{zip.left(zip.size() / 2), "cut off"},
              {zip.chopped(10), "cut off"},
              {zipOf(good, true), "encrypted"},
              {zipOf(good + Files{{"../escaped.py", still()}}), "leads outside"},
              {zipOf({{scratchPath("escaped.py"), still()}}), "leads outside"}}) {
            const Run run = graded(scratchFile("bad/class.zip", bytes));
            QCOMPARE(run.status, 2);
            VERIFY_HAS(run.err, cause);
        }
        QVERIFY(!QFile::exists(scratchPath("escaped.py")));
    }

    void oneStudentsBadArchiveCostsOnlyTheirRow() {
        const Files own{{"rabbit.py", still()}};
        QByteArray nested = zipOf(own);
        for (int depth = 0; depth < 5; ++depth)
            nested = zipOf({{"again.zip", nested}});
        const QStringList rows = picks(scratchFile(
            "class.zip",
            zipOf({{"a.zip", zipOf(own).chopped(30)},
                   {"b.zip", zipOf(own, true)},
                   {"c.zip", zipOf({{"zeros", QByteArray(Unpacker::studentLimit + 1, 0)}})},
                   {"d.zip", zipOf({{"../x.py", still()}})},
                   {"e/rabbit.py", "->../g/rabbit.py"},
                   {"f.zip", nested},
                   {"g/rabbit.py", still()}})));
        const QStringList causes{
            "cut off", "encrypted",   "limit of 256 MB", "leads outside", "link that leads outside",
            "nested",  "g: rabbit.py"};
        QCOMPARE(rows.size(), causes.size());
        for (qsizetype row = 0; row < rows.size(); ++row)
            VERIFY_HAS(rows[row], causes[row]);

        NOT_ON_WINDOWS("The rest needs a symbolic link, which few users there may make.");
        scratchFile("linked/g/rabbit.py", still());
        scratchFile("linked/e/notes.txt", "");
        QVERIFY(QFile::link("../g/rabbit.py", scratchPath("linked/e/rabbit.py")));
        VERIFY_HAS(picks(scratchPath("linked"))[0], "link that leads outside");
    }

    void everyStudentGetsTheSameRowWhateverTheLoad() {
        const QString path = scratchFile(
            "class.zip",
            zipOf({{"a.py", dodger()},
                   {"b.java", "class Rabbit extends Player { decide"},
                   {"c.py", pythonRabbit("1 / 0")},
                   {"d.py",
                    pythonRabbit("while self.me.getRow() == self.me.getColumn() == 20: pass")},
                   {"e.py", pythonRabbit("print('x' * 2000000)")},
                   {"f.txt", "sorry"},
                   {"g.py", pythonRabbit("assert self.game.getRowCount() == 22")}}));
        const QJsonObject result = graded(path, {"--jobs", "1", "--seed", "3"}).json();
        QStringList statuses;
        for (const auto& row : result["students"].toArray())
            statuses.append(row.toObject().value("status").toString());
        QCOMPARE(statuses, (QStringList{"ok", "compile-error", "exception", "timeout", "flood",
                                        "no-player", "ok"}));
        QCOMPARE(result["students"][0]["steps"], result["yardsticks"][2]["steps"]);
        QCOMPARE(result["students"][6]["flags"], QJsonArray{"size"});
        VERIFY_HAS(result["students"][5]["reason"].toString(), "f.txt");

        std::array<QProcess, 2> busy;
        for (QProcess& process : busy)
            process.start("sh", {"-c", "while :; do :; done"});
        const QJsonObject loaded = graded(path, {"--jobs", "2", "--seed", "3"},
                                          {"XDG_CACHE_HOME=" + scratchPath("other cache")})
                                       .json();
        for (QProcess& process : busy) {
            process.kill();
            process.waitForFinished();
        }
        QCOMPARE(loaded, result);
        QCOMPARE(graded(path, {"--seed", "3"}).json(), result);
    }

    void aRegradePlaysOnlyWhatChanged() {
        scratchFile("regrade/a.py", pythonRabbit("return random.choice(Direction.ALL)"));
        scratchFile("regrade/b/one.py", still());
        scratchFile("regrade/b/two.py", dodger());
        const QJsonObject first = graded(scratchPath("regrade"), {"--seed", "1"}).json();
        QCOMPARE(first["students"][0]["flags"], QJsonArray{"unrepeatable"});
        VERIFY_HAS(first["students"][1]["why"].toString(), "Graded one.py, not two.py");
        const QJsonObject second = graded(scratchPath("regrade"), {"--seed", "1", "--choose", "b=two.py"}).json();
        // Played again, a rabbit with its own random numbers would lose other hunts.
        QCOMPARE(second["students"][0], first["students"][0]);
        QVERIFY(second["students"][1]["wins"].toInt() > 150);
    }

    void theCacheForgetsWhatHasGoneUnusedLongest() {
        const QDir cache(scratchPath("full cache/warren/grades"));
        for (const int age : {1, 2, 3}) {
            QFile result(scratchFile("full cache/warren/grades/" + QString::number(age), {}));
            QVERIFY(result.resize(CachedResult::mostBytes * 2 / 5));
            QVERIFY(result.open(QIODevice::ReadWrite));
            QVERIFY(result.setFileTime(QDateTime::currentDateTimeUtc().addDays(-age),
                                       QFileDevice::FileModificationTime));
        }
        gradeClass("rabbit", folderOf({{"a.py", still()}}), {},
                   {"XDG_CACHE_HOME=" + scratchPath("full cache")});
        QVERIFY(cache.exists("1") && cache.exists("2") && !cache.exists("3"));
        QCOMPARE(cache.entryList(QDir::Files).size(), 3);
    }

    void aClassAndOnePlayerAreNotMixedUp() {
        const QString zip =
            scratchFile("two.zip", zipOf({{"ann_1_1_r.py", still()}, {"bob_2_2_r.py", still()}}));
        VERIFY_HAS(runWarren({"grade", "rabbit", "--player", zip}).err, "--class");
        VERIFY_HAS(graded(scratchFile("one.py", still())).err, "one program");
    }

    void withoutConfinementItNeedsAGoAhead() {
        scratchFile("open/a.txt", "");
        const QStringList command{"grade",   "rabbit", "--class", scratchPath("open"),
                                  "--games", "10"};
        const Run refused = runWarrenWithNoSandbox(command, {});
        QCOMPARE(refused.status, 2);
        VERIFY_HAS(refused.err, "--unconfined");
        QCOMPARE(runWarrenWithNoSandbox(command + QStringList("--unconfined"), {}).status, 0);
    }

    void namesStayTextInReports() {
        const QString path = scratchFile(
            "names.zip", zipOf({{"Núñez, José.py", still()},
                                {"=1+1.py", still()},
                                {"<b>\"%2.py", pythonRabbit("raise Exception('<script>')")}}));
        const Run run = graded(path, {"--format", "csv", "--feedback", scratchPath("pages")});
        QVERIFY(run.bytes.startsWith("\xEF\xBB\xBF\"student\","));
        for (const char* field :
             {"\r\n\"Núñez, José\",", "\r\n\"'=1+1\",\"\",\"'=1+1.py\",", "\r\n\"<b>\"\"%2\","})
            VERIFY_HAS(run.out, field);
        QCOMPARE(QDir(scratchPath("pages")).entryList(QDir::Files).size(), 3);
        const QString page = textOf(scratchPath("pages/_b___2.html"));
        VERIFY_HAS(page, "<h1>&lt;b&gt;&quot;%2</h1>");
        VERIFY_HAS(page, "&lt;script&gt;");
        VERIFY_HAS(page, "width:0.0%");
    }

    void gradescopeAlwaysGetsAValidFile() {
        scratchFile("submission/rabbit.py", dodger());
        const QStringList command{"grade",    "rabbit",    "--player", scratchPath("submission"),
                                  "--games",  "100",       "--points", "10",
                                  "--format", "gradescope"};
        const QJsonObject good = runWarren(command).json();
        QCOMPARE(good["score"].toDouble(),
                 gradeOf("rabbit", "dodger", 100)["wins"].toDouble() / 10);
        QCOMPARE(good["tests"][0]["status"], "passed");
        QCOMPARE(good["tests"][0]["max_score"], 10);
        QVERIFY(good["leaderboard"][0]["value"].toDouble() > 80);
        scratchFile("submission/rabbit.py", pythonRabbit("("));
        const QJsonObject broken = runWarren(command).json();
        QCOMPARE(broken["score"], 0);
        QCOMPARE(broken["tests"][0]["status"], "failed");
        VERIFY_HAS(broken["output"].toString(), "does not compile");
    }
};

WARREN_TEST(ClassTest)

} // namespace warren::test

#include "ClassTest.moc"
