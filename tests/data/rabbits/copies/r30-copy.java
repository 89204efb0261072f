// Types, comparisons and numbers are all a little different.
public class Rabbit extends Player {
    Entity rabbit;
    int columns;
    double[] heat;

    public Rabbit(Game g, Entity r) {
        columns = g.getColumnCount();
        heat = new double[columns * g.getRowCount()];
        rabbit = r;
    }

    public Direction decide() {
        for (int i = 0; i < heat.length; i++) heat[i] = heat[i] * 0.3;
        for (int i = 0; i < 8; i++) {
            Entity e = look(Direction.WEST.rotate(i));
            if (!e.isBush()) warm(e);
        }
        Direction best = null;
        int spot = rabbit.getRow() * columns + rabbit.getColumn();
        double lowest = heat[spot] - 0.04;
        for (int i = 0; i < 8; i++) {
            Direction d = Direction.WEST.rotate(i);
            double h = heat[spot + d.getDeltaY() * columns + d.getDeltaX()];
            if (canMove(d) && lowest > h) {
                lowest = h;
                best = d;
            }
        }
        return best;
    }

    void warm(Entity e) {
        for (int i = 0; i < heat.length; i++) {
            int x = i % columns - e.getColumn();
            int y = i / columns - e.getRow();
            boolean lined = x * y * (x * x - y * y) == 0;
            heat[i] += (lined ? 28.0 : 9.0) / (1 + x * x + y * y);
        }
    }
}
