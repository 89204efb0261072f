#include "programs/languages/Language.h"
#include "support/OldKernel.h"
#include "support/Suite.h"

#include <QProcess>

namespace warren::test {

class KitsTest : public QObject {
    Q_OBJECT

    static QJsonObject game(const QString& id, const QString& player) {
        const Run run = runWarren({"run", id, "--player", player, "--format", "json"});
        if (run.status != 0)
            QTest::qFail(qPrintable(run.err), __FILE__, __LINE__);
        QJsonObject json = run.json();
        json.remove("player");
        return json;
    }

private Q_SLOTS:
    void referenceTotalsInEveryLanguage_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("player");
        for (const char* file :
             {"tests/players/Dodger.java", "tests/players/dodger.py", "src/games/rabbit/Dodger.h"})
            QTest::newRow(file) << "rabbit"
                                << "dodger";
        for (const char* file : {"tests/players/Wanderer.java", "tests/players/wanderer.py",
                                 "src/games/rabbit/Rabbit.h"})
            QTest::newRow(file) << "rabbit"
                                << "random";
        QTest::newRow("tests/players/MatuszekDodger.java") << "rabbit-matuszek"
                                                           << "dodger";
    }

    void referenceTotalsInEveryLanguage() {
        QFETCH(QString, game);
        QFETCH(QString, player);
        const QString file = sourcePath(QTest::currentDataTag());
        int checked = 0;
        for (const QStringList& row :
             referenceRows(game == "rabbit" ? "totals.csv" : "totals-matuszek.csv")) {
            // A round trip for each step makes the other rows take minutes in Python and C++.
            const bool isWanted = file.endsWith(".java") ||
                                  qEnvironmentVariableIsSet("WARREN_ALL_TOTALS") ||
                                  (row[1] == "22x22" && row[3] == "10000");
            if (row[0] != player || !isWanted)
                continue;
            const QJsonObject grade = gradeOf(game, file, row[3].toInt(), {"--size", row[1]});
            QCOMPARE(grade["wins"].toInt(), row[4].toInt());
            QCOMPARE(grade["steps"].toInt(), row[5].toInt());
            QCOMPARE(grade["warnings"], QJsonArray());
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void eitherJavaInterfacePlaysUnderEitherRules() {
        for (const auto& [rules, file] :
             {std::pair{"rabbit", "MatuszekDodger.java"}, {"rabbit-matuszek", "Dodger.java"}}) {
            const QString path = sourcePath("tests/players/") + file;
            const QJsonObject grade = gradeOf(rules, path, 500);
            QCOMPARE(grade["steps"], gradeOf(rules, "dodger", 500)["steps"]);
            VERIFY_HAS(grade["warnings"][0].toString(), "is written for other rules");
            VERIFY_HAS(runWarren({"run", QString(rules) + ":9x9:1", "--player", path}).err,
                       "written for the other rules");
        }
    }

    void startersPlayAlikeInEveryLanguage() {
        for (const QString name : {"rabbit", "puzzle", "demon"}) {
            QList<QJsonObject> games;
            for (const QString language : {"java", "python", "cpp"}) {
                const QString file =
                    scratchFile(name + "/my player." + (language == "python" ? "py" : language),
                                runWarren({"new", name, "--language", language}).bytes);
                // The wandering walker gets out of this room within the limit of moves.
                games.append(game(name + ":6x7:2", file));
            }
            QVERIFY(games[0]["steps"].toInt() > 0 && !games[0].contains("fault"));
            QCOMPARE(games[1], games[0]);
            QCOMPARE(games[2], games[0]);
        }
        const QString starter = scratchFile(
            "m/Rabbit.java", runWarren({"new", "rabbit-matuszek", "--language", "java"}).bytes);
        QCOMPARE(gradeOf("rabbit-matuszek", starter, 50)["faults"], 0);
    }

    void aRabbitForTheOriginalRunsUnchanged() {
        scratchFile("project/Fox.java",
                    "package hunt.one; public class Fox extends Player { broken");
        scratchFile("project/Game.java", "package hunt.one; public class Game { broken");
        scratchFile("project/Unused.java", "class Unused { broken");
        scratchFile("project/Helper-1.java",
                    "package hunt.one;\npublic class Helper { static Direction way(Game g) { "
                    "return g.randomDirection(); } }");
        const QString file = scratchFile(
            "project/lee_12_34_Rabbit-2.java",
            "// caf\xE9 \x93quoted\x94 class Old extends Player\r\npackage hunt.one;\r\n"
            R"(
            public class Rabbit extends Player {
                Game game; Entity self; Entity fox; int foxRow; int gr)"
            "\xF6\xDF"
            R"(e;
                public Rabbit(Game game, Entity self) { this.game = game; this.self = self; }
                public Direction decide() {
                    Check.that(fox == null || fox.getRow() == foxRow);
                    for (int i = 0; i < 8; i++) {
                        Entity seen = look(Direction.NORTH.rotate(i));
                        Check.that(seen == look(Direction.SOUTH.rotate(i - 12)) && canMove(null));
                        Check.that(canStep(Direction.NORTH.rotate(i)) == (seen.isFox() || self.distanceTo(seen) > 1));
                        if (seen.isFox()) { Check.that(fox == null || fox == seen); fox = seen; foxRow = fox.getRow(); }
                    }
                    return Helper.way(game);
                }
            }
            class Check { static void that(boolean holds) { if (!holds) throw new AssertionError(); } })");
        const QJsonObject grade = gradeOf("rabbit", file, 500);
        QCOMPARE(grade["faults"], 0);
        QCOMPARE(grade["steps"], gradeOf("rabbit", "random", 500)["steps"]);
    }

    void matuszeksInterfaceCountsItsOwnWay() {
        const QString file =
            scratchFile("counts/Rabbit.java", R"(public class Rabbit extends Animal {
            public Rabbit(Model m, int r, int c) { super(m, r, c); System.out.println("early " + look(0) + " " + distance(0)); }
            int decideMove() {
                System.out.println("at " + row + "," + column + " of " + Model.NUMBER_OF_ROWS + "x" + Model.NUMBER_OF_COLUMNS
                    + " north " + look(Model.N) + distance(Model.N) + " east " + look(2) + distance(2) + " odd " + look(-1) + distance(9) + canMove(8)
                    + " " + Model.turn(1, -3) + Model.rowChange(Model.N));
                return 17;
            }})");
        for (const QByteArray rules : {"rabbit", "rabbit-matuszek"}) {
            const Run run =
                runWarren({"run", scratchFile("small.field", rules + "\n....\nR.#.\n...F"),
                           "--player", file});
            VERIFY_HAS(run.out, "early 0 1000");
            VERIFY_HAS(run.out, "Warning: look()");
            VERIFY_HAS(run.out, "at 1,0 of 3x4 north 02 east 32 odd 21true 6-1\nThe rabbit stays.");
        }
    }

