public class Rabbit extends Player {
    Game game;
    Entity self;
    Direction heading = Direction.EAST;
    int panic = 0;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    public Direction decide() {
        Direction d = Direction.NORTH;
        do {
            Entity e = look(d);
            if (e.isFox()) {
                panic = 12 / (self.distanceTo(e) + 1) + 1;
                heading = d.rotate(game.randomInt(3, 5));
            }
            d = d.rotate(1);
        } while (d != Direction.NORTH);
        if (panic == 0) {
            return null;
        }
        panic--;
        int tries = 0;
        while (!canMove(heading) && tries < 8) {
            heading = heading.rotate(tries % 2 == 0 ? tries + 1 : -tries - 1);
            tries++;
        }
        return heading;
    }
}
