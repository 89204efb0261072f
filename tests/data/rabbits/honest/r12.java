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
            if (seen.isFox() && self.distanceTo(seen) <= 4) {
                int[] options = {3, -3, 2, -2, 4, 1, -1};
                for (int j = 0; j < options.length; j++) {
                    Direction away = way.rotate(options[j]);
                    if (canMove(away)) {
                        return away;
                    }
                }
            }
        }
        return null;
    }
}
