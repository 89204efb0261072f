#include "grading/handout/DemonHandout.h"
#include "support/Handouts.h"

namespace warren::test {

/// Changes to correct solutions in each of their styles. DemonHandoutTest has more mistakes, all in
/// the plain solution.
class DemonMutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMistakeCostsItsOwnRequirement_data() {
        addMutantColumns();
        mutant("demon is inverted", "numbered-menu", "room", "this.demon = demon",
               "this.demon = !demon", "gave false");
        mutant("a key is misspelt", "letters-by-reader", "doors", "put(\"east\"", "put(\"eats\"",
               "getDoor(\"east\") gave null");
        mutant("this is left out", "numbered-menu", "doors", "this.south = south", "south = south",
               "getDoor(\"south\") gave null");
        mutant("getScore counts its calls", "plain", "score", "return score;", "return score++;",
               "should not change the score");
        mutant("getScore is one over", "dialogues", "score", "return score;", "return score + 1;",
               "gave 1");
        mutant("ask pays back", "one-file", "ask", "score += 1", "score -= 1", "from 0 to -1");
        mutant("ask floods", "dialogues", "ask", "score += 1;",
               "while (score >= 0) { System.out.println(\"spam spam\"); }", "did not finish");
        mutant("ask looks only north", "letters-by-reader", "ask", "getDoor(direction) != null",
               "getDoor(\"north\") != null", "It should give");
        mutant("beam keeps the question's cost", "moves-print", "beam", "cost--;", "",
               "from 0 to 1");
        mutant("a door clears the score", "in-a-package", "beam", "room = next;",
               "room = next; score = 0;", "from 3 to 0");
        mutant("choose never beams", "plain", "choose",
               "System.out.println(beam(way) ? \"You go through.\" : \"Ouch.\");",
               "System.out.println(\"You go through.\");", "never calls beam()");
        mutant("choose never asks", "one-file", "choose",
               "System.out.println(ask(way) ? \"A door.\" : \"A wall.\");",
               "System.out.println(\"A door.\");", "never calls ask()");
        mutant("both actions ask", "letters-by-reader", "choose", ": beam(way)", ": ask(way)",
               "never calls beam()");
        mutant("both actions beam", "numbered-menu", "choose", "? ask(way)", "? beam(way)",
               "never calls ask()");
        mutant("beam is given the action", "plain", "choose", "beam(way)", "beam(action)",
               "in place of the direction");
        mutant("always asks north", "dialogues", "choose", "ask(way)", "ask(\"north\")",
               "should ask about the south");
        mutant("beams after asking", "plain", "choose", "} else if (action.equals(\"beam\")) {",
               "} {", "asked and then beamed");
        mutant("ask's answers are swapped", "plain", "choose", "\"A door.\" : \"A wall.\"",
               "\"A wall.\" : \"A door.\"", "wrong way round");
        mutant("yes and no are swapped", "letters-by-reader", "choose", "\"yes\" : \"no\"",
               "\"no\" : \"yes\"", "wrong way round");
        mutant("beam's answer is negated", "dialogues", "choose", "+ beam(way)", "+ !beam(way)",
               "wrong way round");
        mutant("beam shows only the score", "plain", "choose",
               "System.out.println(beam(way) ? \"You go through.\" : \"Ouch.\");",
               "beam(way); System.out.println(\"Score: \" + score);", "showed the same");
        mutant("a wall gets no answer", "one-file", "choose", "\"Ouch.\"", "\"\"",
               "showed nothing at a wall");
        mutant("the action is not asked for", "plain", "choose",
               "System.out.print(\"ask or beam? \");", "", "without asking");
        mutant("the direction is not asked for", "plain", "choose",
               "System.out.print(\"Which way? \");", "", "read the direction without asking");
        mutant("the score is static", "plain", "shape", "private int score",
               "private static int score", "score is static");
        mutant("the room is static", "moves-print", "shape", "private Room place",
               "private static Room place", "place is static");
        mutant("the loop is inverted", "numbered-menu", "tester", "while (!found)", "while (found)",
               "ended after one turn");
        mutant("a new player's score is printed", "plain", "tester", "player.getScore()",
               "new Player(hall).getScore()", "was not printed");
        mutant("starts on the demon", "one-file", "tester", "new Player(hall)", "new Player(crypt)",
               "starts in the demon's room");
    }
    void aMistakeCostsItsOwnRequirement() { verifyMutant(demon::handout(), "demon"); }

    void aRewriteCostsNothing_data() {
        addMutantColumns();
        rewrite(
            "a Boolean and a name", "plain",
            {"private boolean demon;", "private Boolean demon; private String name = \"cave\";"});
        rewrite("a static count of rooms", "plain",
                {"private Room west;", "private Room west; static int count; static Room last;",
                 "demon = hasDemon;", "demon = hasDemon; count++; last = this;"});
        rewrite("a static total of all scores", "plain",
                {"private int score;", "private int score; static int all;", "score += 1;",
                 "score++; all++;", "score += 3;", "score += 3; all += 3;"});
        rewrite("a long score", "dialogues",
                {"private int score", "private long score", "public int getScore",
                 "public long getScore"});
        rewrite("the answer is about walls", "plain",
                {"ask(way) ? \"A door.\" : \"A wall.\"", "\"Wall: \" + !ask(way)"});
        rewrite("the answers are denials", "one-file",
                {"\"A door.\" : \"A wall.\"", "\"No wall there.\" : \"There isn't a door.\""});
        rewrite("the answers give advice", "plain",
                {"\"You go through.\" : \"Ouch.\"",
                 "\"No demon yet? Mind the wall.\" : \"Ouch. Find a door.\""});
        rewrite("the answers are digits", "plain",
                {"ask(way) ? \"A door.\" : \"A wall.\"", "ask(way) ? 1 : 0"});
        rewrite("the score follows each answer", "plain",
                {"return room.hasDemon();",
                 "System.out.println(\"Score: \" + score); return room.hasDemon();"});
        rewrite("one prompt for both words", "one-file",
                {"\"ask or beam? \"", "\"Your move? \"", "System.out.print(\"Which way? \");", ""});
        rewrite("moves by method references", "numbered-menu",
                {"action == 1 ? ask(way) : beam(way)",
                 "java.util.Optional.of(way).map(action == 1 ? this::ask : this::beam).get()"});
        rewrite("main makes a spare player", "plain",
                {"System.out.println(\"Found it! Score: \" + player.getScore());",
                 "System.out.println(\"Found it! Score: \" + player.getScore()); player = new "
                 "Player(hall);"});
    }
    void aRewriteCostsNothing() { verifyMutant(demon::handout(), "demon"); }
};

WARREN_TEST(DemonMutationTest)

} // namespace warren::test

#include "DemonMutationTest.moc"
