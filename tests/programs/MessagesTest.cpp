#include "support/Programs.h"
#include "support/Rabbits.h"

namespace warren::test {

class MessagesTest : public QObject {
    Q_OBJECT

    static constexpr auto hunt = "rabbit:22x22:1";

    /// Whatever goes wrong with a rabbit, whether as it is built, started or played.
    static QList<SourceNote> failuresOf(const QString& name, const QByteArray& source) {
        try {
            const Fault fault = playedBy(hunt, name, source).fault.value_or(Fault());
            return {fault};
        } catch (const ProgramError& error) {
            return error.diagnostics;
        }
    }

    /// Each error as its line and the text that it marks.
    static QStringList marksIn(const QString& name, const QByteArray& source) {
        QStringList marks;
        for (const SourceNote& error : failuresOf(name, source))
            marks << QString("%1 %2")
                         .arg(error.line)
                         .arg(QString(source)
                                  .section('\n', error.line - 1, error.line - 1)
                                  .mid(error.column - 1, error.length));
        return marks;
    }

private Q_SLOTS:
    void aFailureNamesTheStudentsLineAndWhatToTry_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("advice");
        QString name;
        const auto row = [&](const char* tag, const QByteArray& source, int line,
                             const QString& words, const QString& advice) {
            QTest::addRow("%s: %s", qPrintable(name), tag)
                << name << source << line << words << advice;
        };
        name = "Rabbit.java";
        row("input", javaRabbit("new java.util.Scanner(System.in).nextInt();"), 3, "NoSuchElement",
            "Nobody can type");
        row("no-break space", javaRabbit("int\u00A0n = 0;"), 3, "illegal character",
            "no-break space");
        row("a variable of the wrong type", javaRabbit("int away = Direction.NORTH.rotate(3);"), 3,
            "incompatible types", "Change int to Direction on line 3");
        row("the same, declared earlier", javaRabbit("int away;\naway = Direction.NORTH;"), 4,
            "incompatible types", "Change int to Direction on line 3");
        row("a fraction in an int", javaRabbit("int half = Math.sqrt(2);"), 3, "lossy",
            "Change int to double on line 3");
        row("a number for a direction", javaRabbit("Direction way = 3;"), 3, "incompatible types",
            "A Direction is not a number");
        row("an argument of the wrong type",
            javaRabbit("Direction way = Direction.NORTH.rotate(Direction.EAST);"), 3,
            "incompatible types", "Give a value of type int");
        row("misspelling", javaRabbit("canMvoe(null);"), 3, "cannot find symbol",
            "Did you mean canMove?");
        row("wrong constructor",
            "public class Rabbit extends Player {\n\nRabbit() { }\nDirection decide() { return "
            "null; } }",
            3, "needs a constructor", "Rabbit(Game game, Entity self)");

        name = "rabbit.py";
        row("no self", "class Rabbit(Player):\n\n    def decide():\n        return None\n", 3,
            "takes 0 positional", "def decide(self):");
        row("number for a direction", pythonRabbit("self.look(0)"), 3, "needs a Direction, not 0",
            "Direction.ALL[n]");
        row("misspelling", pythonRabbit("self.can_mvoe(None)"), 3, "Did you mean: 'can_move'",
            "can_move");
        row("no self.", pythonRabbit("look(Direction.NORTH)"), 3, "NameError", "self.look");
        row("no-break space", pythonRabbit("return\u00A0None"), 3, "SyntaxError", "no-break space");
        row("curly quotes", pythonRabbit("print(\u201Chi\u201D)"), 3, "SyntaxError", "curly quote");
        row("tab among spaces", pythonRabbit("n = 1\n\tm = 2"), 4, "TabError", "mix tabs");
        row("misspelt decide", "\nclass Rabbit(Player):\n    def Decide(self):\n        pass\n", 3,
            "needs a decide() method", "spelt just so");
        row("import", pythonRabbit("pass", "import numpyy"), 5, "ModuleNotFoundError",
            "Python's own library");

