#include "grading/handout/PuzzleHandout.h"
#include "games/Catalog.h"
#include "support/Handouts.h"

namespace warren::test {

class PuzzleHandoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectSolutionGetsFullMarks_data() { addSolutions("puzzle"); }
    void aCorrectSolutionGetsFullMarks() { verifyFullMarks(puzzle::handout()); }

    void oneMistakeCostsOneRequirement_data() {
        addMistakeColumns();
        mistake("starts at the door", "start", {"yPosition = 2;", "yPosition = 0;"},
                "displayed (1, 0) with both fields off. It should be (1, 2)");
        mistake("starts transposed", "start",
                {"xPosition = 1;", "xPosition = 2;", "yPosition = 2;", "yPosition = 1;"},
                "x is the column");
        mistake("starts with red on", "start", {"redField = false", "redField = true"},
                "only red on");
        mistake("start is not displayed", "start",
                {"view.display(xPosition, yPosition, yellowField, redField); // start", ""},
                "did not call view.display");
        mistake("no View is made", "start", {"view = new View();", ""},
                "line 14: new Puzzle() threw NullPointerException");
        mistake("View is made in a local", "start",
                {"view = new View();", "View view = new View();"}, "view");
        mistake("constructor loops", "start", {"view = new View();", "while (xPosition == 1) { }"},
                "did not finish");
        mistake("forward goes back", "forward", {"yPosition--", "yPosition++"},
                "From (1, 2), moveForward() went to (1, 3). It should go to (1, 1).");
        mistake("forward goes two", "forward", {"yPosition--", "yPosition -= 2"}, "went to (1, 0)");
        mistake("forward does not toggle", "forward",
                {"yPosition--;\n        toggleFields();", "yPosition--;"},
                "Stepping onto (1, 1) should give only red on");
        mistake("forward exits", "forward", {"yPosition--;", "yPosition--; System.exit(0);"},
                "System.exit");
        mistake("backward toggles first", "backward",
                {"yPosition++;\n        toggleFields();", "toggleFields(); yPosition++;"},
                "moveBackward()");
        mistake("backward stops short", "backward", {"if (yPosition == 2)", "if (yPosition >= 1)"},
                "stayed where it was");
        mistake("backward loops", "backward", {"yPosition++;", "while (yPosition < 2) { }"},
                "line 32: From");
        mistake("left is not displayed", "left",
                {"view.display(xPosition, yPosition, yellowField, redField); // left", ""},
                "did not call view.display");
        mistake("left changes y", "left", {"xPosition--", "yPosition--"}, "x is the column");
        mistake("left reads input", "left",
                {"xPosition--;", "xPosition--; new java.util.Scanner(System.in).nextLine();"},
                "waited for input");
        mistake("left is misspelt", "left",
                {"void moveLeft", "void moveleft", "moveLeft();", "moveleft();"},
                "There is no method moveLeft");
        mistake("right displays x for y", "right",
                {"view.display(xPosition, yPosition, yellowField, redField); // right",
                 "view.display(yPosition, xPosition, yellowField, redField);"},
                "It should display");
        mistake("right displays the fields swapped", "right",
                {"view.display(xPosition, yPosition, yellowField, redField); // right",
                 "view.display(xPosition, yPosition, redField, yellowField);"},
                "only yellow on");
        mistake("right toggles twice", "right", {"xPosition++;", "xPosition++; toggleFields();"},
                "moveRight()");
        mistake("no left wall", "walls", {"if (xPosition == 0) {", "if (xPosition < 0) {"},
                "From (0, 2), moveLeft() went to (-1, 2). There is a wall there.");
        mistake("wall is one too far", "walls", {"if (xPosition == 2) {", "if (xPosition == 3) {"},
                "There is a wall there.");
        mistake("wall is silent", "walls", {"System.out.println(\"You cannot go forward.\");", ""},
                "printed nothing");
        mistake("wall toggles", "walls",
                {"System.out.println(\"You cannot go right.\");",
                 "System.out.println(\"No\"); toggleFields();"},
                "Nothing should change");
        mistake("wall throws", "walls",
                {"System.out.println(\"You cannot go left.\");", "Integer.parseInt(\"x\");"},
                "NumberFormatException");
        mistake("yellow only turns on", "tiles",
                {"yellowField = !yellowField", "yellowField = true"},
                "It should leave both fields off");
        mistake("a tile is missing", "tiles", {" || xPosition == 2 && yPosition == 2", ""},
                "y  2 y . .    y  2 y . r");
        mistake("yellow flips red", "tiles", {"yellowField = !yellowField", "redField = !redField"},
                "Yours");
        mistake("table is transposed", "tiles",
                {"xPosition == 2 && yPosition == 0", "yPosition == 2 && xPosition == 0",
                 "else if (xPosition == 0 && yPosition == 2)",
                 "else if (yPosition == 0 && xPosition == 2)"},
                "x and y swapped");
        mistake("toggling throws", "tiles",
                {"yellowField = !yellowField;", "yellowField = (new boolean[0])[0];"},
                "ArrayIndexOutOfBounds");
        mistake("an extra field", "shape",
                {"private View view;", "private View view; private int moves;"},
                "extra field, moves");
        mistake("toggleFields is public", "shape",
                {"private void toggleFields", "public void toggleFields"}, "should be private");
        mistake("walks straight ahead", "walkthrough",
                {"moveLeft();\n        moveForward();\n        moveRight();", "moveForward();"},
                "ends at (1, 0) with only red on");
        mistake(
            "walk jumps to the door", "walkthrough",
            {"moveForward();\n        moveLeft();\n        moveForward();\n        moveRight();",
             "yPosition = 0; view.display(1, 0, false, false);"},
            "made no moves");
        mistake("walk never ends", "walkthrough",
                {"moveRight();", "while (yPosition == 0) { moveForward(); }"}, "did not finish");
    }
    void oneMistakeCostsOneRequirement() { verifyMistake(puzzle::handout(), "puzzle/plain"); }

