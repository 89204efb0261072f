// Find a bush, then keep it between us.
public class Rabbit extends Player {
    private Game world;
    private Entity body;
    private Entity home;

    public Rabbit(Game world, Entity body) {
        this.world = world;
        this.body = body;
    }

    private boolean isWall(Entity bush) {
        return bush.getRow() == 0 || bush.getColumn() == 0
            || bush.getRow() == world.getRowCount() - 1
            || bush.getColumn() == world.getColumnCount() - 1;
    }

    public Direction decide() {
        Direction toHome = null;
        Direction toFox = null;
        for (int n = 0; n < Direction.NUM_DIRECTIONS; n++) {
            Direction way = Direction.EAST.rotate(n);
            Entity what = look(way);
            if (what.isFox()) {
                toFox = way;
            } else if (!isWall(what)
                    && (home == null || body.distanceTo(what) <= body.distanceTo(home))) {
                home = what;
                toHome = way;
            }
        }
        if (toHome == null) {
            home = null;
            return toFox == null ? world.randomDirection() : toFox.rotate(3);
        }
        if (body.distanceTo(home) > 1) {
            return toHome;
        }
        if (toFox == null) {
            return null;
        }
        Direction left = toHome.rotate(-1);
        Direction right = toHome.rotate(1);
        int facing = left.getDeltaX() * toFox.getDeltaX() + left.getDeltaY() * toFox.getDeltaY();
        return facing <= 0 && canMove(left) ? left : right;
    }
}
