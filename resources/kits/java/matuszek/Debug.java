import warren.kit.Drawing;
import warren.kit.Watcher;

/** Draws what a player thinks. None of it changes a game, or runs in a grade. */
public final class Debug extends Drawing {
    private Debug() { }

    /** Tints a cell at this step. Give a name such as "red", or "#rrggbb". */
    public static void colour(int row, int column, String colour) {
        Watcher.current.colour(Model.NUMBER_OF_ROWS - row, column + 1, colour);
    }

    /** Another spelling of colour. */
    public static void color(int row, int column, String color) {
        colour(row, column, color);
    }
}
