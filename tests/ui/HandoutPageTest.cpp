#include "ui/handout/HandoutPage.h"
#include "grading/handout/DemonHandout.h"
#include "grading/handout/PuzzleHandout.h"
#include "programs/find/Unpacker.h"
#include "support/Desk.h"
#include "support/Handouts.h"
#include "ui/demon/View.h"
#include "ui/handout/FileSheet.h"

#include <QTextBlock>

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
    static FileSheet& sheet(const Desk& desk) {
        return dynamic_cast<FileSheet&>(*part<FileTabs>(desk).currentWidget());
    }

    static QStringList tabs(const Desk& desk) {
        QStringList names;
        for (int index = 0; index < part<FileTabs>(desk).count(); ++index)
            names.append(part<FileTabs>(desk).tabText(index));
        return names;
    }

    static bool isChecked(const Desk& desk) {
        return QTest::qWaitFor([&] { return pageOf(desk) != nullptr && !pageOf(desk)->isBusy(); },
                               patience);
    }

    static bool logs(const Desk& desk, const QString& words) {
        return QTest::qWaitFor([&] { return log(desk).contains(words); }, patience);
    }

    static void open(const Desk& desk, const QString& path) {
        desk.drop(path);
        QVERIFY2(isChecked(desk), qPrintable(desk.notice()));
        part<QSlider>(desk).setValue(100);
    }

    static void type(const Desk& desk, const QStringList& lines) {
        for (const QString& line : lines) {
            QTest::keyClicks(&part<QLineEdit>(desk, "typed"), line);
            QTest::keyClick(&part<QLineEdit>(desk, "typed"), Qt::Key_Return);
        }
    }

    /// Types over the first place that has `old`.
    static void retype(const Desk& desk, const QString& old, const QString& text) {
        sheet(desk).setFocus();
        sheet(desk).setTextCursor(sheet(desk).document()->find(old));
        QCOMPARE(sheet(desk).textCursor().selectedText(), old);
        QTest::keyClicks(&sheet(desk), text);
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
        const Desk desk;
        desk.choose(game);
        desk.choose("actionCode");
        desk.click("kindAssignment");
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
        const Desk desk;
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
        const Desk desk;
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

        retype(desk, "7", "0");
        QCOMPARE(tabs(desk).last(), "Puzzle.java (unsaved)");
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
        const Desk desk;
        open(desk, folderOf(demon::handout(), "demon/plain", {statement + ';', statement}));
        QCOMPARE(tally(desk), words);
        part<FileTabs>(desk).goTo(file, 1);
        QString underlined;
        for (const auto& mark : sheet(desk).extraSelections())
            if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                underlined += mark.cursor.block().text();
        VERIFY_HAS(underlined, statement);
        QVERIFY(part<QWidget>(desk, "handoutProblems").isVisible());
        desk.answerFileDialog(scratchPath("broken.zip"));
        desk.click("handoutHandIn");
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
        const Desk desk;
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
        desk.click("handoutHandIn");
        QVERIFY(isChecked(desk));
        VERIFY_HAS(desk.notice(), "Upload that file.");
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

    void unsavedTextAndTheFolderOutlastTheWindow() {
        const QString folder = folderOf(puzzle::handout(), "puzzle/plain");
        {
            const Desk desk;
            open(desk, folder);
            retype(desk, "// start", "// half done");
            QVERIFY(desk.window->close());
        }
        const Desk desk(Desk::Memory::Kept);
        desk.choose("puzzleAction");
        desk.choose("actionCode");
        desk.click("kindAssignment");
        VERIFY_HAS(sheet(desk).toPlainText(), "// half done");
        QVERIFY(!textOf(folder + "/Puzzle.java").contains("half done"));
    }

    void aSaveInAnotherEditorIsChecked() {
        const Desk desk;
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
