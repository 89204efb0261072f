// Run laps round the edge.
public class Rabbit extends Player {
    Game g;
    Entity s;
    boolean clockwise = true;

    public Rabbit(Game g, Entity s) {
        this.g = g;
        this.s = s;
    }

    Direction lap() {
        int top = g.getRowCount() - 3;
        int side = g.getColumnCount() - 3;
        if (s.getRow() >= top && s.getColumn() < side)
            return clockwise ? Direction.EAST : Direction.WEST;
        if (s.getColumn() >= side && s.getRow() > 2)
            return clockwise ? Direction.SOUTH : Direction.NORTH;
        if (s.getRow() <= 2 && s.getColumn() > 2)
            return clockwise ? Direction.WEST : Direction.EAST;
        return clockwise ? Direction.NORTH : Direction.SOUTH;
    }

    public Direction decide() {
        Direction next = lap();
        if (look(next).isFox() || look(next.rotate(1)).isFox() || look(next.rotate(7)).isFox()) {
            clockwise = !clockwise;
            next = lap();
        }
        for (int nudge = 0; nudge < 8; nudge++)
            if (canMove(next.rotate(nudge)))
                return next.rotate(nudge);
        return null;
    }
}
