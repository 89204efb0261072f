/* Bushes and the fox push; the middle pulls. */
public class Rabbit extends Player {
    private final Entity it;
    private final double midX, midY;

    public Rabbit(Game game, Entity it) {
        this.it = it;
        midX = game.getColumnCount() / 2.0;
        midY = game.getRowCount() / 2.0;
    }

    public Direction decide() {
        double fx = (midX - it.getColumn()) * 0.02;
        double fy = (midY - it.getRow()) * 0.02;
        boolean alarmed = false;
        for (int a = 0; a < 8; ++a) {
            Direction ray = Direction.EAST.rotate(-a);
            Entity end = look(ray);
            double push = (end.isFox() ? 9.0 : 0.6) / it.distanceTo(end);
            alarmed |= end.isFox();
            fx -= push * ray.getDeltaX();
            fy -= push * ray.getDeltaY();
        }
        if (!alarmed) return null;
        long octant = Math.round(Math.atan2(fy, fx) / (Math.PI / 4));
        Direction go = Direction.EAST.rotate((int) -octant + 1);
        return canMove(go) ? go : go.rotate(-2);
    }
}
