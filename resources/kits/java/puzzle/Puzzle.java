/** A player of Force Field. Extend it, and write walkthrough(). A move is true if permitted. */
public abstract class Puzzle extends WarrenPlayer {
    /** Makes the moves that solve the room. */
    abstract void walkthrough();

    public boolean moveForward() {
        return WarrenDriver.act("forward");
    }

    public boolean moveBackward() {
        return WarrenDriver.act("backward");
    }

    public boolean moveLeft() {
        return WarrenDriver.act("left");
    }

    public boolean moveRight() {
        return WarrenDriver.act("right");
    }

    public int getX() {
        return (int) WarrenDriver.turn[2];
    }

    public int getY() {
        return (int) WarrenDriver.turn[3];
    }

    public boolean isRedOn() {
        return WarrenDriver.turn[4] != 0;
    }

    public boolean isYellowOn() {
        return WarrenDriver.turn[5] != 0;
    }

    public int getDoorX() {
        return (int) WarrenDriver.start[2];
    }

    public int getDoorY() {
        return (int) WarrenDriver.start[3];
    }
}
