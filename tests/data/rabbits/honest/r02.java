// Sidestep the fox.
public class Rabbit extends Player {
    private static final int[] TURNS = {3, 5, 2, 6};

    public Rabbit(Game game, Entity self) {
    }

    private Direction findFox() {
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction dir = Direction.NORTH.rotate(i);
            if (look(dir).isFox()) {
                return dir;
            }
        }
        return null;
    }

    public Direction decide() {
        Direction fox = findFox();
        if (fox == null) {
            return null;
        }
        for (int turn : TURNS) {
            if (canMove(fox.rotate(turn))) {
                return fox.rotate(turn);
            }
        }
        return fox.rotate(4);
    }
}
