/** One of the eight points of the compass. There is one object for each, so == works. */
public final class Direction {
    public static final int NUM_DIRECTIONS = 8;
    public static final Direction NORTH = new Direction(0);
    public static final Direction NORTHEAST = new Direction(1);
    public static final Direction EAST = new Direction(2);
    public static final Direction SOUTHEAST = new Direction(3);
    public static final Direction SOUTH = new Direction(4);
    public static final Direction SOUTHWEST = new Direction(5);
    public static final Direction WEST = new Direction(6);
    public static final Direction NORTHWEST = new Direction(7);

    private static final Direction[] ALL = {
        NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST
    };

    final int index;

    private Direction(int index) {
        this.index = index;
    }

    /** The change of column: east is +1. */
    public int getDeltaX() {
        return WarrenHunt.COLUMN_CHANGE[index];
    }

    /** The change of row: north is +1. */
    public int getDeltaY() {
        return WarrenHunt.ROW_CHANGE[index];
    }

    /** This direction turned clockwise by n times 45 degrees. Any integer will do. */
    public Direction rotate(int n) {
        return ALL[index + n & 7];
    }

    @Override
    public String toString() {
        return WarrenHunt.WORDS[index];
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Fixed, so that a HashSet of directions has the same order on every run. */
    @Override
    public int hashCode() {
        return index;
    }
}