    void theSkeletonCompilesAndHasOnlyItsShape() {
        const Handout& handout = puzzle::handout();
        const Checklist checklist = handout.check(handout.pick(handout.skeleton({})), {}, Cancel());
        QCOMPARE(namesWith(checklist, Finding::Result::Pass), "shape");
    }

    void aLevelSetsTheRoomForTheSkeletonAndTheCheck() {
        const Handout& handout = puzzle::handout();
        const Board level =
            catalog::boardInFile(scratchFile("other.puzzle", "puzzle\n\nr . r\n. r .\nr . r\n"));
        VERIFY_HAS(handout.skeleton(level)[0].text, "y  2 r . r");
        const auto failed = [&](const QStringList& edits) {
            return namesWith(
                handout.check(edited(handout, "puzzle/plain", edits), {level}, Cancel()),
                Finding::Result::Fail);
        };
        QCOMPARE(failed({}), "tiles");
        QCOMPARE(failed({"yellowField = !yellowField", "redField = !redField"}), "");
    }

    void aCompileErrorIsThatOfTheCodeAsWritten() {
        const Handout& handout = puzzle::handout();
        try {
            handout.check(
                edited(handout, "puzzle/plain", {"void moveLeft() {", "void moveLeft() { oops();"}),
                {}, Cancel());
            QFAIL("It compiled.");
        } catch (const ProgramError& error) {
            QCOMPARE(error.stage, ProgramError::Stage::Build);
            QCOMPARE(error.place.line, 37);
            QVERIFY2(!error.message().contains("warrenkit"), error.what());
        }
    }

    void thereIsNoMarkUntilTheHandChecksAreDone() {
        const QList<Requirement> requirements{{"a", {}}, {"b", {}}, {"c", {}}, {"extra", {}, true}};
        using enum Finding::Result;
        const Checklist checklist{{{"a", Pass}, {"b", Fail}, {"c", ByHand}, {"extra", Pass}},
                                  requirements};
        QVERIFY(!checklist.share());
        QCOMPARE(checklist.share(readWeights("a=3, c=0, EXTRA=0", requirements)).value_or(-1),
                 0.75);
        QCOMPARE(checklist.settled({{"c", {false}}}).share().value_or(-1), 1.0 / 3 + 0.1);
        QCOMPARE(checklist.settled({{"c", {true}}}).share().value_or(-1), 2.0 / 3 + 0.1);
        VERIFY_HAS(errorOf([&] { readWeights("d=1", requirements); }), "They are: a, b, c, extra.");
    }

    void extraCreditIsOnTheScaleOfTheOtherWeights() {
        const auto gradeWith = [](const QString& extra) {
            return runWarren({"grade", "puzzle-handout", "--player", solutionFolder("puzzle/plain"),
                              "--points", "100", "--format", "gradescope", "--weights",
                              "start=10,forward=15,backward=15,left=15,right=15,walls=10,tiles=10,"
                              "shape=10" +
                                  extra});
        };
        QCOMPARE(gradeWith(",walkthrough=10").json()["score"].toDouble(), 110.0);
        QCOMPARE(gradeWith({}).json()["score"].toDouble(), 110.0);
        VERIFY_HAS(gradeWith(",walkthrough=100").err, "may weigh at most 50");
    }
};

WARREN_TEST(PuzzleHandoutTest)

} // namespace warren::test

#include "PuzzleHandoutTest.moc"
