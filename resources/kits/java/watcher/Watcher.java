package warren.kit;

/** Hears what a player looks at and draws. This one is deaf: a Tracer takes its place. */
public class Watcher {
    public static Watcher current = new Watcher();

    public boolean isOn() {
        return false;
    }

    /** Asks that a number which seems to be a direction be shown with one of these names. */
    public void nameDirections(String[] names) { }

    public void look(int direction, String call, Object answer) { }

    public void label(String text) { }

    public void show(String name, Object value) { }

    public void colour(int row, int column, String colour) { }

    /** Ends a decision, and gives the protocol's notes on it. The player may be null. */
    public String report(Object player) {
        return "";
    }
}
