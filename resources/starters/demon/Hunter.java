// Find the demon at the least cost.
// A new Hunter is made for each maze, so its fields are its memory.
public class Hunter extends Player {
    private final String[] ways = {"north", "south", "east", "west"};

    // Called until the demon is found. Ask or beam at least once.
    public boolean choose() {
        // Asking costs 1, and beaming into a wall costs 3.
        // This pays for the same answer again and again.
        // getRoomNumber() can help you to remember.
        String way = ways[randomInt(0, 3)];
        if (ask(way)) {
            beam(way);
        }
        return false; // Warren notices the demon by itself.
    }
}
