/**
 * The rules of the Force Field room. Write the body of each method, and add no fields.
 * x is the column and y is the row. (0, 0) is the far left corner.
 */
public class Puzzle {
    private int xPosition;
    private int yPosition;
    private boolean yellowField;
    private boolean redField;
    private View view;

    public Puzzle() {
        // Start at @START@.
        // Make the View, and call view.display(x, y, yellowField, redField) to show the start.
    }

    public void moveForward() {
        // Forward is towards the door, so y gets smaller.
        // If a wall is in the way, print a message and change nothing.
        // If not, change the position, call toggleFields(), and display the result.
    }

    public void moveBackward() {
        // The same, away from the door.
    }

    public void moveLeft() {
        // The same, with x getting smaller.
    }

    public void moveRight() {
        // The same, with x getting larger.
    }

    private void toggleFields() {
        // On an r tile, flip redField: off becomes on, and on becomes off.
        // On a y tile, flip yellowField. On any other, do nothing.
        //
        // @TABLE@
    }

    public void walkthrough() {
        // Extra credit: call the moves that end at @DOOR@ with both fields off.
    }
}
