/** A body on the field. The same bush is always the same object. */
public final class Entity {
    static final int BUSH = 0;
    static final int RABBIT = 1;
    static final int FOX = 2;

    private final int kind;
    private final int hash;
    private int row;
    private int column;

    Entity(int kind, int row, int column) {
        this.kind = kind;
        this.hash = (row * 512 + column) * 3 + kind;
        moveTo(row, column);
    }

    void moveTo(int newRow, int newColumn) {
        row = newRow;
        column = newColumn;
    }

    public boolean isBush() {
        return kind == BUSH;
    }

    public boolean isRabbit() {
        return kind == RABBIT;
    }

    public boolean isFox() {
        return kind == FOX;
    }

    public int getRow() {
        return row;
    }

    public int getColumn() {
        return column;
    }

    /** The larger of the differences in row and in column. */
    public int distanceTo(Entity other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column));
    }

    @Override
    public String toString() {
        return (isBush() ? "bush" : isFox() ? "fox" : "rabbit") + " at " + row + ", " + column;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Fixed, so that a HashSet of entities has the same order on every run. */
    @Override
    public int hashCode() {
        return hash;
    }
}
