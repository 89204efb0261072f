#include "core/Files.h"
#include "support/Coder.h"
#include "support/Rabbits.h"
#include "ui/common/Store.h"

#include <QTextBlock>

namespace warren::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static QStringList gradesListed(const Desk& desk) {
        auto& list = desk.find<QTreeWidget>("versions");
        QStringList grades;
        for (int row = 0; row < list.topLevelItemCount(); ++row)
            grades.append(list.topLevelItem(row)->text(2));
        return grades;
    }

private Q_SLOTS:
    void versionsAreKeptComparedAndRestored() {
        const QString still = pythonRabbit("pass");
        const QString dodger = textOf(sourcePath("tests/players/dodger.py"));
        const QString path = scratchFile("versions/rabbit.py", still.toUtf8());
        QStringList grades;
        {
            const Coder desk("rabbit:22x22:2", path);
            QVERIFY(desk.grade(40));
            grades.prepend(desk.label("score"));
            QVERIFY(desk.run(still + "# Only run\n") && desk.run(still + "# Only run\n"));
            grades.prepend({});
            desk.window->close();
        }
        const Coder desk(Desk::Memory::Kept);
        desk.editor().replaceText(dodger);
        QVERIFY(desk.grade(40));
        grades.prepend(desk.label("score"));
        VERIFY_HAS(desk.label("details"), "Compared with Version 1");
        desk.choose("actionHistory");
        QCOMPARE(gradesListed(desk), grades);
        auto& chart = desk.find<ProgressChart>("progressChart");
        QCOMPARE(chart.points().size(), 2);
        QVERIFY(chart.placeOf(1).y() < chart.placeOf(0).y());

        desk.press({"Down"});
        auto& changes = desk.find<DiffView>("changes");
        QCOMPARE(desk.label("chosenVersion"), "Version 2, compared with");
        QCOMPARE(changes.extraSelections().size(), 1);
        QCOMPARE(changes.extraSelections()[0].cursor.block().text(), "# Only run");
        desk.select("otherVersion", "Version 3");
        VERIFY_HAS(changes.text(), "class Dodger");
        desk.click("compareVersions");
        QVERIFY(desk.waitForGrade());
        VERIFY_HAS(desk.label("headline"), "Version 2 on");
        VERIFY_HAS(desk.label("details"), "Compared with Version 3");
        VERIFY_HAS(desk.label("details"), "really worse");
        Coder::clickRow(desk.find<QListWidget>("thumbnails"), 0);
        QVERIFY(desk.finish());
        QCOMPARE(desk.timeline().record().code.value(0).text, still + "# Only run\n");

        desk.editor().replaceText("never run (");
        desk.choose("actionHistory");
        QCOMPARE(gradesListed(desk), (QStringList{grades[0], grades[2], grades[2]}));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.placeOf(0).toPoint());
        desk.click("restoreVersion");
        QVERIFY(desk.finish() && desk.editor().isVisible());
        QCOMPARE(textOf(path), still);
        QCOMPARE(desk.timeline().record().code.value(0).text, still);
        const QList<Version> versions = History(path).versions();
        QCOMPARE(versions.size(), 4);
        QCOMPARE(versions.last().files[0].text, "never run (");
    }

    void aHelperIsRestoredTooAndNothingIsLost() {
        const QString helper = scratchFile("helped/words.py", "WORD = 'old'\r\n");
        const Coder desk("rabbit:22x22:2",
                         scratchFile("helped/rabbit.py", pythonRabbit("pass", "import words")));
        writeFile(helper, "WORD = 'new'\r\n");
        QVERIFY(desk.run(pythonRabbit("pass")));
        desk.choose("actionHistory");
        desk.press({"End"});
        desk.click("restoreVersion");
        QCOMPARE(readFile(helper, megabyte), "WORD = 'old'\r\n");
        QCOMPARE(History(scratchPath("helped/rabbit.py")).versions().last().files[1].text,
                 "WORD = 'new'\n");
    }

    void theOldestVersionsGoButTheBestStays() {
        const History history(scratchPath("many/rabbit.py"));
        const auto filesOf = [](int number) {
            return QList<SourceFile>{{"rabbit.py", "rabbit.py", QString::number(number)}};
        };
        for (int number = 0; number < History::mostVersions + 5; ++number) {
            history.keep(filesOf(number), GradeSummary{number == 1 ? 0.9 : 0.5, 10});
            QTest::qSleep(number < 10 ? 2 : 0);
        }
        const QList<Version> versions = history.versions();
        QCOMPARE(versions.size(), History::mostVersions);
        QVERIFY(versions[0].hasSameFiles(filesOf(1)) && versions[1].hasSameFiles(filesOf(6)));
    }

    void aStoredVersionOpensAndDamageCostsOnlyItself() {
        const QString path = scratchPath("stored/rabbit.py");
        const QString folder = store::pathOf("history/" + store::digestOf(path.toUtf8()));
        const QByteArray stored = readFile(sourcePath("tests/data/v1/version.json"), megabyte);
        const auto with = [&](const char* old, const char* fresh) {
            return QByteArray(stored).replace(old, fresh);
        };
        writeFileAndFolder(folder + "/sound.json", stored);
        writeFile(folder + "/cut.json", stored.left(200));
        writeFile(folder + "/outside.json", with("\"path\": \"", "\"path\": \"/"));
        writeFile(folder + "/newer.json", with("\"version\": 1", "\"version\": 2"));
        QStringList troubles;
        const QList<Version> versions = History(path).versions(&troubles);
        QCOMPARE(versions.size(), 1);
        VERIFY_HAS(versions[0].files[0].text, "Très calme");
        QCOMPARE(versions[0].summary, (GradeSummary{0.25, 200, "rabbit", "22x22"}));
        QCOMPARE(troubles.size(), 3);
        QCOMPARE(
            QDir(folder).entryList(QDir::Files),
            (QStringList{"cut.json.unread", "newer.json", "outside.json.unread", "sound.json"}));
    }
};

WARREN_TEST(HistoryTest)

} // namespace warren::test

#include "HistoryTest.moc"
