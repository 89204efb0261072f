/** The constants and helpers of Matuszek's Rabbit Hunt. Row 0 is at the top. */
public final class Model {
    static final int N = 0;
    static final int NE = 1;
    static final int E = 2;
    static final int SE = 3;
    static final int S = 4;
    static final int SW = 5;
    static final int W = 6;
    static final int NW = 7;
    static final int STAY = 8;
    static final int MIN_DIRECTION = 0;
    static final int MAX_DIRECTION = 7;

    static final int EDGE = 0;
    static final int FOX = 1;
    static final int RABBIT = 2;
    static final int BUSH = 3;

    static final int NUMBER_OF_ROWS = WarrenMain.rows - 2;
    static final int NUMBER_OF_COLUMNS = WarrenMain.columns - 2;
    static final int MAX_NUMBER_OF_STEPS = 100;

    /** The number of steps completed. */
    static int stepsTaken;

    Model() { }

    /** Whether that cell is inside the field. */
    static boolean legalLocation(int row, int column) {
        return row >= 0 && row < NUMBER_OF_ROWS && column >= 0 && column < NUMBER_OF_COLUMNS;
    }

    /** The direction turned clockwise by so many eighths of a circle. */
    static int turn(int direction, int eighths) {
        return direction + eighths & 7;
    }

    /** A number from min to max, both included. */
    static int random(int min, int max) {
        return Animal.random(min, max);
    }

    static int rowChange(int direction) {
        return WarrenMind.isDirection(direction) ? -WarrenHunt.ROW_CHANGE[direction] : 0;
    }

    static int columnChange(int direction) {
        return WarrenMind.isDirection(direction) ? WarrenHunt.COLUMN_CHANGE[direction] : 0;
    }
}
