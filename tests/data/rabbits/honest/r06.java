public class Rabbit extends Player {
    public Rabbit(Game game, Entity self) { }

    public Direction decide() {
        if (look(Direction.NORTH).isFox()) {
            return pick(Direction.SOUTHEAST, Direction.SOUTHWEST);
        } else if (look(Direction.NORTHEAST).isFox()) {
            return pick(Direction.SOUTH, Direction.WEST);
        } else if (look(Direction.EAST).isFox()) {
            return pick(Direction.SOUTHWEST, Direction.NORTHWEST);
        } else if (look(Direction.SOUTHEAST).isFox()) {
            return pick(Direction.WEST, Direction.NORTH);
        } else if (look(Direction.SOUTH).isFox()) {
            return pick(Direction.NORTHWEST, Direction.NORTHEAST);
        } else if (look(Direction.SOUTHWEST).isFox()) {
            return pick(Direction.NORTH, Direction.EAST);
        } else if (look(Direction.WEST).isFox()) {
            return pick(Direction.NORTHEAST, Direction.SOUTHEAST);
        } else if (look(Direction.NORTHWEST).isFox()) {
            return pick(Direction.EAST, Direction.SOUTH);
        }
        return null;
    }

    Direction pick(Direction first, Direction second) {
        if (canMove(first)) {
            return first;
        }
        return second;
    }
}
