#include "support/Coder.h"
#include "support/Rabbits.h"
#include "ui/common/Store.h"
#include "ui/workspace/history/History.h"

#include <QInputDialog>
#include <QSignalSpy>

namespace warren::test {

/// A project of several files: its classes, its errors, and what happens when its folder moves.
class WorkspaceTest : public QObject {
    Q_OBJECT

    static constexpr auto field = "rabbit:22x22:2";
    static constexpr int patience = 60'000;

    static void chooseWithName(const Coder& desk, const QString& action, const QString& name) {
        desk.onDialog<QInputDialog>([name](QInputDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), name);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        desk.choose(action);
    }

    static QString firstPrinted(const Desk& desk) {
        return desk.timeline().record().printed.value(0).trimmed();
    }

private Q_SLOTS:
    void anErrorsLinkOpensTheHelperWhichCanBeEdited() {
        const QString helper = scratchFile(
            "linked/Helper.java", "class Helper {\n\n    static int one() { return 1 }\n}\n");
        const QString player =
            scratchFile("linked/Rabbit.java", javaRabbit("System.out.println(Helper.one());"));
        const Coder desk(field, helper);
        QCOMPARE(desk.workspace().project().path(), player);
        QCOMPARE(desk.label("fileName"), "linked/Helper.java");

        desk.clickTab("Rabbit.java");
        VERIFY_HAS(desk.problems().toPlainText(), "Helper.java, line 3");
        desk.problems().setFocus();
        desk.press({"Tab", "Return"});
        QCOMPARE(desk.sheets().currentFile()->path(), helper);
        QCOMPARE(desk.sheets().currentFile()->cursorLine(), 3);
        desk.retype("1 }", "7; }");
        desk.press({"F5"});
        QVERIFY(desk.finish());
        QCOMPARE(firstPrinted(desk), "7");
        QVERIFY(desk.problems().isHidden());
    }

    void aClassIsCreatedRenamedAndRemoved_data() {
        QTest::addColumn<QString>("main");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("Java") << "Rabbit.java"
                              << javaRabbit(R"(new Map(); System.out.println("Map");)") << ".java";
        QTest::newRow("Python") << "rabbit.py"
                                << pythonRabbit("Map(); print('Map')", "from Map import Map")
                                << ".py";
        QTest::newRow("C++") << "Rabbit.cpp"
                             << "#include <cstdio>\n#include \"Map.h\"\n" +
                                    cppRabbit(R"(Map(); std::puts("Map");)")
                             << ".h";
    }

