#include "core/Files.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "support/Desk.h"
#include "support/Rabbits.h"
#include "ui/common/Store.h"
#include "ui/common/Theme.h"
#include "ui/page/ResultsDialog.h"
#include "ui/play/SeenBoards.h"

#include <QProcess>
#include <QSettings>

#include <csignal>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace warren::test {

/// What the window remembers. A Desk that ends without close() stands for a killed Warren.
class MemoryTest : public QObject {
    Q_OBJECT

    static Timeline finished(const QString& id) {
        return catalog::replay(ComputerPlayer::best(catalog::gameOf({id})).play({id}));
    }

    static void clearResults(const Desk& desk) {
        desk.onDialog<ResultsDialog>([&](ResultsDialog& dialog) {
            desk.answerQuestion(QMessageBox::Yes);
            desk.click("clear");
            dialog.reject();
        });
        desk.choose("actionResults");
    }

    static void setReadOnly(const QString& folder, bool isReadOnly) {
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner |
                                          (isReadOnly ? QFile::Permissions() : QFile::WriteOwner));
    }

    /// Root ignores permissions unless it gives up its rights. That binds this thread, and those
    /// that it starts afterwards.
    static void obeyPermissions([[maybe_unused]] bool obeys) {
#ifdef Q_OS_LINUX
        __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
        std::array<__user_cap_data_struct, 2> rights{};
        syscall(SYS_capget, &header, rights.data());
        rights[0].effective = obeys ? 0 : rights[0].permitted;
        syscall(SYS_capset, &header, rights.data());
#endif
    }

