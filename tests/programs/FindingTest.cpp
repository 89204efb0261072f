#include "support/Classes.h"
#include "support/Rabbits.h"

namespace warren::test {

/// The same files give the same player whether they are named, in a folder, zipped or in a class.
class FindingTest : public QObject {
    Q_OBJECT

    static QByteArray starter(const char* game, const char* language) {
        return runWarren({"new", game, "--language", language}).bytes;
    }

private Q_SLOTS:
    void thePlayerIsFoundWithItsHelpers_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Files>("files");
        // The first file is the player.
        const auto row = [](const char* name, const QString& game, const Files& files) {
            QTest::newRow(name) << game << files;
        };
        const QByteArray header = "#pragma once\n#include \"warren/rabbit.h\"\nstruct Rabbit : "
                                  "Player { using Player::Player; Decision decide() override; };";
        row("a header and its source", "rabbit",
            {{"Rabbit.cpp", "#include \"Rabbit.h\"\nDecision Rabbit::decide() { return stay; }"},
             {"Rabbit.h", header}});
        row("C++ in a project's folders", "rabbit",
            {{"src/mine.cpp", "#include \"Rabbit.h\"\n#include \"../lib/two.h\"\nDecision "
                              "Rabbit::decide() { return Direction(two()); }"},
             {"include/Rabbit.h", header},
             {"lib/two.h", "int two();"},
             {"lib/two.cpp", "#include \"two.h\"\nint two() { return 2; }"}});
        const QByteArray whole =
            "#include \"warren/rabbit.h\"\nint two();\nstruct Rabbit : Player { using "
            "Player::Player; Decision decide() override { return Direction(two()); } };\n";
        row("a header beside a file that only uses it", "rabbit",
            {{"Rabbit.h", whole + "inline int two() { return 2; }"},
             {"try.cpp", "#include \"Rabbit.h\"\n#include <missing>\nint main() { two(); }"}});
        row("a header's function in another file", "rabbit",
            {{"mine.cpp", "#include \"Rabbit.h\"\nint two() { return 2; }"}, {"Rabbit.h", whole}});
        row("a base in another file", "rabbit",
            {{"Bunny.java",
              "public class Bunny extends Mid<String> { public Bunny(Game g, Entity e) { } }"},
             {"Mid.java",
              "abstract class Mid<T> extends Base { public Direction decide() { return null; } }"},
             {"Base.java", "public abstract class Base extends Player { }"}});
        row("a Python base and mixin", "rabbit",
            {{"b.py",
              "from base import Base\nclass Mix: pass\nclass Bunny(Mix, Base):\n    pass\n"},
             {"base.py", "from warren.rabbit import Player\nclass Base(Player):\n    def "
                         "decide(self):\n        return None\n"}});
        row("helpers named as a hunter's", "rabbit",
            {{"Rabbit.java",
              javaRabbit("choose();", "void beam() { } void choose() { beam(); }")}});
        row("a helper named as a rabbit's", "demon",
            {{"h.py", "class H(Player):\n    def decide(self):\n        return 'north'\n    def "
                      "choose(self):\n        self.ask(self.decide())\n"}});
        row("our starter beside the work", "rabbit-matuszek",
            {{"work/Rabbit.java", animal("Rabbit")},
             {"handout/Rabbit.java", starter("rabbit-matuszek", "java")}});
        row("a reindented starter", "rabbit",
            {{"z/rabbit.py", pythonRabbit("pass")},
             {"rabbit.py", "# mine\n" + starter("rabbit", "python").replace("    ", "\t")}});
        row("a wolf beside a bunny", "rabbit-matuszek",
            {{"Bunny.java", animal("Bunny", "return random(0, 7);")},
             {"Wolf.java", animal("Wolf", "return look(0) == Model.BUNNY ? 0 : 8;")}});
        row("another exercise's animal", "rabbit-matuszek",
            {{"hunt/Rabbit.java", animal("Rabbit")},
             {"zoo/Newt.java",
              "public class Newt extends Animal { String noise() { return \"\"; } }"}});
        row("a Room of the hunter's own", "demon",
            {{"Hunter.java", "public class Hunter extends Player { Room r = new Room(); boolean "
                             "choose() { return beam(r.way()); } }"},
             {"Room.java", "class Room { String way() { return \"north\"; } }"}});
        row("a Model of the rabbit's own", "rabbit",
            {{"Rabbit.java", javaRabbit("Model.think(); View v = null;")},
             {"Model.java", "class Model { static void think() { } }"},
             {"View.java",
              "class View extends javax.swing.JPanel { Controller c; Fox fox; broken"}});
        row("a Java package below", "rabbit",
            {{"Rabbit.java", "import util.Maths;" + javaRabbit("Maths.two();")},
             {"util/Maths.java",
              "package util; public class Maths { public static void two() { } }"}});
        row("a Java package beside", "rabbit",
            {{"src/hunt/Rabbit.java", "package hunt;" + javaRabbit("util.Maths.two();")},
             {"src/util/Maths.java",
              "package util; public class Maths { public static void two() { } }"}});
        row("an unrelated List below", "rabbit",
            {{"Rabbit.java",
              "import java.util.*;" + javaRabbit("List<String> l = new ArrayList<>();")},
             {"lab2/List.java", "class List { }"}});
        row("a Python package", "rabbit",
            {{"rabbit.py", pythonRabbit("return pick()", "from lib.moves import pick")},
             {"lib/moves.py", "from . import deep\ndef pick():\n    return deep.NONE\n"},
             {"lib/deep.py", "NONE = None\n"}});
    }