    void aRabbitMayMentionTheAssignmentsClassesButMustDecide() {
        const QByteArray rabbit = "class Rabbit extends Animal { Fox fox; Bush bush; Rabbit(Model "
                                  "m, int r, int c) { super(m, r, c); }"
                                  "public static void main(String[] a) { RabbitHunt.main(a); } int "
                                  "decideMove() { return 8; } }";
        QCOMPARE(game("rabbit-matuszek:20x20:1", scratchFile("m2/Rabbit.java.txt", rabbit)),
                 game("rabbit-matuszek:20x20:1", "still"));
        const auto errorWith = [&](const char* from, const char* to) {
            return runWarren({"grade", "rabbit-matuszek", "--player",
                              scratchFile("m3/Rabbit.java", QByteArray(rabbit).replace(from, to))})
                .err;
        };
        VERIFY_HAS(errorWith("decideMove", "decidemove"), "needs a method int decideMove()");
        VERIFY_HAS(errorWith("8", "nope"), "cannot find symbol: variable nope");
    }

    void helpersBesideAPlayerAreUsed() {
        scratchFile("py/ways.py", "def pick(game):\n    return game.random_direction()\n");
        const QString python =
            scratchFile("py/random.py", "import random\nfrom ways import pick\nclass R(Player):\n  "
                                        "  def decide(self):\n        return pick(self.game)\n");
        scratchFile("cpp/ways.h", "#include \"warren/rabbit.h\"\nDirection pick(Game& game);");
        scratchFile(
            "cpp/ways.cpp",
            "#include \"ways.h\"\nDirection pick(Game& game) { return game.randomDirection(); }");
        const QString cpp = scratchFile(
            "cpp/r.cpp", "#include \"ways.h\"\nstruct R : Player { using Player::Player; Decision "
                         "decide() { return pick(getGame()); } };\nint main() {}");
        QCOMPARE(game("rabbit:22x22:4", python), game("rabbit:22x22:4", "random"));
        QCOMPARE(game("rabbit:22x22:4", cpp), game("rabbit:22x22:4", "random"));
    }

