// It is pasted into the starter, whose comments and constructor remain.
// You are the rabbit: stay uncaught for 100 steps.
public class Rabbit extends Player {
    private final Game game;
    private final Entity self;
    private int[] old;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    // Called each turn. Return a Direction, or null to stay.
    public Direction decide() {
        Entity seen = search();
        if (seen == null) {
            old = null;
            return null;
        }
        int[] place = {seen.getColumn(), seen.getRow()};
        int[] guess = place.clone();
        if (old != null) {
            guess[1] += place[1] - old[1];
            guess[0] += place[0] - old[0];
        }
        old = place;
        Direction away = heading(self.getColumn() - guess[0], self.getRow() - guess[1]);
        if (canMove(away.rotate(1))) {
            return away.rotate(1);
        } else if (canMove(away.rotate(-1))) {
            return away.rotate(-1);
        }
        return away.rotate(2);
    }

    Direction heading(int x, int y) {
        Direction way = Direction.NORTH;
        for (int i = 0; i < 8; i++) {
            if (way.getDeltaX() == Integer.signum(x) && way.getDeltaY() == Integer.signum(y)) break;
            way = way.rotate(1);
        }
        return way;
    }

    Entity search() {
        Entity fox = null;
        for (int i = 0; i < Direction.NUM_DIRECTIONS && fox == null; i++) {
            Entity e = look(Direction.NORTHEAST.rotate(i));
            fox = e.isFox() ? e : null;
        }
        return fox;
    }
}