    void thePlayerIsFoundWithItsHelpers() {
        QFETCH(QString, game);
        QFETCH(Files, files);
        const QString folder = folderOf(files);
        const QJsonObject named = gradeOf(game, folder + '/' + files[0].first, 3, {"--seed", "5"});
        QCOMPARE(named["faults"], 0);
        const QString zip = scratchFile("class/ann.zip", zipOf(files));
        for (const QString& path : {folder, zip}) {
            const QJsonObject grade = gradeOf(game, path, 3, {"--seed", "5"});
            QCOMPARE(grade["player"], files[0].first);
            QCOMPARE(grade["steps"], named["steps"]);
        }
        scratchFile("class/bob.txt", "");
        const QJsonValue row =
            gradeClass(game, scratchPath("class"), {"--games", "3"}).json()["students"][0];
        QCOMPARE(row["status"], "ok");
        QCOMPARE(row["file"], "ann.zip/" + files[0].first);
        QCOMPARE(row["steps"], named["steps"]);
        QVERIFY(!row["candidates"].toArray().contains("ann.zip/zoo/Newt.java"));
    }

    void whatIsNoPlayerCostsOnlyItsOwnRow() {
        const QJsonObject result =
            gradeClass("rabbit-matuszek",
                       folderOf({{"a/R.java", animal(QByteArray(260, 'R'))},
                                 {"b/Rabbit.java", animal("Rabbit")},
                                 {"c/Newt.java", "class Newt extends Animal { }"},
                                 {"d/Wolf.java", animal("Wolf")},
                                 {"e/Loop.java", "class A extends B { } class B extends A { }"}}))
                .json();
        QCOMPARE(column(result, "status"),
                 (QStringList{"compile-error", "ok", "no-player", "no-player", "no-player"}));
        VERIFY_HAS(column(result, "reason")[0], "too long");
    }

    void anUnrelatedClassNamedPlayerIsNoPlayer() {
        const QByteArray base = "abstract class Player { abstract void sprint(); }\n";
        const QByteArray racer = "class Rabbit extends Player { void sprint() { } }\n";
        const QJsonObject result =
            gradeClass("rabbit",
                       folderOf({{"a/Player.java", base + racer},
                                 {"b/Player.java", base},
                                 {"b/Rabbit.java", racer},
                                 {"c/race.py", "class Player: pass\nclass Rabbit(Player): pass\n"},
                                 {"d/Player.java",
                                  "abstract class Player { abstract Direction decide(); }"},
                                 {"d/Rabbit.java", racer},
                                 {"e/Player.java", base},
                                 {"e/Rabbit.java", javaRabbit("")}}))
                .json();
        QCOMPARE(column(result, "status"),
                 (QStringList{"no-player", "no-player", "no-player", "compile-error", "ok"}));
    }

