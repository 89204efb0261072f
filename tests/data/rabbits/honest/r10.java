public class Rabbit extends Player {
    private final Game game;
    private final Entity self;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    public Direction decide() {
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction way = Direction.NORTH.rotate(i);
            Entity seen = look(way);
            if (seen.isFox()) {
                // Diagonally works better than straight.
                Direction away = way.rotate(3);
                if (!canMove(away)) {
                    away = way.rotate(5);
                }
                return canMove(away) ? away : game.randomDirection();
            }
        }
        return null;
    }
}
