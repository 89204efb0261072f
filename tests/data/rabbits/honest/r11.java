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
                if (canMove(way.rotate(5))) {
                    return way.rotate(5);
                } else if (canMove(way.rotate(3))) {
                    return way.rotate(3);
                } else if (canMove(way.rotate(4))) {
                    return way.rotate(4);
                } else {
                    return game.randomDirection();
                }
            }
        }
        return null;
    }
}