    void aClassIsCreatedRenamedAndRemoved() {
        QFETCH(const QString, main);
        QFETCH(const QByteArray, source);
        QFETCH(const QString, suffix);
        const QString path = scratchFile("classes" + suffix + '/' + main, source);
        const QDir folder = QFileInfo(path).dir();
        const Coder desk(field, path);
        chooseWithName(desk, "actionNewClass", "my map");
        VERIFY_HAS(desk.notice(), "only letters, digits");
        chooseWithName(desk, "actionNewClass", "Map");
        QCOMPARE(desk.sheets().currentFile()->path(), folder.filePath("Map" + suffix));
        chooseWithName(desk, "actionNewClass", "Map");
        VERIFY_HAS(desk.notice(), "already a file");

        chooseWithName(desk, "actionRenameClass", "Chart");
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"Chart" + suffix, main}));
        desk.press({"F5"});
        QVERIFY(desk.finish());
        QVERIFY2(firstPrinted(desk) == "Map", qPrintable(desk.problems().toPlainText()));

        desk.clickTab(main);
        const qsizetype versions = History(path).versions().size();
        chooseWithName(desk, "actionRenameClass", "Hazel");
        const QString renamed = folder.filePath("Hazel." + QFileInfo(main).suffix());
        QCOMPARE(History(renamed).versions().size(), versions);
        desk.press({"F5"});
        QVERIFY(desk.finish());
        QCOMPARE(desk.timeline().record().player.name(), renamed);
        QCOMPARE(firstPrinted(desk), "Map");
        QVERIFY(!desk.find<QAction>("actionRemoveClass").isEnabled());

        desk.clickTab("Chart" + suffix);
        desk.choose("actionRemoveClass");
        if (platform::isWindows && !QFile::moveToTrash(scratchFile("litter", ""))) {
            VERIFY_HAS(desk.notice(), "Cannot move Chart");
            QCOMPARE(folder.entryList(QDir::Files).size(), 2);
            QSKIP("Wine has no trash, so the file is kept.");
        }
        VERIFY_HAS(desk.notice(), "now in your computer's trash");
        QCOMPARE(folder.entryList(QDir::Files).size(), 1);
        QCOMPARE(desk.sheets().files().size(), 1);
    }

    void errorsAreUnderlinedWhileTypingAndNothingRuns_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Java") << "Rabbit.java" << javaRabbit("System.out.println(12);");
        QTest::newRow("Python") << "rabbit.py" << pythonRabbit("print(12)");
        QTest::newRow("C++") << "Rabbit.cpp"
                             << "#include <cstdio>\n" + cppRabbit(R"(std::printf("%d", 12);)");
    }

    void errorsAreUnderlinedWhileTypingAndNothingRuns() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        const Coder desk(
            field,
            scratchFile(QString("typing%1/").arg(name.size() + source.size()) + name, source));
        QSignalSpy runs(&desk.game(), &GameController::loaded);
        desk.retype("12", "34 +");
        QTRY_COMPARE_WITH_TIMEOUT(Coder::underlinedIn(desk.editor()).size(), 1, patience);
        VERIFY_HAS(Coder::underlinedIn(desk.editor())[0], "34 +");
        desk.retype("34 +", "56");
        QTRY_VERIFY_WITH_TIMEOUT(desk.problems().isHidden(), patience);
        QVERIFY(Coder::underlinedIn(desk.editor()).isEmpty());
        VERIFY_HAS(textOf(desk.workspace().project().path()), "56");
        QCOMPARE(runs.size(), 0);
        QCOMPARE(firstPrinted(desk), "12");
    }

    void editsAndHistoryFollowAFolderThatIsMoved_data() {
        QTest::addColumn<bool>("isMovedWhileOpen");
        QTest::newRow("while closed") << false;
        QTest::newRow("while open") << true;
    }

    void editsAndHistoryFollowAFolderThatIsMoved() {
        QFETCH(const bool, isMovedWhileOpen);
        const QString moved = scratchPath(QString("homework%1").arg(isMovedWhileOpen));
        QString path;
        {
            const Coder desk;
            desk.window->open(field);
            desk.choose("actionNewPython");
            QVERIFY(desk.finish() && desk.run(pythonRabbit("pass")));
            path = desk.workspace().project().path();
            if (isMovedWhileOpen) {
                QVERIFY(QDir().rename(QFileInfo(path).path(), moved));
                QTRY_VERIFY(desk.notice().contains("rabbit.py is no longer there"));
            }
            desk.retype("pass", "pass #1");
            if (isMovedWhileOpen)
                desk.press({"F5"});
            QVERIFY(desk.window->close());
        }
        QVERIFY(isMovedWhileOpen || QDir().rename(QFileInfo(path).path(), moved));
        const Coder desk(Desk::Memory::Kept);
        QTRY_VERIFY(desk.notice().contains("rabbit.py is no longer there"));
        desk.window->open(moved + "/rabbit.py");
        QVERIFY(desk.finish());
        VERIFY_HAS(textOf(moved + "/rabbit.py"), "pass #1");
        QCOMPARE(History(moved + "/rabbit.py").versions().size(), 3);
        QVERIFY(!QFile::exists(path));

        desk.choose("actionNewPython");
        QVERIFY(desk.finish());
        QCOMPARE(History(desk.workspace().project().path()).versions().size(), 1);
    }

    void aDraftAndAHistoryOfTheLastReleaseFollowToo() {
        const Coder desk;
        const QString old = scratchPath("before/rabbit.py");
        const QByteArray text = pythonRabbit("pass");
        const QString draft = store::pathOf("drafts/" + store::digestOf(old.toUtf8()));
        writeFileAndFolder(draft + ".txt", text + "# unsaved");
        writeFile(draft + ".base", store::digestOf(text).toUtf8());
        History(old).keep({{"rabbit.py", "rabbit.py", "# first"}});
        QSettings().setValue("files/recent", QStringList(old));

        const QString path = scratchFile("after/rabbit.py", text);
        desk.window->open(path);
        QVERIFY(desk.finish());
        QCOMPARE(textOf(path), text + "# unsaved");
        QCOMPARE(History(path).versions().value(0).files.value(0).text, "# first");
    }

    void writeCodeOffersTheAssignmentFirst() {
        const Coder desk;
        desk.choose("demonAction");
        desk.press({"Alt+3"});
        const auto& assignment = desk.find<QWidget>("startAssignment");
        const auto& player = desk.find<QWidget>("newJava");
        QVERIFY(desk.window->focusWidget() == &assignment &&
                assignment.mapToGlobal(QPoint()).y() < player.mapToGlobal(QPoint()).y());
        desk.choose("rabbitAction");
        desk.choose("actionCode");
        QVERIFY(!assignment.isVisible() && player.isVisible());
    }
};

WARREN_TEST(WorkspaceTest)

} // namespace warren::test

#include "WorkspaceTest.moc"
