// The fox of Burch's rules. It runs to where it last saw the rabbit, and otherwise trots
// straight on until a bush turns it. It never uses chance.
public class Fox extends Player {
    // The turns that it tries when it has no rabbit to chase, in this order.
    private static final int[] TURNS = {0, 1, -1, 2, 3, 4, 5, 6};

    private final Entity self;
    private Direction facing = Direction.NORTH;
    private int chase = 0; // Steps left to where the rabbit was last seen.

    public Fox(Game game, Entity self) {
        this.self = self;
    }

    public Direction decide() {
        for (int turn = 0; turn < Direction.NUM_DIRECTIONS; turn++) {
            Direction way = facing.rotate(turn);
            Entity seen = look(way);
            if (seen.isRabbit()) {
                facing = way;
                chase = self.distanceTo(seen);
                break;
            }
        }
        if (chase > 0) {
            chase--;
            return facing;
        }
        for (int turn : TURNS) {
            if (canMove(facing.rotate(turn))) {
                facing = facing.rotate(turn);
                return facing;
            }
        }
        return null;
    }
}
