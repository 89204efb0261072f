import java.util.Random;

/** An animal of Matuszek's Rabbit Hunt. Extend it, and write decideMove(). */
public class Animal {
    static Random randomNumberGenerator = new Random(0);

    int row;
    int column;

    public Animal(Model model, int row, int column) {
        this.row = row;
        this.column = column;
    }

    /** A number from min to max, both included. */
    static int random(int min, int max) {
        return min + randomNumberGenerator.nextInt(max - min + 1);
    }

    /** This turn's direction. Any number outside 0 to 7 means staying. */
    int decideMove() {
        return Model.STAY;
    }

    /** The code of the first thing that way: EDGE, FOX or BUSH. */
    int look(int direction) {
        return isTooEarly("look") ? Model.EDGE : WarrenHunt.deciding.look(direction);
    }

    /** The number of steps to the first thing that way: 1 if it is adjacent. */
    int distance(int direction) {
        return isTooEarly("distance") ? 1000 : WarrenHunt.deciding.distance(direction);
    }

    /** False only if a bush or the edge is adjacent that way. */
    boolean canMove(int direction) {
        return isTooEarly("canMove") || !WarrenMind.isDirection(direction)
                || WarrenHunt.deciding.isOpen(direction);
    }

    private static boolean isTooEarly(String method) {
        if (WarrenHunt.deciding == null) {
            System.err.println("Warning: " + method + "() sees nothing from a constructor.");
        }
        return WarrenHunt.deciding == null;
    }
}
