/** The mind of an animal. Extend it, and write decide(). */
public abstract class Player {
    /** This turn's move, or null to stay. */
    abstract Direction decide();

    /** The first thing along a line. */
    Entity look(Direction direction) {
        if (direction == null) {
            throw new NullPointerException("look() was given null in place of a Direction");
        }
        return hunt().look(direction.index);
    }

    /** Whether the next cell that way has no bush. Staying (null) is always possible. */
    boolean canMove(Direction direction) {
        return isOpen(direction);
    }

    /** Another name for canMove. */
    boolean canStep(Direction direction) {
        return isOpen(direction);
    }

    /** The number of steps completed. */
    int getStepCount() {
        return WarrenHunt.deciding == null ? 0 : WarrenHunt.deciding.step;
    }

    private static boolean isOpen(Direction direction) {
        WarrenMind hunt = hunt();
        return direction == null || hunt.isOpen(direction.index);
    }

    private static WarrenMind hunt() {
        if (WarrenHunt.deciding == null) {
            throw new IllegalStateException("look() and canMove() cannot be called from a "
                    + "constructor: call them from decide()");
        }
        return WarrenHunt.deciding;
    }
}