    void anyExecutableCanPlay() {
        QString player = sourcePath("tests/players/still.sh");
        if (platform::isWindows) {
            QProcess compiler;
            compiler.setWorkingDirectory(
                QFileInfo(scratchFile("still/still.cpp", R"(#include <cstdio>
                #include <cstdlib>
                int main() {
                    FILE* in = fopen(getenv("WARREN_REQUESTS"), "r");
                    FILE* out = fopen(getenv("WARREN_REPLIES"), "w");
                    for (char line[999]; fgets(line, sizeof line, in); fflush(out))
                        fputs(*line == 'w' ? "ready 1\n" : *line == 't' ? "stay\n" : "", out);
                })"))
                    .path());
            compiler.start(Toolchain::onPath(Language::Cpp),
                           {"-static", "-o", "still", "still.cpp"});
            QVERIFY(compiler.waitForFinished(120'000));
            player = scratchPath("still/still.exe");
        }
        QCOMPARE(game("rabbit:22x22:4", player), game("rabbit:22x22:4", "still"));
    }

    void theSmallGamesEndAsTheRulesSay() {
        const auto walker = [](const QByteArray& body) {
            return game(
                "puzzle:classic",
                scratchFile("w.py",
                            "class W(Puzzle):\n    def walkthrough(self):\n        " + body));
        };
        QCOMPARE(walker("assert not self.moveBackward() and self.getDoorX() == 1 and "
                        "self.moveForward() and self.isRedOn() and self.getY() == 1; "
                        "self.moveForward(); self.moveLeft(); self.moveRight(); 1 / 0"),
                 (QJsonObject{{"id", "puzzle:classic"}, {"par", 4}, {"steps", 4}, {"won", true}}));
        QCOMPARE(walker("self.moveLeft()"),
                 (QJsonObject{{"id", "puzzle:classic"}, {"par", 4}, {"steps", 1}, {"won", false}}));
        VERIFY_HAS(walker("pass")["fault"].toString(), "without having moved");
        const auto hunter = [](const QByteArray& body) {
            return game(
                "demon:classic",
                scratchFile("h.py", "class H(Player):\n    def choose(self):\n        " + body));
        };
        QCOMPARE(
            hunter(
                "assert self.getRoomNumber() == 1 and self.getRowCount() == 0; self.ask('North')")
                ["cost"],
            1200);
        VERIFY_HAS(hunter("pass")["fault"].toString(), "without having asked");
    }

    void compileErrorsPointAtTheStudentsLine() {
        for (const auto& [name, text] :
             {std::pair{"e 1.java", "public class Rabbit extends Player {\n\n  public Direction "
                                    "decide() { return nope; }\n}"},
              {"e 2.py", "class Rabbit(Player):\n    def decide(self):\n        return (1 +* 2)\n"},
              {"e 3.py", "class Rabbit(Player):\n    def decide(self):\n    return None\n"},
              {"e 4.cpp", "struct Rabbit : Player {\n using Player::Player;\n Decision decide() { "
                          "return nope; }\n};"}}) {
            const Run run = runWarren({"grade", "rabbit", "--player", scratchFile(name, text)});
            QCOMPARE(run.status, 1);
            VERIFY_HAS(run.err, QString(name) + " does not compile. Line 3:");
        }
    }

    void aMissingToolchainIsNamed() {
        // Warren for Windows has Java inside, and looks for a compiler on the system's drive.
        const QString player =
            platform::isWindows ? "src/games/rabbit/Dodger.h" : "tests/players/Dodger.java";
        const Run run = runWarrenWithNoSandbox(
            {"run", "rabbit:9x9:1", "--player", sourcePath(player)},
            {"PATH=" + scratchPath("none"), "SystemDrive=" + scratchPath("none")});
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.err, platform::isWindows ? "MSYS2" : "apt install default-jdk-headless");
        VERIFY_HAS(run.err, "run unconfined");
    }

    void aPlayerOfAnotherGameIsToldSo() {
        VERIFY_HAS(
            runWarren({"grade", "demon", "--player", sourcePath("tests/players/dodger.py")}).err,
            "a player for Rabbit Hunt");
    }
};

WARREN_TEST(KitsTest)

} // namespace warren::test

#include "KitsTest.moc"
