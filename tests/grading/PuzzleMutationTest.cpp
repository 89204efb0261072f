#include "grading/handout/PuzzleHandout.h"
#include "support/Handouts.h"

namespace warren::test {

/// Changes to correct solutions in each of their styles. PuzzleHandoutTest has more mistakes, all
/// in the plain solution.
class PuzzleMutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMistakeCostsItsOwnRequirement_data() {
        addMutantColumns();
        mutant("x is never set", "one-helper", "start", "xPosition = 1;", "", "displayed (0, 2)");
        mutant("an initialiser disagrees with the display", "initialisers", "start",
               "int yPosition = 2", "int yPosition = 1", "its fields hold");
        mutant("the constructor floods", "plain", "start", "redField = false;",
               "while (xPosition > -5) { System.out.println(\"spam spam\"); }", "did not finish");
        mutant("forward goes diagonally", "one-helper", "forward", "step(0, -1);", "step(1, -1);",
               "It should go to");
        mutant("forward drops the View", "plain", "forward", "redField); // forward",
               "redField); view = null;", "NullPointerException");
        mutant("forward never reaches the far row", "steps-back", "forward", "yPosition < 0 ||",
               "yPosition <= 0 ||", "stayed where it was");
        mutant("backward calls itself", "one-helper", "backward", "step(0, 1);", "moveBackward();",
               "did not finish");
        mutant("backward clears red", "dialogues", "backward", "yPosition++;",
               "yPosition++; redField = false;", "should give");
        mutant("backward does nothing", "in-a-package", "backward", "yPosition++;",
               "yPosition = yPosition++;", "stayed where it was");
        mutant("left floods", "one-helper", "left", "step(-1, 0);",
               "while (xPosition > -5) { System.out.println(\"spam spam\"); }",
               "moveLeft() did not finish");
        mutant("left tests the wrong field", "slow-walk", "left", "if (xPosition == 0) {",
               "if (yPosition == 0) {", "stayed where it was");
        mutant("right goes to 1", "toggle-displays", "right", "xPosition++;", "xPosition = +1;",
               "It should go to (2, 2)");
        mutant("right stops short", "initialisers", "right", "xPosition >= SIDE - 1",
               "xPosition >= SIDE - 2", "stayed where it was");
        mutant("the far walls are missing", "one-helper", "walls", "Math.max(x, y) > 2",
               "Math.max(x, y) > 3", "There is a wall there");
        mutant("a wall does not step back", "steps-back", "walls", "            yPosition++;", "",
               "There is a wall there");
        mutant("a wall's dialog is missing", "dialogues", "walls",
               "JOptionPane.showMessageDialog(null, \"You cannot go left.\");", "",
               "printed nothing");
        mutant("a wall closes the output", "plain", "walls",
               "System.out.println(\"You cannot go right.\");", "System.out.close();",
               "moveRight() met a wall");
        mutant("one letter of the table is wrong", "initialisers", "tiles", "\"y.r\"", "\"y.y\"",
               "Yours");
        mutant("yellow never flips", "one-helper", "tiles", "yellowField ^= tile == 'y';", "",
               "should leave only yellow on");
        mutant("red only turns on", "one-helper", "tiles",
               "redField ^=", "redField |=", "It should leave");
        mutant("the table is too short", "one-helper", "tiles", "\"r.r.r.y.r\"", "\"r.r.r.y.\"",
               "StringIndexOutOfBounds");
        mutant("a case falls through", "initialisers", "tiles", "break;", "",
               "left both fields on");
        mutant("one tile loops", "toggle-displays", "tiles", "yellowField = !yellowField;",
               "while (xPosition > -5) { System.out.println(\"spam spam\"); }",
               "toggleFields() did not finish");
        mutant("toggling does nothing", "plain", "forward backward left right tiles",
               "private void toggleFields() {",
               "private void toggleFields() { if (view != null) { return; }",
               "until toggleFields() flips them");
        mutant("toggling always throws", "one-helper", "forward backward left right tiles",
               "\"r.r.r.y.r\"", "\"\"", "until toggleFields() flips them");
        mutant("a constant is not final", "initialisers", "shape", "static final int SIDE",
               "static int SIDE", "extra field, SIDE");
        mutant("a final array counts moves", "one-helper", "shape", "private void show() {",
               "private final int[] shows = {0}; private void show() { shows[0]++;",
               "extra field, shows");
        mutant("a field is static", "plain", "shape", "private boolean redField",
               "private static boolean redField", "redField is static");
        mutant("the walk is a step short", "slow-walk", "walkthrough", "\"LFBFFRLR\"",
               "\"LFBFFRL\"", "It should end at");
        mutant("the walk passes the door", "steps-back", "walkthrough", "        moveLeft();",
               "moveLeft(); moveLeft();", "ends at (0, 0)");
    }
    void aMistakeCostsItsOwnRequirement() { verifyMutant(puzzle::handout(), "puzzle"); }

