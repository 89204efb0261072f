// A ladder of ifs, with one rung for each direction.
public class Ladder extends Player {
    public Ladder(Game game, Entity self) { }

    public Direction decide() {
        if (look(Direction.NORTH).isFox()) {
            return pick(Direction.SOUTHWEST, Direction.SOUTHEAST, Direction.EAST);
        }
        if (look(Direction.NORTHEAST).isFox()) {
            return pick(Direction.WEST, Direction.SOUTH, Direction.SOUTHEAST);
        }
        if (look(Direction.EAST).isFox()) {
            return pick(Direction.NORTHWEST, Direction.SOUTHWEST, Direction.SOUTH);
        }
        if (look(Direction.SOUTHEAST).isFox()) {
            return pick(Direction.NORTH, Direction.WEST, Direction.SOUTHWEST);
        }
        if (look(Direction.SOUTH).isFox()) {
            return pick(Direction.NORTHEAST, Direction.NORTHWEST, Direction.WEST);
        }
        if (look(Direction.SOUTHWEST).isFox()) {
            return pick(Direction.EAST, Direction.NORTH, Direction.NORTHWEST);
        }
        if (look(Direction.WEST).isFox()) {
            return pick(Direction.SOUTHEAST, Direction.NORTHEAST, Direction.NORTH);
        }
        if (look(Direction.NORTHWEST).isFox()) {
            return pick(Direction.SOUTH, Direction.EAST, Direction.NORTHEAST);
        }
        return null;
    }

    private Direction pick(Direction first, Direction second, Direction third) {
        if (canMove(first)) {
            return first;
        }
        if (canMove(second)) {
            return second;
        }
        if (canMove(third)) {
            return third;
        }
        return third.rotate(4);
    }
}
