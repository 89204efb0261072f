public class Rabbit extends Player {
    private Game game;
    private Entity self;
    private boolean settled = false;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    int cover() {
        int bushes = 0;
        for (int side = 0; side < 8; side++) {
            if (self.distanceTo(look(Direction.NORTH.rotate(side))) <= 2) {
                bushes += 1;
            }
        }
        return bushes;
    }

    public Direction decide() {
        int side = 0;
        while (side < 8 && !look(Direction.NORTH.rotate(side)).isFox()) {
            side += 1;
        }
        if (side < 8) {
            settled = false;
            int swerve = game.randomInt(0, 1) == 0 ? 3 : 5;
            if (!canMove(Direction.NORTH.rotate(side + swerve))) {
                swerve = 8 - swerve;
            }
            return Direction.NORTH.rotate(side + swerve);
        }
        if (cover() >= 2 && cover() <= 4 || getStepCount() > Game.MAX_RABBIT_STEPS - 20) {
            settled = true;
        }
        return settled ? null : game.randomDirection();
    }
}
