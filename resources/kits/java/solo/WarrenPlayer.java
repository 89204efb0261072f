/** What the players of Force Field and Demon Hunt have in common. */
abstract class WarrenPlayer {
    /** The number of rows; 0 for a designed maze. */
    public int getRowCount() {
        return WarrenMain.rows;
    }

    /** The number of columns; 0 for a designed maze. */
    public int getColumnCount() {
        return WarrenMain.columns;
    }

    /** A number from min to max, both included. */
    public int randomInt(int min, int max) {
        return WarrenDriver.randomInt(min, max);
    }
}
