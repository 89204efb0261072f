public class Rabbit extends Player {
    private Game game;
    private Entity self;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    public Direction decide() {
        Direction dir = Direction.NORTH;
        for (int i = 0; i < 8; i++) {
            Entity ent = look(dir);
            if (ent.isFox()) {
                return runAway(dir);
            }
            dir = dir.rotate(1);
        }
        return null;
    }

    public Direction runAway(Direction foxDirection) {
        if (canMove(foxDirection.rotate(3))) {
            return foxDirection.rotate(3);
        } else if (canMove(foxDirection.rotate(-3))) {
            return foxDirection.rotate(-3);
        } else if (canMove(foxDirection.rotate(2))) {
            return foxDirection.rotate(2);
        } else if (canMove(foxDirection.rotate(-2))) {
            return foxDirection.rotate(-2);
        }
        return foxDirection.rotate(4);
    }
}
