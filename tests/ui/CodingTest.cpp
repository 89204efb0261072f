#include "core/Files.h"
#include "games/Catalog.h"
#include "support/Coder.h"
#include "support/Rabbits.h"
#include "ui/workspace/editor/Completion.h"

#include <QScrollBar>

namespace warren::test {

/// The editor, and its way to the board.
class CodingTest : public QObject {
    Q_OBJECT

    /// An editor with the focus, and its cursor at the `|` in `text`.
    static std::unique_ptr<CodeEditor> editorWith(Language language, QString text) {
        auto editor = std::make_unique<CodeEditor>();
        const auto position = static_cast<int>(text.indexOf('|'));
        editor->setLanguage(language);
        editor->setVocabulary(apiFor(catalog::game("rabbit"), language));
        editor->setPlainText(text.remove('|'));
        QTextCursor cursor = editor->textCursor();
        cursor.setPosition(position);
        editor->setTextCursor(cursor);
        editor->show();
        editor->activateWindow();
        if (!QTest::qWaitForWindowActive(editor.get()))
            throw std::runtime_error("The editor did not open");
        return editor;
    }

    /// Types as a keyboard does, into an open list if there is one. `^` holds Ctrl for a key.
    static void typeInto(CodeEditor& editor, const QByteArray& keys) {
        for (qsizetype at = 0; at < keys.size(); ++at) {
            QWidget* popup = QApplication::activePopupWidget();
            QWidget* target = popup != nullptr ? popup : editor.focusWidget();
            const bool hasControl = keys[at] == '^';
            at += hasControl ? 1 : 0;
            QTest::keyClick(target != nullptr ? target : &editor, keys[at],
                            hasControl ? Qt::ControlModifier : Qt::NoModifier);
        }
    }

