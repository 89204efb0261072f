public class Puzzle {
    private static final int SIDE = 3;
    private static final String[] TILES = {"r.r", ".r.", "y.r"};
    private int xPosition = 1;
    private int yPosition = 2;
    private boolean yellowField;
    private boolean redField;
    private final View view = new View();

    public Puzzle() {
        this.view.display(1, 2, false, false);
    }

    public void moveForward() {
        if (yPosition == 0) {
            System.out.println("You cannot go forward.");
            return;
        }
        yPosition--;
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField); // forward
    }

    public void moveBackward() {
        if (yPosition >= SIDE - 1) {
            System.out.println("You cannot go backward.");
            return;
        }
        yPosition++;
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField); // backward
    }

    public void moveLeft() {
        if (xPosition == 0) {
            System.out.println("You cannot go left.");
            return;
        }
        xPosition--;
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField); // left
    }

    public void moveRight() {
        if (xPosition >= SIDE - 1) {
            System.out.println("You cannot go right.");
            return;
        }
        xPosition++;
        toggleFields();
        view.display(xPosition, yPosition, yellowField, redField); // right
    }

    private void toggleFields() {
        switch (TILES[yPosition].charAt(xPosition)) {
            case 'r':
                this.redField = !this.redField;
                break;
            case 'y':
                this.yellowField = !this.yellowField;
                break;
            default:
                break;
        }
    }

    public void walkthrough() {
        moveForward();
        moveLeft();
        moveForward();
        moveRight();
    }
}
