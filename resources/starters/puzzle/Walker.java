// Stand at the door with both force fields off.
public class Walker extends Puzzle {
    // Called once. The game ends as soon as you are out.
    public void walkthrough() {
        // Wandering gets there in the end. Can you make par?
        // Try getX(), getY(), isRedOn(), isYellowOn() and getDoorX().
        while (true) {
            int choice = randomInt(0, 3);
            if (choice == 0) {
                moveForward();
            } else if (choice == 1) {
                moveBackward();
            } else if (choice == 2) {
                moveLeft();
            } else {
                moveRight();
            }
        }
    }
}
