public class Puzzle {
    private int xPosition;
    private int yPosition;
    private boolean yellowField;
    private boolean redField;
    private View view;

    public Puzzle() {
        view = new View();
        yPosition = 2;
        xPosition = 1;
        show();
    }

    public void moveForward() {
        step(0, -1);
    }

    public void moveBackward() {
        step(0, 1);
    }

    public void moveLeft() {
        step(-1, 0);
    }

    public void moveRight() {
        step(1, 0);
    }

    private void step(int dx, int dy) {
        int x = xPosition + dx;
        int y = yPosition + dy;
        if (Math.min(x, y) < 0 || Math.max(x, y) > 2) {
            System.err.print("Not permitted");
        } else {
            xPosition = x;
            yPosition = y;
            toggleFields();
            show();
        }
    }

    private void show() {
        view.display(xPosition, yPosition, yellowField, redField);
    }

    private void toggleFields() {
        char tile = "r.r.r.y.r".charAt(3 * yPosition + xPosition);
        redField ^= tile == 'r';
        yellowField ^= tile == 'y';
    }

    public void walkthrough() {
        step(1, 0);
        step(0, -1);
        step(0, -1);
        step(-1, 0);
    }
}
