#include "grading/handout/DemonHandout.h"
#include "classroom/assess/HandIn.h"
#include "programs/languages/Toolchain.h"
#include "support/Handouts.h"

namespace warren::test {

class DemonHandoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectSolutionGetsFullMarks_data() { addSolutions("demon"); }
    void aCorrectSolutionGetsFullMarks() { verifyFullMarks(demon::handout()); }

    void oneMistakeCostsOneRequirement_data() {
        addMistakeColumns();
        mistake("demon is never kept", "room", {"demon = hasDemon;", ""},
                "new Room(true).hasDemon() gave false");
        mistake("demon is always there", "room", {"return demon;", "return true;"},
                "It should give false");
        mistake("demon is static", "room shape",
                {"private boolean demon", "private static boolean demon"}, "not static");
        mistake("hasDemon calls itself", "room", {"return demon;", "return hasDemon();"},
                "a method that calls itself");
        mistake("constructor wants a name", "room",
                {"Room(boolean hasDemon) {", "Room(boolean hasDemon, String... name) {"},
                "one boolean");
        mistake("compares directions with ==", "doors",
                {"direction.equals(\"east\")", "direction == \"east\""},
                "line 28: With a room on each side, getDoor(\"east\") works for text in the code");
        mistake("a side is not stored", "doors", {"west = w;", ""}, "getDoor(\"west\") gave null");
        mistake("two sides give one room", "doors", {"return south;", "return north;"},
                "belongs to the north");
        mistake("assigns the wrong way round", "doors", {"north = n;", "n = north;"},
                "getDoor(\"north\") gave null");
        mistake("doors are static", "doors shape",
                {"private Room east", "private static Room east"}, "After another room's setRooms");
        mistake("wants a capital", "doors", {"equals(\"south\")", "equals(\"South\")"},
                "getDoor(\"south\")");
        mistake("setRooms needs every room", "doors", {"east = e;", "east = e; e.west = this;"},
                "NullPointerException");
        mistake("score starts at 1", "score", {"score = 0;", "score = 1;"},
                "getScore() gave 1. It should give 0.");
        mistake("getScore is always 0", "score", {"return score;", "return 0;"},
                "holds 4, but getScore() gave 0");
        mistake("score is static", "score shape",
                {"private int score", "private static int score", "score = 0;", ""},
                "a second Player");
        mistake("room is not kept", "score", {"room = start;", "Room room = start;"},
                "left the field room null");
        mistake("getScore loops", "score",
                {"return score;", "while (score >= 0) { } return score;"}, "did not finish");
        mistake("ask is free", "ask", {"score += 1;", ""},
                "took the score from 0 to 0. It should be 1.");
        mistake("ask costs only at a wall", "ask",
                {"score += 1;", "score += room.getDoor(direction) == null ? 1 : 0;"},
                "With a door to the north");
        mistake("ask sets the score", "ask", {"score += 1;", "score = +1;"},
                "after ask(\"north\") took the score from 1 to 1");
        mistake("ask lies", "ask", {"getDoor(direction) != null", "getDoor(direction) == null"},
                "gave false. It should give true.");
        mistake("ask moves", "ask",
                {"score += 1;", "score += 1; if (room.getDoor(direction) != null) { room = "
                                "room.getDoor(direction); return true; }"},
                "left the room");
        mistake("ask throws at a wall", "ask",
                {"room.getDoor(direction) != null", "!room.getDoor(direction).equals(null)"},
                "NullPointerException");
        mistake("wall costs 2", "beam", {"score += 3", "score += 2"}, "It should be 3.");
        mistake("beam stays", "beam", {"room = next;", ""}, "stayed where it was");
        mistake("beam pays for a question", "beam", {"if (next == null)", "if (!ask(direction))"},
                "took the score from 0 to 1");
        mistake("beam goes into the wall", "beam", {"score += 3;", "score += 3; room = next;"},
                "left the room");
        mistake("beam says true at a wall", "beam",
                {"score += 3;\n            return false;", "score += 3; return true;"},
                "It should give false");
        mistake("beam exits", "beam", {"score += 3;", "System.exit(1);"}, "System.exit");
        mistake("choose never finds the demon", "choose",
                {"return room.hasDemon();", "return false;"}, "did not return true");
        mistake("choose is true at any door", "choose",
                {"return room.hasDemon();", "return room.hasDemon() || action.equals(\"beam\");"},
                "should return false");
        mistake("actions are swapped", "choose",
                {"action.equals(\"beam\")", "\"ask\".equals(action)", "action.equals(\"ask\")",
                 "action.equals(\"beam\")"},
                "beamed. It should only ask.");
        mistake("compares the action with ==", "choose",
                {"action.equals(\"ask\")", "action == \"ask\""}, "Use equals");
        mistake("direction comes first", "choose",
                {"String action = in", "String way = in", "Which way? \");\n        String way",
                 "Which way? \");\n        String action"},
                "reads the direction first");
        mistake("answer is not shown", "choose",
                {"System.out.println(ask(way) ? \"A door.\" : \"A wall.\");", "ask(way);"},
                "should show the answer");
        mistake("asks twice", "choose",
                {"System.out.println(ask(way)", "ask(way); System.out.println(ask(way)"},
                "added 2 to the score");
        mistake("closes its Scanner", "choose",
                {"return room.hasDemon();", "in.close(); return room.hasDemon();"},
                "leave it open");
        mistake("nextLine after next", "choose", {"action = in.nextLine()", "action = in.next()"},
                "without waiting for the direction");
        mistake("reads a third line", "choose",
                {"return room.hasDemon();", "in.nextLine(); return room.hasDemon();"},
                "waited for input");
        mistake("always beams north", "choose", {"beam(way)", "beam(\"north\")"},
                "It should go through the door to the south.");
        mistake("maze has no demon", "tester", {"new Room(true)", "new Room(false)"},
                "No room of the maze has the demon");
        mistake("demon is walled in", "tester", {"hall, null, crypt)", "hall, null, null)"},
                "No doors lead");
        mistake("plays one turn", "tester", {"while (!player.choose())", "if (!player.choose())"},
                "main ended after one turn");
        mistake("chooses twice a turn", "tester",
                {"System.out.println(\"No demon here.\");", "player.choose();"}, "went on playing");
        mistake("score is not printed", "tester", {" + player.getScore()", ""}, "was not printed");
        mistake("main throws", "tester", {"new Player(hall)", "new Player(new Room[] {hall}[1])"},
                "ArrayIndexOutOfBounds");
        mistake("main loops", "tester",
                {"while (!player.choose())", "boolean found = player.choose(); while (!found)"},
                "main did not finish");
    }
    void oneMistakeCostsOneRequirement() { verifyMistake(demon::handout(), "demon/plain"); }

