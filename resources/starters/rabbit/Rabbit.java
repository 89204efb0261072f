// You are the rabbit: stay uncaught for 100 steps.
// A new Rabbit is made for each hunt, so its fields are its memory.
public class Rabbit extends Player {
    private final Game game;
    private final Entity self;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    // Called each turn. Return a Direction, or null to stay.
    public Direction decide() {
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction way = Direction.NORTH.rotate(i);
            Entity seen = look(way);
            if (seen.isFox()) {
                // What you print shows at this step.
                System.out.println("Fox to the " + way + ", "
                        + self.distanceTo(seen) + " away");
                // rotate(4) runs directly away, so the fox never loses
                // sight of you. First try other numbers, and grade each.
                Direction away = way.rotate(4);
                return canMove(away) ? away : game.randomDirection();
            }
        }
        return null;
    }
}
