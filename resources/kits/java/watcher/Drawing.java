package warren.kit;

/** What every game's Debug class has. None of it changes a game, or runs in a grade. */
public abstract class Drawing {
    /** Names this step, on the board and the timeline. */
    public static void label(String text) {
        Watcher.current.label(text);
    }

    /** Lists a value at this step. */
    public static void show(String name, Object value) {
        Watcher.current.show(name, value);
    }
}
