import warren.kit.Drawing;
import warren.kit.Watcher;

/** Draws what a player thinks. None of it changes a game, or runs in a grade. */
public final class Debug extends Drawing {
    private Debug() { }

    /** Tints a cell at this step. Give a name such as "red", or "#rrggbb". */
    public static void colour(int x, int y, String colour) {
        Watcher.current.colour(y, x, colour);
    }

    /** Another spelling of colour. */
    public static void color(int x, int y, String color) {
        colour(x, y, color);
    }
}
