#include "programs/languages/JavaRecipe.h"
#include "programs/run/BuildError.h"
#include "support/Suite.h"

namespace warren::test {

/// These tests run no compiler. `.ci/toolchains` tries the same with a real JDK 25.
class CompactSourceTest : public QObject {
    Q_OBJECT

    static Recipe recipeOf(const QString& name, const QString& text,
                           const QString& version = "javac 25.0.1") {
        Toolchain toolchain;
        toolchain.version = version;
        return javaRecipe(toolchain, {}, {{name, name, text}}, {});
    }

private Q_SLOTS:
    void aFileIsPlacedWhereJavacExpectsIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* tag, const QString& name, const QString& text,
                            const QString& place) { QTest::newRow(tag) << name << text << place; };
        row("only main", "Tester.java", "void main() { }", "Tester.java");
        row("a record first", "Main.java", "public record P(int x) { } void main() { }",
            "Main.java");
        row("an unfit name", "3 my-game.JAVA", "static void main(String[] a) { }",
            "_3_my_game.java");
        row("main in a class", "ann.java", "class Tester { void main() { } }", "Tester.java");
        row("main in a comment", "ann.java", "class Tester { } // void main()", "Tester.java");
        row("one } too many", "ann.java", "class Tester { } void main() { } }", "Tester.java");
    }

    void aFileIsPlacedWhereJavacExpectsIt() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QTEST(recipeOf(name, text).mainFile, "place");
    }

    void anOlderJdkIsNotTheStudentsFault() {
        for (const char* version : {"javac 1.8.0_412", "javac 21"}) {
            try {
                recipeOf("Tester.java", "void main() { }", version);
                QFAIL(version);
            } catch (const ProgramError& error) {
                QCOMPARE(error.stage, ProgramError::Stage::Toolchain);
                VERIFY_HAS(error.message(), "needs JDK 25");
            }
            QCOMPARE(recipeOf("Tester.java", "class Tester { } void main() { }", version).mainFile,
                     "Tester.java");
        }
    }

    void newerSyntaxNeedsANewerJdk() {
        for (const char* code : {"int a = switch (b) { case 1, 2 -> 3; default -> 4; };",
                                 "record P(int x) { }", "if (a instanceof Fox fox) { }"}) {
            const QString text = QString("class A { %1 }").arg(code);
            QVERIFY_THROWS_EXCEPTION(ProgramError, recipeOf("A.java", text, "javac 11.0.2"));
            QCOMPARE(recipeOf("A.java", text, "javac 17").mainFile, "A.java");
        }
        QCOMPARE(recipeOf("A.java", "class A { case 1: run(() -> 2); // case 1 ->\n}", "javac 11")
                     .mainFile,
                 "A.java");
    }

    void oneBraceTooManyGetsItsTipFromEveryJavac() {
        const Recipe recipe =
            recipeOf("Rabbit.java", "class Rabbit { }\nint twice() { return 2; }");
        for (const QString message :
             {"class, interface, enum, or record expected",
              "class, interface, annotation type, enum, record, method or field expected",
              "unnamed classes are a preview feature and are disabled by default.",
              "implicitly declared classes are a preview feature and are disabled by default.",
              "compact source file does not have main method in the form of void main()",
              "compact source file should not have package declaration",
              "statements not expected outside of methods and initializers"})
            VERIFY_HAS(buildError("src/Rabbit.java:1: error: " + message + '\n', recipe).message(),
                       "one } too many");
    }
};

WARREN_TEST(CompactSourceTest)

} // namespace warren::test

#include "CompactSourceTest.moc"