    static QString firstPrinted(const Desk& desk) {
        return desk.timeline().record().printed.value(0).trimmed();
    }

private Q_SLOTS:
    void typing_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, Language language, const char* before,
                            const char* keys, const char* after) {
            QTest::newRow(name) << language << QString(before) << QByteArray(keys)
                                << QString(after);
        };
        row("a tabbed file gets tabs", Language::Python, "def a():\n\tif b:|", "\rc\r\t",
            "def a():\n\tif b:\n\t\tc\n\t\t\t");
        row("two spaces stay two", Language::Python, "def a():\n  if b:|", "\rc",
            "def a():\n  if b:\n    c");
        row("a brace lines up", Language::Java, "class A {\n    void b() {|", "\rc;\r}",
            "class A {\n    void b() {\n        c;\n    }");
        row("comment out", Language::Java, "  a();|", "^/", "  // a();");
        row("comment in", Language::Python, "  # a()|", "^/", "  a()");
        row("tidy", Language::Cpp, "void a() {\nif (b) {\n c(\"}\");\n}\n}|", "^i",
            "void a() {\n    if (b) {\n        c(\"}\");\n    }\n}");
        row("complete a call", Language::Java, "|", "canM\rx", "canMove(x)");
        row("complete by type", Language::Java, "Entity e; |", "e.isF\r", "Entity e; e.isFox()");
        row("complete in Python", Language::Python, "|", "self.can_m\t", "self.can_move()");
        row("complete an own name", Language::Python, "burrows = 1\n|", "bur\r",
            "burrows = 1\nburrows");
        row("no completion in a comment", Language::Java, "// |", "canM\r", "// canM\n");
    }

    void typing() {
        QFETCH(Language, language);
        QFETCH(QString, before);
        QFETCH(QByteArray, keys);
        QFETCH(QString, after);
        const auto editor = editorWith(language, before);
        typeInto(*editor, keys);
        QCOMPARE(editor->text(), after);
    }

    void aSuggestionHasItsLineOfHelp() {
        const auto editor = editorWith(Language::Java, "|");
        typeInto(*editor, "loo");
        const QModelIndex first = editor->findChild<Completion*>()->popup()->currentIndex();
        VERIFY_HAS(first.data().toString(), "Entity look(Direction");
        QVERIFY(first.data(Qt::AccessibleDescriptionRole).toString().size() > 20);
    }

    void bracketsAreMatchedPastStrings() {
        const auto editor = editorWith(Language::Java, "a(\")\", (b)|)");
        QTest::keyClick(editor.get(), Qt::Key_End);
        QList<int> lit;
        for (const QTextEdit::ExtraSelection& mark : editor->extraSelections())
            lit.append(mark.cursor.selectionStart());
        QCOMPARE(lit, (QList<int>{10, 1}));
    }

    void replacingAllIsOneStepToUndo() {
        const auto editor = editorWith(Language::Java, "|way Way way");
        typeInto(*editor, "^fway");
        QTest::keyClicks(editor->findChild<QLineEdit*>("replacement"), "way2");
        QTest::mouseClick(editor->findChild<RoundButton*>("replaceAll"), Qt::LeftButton);
        QCOMPARE(editor->text(), "way2 way2 way2");
        typeInto(*editor, "\x1b^z");
        QCOMPARE(editor->text(), "way Way way");
    }

    void textGrowsForAProjector() {
        const auto editor = editorWith(Language::Java, "|");
        const int usual = editor->fontMetrics().height();
        typeInto(*editor, QByteArray("^=").repeated(12));
        QVERIFY(editor->fontMetrics().height() > 3 * usual);
        typeInto(*editor, "^0");
        QCOMPARE(editor->fontMetrics().height(), usual);
    }

    void theReferencesAreInTheStudentsLanguage() {
        const Coder desk("rabbit:22x22:2",
                         scratchFile("references/rabbit.py", pythonRabbit("pass")));
        const auto open = [&](const char* name) {
            QTabBar* tabs = desk.sheets().tabBar();
            QTest::mouseClick(
                tabs, Qt::LeftButton, {},
                tabs->tabRect(desk.sheets().indexOf(&desk.find<QWidget>(name))).center());
        };
        open("api");
        VERIFY_HAS(desk.find<ApiView>("api").toPlainText(),
                   "can_move(direction: Direction) -> bool");
        open("fox");
        QCOMPARE(desk.find<CodeEditor>("fox").text(),
                 textOf(sourcePath("resources/opponents/rabbit/fox.py")));
    }

    void everyErrorIsUnderlinedWithAdviceAndTheCursorStays() {
        const Coder desk("rabbit:22x22:2", scratchFile("errors/rabbit.py", pythonRabbit("pass")));
        desk.window->open(
            scratchFile("errors/Rabbit.java", javaRabbit("int a = missing;\nint b = \"\";")));
        desk.press({"Ctrl+End"});
        QTest::keyClicks(&desk.editor(), "// typing");
        QTRY_VERIFY_WITH_TIMEOUT(!desk.game().isBusy(), 60'000);
        QTest::keyClicks(desk.window->focusWidget(), " on");
        QVERIFY(desk.editor().text().endsWith("// typing on"));

        QTRY_COMPARE_WITH_TIMEOUT(Coder::underlinedIn(desk.editor()).size(), 2, 60'000);
        auto& problems = desk.find<ProblemList>("problems");
        const QStringList lines = problems.toPlainText().split('\n');
        QCOMPARE(lines.size(), 5);
        VERIFY_HAS(lines[1], "Line 3: cannot find symbol");
        VERIFY_HAS(lines[3], "Line 4: incompatible types");
        problems.setFocus();
        desk.press({"Tab", "Tab", "Return"});
        QCOMPARE(desk.editor().cursorLine(), 4);
    }

    void aGameThatStartsLeavesTheCursorAndTheViewAlone() {
        const Coder desk("rabbit:22x22:2", scratchFile("still/rabbit.py", pythonRabbit("pass")));
        desk.editor().replaceText(pythonRabbit("1 / 0", QByteArray("\n").repeated(80)));
        desk.editor().setFocus();
        desk.press({"F5", "Ctrl+End", "#"});
        const int scrolled = desk.editor().verticalScrollBar()->value();
        QVERIFY(desk.settle() && desk.timeline().record().fault);
        desk.press({"X"});
        QVERIFY(desk.editor().text().endsWith("#x"));
        QVERIFY(desk.editor().verticalScrollBar()->value() >= scrolled);
    }

    void whatIsOnTheScreenIsWhatPlays() {
        const QString helper = scratchFile("saved/words.py", "WORD = 'a'\n");
        const auto saying = [](const QByteArray& word) {
            return pythonRabbit("print(words.WORD + '" + word + "')", "import words");
        };
        const Coder desk("rabbit:22x22:2", scratchFile("saved/rabbit.py", saying("")));
        for (const char* key : {"F6", "Ctrl+R", "Alt+2"}) {
            desk.editor().replaceText(saying(key));
            desk.press({key});
            QVERIFY(desk.finish());
            QCOMPARE(firstPrinted(desk), QString("a") + key);
        }
        writeFile(helper, "WORD = 'b'\n");
        desk.press({"F6"});
        QVERIFY(desk.finish());
        QCOMPARE(firstPrinted(desk), "bAlt+2");
    }

    void oneActionMakesAFolderForAnotherEditor() {
        scratchFile("downloads/words.py", "WORD = 'a'\n");
        const QByteArray text = pythonRabbit("print(words.WORD)", "import words");
        const Coder desk("rabbit:22x22:2", scratchFile("downloads/rabbit.py", text));
        desk.choose("actionProject");
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("VS Code"), 60'000);
        const QFileInfo made(desk.find<CodePanel>("codePanel").path());
        VERIFY_HAS(desk.notice(), QDir::toNativeSeparators(made.path()));
        QCOMPARE(textOf(made.filePath()), text);
        QVERIFY(made.dir().exists("warren/rabbit.py"));
        QCOMPARE(QDir(scratchPath("downloads"))
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
                 (QStringList{"rabbit.py", "words.py"}));
        QVERIFY(desk.finish());
        QCOMPARE(firstPrinted(desk), "a");

        desk.choose("actionProject");
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("VS Code"), 60'000);
        QCOMPARE(desk.find<CodePanel>("codePanel").path(), made.filePath());
    }
};

WARREN_TEST(CodingTest)

} // namespace warren::test

#include "CodingTest.moc"