    void theSkeletonCompilesAndEarnsNothing() {
        const Handout& handout = demon::handout();
        const QList<SourceFile> files = handout.pick(handout.skeleton({}));
        QCOMPARE(files.size(), 3);
        const Checklist checklist = handout.check(files, {}, Cancel());
        QVERIFY2(checklist.count(Finding::Result::Fail) == 8, qPrintable(checklist.text()));
    }

    void unusualWordsAreLeftToAPerson() {
        const Handout& handout = demon::handout();
        const Checklist checklist =
            handout.check(edited(handout, "demon/plain",
                                 {"equals(\"ask\")", "equals(\"preguntar\")", "equals(\"beam\")",
                                  "equals(\"ir\")"}),
                          {}, Cancel());
        QCOMPARE(namesWith(checklist, Finding::Result::ByHand), "choose");
        QVERIFY(!checklist.share());
        QCOMPARE(checklist.settled({{"choose", {true}}}).share().value_or(0), 1.0);
    }

    void unusualWordsWithMovesOfItsOwnAreLeftToAPerson() {
        const Handout& handout = demon::handout();
        const Checklist checklist = handout.check(
            edited(handout, "demon/plain",
                   {"equals(\"beam\")", "equals(\"ir\")", "System.out.println(beam(way)",
                    "Room next = room.getDoor(way); score += next == null ? 3 : 0; "
                    "room = next == null ? room : next; System.out.println(next != null"}),
            {}, Cancel());
        QCOMPARE(namesWith(checklist, Finding::Result::ByHand), "choose");
    }

    void otherFieldsThanTheHandoutsCostOnlyTheShape_data() {
        addMutantColumns();
        for (const auto& [name, words] : {std::pair{"array", "four fields of type Room"},
                                          {"map", "four fields of type Room"},
                                          {"trail", "the room that it is in"}})
            QTest::newRow(name) << name << "shape" << QStringList() << words;
    }
    void otherFieldsThanTheHandoutsCostOnlyTheShape() {
        verifyMutant(demon::handout(), "other-fields");
    }

