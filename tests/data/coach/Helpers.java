// Small methods, each with one job.
public class Helpers extends Player {
    private final Entity self;

    public Helpers(Game game, Entity self) {
        this.self = self;
    }

    public Direction decide() {
        Direction fox = findFox();
        if (fox != null && isNear(fox)) {
            return flee(fox);
        }
        return null;
    }

    private Direction findFox() {
        Direction way = Direction.NORTH;
        for (int looks = 0; looks < 8; looks++) {
            if (look(way).isFox()) {
                return way;
            }
            way = way.rotate(1);
        }
        return null;
    }

    private boolean isNear(Direction fox) {
        return self.distanceTo(look(fox)) < 30;
    }

    private Direction flee(Direction fox) {
        Direction behind = fox.rotate(4);
        Direction diagonal = either(behind.rotate(1), behind.rotate(-1));
        if (diagonal != null) {
            return diagonal;
        }
        return either(fox.rotate(2), fox.rotate(6));
    }

    private Direction either(Direction one, Direction other) {
        if (canMove(one)) {
            return one;
        }
        return canMove(other) ? other : null;
    }
}
