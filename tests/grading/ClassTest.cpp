#include "classroom/download/Download.h"
#include "games/Catalog.h"
#include "grading/batch/CachedResult.h"
#include "support/Classes.h"
#include "support/OldKernel.h"
#include "support/Rabbits.h"

#include <QProcess>

#include <archive.h>
#include <archive_entry.h>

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

    static QByteArray archiveOf(const Files& files, int (*setFormat)(archive*),
                                const char* options) {
        QByteArray bytes(2 * megabyte, 0);
        std::size_t used = 0;
        archive* writer = archive_write_new();
        setFormat(writer);
        archive_write_set_options(writer, options);
        archive_write_set_bytes_in_last_block(writer, 1);
        archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
        for (const auto& [path, contents] : files) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, qPrintable(path));
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_entry_set_size(entry, contents.size());
            archive_write_header(writer, entry);
            archive_write_data(writer, contents.data(), contents.size());
            archive_entry_free(entry);
        }
        archive_write_free(writer);
        return bytes.left(static_cast<qsizetype>(used));
    }

    /// Returns a zip that is not compressed, so that a test can find each file's bytes in it.
    static QByteArray storedZipOf(const Files& files) {
        return archiveOf(files, archive_write_set_format_zip, "compression=store");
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

    void aDownloadCutAnywhereIsRefused() {
        const QByteArray own = zipOf({{"rabbit.py", still()}});
        const QByteArray zip = storedZipOf({{"ann.zip", own}, {"bob.py", dodger()}});
        QVERIFY(zip.contains(own));
        QCOMPARE(picks(scratchFile("cut.zip", zip)).size(), 2);
        for (qsizetype size = 1; size < zip.size(); size += 7)
            VERIFY_HAS(errorOf([&] { picks(scratchFile("cut.zip", zip.left(size))); }), "cut off");
        const Run run = graded(scratchFile("cut.zip", zip.left(zip.indexOf(own) + own.size())));
        QCOMPARE(run.status, 2);
        VERIFY_HAS(run.err, "cut off");
    }

    void aTarCutBetweenFilesIsRefused() {
        const QByteArray tar = archiveOf({{"ann.py", still()}, {"bob.py", still()}},
                                         archive_write_set_format_ustar, "");
        QCOMPARE(picks(scratchFile("cut.tar", tar)).size(), 2);
        VERIFY_HAS(errorOf([&] { picks(scratchFile("cut.tar", tar.left(1024))); }), "cut off");
    }

    void aZip64IsNotTakenForDamage() {
        const QByteArray zip = archiveOf({{"ann.py", still()}, {"bob.py", still()}},
                                         archive_write_set_format_zip, "zip64");
        QVERIFY(zip.contains("PK\6\6"));
        QCOMPARE(picks(scratchFile("long.zip", zip)).size(), 2);
    }

    void noChangedByteLosesWorkUnnoticed() {
        const QByteArray zip =
            zipOf({{"ann.py", still()}, {"bob.zip", zipOf({{"r.py", still()}})}});
        const Cancel never;
        int unreadable = 0;
        for (qsizetype change = 0; change < zip.size() * 8; ++change) {
            QByteArray damaged = zip;
            damaged[change / 8] = static_cast<char>(zip[change / 8] ^ (1 << change % 8));
            std::optional<Download> download;
            const QString path = scratchFile("changed.zip", damaged);
            if (!errorOf([&] { download.emplace(path, nullptr, never); }).isEmpty())
                continue;
            const QByteArray where = "bit " + QByteArray::number(change);
            QVERIFY2(download && download->submissions().size() == 2, where);
            for (const ListedWork& work : download->submissions()) {
                const bool isUnread = !work.unread.isEmpty() && work.unread[0].isOurs;
                QVERIFY2(isUnread || download->filesOf(work).value(0).text == still(), where);
                unreadable += isUnread ? 1 : 0;
            }
        }
        QVERIFY(unreadable > 1000);
    }

    void workThatCannotBeReadHasNoMark() {
        const Files own{{"rabbit.py", still()}};
        QByteArray zip = storedZipOf({{"a.py", still() + "# damage here"},
                                      {"b.zip", zipOf(own).chopped(30)},
                                      {"c.zip", zipOf(own, true)},
                                      {"d.py", still() + QByteArray(sourceFileLimit, '#')},
                                      {"e.zip", zipOf({{"../rabbit.py", still()}})},
                                      {"f/essay.pdf", "damage here"},
                                      {"f/rabbit.py", still()}});
        const QString path = scratchFile("class.zip", zip.replace("damage here", "damage HERE"));
        const Run run = graded(path, {"--strict"});
        QCOMPARE(run.status, 3);
        QCOMPARE(column(run.json(), "status"), QStringList(5, "unreadable") << "ok");
        QCOMPARE(column(run.json(), "mark").first(5), QStringList(5, "null"));
        QVERIFY(run.json()["students"][5]["unread"].toArray().isEmpty());
    }

    void oneStudentsUnreadHelperIsNoCompileError() {
        QByteArray zip = storedZipOf(
            {{"Rabbit.java", javaRabbit("new Helper();")}, {"Helper.java", "class Helper { }"}});
        const QString path = scratchFile("own.zip", zip.replace("class Helper", "class HELPER"));
        const FoundPlayer found = findPlayerAt(path, &catalog::game("rabbit"), Cancel());
        QVERIFY(!found.source && found.obstacle && found.obstacle->isEnvironmentFailure());
        VERIFY_HAS(errorOf([&] { sourcesAt(path, Cancel()); }), "Helper.java: The archive is cut");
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
        const QJsonObject second =
            graded(scratchPath("regrade"), {"--seed", "1", "--choose", "b=two.py"}).json();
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