    void aFileThatDoesNotCompileCostsOnlyWhatNeedsIt_data() {
        addMistakeColumns();
        const QString allButRoom = "score ask beam choose shape tester";
        mistake("Tester", "tester", {"new Room(true);", "new Room(true)"},
                "Tester.java, line 6: This needs code that does not compile: ';' expected");
        mistake("Player", allButRoom, {"score += 3;", "score += 3"}, "Player.java, line 24");
        mistake("an error that another hides", allButRoom,
                {"new Room(true);", "new Room(true)", "score += 3;", "scor += 3;"},
                "Player.java, line 24: This needs code that does not compile: cannot find symbol");
    }
    void aFileThatDoesNotCompileCostsOnlyWhatNeedsIt() {
        verifyMistake(demon::handout(), "demon/plain");
    }

    void nothingIsCheckedWithoutRoom() {
        const Handout& handout = demon::handout();
        QVERIFY_THROWS_EXCEPTION(
            ProgramError,
            handout.check(edited(handout, "demon/plain", {"west = w;", "west = w"}), {}, Cancel()));
    }

    void workThatOnlyPartlyCompilesIsNotHandedIn() {
        const Handout& handout = demon::handout();
        for (const SourceFile& file :
             edited(handout, "demon/plain", {"new Room(true);", "new Room(true)"}))
            scratchFile("one typo/" + file.path, file.bytes());
        try {
            HandIn::of({HandoutTask{&handout}}, scratchPath("one typo"), true, Cancel());
            QFAIL("It was packed.");
        } catch (const ProgramError& error) {
            VERIFY_HAS(error.message(), "Tester.java does not compile. Line 6");
        }
    }

    void aCompactSourceFileCanBeTheTester() {
        if (Toolchain::find(Language::Java).version.section(' ', 1).section('.', 0, 0).toInt() < 25)
            QSKIP("Compact source files need JDK 25.");
        const Handout& handout = demon::handout();
        const QList<SourceFile> files =
            edited(handout, "demon/plain",
                   {"in.nextLine()", "IO.readln()", "in.nextLine()", "IO.readln()",
                    "public class Tester {", "", "public static void main(String[] args)",
                    "void main()", "System.out.println(\"Found", "IO.println(\"Found",
                    "getScore());\n    }\n}", "getScore()); }"});
        const Checklist checklist = handout.check(files, {}, Cancel());
        QVERIFY2(checklist.share() == 1.0, qPrintable(checklist.text()));
    }

    void findingsSavedWithoutTheShapeKeepTheirMark() {
        QJsonArray saved;
        for (const QString name : {"room", "doors", "score", "ask", "beam", "choose", "tester"})
            saved.append(QJsonObject{{"name", name}, {"result", name == "ask" ? "fail" : "pass"}});
        const Checklist checklist =
            Checklist::fromJson(saved, demon::handout().facts().requirements);
        QCOMPARE(checklist.share().value_or(0), 6.0 / 7);
        QCOMPARE(checklist.requirements[6].name, "tester");
    }

    void gradescopesTestsAddUpToTheScore_data() {
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("weights");
        QTest::addColumn<int>("hundredths");
        QTest::newRow("sevenths") << "demon/plain"
                                  << "shape=0" << 1000;
        QTest::newRow("one is not met") << "other-fields/map"
                                        << "room=2" << 889;
        QTest::newRow("extra credit") << "puzzle/plain"
                                      << "walls=0" << 1100;
    }
    void gradescopesTestsAddUpToTheScore() {
        QFETCH(const QString, solution);
        QFETCH(const QString, weights);
        QFETCH(const int, hundredths);
        const Run run =
            runWarren({"grade", solution.startsWith("puzzle") ? "puzzle-handout" : "demon-handout",
                       "--player", solutionFolder(solution), "--points", "10", "--weights", weights,
                       "--format", "gradescope"});
        const QJsonObject json = run.json();
        int earned = 0;
        int most = 0;
        for (const auto& each : json["tests"].toArray()) {
            earned += qRound(100 * each.toObject()["score"].toDouble());
            most += qRound(100 * each.toObject()["max_score"].toDouble());
        }
        QCOMPARE(qRound(100 * json["score"].toDouble()), hundredths);
        QCOMPARE(earned, hundredths);
        QCOMPARE(most, 1000);
    }

    void aRoomAloneEarnsItsOwnRequirements() {
        const Handout& handout = demon::handout();
        const Checklist checklist =
            handout.check(edited(handout, "demon/plain").first(1), {}, Cancel());
        QCOMPARE(namesWith(checklist, Finding::Result::Pass), "room doors");
        VERIFY_HAS(checklist.text(), "There is no class Player.");
    }
};

WARREN_TEST(DemonHandoutTest)

} // namespace warren::test

#include "DemonHandoutTest.moc"
