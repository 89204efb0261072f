#include "core/Files.h"
#include "support/Desk.h"

#include <QFileDialog>
#include <QSettings>

namespace warren::test {

/// The files that a person saves, opens and exports.
class FileMenuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedFileAlwaysEndsInItsOwnSuffix_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        QTest::newRow("a dot") << "actionSaveGame"
                               << "try v1.2"
                               << "try v1.2.warren";
        QTest::newRow("another type") << "actionExport"
                                      << "slide.jpg"
                                      << "slide.jpg.png";
        QTest::newRow("capitals") << "actionExport"
                                  << "SLIDE.PNG"
                                  << "SLIDE.PNG";
    }

    void aSavedFileAlwaysEndsInItsOwnSuffix() {
        QFETCH(const QString, action);
        QFETCH(const QString, typed);
        QFETCH(const QString, saved);
        const Desk desk;
        desk.choose("puzzleAction");
        desk.answerFileDialog(scratchPath(typed));
        desk.choose(action);
        QVERIFY(QFile::exists(scratchPath(saved)));
        VERIFY_HAS(desk.notice(), saved);
    }

    void anAddedSuffixNeverReplacesAFileUnasked() {
        const Desk desk;
        desk.choose("puzzleAction");
        const QString path = scratchFile("old v1.2.warren", "precious");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            desk.answerFileDialog(scratchPath("old v1.2"));
            desk.answerQuestion(answer);
            desk.choose("actionSaveGame");
            QCOMPARE(textOf(path) == "precious", answer == QMessageBox::No);
        }
    }

    void savingStartsFromTheLastNameOrAFolderThatExists() {
        const Desk desk;
        desk.choose("puzzleAction");
        const auto suggestion = [&] {
            QString path;
            desk.onDialog<QFileDialog>([&](QFileDialog& dialog) {
                path = dialog.selectedFiles().value(0);
                dialog.reject();
            });
            desk.choose("actionSaveGame");
            return path;
        };
        QSettings().setValue("files/folder", scratchPath("unplugged"));
        QCOMPARE(suggestion(), QDir::home().filePath("puzzle-classic.warren"));
        desk.answerFileDialog(scratchPath("mine"));
        desk.choose("actionSaveGame");
        QCOMPARE(suggestion(), scratchPath("mine.warren"));
        desk.enterId("puzzle:switch");
        QCOMPARE(suggestion(), scratchPath("puzzle-switch.warren"));
    }

    void savingOpeningAndExporting() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.press({"Up", "Left"});
        QVERIFY(desk.settle());
        const Record saved = desk.timeline().record();
        desk.answerFileDialog(scratchPath("my gäme"));
        desk.choose("actionSaveGame");
        desk.answerFileDialog(scratchPath("board"));
        desk.choose("actionExport");
        QCOMPARE(QImage(scratchPath("board.png")).width(), 2048);

        desk.choose("demonAction");
        desk.drop(scratchFile("cut.warren",
                              readFile(scratchPath("my gäme.warren"), megabyte).chopped(20)));
        VERIFY_HAS(desk.notice(), "cut off");
        QCOMPARE(desk.game().board().id, "demon:straight");
        desk.drop(scratchPath("my gäme.warren"));
        QCOMPARE(desk.timeline().record(), saved);
        QCOMPARE(desk.timeline().cursor(), 2);
    }

    void openingARecordNeverRunsItsProgram() {
        const Desk desk;
        desk.window->open(sourcePath("tests/data/v1/rabbit.warren"));
        desk.click("replay");
        QVERIFY(!desk.game().isBusy());
        desk.click("reset");
        QCOMPARE(desk.timeline().record().player.name(), "random");
    }
};

WARREN_TEST(FileMenuTest)

} // namespace warren::test

#include "FileMenuTest.moc"
