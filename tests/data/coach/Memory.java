// Remembers where the fox was, and for how long to keep running.
public class Memory extends Player {
    private Direction threat = null;
    private int panic = 0;
    private int side = 1;

    public Memory(Game game, Entity self) { }

    public Direction decide() {
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction way = Direction.NORTH.rotate(i);
            if (look(way).isFox()) {
                threat = way;
                panic = 1;
            }
        }
        if (panic <= 0) {
            return null;
        }
        panic = panic - 1;
        if (!canMove(threat.rotate(4 + side))) {
            side = -side;
        }
        if (canMove(threat.rotate(4 + side))) {
            return threat.rotate(4 + side);
        }
        if (canMove(threat.rotate(2))) {
            return threat.rotate(2);
        }
        return threat.rotate(6);
    }
}
