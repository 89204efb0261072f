/** The hunter. It knows the room that it is in, and its score: the lower, the better. */
public class Player {
    // Your fields go here: the Room that the player is in, and the score.

    public Player(Room start) {
        // Begin in that room, with a score of 0.
    }

    public int getScore() {
        return -1; // Replace this.
    }

    public boolean ask(String direction) {
        // Add 1 to the score, stay where you are, and say whether there is a door that way.
        return false; // Replace this.
    }

    public boolean beam(String direction) {
        // With a door that way, go through it for free and return true.
        // With a wall, add 3 to the score, stay where you are and return false.
        return false; // Replace this.
    }

    public boolean choose() {
        // Ask the user to type "ask" or "beam", and then a direction. Do it, and show the answer.
        // Return true if the room that you are now in has the demon.
        return false; // Replace this.
    }
}
