// Works out the fox's speed, and crosses its path.
public class Rabbit extends Player {
    private Entity me;
    private int[] before;

    public Rabbit(Game game, Entity me) {
        this.me = me;
    }

    private Entity spot() {
        Entity result = null;
        for (int i = 0; i < Direction.NUM_DIRECTIONS && result == null; i++) {
            Entity there = look(Direction.NORTHEAST.rotate(i));
            result = there.isFox() ? there : null;
        }
        return result;
    }

    private static Direction towards(int east, int north) {
        Direction d = Direction.NORTH;
        for (int guard = 0; guard < 8; guard++) {
            if (d.getDeltaX() == Integer.signum(east) && d.getDeltaY() == Integer.signum(north)) {
                break;
            }
            d = d.rotate(1);
        }
        return d;
    }

    public Direction decide() {
        Entity fox = spot();
        if (fox == null) {
            before = null;
            return null;
        }
        int[] now = {fox.getColumn(), fox.getRow()};
        int[] next = now.clone();
        if (before != null) {
            next[0] += now[0] - before[0];
            next[1] += now[1] - before[1];
        }
        before = now;
        Direction flee = towards(me.getColumn() - next[0], me.getRow() - next[1]);
        if (canMove(flee.rotate(1))) {
            return flee.rotate(1);
        }
        return canMove(flee.rotate(-1)) ? flee.rotate(-1) : flee.rotate(2);
    }
}
