#include "ui/handout/HandoutPage.h"
#include "grading/handout/DemonHandout.h"
#include "grading/handout/PuzzleHandout.h"
#include "programs/find/Unpacker.h"
#include "support/Coder.h"
#include "support/Handouts.h"
#include "ui/demon/View.h"
#include "ui/workspace/history/History.h"

namespace warren::test {

/// The two handouts, done in the window.
class HandoutPageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// A copy of a solution, in a folder of its own.
    static QString folderOf(const Handout& handout, const QString& name,
                            const QStringList& edits = {}) {
        static int count = 0;
        const QString folder = QString("homework %1").arg(++count);
        for (const SourceFile& file : edited(handout, name, edits))
            scratchFile(folder + '/' + file.path, file.text.toUtf8());
        return scratchPath(folder);
    }

    static HandoutPage* pageOf(const Desk& desk) {
        for (HandoutPage* page : desk.window->findChildren<HandoutPage*>())
            if (page->isVisible())
                return page;
        return nullptr;
    }

    template <typename Widget>
    static Widget& part(const Desk& desk, const QString& name = {}) {
        Widget* widget = pageOf(desk) == nullptr ? nullptr : pageOf(desk)->findChild<Widget*>(name);
        if (widget == nullptr)
            throw std::logic_error("The page has no " + name.toStdString());
        return *widget;
    }

    static QString tally(const Desk& desk) { return part<QLabel>(desk, "tally").text(); }
    static QString caption(const Desk& desk) { return part<QLabel>(desk, "caption").text(); }
    static QString log(const Desk& desk) { return part<QPlainTextEdit>(desk, "log").toPlainText(); }

    static QStringList tabs(const Coder& desk) {
        QStringList names;
        for (int index = 0; index < desk.sheets().count(); ++index)
            if (desk.sheets().isTabVisible(index))
                names.append(desk.sheets().tabText(index));
        return names;
    }

    static void handIn(const Desk& desk) {
        QTest::mouseClick(&part<QAbstractButton>(desk, "handIn"), Qt::LeftButton);
    }

    static bool isChecked(const Desk& desk) {
        return QTest::qWaitFor([&] { return pageOf(desk) != nullptr && !pageOf(desk)->isBusy(); },
                               patience);
    }

    static bool logs(const Desk& desk, const QString& words) {
        return QTest::qWaitFor([&] { return log(desk).contains(words); }, patience);
    }

    static void open(const Desk& desk, const QString& path) {
        desk.dropAndAllow(path);
        QVERIFY2(isChecked(desk), qPrintable(desk.notice()));
        part<QSlider>(desk).setValue(100);
    }