        name = "Rabbit.cpp";
        const QByteArray head = "class Rabbit : public Player {\n";
        const QByteArray constructor = "Rabbit(Game&, const Entity&) {}\n";
        row("no last semicolon",
            head + "public: " + constructor + "Decision decide() { return stay; }\n}\n", 4,
            "expected ';'", "after the closing brace");
        row("misspelt decide",
            head + "public: " + constructor + "Decision Decide() { return stay; }\n};\n", 3,
            "abstract", "spelling, capitals");
        row("private constructor", head + constructor + "Decision decide() { return stay; }\n};\n",
            2, "private", "\"public:\"");
        row("bad index", cppRabbit("std::vector<int> v; v[0] = 1;"), 3,
            "index that is out of range", "one less than size()");
        row("error within the library",
            cppRabbit("std::map<Entity, int> seen; seen[getSelf()] = 1;"), 3, "operator<",
            "does not work on these types");
    }

    void aFailureNamesTheStudentsLineAndWhatToTry() {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const SourceNote first = failuresOf(name, source).value(0);
        QFETCH(QString, words);
        QFETCH(QString, advice);
        VERIFY_HAS(first.message, words);
        VERIFY_HAS(first.advice, advice);
        QCOMPARE(first.file, name);
        QTEST(first.line, "line");
    }

    void everyCompileErrorIsMarked() {
        QCOMPARE(marksIn("Rabbit.java", javaRabbit("\tint a = nope;\n/* é */ int b = never;")),
                 (QStringList{"3 nope", "4 never"}));
        QCOMPARE(marksIn("Rabbit.cpp", cppRabbit("\tint a = nope;\n/* é 兎 */ int b = never;")),
                 (QStringList{"3 nope", "4 never"}));
        QCOMPARE(marksIn("rabbit.py", pythonRabbit("a = 1 $ 2\n        b = 'é' ? 3")),
                 (QStringList{"3 $", "4 ?"}));
    }

    void whatWasPrintedBeforeATimeoutIsKept_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Rabbit.java")
            << javaRabbit(R"(System.out.print("before"); while (self != null) { })");
        QTest::newRow("rabbit.py")
            << pythonRabbit("print('before', end='')\n        while 1: n = 1");
        QTest::newRow("Rabbit.cpp")
            << cppRabbit(R"(std::printf("before"); for (volatile int i = 0; i == 0;) {})");
    }

    void whatWasPrintedBeforeATimeoutIsKept() {
        QFETCH(QByteArray, source);
        const Record record = playedBy(hunt, QTest::currentDataTag(), source);
        QCOMPARE(record.printed.value(0), "before");
        VERIFY_HAS(record.fault.value_or(Fault()).advice, "loop");
    }

    void outputThatIsCutSaysSoOnce() {
        const Record record = playedBy(hunt, "rabbit.py", pythonRabbit("print('x' * 40000)"));
        QVERIFY(!record.fault && record.length() > 6);
        QCOMPARE(QStringList(record.printed.values()).join(QString()).count("is cut here"), 1);
    }

    void aLoopIntoAWallNamesTheActionLimit() {
        const QByteArray source = "class W(Puzzle):\n    def walkthrough(self):\n        while "
                                  "True:\n            self.move_backward()\n";
        const Fault fault = playedBy("puzzle:classic", "w.py", source).fault.value_or(Fault());
        VERIFY_HAS(fault.explained(), "w.py, line 4: It reached the limit of 900 actions");
        VERIFY_HAS(fault.advice, "into a wall");
        const QJsonObject grade = gradeOf("puzzle", scratchFile("wall/w.py", source), 3);
        QCOMPARE(grade["faults"], 0);
    }

    void theCommandLineQuotesTheLine() {
        const Run run = runWarren(
            {"run", hunt, "--player", scratchFile("quoted/r.py", pythonRabbit("a = 1 $ 2"))});
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.err, "\n            a = 1 $ 2\n                  ^");
    }
};

WARREN_TEST(MessagesTest)

} // namespace warren::test

#include "MessagesTest.moc"
