import java.util.Random;

/** What every animal may know about a hunt, and its source of random numbers. */
public final class Game {
    public static final int MAX_RABBIT_STEPS = 100;

    private final Random random;

    Game(Random random) {
        this.random = random;
    }

    /** The number of rows, counting the ring of bushes. */
    public int getRowCount() {
        return WarrenMain.rows;
    }

    /** The number of columns, counting the ring of bushes. */
    public int getColumnCount() {
        return WarrenMain.columns;
    }

    /** A number from min to max, both included. */
    public int randomInt(int min, int max) {
        return min + random.nextInt(max - min + 1);
    }

    public Direction randomDirection() {
        return Direction.NORTH.rotate(randomInt(0, 7));
    }
}