    static void type(const Desk& desk, const QStringList& lines) {
        for (const QString& line : lines) {
            QTest::keyClicks(&part<QLineEdit>(desk, "typed"), line);
            QTest::keyClick(&part<QLineEdit>(desk, "typed"), Qt::Key_Return);
        }
    }

private Q_SLOTS:
    void codeModeOffersTheAssignmentWithASkeletonThatCompiles_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("files");
        QTest::newRow("puzzle") << "puzzleAction" << QStringList{"Brief", "Puzzle.java"};
        QTest::newRow("demon") << "demonAction"
                               << QStringList{"Brief", "Player.java", "Room.java", "Tester.java"};
    }

    void codeModeOffersTheAssignmentWithASkeletonThatCompiles() {
        QFETCH(const QString, game);
        QFETCH(const QStringList, files);
        const Coder desk;
        desk.choose(game);
        desk.choose("actionCode");
        desk.click("startAssignment");
        QCOMPARE(tabs(desk), QStringList("Brief"));
        desk.click("useSkeleton");
        QVERIFY(isChecked(desk));
        QStringList shown = tabs(desk);
        shown.sort();
        QCOMPARE(shown, files);
        VERIFY_HAS(tally(desk), QRegularExpression(R"(^[012] of \d requirements are met$)"));

        QTest::mouseClick(&part<QAbstractButton>(desk, "kindPlayer"), Qt::LeftButton);
        QVERIFY(pageOf(desk) == nullptr);
        QVERIFY(desk.find<QWidget>("codePanel").isVisible());
    }

    void theArrowKeysCallTheStudentsMoves() {
        const Coder desk;
        open(desk, folderOf(puzzle::handout(), "puzzle/plain") + "/Puzzle.java");
        QCOMPARE(tally(desk), "All 8 requirements are met, and the extra credit");
        desk.press({"F5"});
        QVERIFY(isChecked(desk) && logs(desk, "(1, 2)"));
        desk.press({"Down", "Up"});
        QVERIFY(logs(desk, "(1, 1)"));
        VERIFY_HAS(log(desk), "You cannot go backward.");
        QCOMPARE(caption(desk), "x = 1, y = 1, yellowField = false, redField = true");

        desk.press({"F5"});
        QVERIFY(isChecked(desk) && logs(desk, "(1, 2)"));
        desk.press({"W"});
        QVERIFY(logs(desk, "The door is open."));
    }

    void aMistakeIsShownAtOnceAndCanBePlayedAndMended() {
        const Coder desk;
        const QString folder = folderOf(puzzle::handout(), "puzzle/plain",
                                        {"if (xPosition == 0) {", "if (xPosition == 7) {"});
        open(desk, folder);
        QCOMPARE(tally(desk), "7 of 8 requirements are met, and the extra credit");
        QCOMPARE(part<QListWidget>(desk, "requirements").currentItem()->text(), "walls");
        VERIFY_HAS(part<QTextBrowser>(desk, "finding").toPlainText(), "There is a wall there.");

        QVERIFY(logs(desk, "(1, 2)"));
        desk.click("moveLeft");
        desk.press({"Left"});
        QVERIFY(logs(desk, "There is a wall there."));
        VERIFY_HAS(caption(desk), "From (0, 2) with only yellow on, moveLeft() went to (-1, 2).");

        desk.click("showExample");
        QVERIFY(isChecked(desk));
        VERIFY_HAS(log(desk), "The example for \"walls\"");
        VERIFY_HAS(log(desk), "(-1, ");

        desk.retype("7", "0");
        desk.press({"Ctrl+S"});
        QVERIFY(isChecked(desk));
        QCOMPARE(tally(desk), "All 8 requirements are met, and the extra credit");
        QCOMPARE(textOf(folder + "/Puzzle.java"),
                 textOf(solutionFolder("puzzle/plain") + "/Puzzle.java"));
    }

    void codeThatDoesNotCompileIsUnderlinedAndNotHandedIn_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("words");
        QTest::newRow("Room") << "Room.java"
                              << "west = w"
                              << "Nothing can be checked until it compiles";
        QTest::newRow("Tester") << "Tester.java"
                                << "new Room(true)"
                                << "7 of 8 requirements are met";
    }

    void codeThatDoesNotCompileIsUnderlinedAndNotHandedIn() {
        QFETCH(const QString, file);
        QFETCH(const QString, statement);
        QFETCH(const QString, words);
        const Coder desk;
        open(desk, folderOf(demon::handout(), "demon/plain", {statement + ';', statement}));
        QCOMPARE(tally(desk), words);
        QTRY_VERIFY_WITH_TIMEOUT(desk.problems().isVisible(), patience);
        VERIFY_HAS(Coder::underlinedIn(desk.clickTab(file)).join(' '), statement);
        desk.answerFileDialog(scratchPath("broken.zip"));
        handIn(desk);
        QVERIFY(isChecked(desk));
        VERIFY_HAS(desk.notice(), "does not compile");
        QVERIFY(!QFile::exists(scratchPath("broken.zip")));
    }

    void theMapFollowsTheStudentsPlayerAndTheRunIsHandedIn_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ask");
        QTest::addColumn<QString>("ending");
        QTest::newRow("scanner") << "demon/plain"
                                 << "ask"
                                 << "Found it! Score: 4";
        QTest::newRow("dialogues") << "demon/dialogues"
                                   << "question"
                                   << "[Dialogue] Found it! Score: 4";
    }

    void theMapFollowsTheStudentsPlayerAndTheRunIsHandedIn() {
        QFETCH(const QString, name);
        QFETCH(const QString, ask);
        QFETCH(const QString, ending);
        const Coder desk;
        open(desk, folderOf(demon::handout(), name));
        QCOMPARE(tally(desk), "All 8 requirements are met");
        type(desk, {ask, "north", "beam", "south", "beam", "north"});
        QTRY_COMPARE_WITH_TIMEOUT(caption(desk), "The player is in room 3, with a score of 4.",
                                  patience);
        const auto& view = dynamic_cast<demon::View&>(*part<BoardView>(desk).scene());
        QCOMPARE(view.map().rooms().size(), 4);
        type(desk, {"beam", "west"});
        QVERIFY2(logs(desk, "The program has ended."), qPrintable(log(desk)));
        VERIFY_HAS(log(desk), ending);

        const QString zip = scratchPath(name.section('/', 1) + ".zip");
        desk.answerFileDialog(zip);
        handIn(desk);
        QVERIFY(isChecked(desk));
        VERIFY_HAS(desk.notice(), "Now upload");
        const Cancel never;
        Unpacker unpacker(zip, never, [](const QString&) { return true; });
        QMap<QString, QString> inside;
        for (const ListedEntry& file : unpacker.takeFound())
            inside[file.path.last()] = decodeText(unpacker.bytesOf(file));
        QCOMPARE(inside.keys().join(' '),
                 "Player.java Room.java Tester.java checklist.txt test-runs.txt");
        VERIFY_HAS(inside["test-runs.txt"], ending);
        VERIFY_HAS(inside["checklist.txt"], "tester");

        const Desk elsewhere(Desk::Memory::Kept);
        open(elsewhere, zip);
        QCOMPARE(tally(elsewhere), "All 8 requirements are met");
    }

    void theLastEditIsOnDiskAndTheFolderOutlastsTheWindow() {
        const QString folder = folderOf(puzzle::handout(), "puzzle/plain");
        {
            const Coder desk;
            open(desk, folder);
            desk.retype("// start", "// half done");
            QVERIFY(desk.window->close());
        }
        const Coder desk(Desk::Memory::Kept);
        VERIFY_HAS(textOf(folder + "/Puzzle.java"), "// half done");
        desk.choose("puzzleAction");
        desk.choose("actionCode");
        desk.click("startAssignment");
        VERIFY_HAS(desk.editor().text(), "// half done");
    }

    void aBugInForceFieldIsFoundByStepping() {
        const Coder desk;
        open(desk, folderOf(puzzle::handout(), "puzzle/plain", {"yPosition--;", "xPosition--;"}));
        const int line = desk.editor().document()->find("xPosition--;").blockNumber() + 1;
        Coder::clickMargin(desk.editor(), line);
        desk.press({"F5"});
        QVERIFY(isChecked(desk) && logs(desk, "(1, 2)"));
        desk.press({"Up"});
        QTRY_COMPARE(desk.stepTitle(), QString("Input 1, before line %1").arg(line));
        VERIFY_HAS(caption(desk), "x = 1, y = 2");
        desk.press({"F2"});
        VERIFY_HAS(desk.stepText(), "xPosition: 0 (was 1)\nyPosition: 2\n");
        desk.press({"F3"});
        VERIFY_HAS(desk.stepText(),
                   QRegularExpression(R"(Puzzle.toggleFields: line \d+\nPuzzle.moveForward)"));
        desk.press({"F4"});
        VERIFY_HAS(caption(desk), "x = 1, y = 2");
        desk.press({"F2"});
        VERIFY_HAS(caption(desk), "x = 0, y = 2");
        desk.press({"Shift+F2"});
        VERIFY_HAS(caption(desk), "x = 1, y = 2");

        // Warren checks each move of a walkthrough by making it again, which must not show.
        desk.retype("xPosition--;", "yPosition--;");
        desk.press({"F5"});
        QVERIFY(isChecked(desk) && logs(desk, "(1, 2)"));
        desk.press({"W"});
        QTRY_COMPARE(desk.stepTitle(), QString("Input 1, before line %1").arg(line));
        VERIFY_HAS(desk.stepText(),
                   QRegularExpression(
                       R"(stack\nPuzzle.moveForward: line \d+\nPuzzle.walkthrough: line \d+$)"));
        QCOMPARE(tally(desk), "All 8 requirements are met, and the extra credit");
        QCOMPARE(History(desk.workspace().project().mainFile()).versions().size(), 2);
    }

    void aBugInDemonHuntIsFoundByStepping() {
        const Coder desk;
        open(desk, folderOf(demon::handout(), "demon/plain", {"west = w;", "west = e;"}));
        const auto& view = dynamic_cast<demon::View&>(*part<BoardView>(desk).scene());
        QVERIFY(logs(desk, "ask or beam?"));
        QTRY_VERIFY(desk.workspace().debugger().canStep());
        desk.press({"F2"});
        QCOMPARE(view.map().rooms().size(), 0);
        desk.press({"F2", "F2"});
        QCOMPARE(view.map().rooms().size(), 2);

        CodeEditor& room = desk.clickTab("Room.java");
        const int line = room.document()->find("west = e;").blockNumber() + 1;
        Coder::clickMargin(room, line);
        desk.press({"F9"});
        QCOMPARE(desk.pointAt(line, "west"), "west = null");
        VERIFY_HAS(desk.stepText(), "w: null\nFields of Room #1\n");
        desk.press({"F2"});
        VERIFY_HAS(desk.stepText(), QRegularExpression(R"(west: Room #2.* \(was null\))"));

        Coder::clickMargin(room, line);
        desk.press({"F9"});
        type(desk, {"beam", "north"});
        QTRY_VERIFY(caption(desk).startsWith("The player is in room 3"));
        QTRY_VERIFY(log(desk).count("ask or beam?") == 2);
        desk.press({"F3"});
        VERIFY_HAS(caption(desk), "The player is in room 1");
    }

    void aSaveInAnotherEditorIsChecked() {
        const Coder desk;
        const QString folder = folderOf(demon::handout(), "demon/plain");
        open(desk, folder);
        writeFile(folder + "/Player.java",
                  textOf(folder + "/Player.java").replace("+= 3", "+= 2").toUtf8());
        QTRY_COMPARE_WITH_TIMEOUT(tally(desk), "7 of 8 requirements are met", patience);
        QCOMPARE(part<QListWidget>(desk, "requirements").currentItem()->text(), "beam");
    }

    void aClassOfHandoutsIsNotOneStudentsWork() {
        for (const char* student : {"ada", "bo"})
            scratchFile(QString("handout class/%1/Puzzle.java").arg(student),
                        textOf(solutionFolder("puzzle/plain") + "/Puzzle.java").toUtf8());
        QVERIFY(handoutAt(scratchPath("handout class"), Cancel()) == nullptr);
        QVERIFY(handoutAt(scratchPath("handout class/bo"), Cancel()) == &puzzle::handout());
        QVERIFY(handoutAt(sourcePath("tests/players/Wanderer.java"), Cancel()) == nullptr);
    }
};

WARREN_TEST(HandoutPageTest)

} // namespace warren::test

#include "HandoutPageTest.moc"
