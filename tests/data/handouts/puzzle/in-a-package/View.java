package lab.three;

import javax.swing.JFrame;

/** A course's own, which would open a window. */
public class View extends JFrame {
    public void display(int x, int y, boolean yellowField, boolean redField) {
        setTitle(x + ", " + y);
    }
}
