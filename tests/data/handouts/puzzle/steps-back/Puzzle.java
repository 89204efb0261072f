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

    public boolean moveForward() {
        yPosition--;
        if (yPosition < 0 || yPosition > 2) {
            yPosition++;
            System.out.printf("Wall at %d%n", yPosition);
            view.display(xPosition, yPosition, yellowField, redField);
            return false;
        }
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField);
        return true;
    }

    public boolean moveBackward() {
        yPosition++;
        if (yPosition < 0 || yPosition > 2) {
            yPosition--;
            System.out.printf("Wall at %d%n", yPosition);
            view.display(xPosition, yPosition, yellowField, redField);
            return false;
        }
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField);
        return true;
    }

    public boolean moveLeft() {
        xPosition--;
        if (xPosition < 0 || xPosition > 2) {
            xPosition++;
            System.out.printf("Wall at %d%n", xPosition);
            view.display(xPosition, yPosition, yellowField, redField);
            return false;
        }
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField);
        return true;
    }

    public boolean moveRight() {
        xPosition++;
        if (xPosition < 0 || xPosition > 2) {
            xPosition--;
            System.out.printf("Wall at %d%n", xPosition);
            view.display(xPosition, yPosition, yellowField, redField);
            return false;
        }
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField);
        return true;
    }

    private void toggleFields() {
        if (xPosition == 0 && yPosition == 0 || xPosition == 2 && yPosition == 0) {
            redField = !redField;
        } else if (xPosition == 1 && yPosition == 1 || xPosition == 2 && yPosition == 2) {
            redField = !redField;
        } else if (xPosition == 0 && yPosition == 2) {
            yellowField = !yellowField;
        }
    }

    public void walkthrough() {
        while (moveRight()) {
            System.out.println("right");
        }
        while (moveForward()) {
            System.out.println("forward");
        }
        moveLeft();
    }
}
