/** Builds a maze, and lets someone play in it. */
public class Tester {
    public static void main(String[] args) {
        // 1. Make some rooms, one of them with the demon, and join them with setRooms.
        // 2. Make a Player in one of them.
        // 3. Call its choose() again and again, until that returns true.
        // 4. Print the score.
    }
}
