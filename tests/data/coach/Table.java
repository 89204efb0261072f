// A table of turns, tried in order.
public class Table extends Player {
    private static final int[] TURNS = {5, 3, 2, 6, 4};

    public Table(Game game, Entity self) { }

    public Direction decide() {
        for (int i = 0; i < 8; i++) {
            Direction way = Direction.NORTH.rotate(i);
            if (look(way).isFox()) {
                for (int t = 0; t < TURNS.length; t++) {
                    Direction away = way.rotate(TURNS[t]);
                    if (canMove(away)) {
                        return away;
                    }
                }
            }
        }
        return null;
    }
}
