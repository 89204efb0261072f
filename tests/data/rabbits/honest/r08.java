public class Rabbit extends Player {
    enum Mood { RESTING, FLEEING, HIDING }

    private Mood mood = Mood.RESTING;
    private Direction escape;
    private int timer;
    private final Entity self;

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    private void watch() {
        for (int i = 7; i >= 0; i--) {
            Entity other = look(Direction.WEST.rotate(i));
            if (other.isFox() && other.distanceTo(self) < 7) {
                mood = Mood.FLEEING;
                escape = Direction.WEST.rotate(i + 3);
                timer = 2;
            }
        }
    }

    public Direction decide() {
        watch();
        switch (mood) {
            case FLEEING:
                timer = timer - 1;
                if (timer <= 0) {
                    mood = Mood.HIDING;
                }
                for (int spin = 0; spin < 4 && !canMove(escape); spin++) {
                    escape = escape.rotate(2);
                }
                return escape;
            case HIDING:
                mood = Mood.RESTING;
                return escape.rotate(-2);
            default:
                return null;
        }
    }
}