    void aFailureInAHelperBelowNamesItsLine() {
        for (const Files& files : {Files{{"r.py", pythonRabbit("go()", "from a.b import go")},
                                         {"a/b.py", "def go():\n    1 / 0\n"}},
                                   Files{{"r.cpp", "#include \"a/b.h\"\n" + cppRabbit("go();")},
                                         {"a/b.h", "inline void go() {\nthrow 1; }"}}})
            VERIFY_HAS(runWarren({"run", "rabbit:9x9:1", "--player",
                                  folderOf(files) + '/' + files[0].first})
                           .out,
                       files[1].first + ", line 2");
    }

    void matuszeksVersionRunsUnderItsOtherNames() {
        const QJsonValue expected = gradeOf("rabbit-matuszek", "still", 20)["steps"];
        for (const Files& files :
             {Files{{"Bunny.java",
                     animal("Bunny", "return Model.WOLF == 1 && Model.BUNNY == 2 ? 8 : 0;")}},
              Files{{"Person.java", animal("Person",
                                           "return Model.MONSTER == 1 && Model.PERSON == 2 ? 8 : "
                                           "Creature.random(0, 0);",
                                           "Creature")},
                    {"Creature.java", "public class Creature { broken"},
                    {"Monster.java", animal("Monster", "", "Creature")}},
              Files{{"Rabbit.java",
                     animal("Rabbit", "return world.stepsTaken == n++ && world.legalLocation(row, "
                                      "column) && world.legalLocation(19, 0) && "
                                      "!world.legalLocation(20, 0) && !world.legalLocation(0, -1) "
                                      "? 8 : 0; } int n; {")}}})
            QCOMPARE(gradeOf("rabbit-matuszek", folderOf(files), 20)["steps"], expected);
    }

    void whatWarrenLacksIsNamed() {
        const QJsonObject result =
            gradeClass("rabbit-matuszek",
                       folderOf({{"a/Rabbit.java", "class Rabbit extends Animal { Direction "
                                                   "decideDirection() { return null; } }"},
                                 {"b/Rabbit.java", animal("Rabbit", "return world.look(0, 0, 1);")},
                                 {"c/Rabbit.java", animal("Rabbit", "return Model.NORTH;")}}))
                .json();
        QCOMPARE(column(result, "status"),
                 (QStringList{"other-version", "compile-error", "compile-error"}));
        QCOMPARE(column(result, "mark"), (QStringList{"null", "0", "0"}));
        VERIFY_HAS(column(result, "reason")[0], "Aarhus");
        VERIFY_HAS(column(result, "reason")[1], "would show where the fox is");
        QVERIFY(!column(result, "reason")[2].contains("fox"));
    }

    void classesOfTheSmallGamesAreGradedInEveryLanguage() {
        for (const char* game : {"puzzle", "demon"}) {
            const QJsonObject result = gradeClass(game, folderOf({{"a.java", starter(game, "java")},
                                                                  {"b.py", starter(game, "python")},
                                                                  {"c.cpp", starter(game, "cpp")},
                                                                  {"d.py", pythonRabbit("pass")}}))
                                           .json();
            QCOMPARE(column(result, "status"), (QStringList{"ok", "ok", "ok", "no-player"}));
            QCOMPARE(column(result, "steps").mid(0, 3), QStringList(3, column(result, "steps")[0]));
            QVERIFY(column(result, "wins")[0].toInt() > 15);
        }
    }
};

WARREN_TEST(FindingTest)

} // namespace warren::test

#include "FindingTest.moc"
