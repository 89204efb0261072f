import warren.kit.Drawing;
import warren.kit.Watcher;

/** Draws what a player thinks. None of it changes a game, or runs in a grade. */
public final class Debug extends Drawing {
    private Debug() { }

    /** Tints a room at this step. Give a name such as "red", or "#rrggbb". */
    public static void colour(int room, String colour) {
        Watcher.current.colour(0, room, colour);
    }

    /** Another spelling of colour. */
    public static void color(int room, String color) {
        colour(room, color);
    }
}
