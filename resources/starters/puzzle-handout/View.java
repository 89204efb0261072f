/** Draws the room. It is supplied, so leave it as it is: Warren shows whatever you pass to it. */
public class View {
    public void display(int x, int y, boolean yellowField, boolean redField) {
        System.out.println("(" + x + ", " + y + ") yellow " + yellowField + ", red " + redField);
    }
}
