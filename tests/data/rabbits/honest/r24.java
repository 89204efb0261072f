public class Rabbit extends Player {
    Entity bunny;

    public Rabbit(Game game, Entity self) {
        bunny = self;
    }

    public Direction decide() {
        Entity n = look(Direction.NORTH);
        Entity s = look(Direction.SOUTH);
        Entity e = look(Direction.EAST);
        Entity w = look(Direction.WEST);
        Entity ne = look(Direction.NORTHEAST);
        Entity nw = look(Direction.NORTHWEST);
        Entity se = look(Direction.SOUTHEAST);
        Entity sw = look(Direction.SOUTHWEST);
        Direction move = null;
        if (n.isFox() || w.isFox()) move = Direction.SOUTHEAST;
        if (s.isFox() || e.isFox()) move = Direction.NORTHWEST;
        if (ne.isFox() || nw.isFox()) move = Direction.SOUTH;
        if (se.isFox() || sw.isFox()) move = Direction.NORTH;
        if (move != null && !canMove(move)) move = move.rotate(2);
        if (move != null && !canMove(move)) move = move.rotate(4);
        return move;
    }
}
