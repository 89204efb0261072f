public class Puzzle {
    private int xPosition;
    private int yPosition;
    private boolean yellowField;
    private boolean redField;
    private View view;

    public Puzzle() {
        xPosition = 1;
        yPosition = 2;
        yellowField = false;
        redField = false;
        view = new View();
        view.display(xPosition, yPosition, yellowField, redField); // start
    }

    public void moveForward() {
        if (yPosition == 0) {
            System.out.println("You cannot go forward.");
            return;
        }
        yPosition--;
        toggleFields();
        // Shown by toggleFields: forward
    }

    public void moveBackward() {
        if (yPosition == 2) {
            System.out.println("You cannot go backward.");
            return;
        }
        yPosition++;
        toggleFields();
        // Shown by toggleFields: backward
    }

    public void moveLeft() {
        if (xPosition == 0) {
            System.out.println("You cannot go left.");
            return;
        }
        xPosition--;
        toggleFields();
        // Shown by toggleFields: left
    }

    public void moveRight() {
        if (xPosition == 2) {
            System.out.println("You cannot go right.");
            return;
        }
        xPosition++;
        toggleFields();
        // Shown by toggleFields: right
    }

    private void toggleFields() {
        if (xPosition == 0 && yPosition == 0 || xPosition == 2 && yPosition == 0) {
            redField = !redField;
        } else if (xPosition == 1 && yPosition == 1 || xPosition == 2 && yPosition == 2) {
            redField = !redField;
        } else if (xPosition == 0 && yPosition == 2) {
            yellowField = !yellowField;
        }
        view.display(xPosition, yPosition, yellowField, redField);
    }

    public void walkthrough() {
        moveForward();
        moveLeft();
        moveForward();
        moveRight();
    }
}
