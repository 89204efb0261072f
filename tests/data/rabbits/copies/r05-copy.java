// Printing is added throughout, and "this." before each field.
public class Rabbit extends Player {
    private Game game;
    private Entity self;
    private Entity shelter;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    public Direction decide() {
        Direction safe = null;
        Direction bad = null;
        System.out.println("Step " + getStepCount());
        for (int i = 0; i < Direction.NUM_DIRECTIONS; i++) {
            Direction d = Direction.EAST.rotate(i);
            Entity e = this.look(d);
            if (e.isFox()) {
                System.out.println("Fox!");
                bad = d;
            } else if (!this.onBorder(e) && (this.shelter == null
                    || this.self.distanceTo(e) <= this.self.distanceTo(this.shelter))) {
                this.shelter = e;
                System.out.printf("Bush at %d%n", e.getRow());
                safe = d;
            }
        }
        if (safe == null) {
            this.shelter = null;
            System.out.println("Lost");
            return bad == null ? this.game.randomDirection() : bad.rotate(3);
        }
        if (this.self.distanceTo(this.shelter) > 1) {
            return safe;
        }
        if (bad == null) {
            System.out.println("Waiting");
            return null;
        }
        Direction a = safe.rotate(-1);
        Direction b = safe.rotate(1);
        int dot = a.getDeltaX() * bad.getDeltaX() + a.getDeltaY() * bad.getDeltaY();
        return dot <= 0 && this.canMove(a) ? a : b;
    }

    private boolean onBorder(Entity e) {
        return e.getRow() == 0 || e.getColumn() == 0 || e.getRow() == this.game.getRowCount() - 1
            || e.getColumn() == this.game.getColumnCount() - 1;
    }
}