    void aRewriteCostsNothing_data() {
        addMutantColumns();
        rewrite("a final constant", "plain",
                {"private View view;", "private View view; private final int SIZE = 3;"});
        rewrite("a constant set by the constructor", "plain",
                {"private View view;", "private View view; private final int last;",
                 "xPosition = 1;", "xPosition = 1; last = 2;"});
        rewrite("a final table", "initialisers", {"static final String[]", "final String[]"});
        rewrite(
            "a constant list", "initialisers",
            {"String[] TILES = {\"r.r\", \".r.\", \"y.r\"}",
             "java.util.List<String> TILES = java.util.Arrays.asList(\"r.r\", \".r.\", \"y.r\")",
             "TILES[yPosition]", "TILES.get(yPosition)"});
        rewrite("a boxed constant", "initialisers", {"final int SIDE", "final Integer SIDE"});
        rewrite("an enum constant", "plain",
                {"private View view;",
                 "private View view; enum Tile { RED } static final Tile FIRST = Tile.RED;"});
        rewrite("the constructor toggles the blank start", "plain",
                {"view = new View();", "view = new View(); toggleFields();"});
        rewrite("a wall displays too", "one-helper",
                {"System.err.print(\"Not permitted\");",
                 "System.err.print(\"Not permitted\"); show();"});
        rewrite("a move displays twice", "dialogues",
                {"yPosition--;",
                 "yPosition--; view.display(xPosition, yPosition, yellowField, redField);"});
        rewrite("every move prints a great deal", "one-helper",
                {"xPosition = x;", "xPosition = x; System.out.printf(\"%50000d%n\", x);"});
        rewrite("a wall is found by an inequality", "plain",
                {"if (xPosition == 2) {", "if (xPosition + 1 > 2) {"});
        rewrite("a step is spelled out", "plain",
                {"xPosition--;", "this.xPosition = this.xPosition - 1;"});
        rewrite("a field flips by exclusive or", "plain",
                {"yellowField = !yellowField;", "yellowField ^= true;"});
        rewrite("a field keeps its default value", "plain", {"redField = false;", ""});
        rewrite("the view is final", "plain", {"private View view;", "private final View view;"});
        rewrite("the class has a main", "plain",
                {"public Puzzle() {", "public static void main(String[] words) { new "
                                      "Puzzle().walkthrough(); } public Puzzle() {"});
        rewrite("the walk bumps into a wall", "plain", {"moveLeft();", "moveLeft(); moveLeft();"});
        rewrite("toggling returns a value", "one-helper",
                {"private void toggleFields", "private boolean toggleFields", "tile == 'y';",
                 "tile == 'y'; return tile != '.';"});
    }
    void aRewriteCostsNothing() { verifyMutant(puzzle::handout(), "puzzle"); }
};

WARREN_TEST(PuzzleMutationTest)

} // namespace warren::test

#include "PuzzleMutationTest.moc"