private Q_SLOTS:
    void everythingComesBackAfterAKill() {
        const QString program = scratchFile("Zoë's work/my rabbit.py", pythonRabbit("pass"));
        Record hunt;
        {
            const Desk desk;
            desk.window->open(program);
            QTRY_VERIFY_WITH_TIMEOUT(!desk.game().isBusy(), 60'000);
            desk.game().seek(3);
            hunt = desk.timeline().record();
            QTest::keyClicks(&desk.find<CodeEditor>("editor"), "#unsaved");
            desk.choose("actionDarkTheme");
            desk.choose("actionMotion");
            desk.choose("demonAction");
            desk.setFastest();
            desk.press({"Down", "Up"});
            QTest::qWait(600);
        }
        theme::apply(theme::Choice::Light);
        const Desk desk(Desk::Memory::Kept);
        VERIFY_HAS(desk.label("narration"), "Beamed north to room 2. Free.");
        QCOMPARE(desk.find<QSlider>("speed").value(), 100);
        QVERIFY(theme::isDark() && !desk.find<QAction>("actionMotion").isChecked());
        desk.choose("rabbitAction");
        QCOMPARE(desk.timeline().record(), hunt);
        QCOMPARE(desk.timeline().cursor(), 3);
        QCOMPARE(desk.find<CodePanel>("codePanel").path(), program);
        VERIFY_HAS(desk.find<CodeEditor>("editor").text(), "#unsaved");
        QCOMPARE(QSettings().value("files/recent").toStringList(), QStringList(program));
    }

    void aGameKilledWhileItRunsComesBackNearWhereItWas() {
        {
            const Desk desk;
            desk.choose("rabbitAction");
            desk.choosePlayer("champion");
            desk.window->open("rabbit:22x22:1");
            QTest::qWait(400);
            desk.click("run");
            const QString path = store::pathOf("rabbit.warren");
            QTRY_VERIFY_WITH_TIMEOUT(recordfile::open(path).cursor() >= 5, 20'000);
            QVERIFY(desk.game().isRunning());
        }
        const Desk desk(Desk::Memory::Kept);
        QVERIFY(desk.timeline().cursor() >= 5 && !desk.timeline().atEnd());
    }

    void aBoardOnceSeenIsAssistedUntilTheResultsAreCleared() {
        const auto isAssistedOn = [](const Desk& desk, const QString& id) {
            desk.enterId(id);
            return desk.timeline().record().assisted;
        };
        {
            const Desk desk;
            desk.choose("demonAction");
            QVERIFY(!isAssistedOn(desk, "demon:5x5:1"));
            desk.press({"Down"});
            QVERIFY(!isAssistedOn(desk, "demon:5x5:2"));
            desk.press({"Ctrl+T", "Ctrl+T"});
            QVERIFY(!isAssistedOn(desk, "demon:5x5:3"));
            QVERIFY(isAssistedOn(desk, "demon:5x5:1"));
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        QVERIFY(isAssistedOn(desk, "demon:5x5:2"));
        QVERIFY(!isAssistedOn(desk, "demon:5x5:3"));
        clearResults(desk);
        QVERIFY(!isAssistedOn(desk, "demon:5x5:2"));
    }

    void aClearedGameCountsAgainOnlyIfItIsPlayedAgain() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.setFastest();
        for (int round = 0; round < 2; ++round) {
            desk.press({"Ctrl+R", "Left", "Ctrl+Z", "Up", "W"});
            desk.clickTile({0, 0});
            desk.clickTile({0, 1});
            QVERIFY(desk.settle());
            QCOMPARE(desk.label("tally"), "At the first try, you won 1 of 1 game. Your best on "
                                          "this board is the shortest solution.");
            clearResults(desk);
            desk.press({"F7", "F8"});
            QVERIFY(desk.settle());
            QCOMPARE(desk.label("tally"), "");
        }
    }

    void aGameSavedBeforeItsProgramRanIsPlayedLater() {
        const Desk desk;
        desk.choose("rabbitAction");
        const QString program = scratchFile("late/rabbit.py", pythonRabbit("pass"));
        desk.game().open(catalog::replay({{"rabbit:9x9:1"}, PlayerId::program(program)}),
                         PlayerChoice::program(program));
        desk.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(desk.timeline().length() > 0, 60'000);
    }

    void oneDamagedFileCostsNothingElse() {
        {
            const Desk desk;
            desk.choose("demonAction");
            desk.press({"Down"});
            desk.window->close();
        }
        writeFile(store::pathOf("puzzle.warren"), "{ damaged");
        writeFile(store::pathOf("results.json"), "damaged");
        const Desk desk(Desk::Memory::Kept);
        QCOMPARE(desk.label("summary"), "Points spent: 3");
        VERIFY_HAS(desk.notice(), "results.json.unread");
        desk.choose("puzzleAction");
        VERIFY_HAS(desk.notice(), "puzzle.warren.unread");
        QCOMPARE(textOf(store::pathOf("puzzle.warren.unread")), "{ damaged");
    }

    void everyDamagedFileIsReportedAndKept() {
        QSettings().clear();
        const QString settings = QSettings().fileName();
        const QByteArray damaged = "[General]\nspeed=77\ncut off here\n[window]\ngame=demon\n";
        QDir(store::pathOf({})).removeRecursively();
        writeFileAndFolder(settings, damaged);
        writeFileAndFolder(store::pathOf("demon.warren"), "{ damaged");
        writeFile(store::pathOf("results.json"), "damaged");
        {
            const Desk desk(Desk::Memory::Kept);
            VERIFY_HAS(desk.notice(), QFileInfo(settings).fileName() + ".unread");
            VERIFY_HAS(desk.notice(), "results.json.unread");
            VERIFY_HAS(desk.notice(), "demon.warren.unread");
            QCOMPARE(textOf(settings + ".unread"), damaged);
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        QCOMPARE(desk.notice(), "");
        QCOMPARE(desk.find<QSlider>("speed").value(), 77);
    }

    void aFullDiskIsReportedAndLosesNothing() {
        NOT_ON_WINDOWS("Nothing there can limit the size of a file.");
#ifdef Q_OS_LINUX
        const Desk desk;
        desk.choose("demonAction");
        desk.press({"Down"});
        QTest::qWait(600);
        const QString before = textOf(store::pathOf("demon.warren"));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        desk.press({"Left"});
        const bool wasReported =
            QTest::qWaitFor([&] { return desk.notice().contains("Cannot save"); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(wasReported);
        QCOMPARE(textOf(store::pathOf("demon.warren")), before);
#endif
    }

    void aReadOnlyFolderIsReportedAndSavingResumesAfterIt() {
        NOT_ON_WINDOWS("A read-only folder can be written to there.");
        obeyPermissions(true);
        const auto restore = qScopeGuard([] { obeyPermissions(false); });
        const Desk desk;
        desk.choose("demonAction");
        const QString path = store::pathOf("demon.warren");
        QTRY_VERIFY(QFile::exists(path));
        const auto unlock = qScopeGuard([] { setReadOnly(store::pathOf({}), false); });
        for (int round = 0; round < 2; ++round) {
            const Record saved = recordfile::open(path).record();
            setReadOnly(store::pathOf({}), true);
            desk.press({round == 0 ? "Down" : "Left"});
            QTRY_VERIFY(desk.notice().contains("Permission denied"));
            QCOMPARE(recordfile::open(path).record(), saved);
            desk.click("dismiss");

            setReadOnly(store::pathOf({}), false);
            desk.press({round == 0 ? "Right" : "Up"});
            QTRY_COMPARE(recordfile::open(path).record(), desk.timeline().record());
        }
    }

    void aKillDuringASaveLeavesTheOldGameOrTheNew() {
        if (platform::isWindows || platform::isMac)
            QSKIP("It watches for the save in /proc.");
        const QString path = scratchPath("saves/game.warren");
        QDir().mkpath(scratchPath("saves"));
        const auto command = [&](int round) {
            return QStringList{"run",      round % 2 == 0 ? "demon:40x40:1" : "demon:40x40:2",
                               "--player", "random",
                               "--save",   path};
        };
        QList<Record> whole;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(runWarren(command(round)).status, 0);
            whole.append(recordfile::open(path).record());
        }
        int killedInMidSave = 0;
        for (int round = 0; round < 200 && killedInMidSave < 10; ++round) {
            QProcess warren;
            warren.setStandardOutputFile(QProcess::nullDevice());
            warren.start(WARREN_PROGRAM, command(round));
            const auto isSaving = [&] {
                const auto open = QDir(QString("/proc/%1/fd").arg(warren.processId()))
                                      .entryInfoList(QDir::Files | QDir::System);
                return std::any_of(open.begin(), open.end(), [](const QFileInfo& file) {
                    return file.symLinkTarget().contains("/saves/");
                });
            };
            while (!isSaving() && !warren.waitForFinished(0)) {
            }
            killedInMidSave += warren.state() == QProcess::Running ? 1 : 0;
            warren.kill();
            warren.waitForFinished();
            QVERIFY(whole.contains(recordfile::open(path).record()));
        }
        QCOMPARE(killedInMidSave, 10);
    }

    void twoCopiesKeepEachOthersResults() {
        QFile::remove(store::pathOf("results.json"));
        std::array<Results, 2> copies;
        for (int game = 0; game < 6; ++game)
            copies[game % 2].add(finished(QString("demon:3x3:%1").arg(game % 5)));
        copies[0].reload();
        QCOMPARE(copies[0].tally("demon", "champion").games, 5);
        copies[1].clear();
        copies[0].reload();
        QVERIFY(copies[0].table().isEmpty());
    }

    void versionOneResultsKeepOpeningAndNewerOnesAreLeftAlone() {
        writeFileAndFolder(store::pathOf("results.json"),
                           readFile(sourcePath("tests/data/v1/results.json"), megabyte));
        Results results;
        results.reload();
        QCOMPARE(
            results.describe({{"puzzle:classic"}}),
            "At the first try, you won 2 of 2 games (1 with help). Your best on this board is the "
            "shortest solution.");
        QCOMPARE(results.stars({"puzzle:classic"}).value, 3);
        QVERIFY(results.stars({"puzzle:switch"}).assisted);
        QCOMPARE(results.stars({"puzzle:pair"}).value, 0);
        QCOMPARE(results.table()[0].second[1][0],
                 "Your best at " + catalog::titleOf({"puzzle:classic"}));
        writeFile(store::pathOf("results.json"), R"({"version": 2})");
        VERIFY_HAS(errorOf([&] { results.add(finished("demon:3x3:1")); }), "newer Warren");
        QCOMPARE(textOf(store::pathOf("results.json")), R"({"version": 2})");
    }

    void versionOneSettingsKeepOpening() {
        QSettings().clear();
        const QSettings stored(sourcePath("tests/data/v1/warren.conf"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys())
            QSettings().setValue(key, stored.value(key));
        QDir(store::pathOf({})).removeRecursively();
        const Desk desk(Desk::Memory::Kept);
        QCOMPARE(desk.game().board().id, "puzzle:classic");
        QCOMPARE(desk.find<QSlider>("speed").value(), 51);
        QVERIFY(theme::isDark());
        QVERIFY(seen::has({"rabbit:22x22:7"}) && !seen::has({"rabbit:22x22:8"}));
    }
};

WARREN_TEST(MemoryTest)

} // namespace warren::test

#include "MemoryTest.moc"
