public class Dodger extends Player {
    private static final int[] TURNS = {3, 5, 2, 6, 4, 1, 7};

    public Dodger(Game game, Entity self) { }

    public Direction decide() {
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction way = Direction.NORTH.rotate(i);
            if (look(way).isFox()) {
                for (int turn : TURNS) {
                    if (canStep(way.rotate(turn))) {
                        return way.rotate(turn);
                    }
                }
            }
        }
        return null;
    }
}
