import java.lang.reflect.Constructor;
import java.util.Random;

/** What an animal knows of one hunt, whichever interface it is written to. */
abstract class WarrenHunt {
    static final String[] WORDS = {
        "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "stay"
    };
    static final int[] ROW_CHANGE = {1, 1, 0, -1, -1, -1, 0, 1};
    static final int[] COLUMN_CHANGE = {0, 1, 1, 1, 0, -1, -1, -1};
    static final int STAY = 8;

    /** The hunt whose animal is deciding; null while a constructor runs. */
    static WarrenMind deciding;

    Random random;
    int step;
    int row;
    int column;
    int otherDirection;
    final int[] distances = new int[8];

    private final StringBuilder looks = new StringBuilder();
    private int lookedMask;

    WarrenHunt(long seed) {
        random = new Random(seed);
    }

    /** Constructs the player if this is its first turn, and brings it up to date. */
    abstract void wake(Constructor<?> constructor) throws Exception;

    /** The index of the player's move in WORDS. */
    abstract int decide();

    final void takeTurn(Constructor<?> constructor) {
        long[] numbers = WarrenLink.NUMBERS;
        step = (int) numbers[1];
        row = (int) numbers[2];
        column = (int) numbers[3];
        otherDirection = (int) numbers[4];
        for (int direction = 0; direction < 8; direction++) {
            distances[direction] = (int) numbers[5 + direction];
        }
        looks.setLength(0);
        lookedMask = 0;
        try {
            deciding = null;
            wake(constructor);
            deciding = (WarrenMind) this;
            String word = WORDS[decide()];
            WarrenMain.answer(word).append(' ').append(looks).append('\n');
        } catch (Throwable error) {
            WarrenMain.fail(error);
        }
    }

    final void noteLook(int direction) {
        if ((lookedMask & 1 << direction) == 0) {
            lookedMask |= 1 << direction;
            looks.append((char) ('0' + direction));
        }
    }

    final int rowSeen(int direction) {
        return row + ROW_CHANGE[direction] * distances[direction];
    }

    final int columnSeen(int direction) {
        return column + COLUMN_CHANGE[direction] * distances[direction];
    }

    final boolean isOpen(int direction) {
        return distances[direction] > 1 || direction == otherDirection;
    }
}
