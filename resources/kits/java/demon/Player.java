import java.util.Arrays;
import java.util.Locale;

/** A player of Demon Hunt. Extend it, and write choose(). */
public abstract class Player extends WarrenPlayer {
    /** Asks or beams at least once. It is called until the game ends, whatever it returns. */
    abstract boolean choose();

    /** Costs 1. True if there is a door to the "north", "south", "east" or "west". */
    public boolean ask(String direction) {
        return WarrenDriver.act("ask-" + checked(direction));
    }

    /** Through a door, moves for free and is true. Into a wall, costs 3 and is false. */
    public boolean beam(String direction) {
        return WarrenDriver.act("beam-" + checked(direction));
    }

    public int getScore() {
        return (int) WarrenDriver.turn[2];
    }

    /** Rooms are numbered by first visit, from 1. */
    public int getRoomNumber() {
        return (int) WarrenDriver.turn[3];
    }

    private static String checked(String direction) {
        String word = String.valueOf(direction).toLowerCase(Locale.ROOT);
        if (!Arrays.asList("north", "south", "east", "west").contains(word)) {
            throw new IllegalArgumentException(direction + " is not north, south, east or west");
        }
        return word;
    }
}
