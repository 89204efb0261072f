// Remembers the bushes, and goes where the fox cannot see.
public class Rabbit extends Player {
    private final boolean[][] bush;
    private final Entity rabbit;

    public Rabbit(Game game, Entity rabbit) {
        this.rabbit = rabbit;
        bush = new boolean[game.getRowCount()][game.getColumnCount()];
    }

    private boolean visible(int fromY, int fromX, int toY, int toX) {
        int stepY = Integer.signum(toY - fromY);
        int stepX = Integer.signum(toX - fromX);
        int y = fromY;
        int x = fromX;
        while (y >= 0 && x >= 0 && y < bush.length && x < bush[0].length && !bush[y][x]) {
            if (y == toY && x == toX) {
                return true;
            }
            y += stepY;
            x += stepX;
        }
        return false;
    }

    public Direction decide() {
        Entity fox = null;
        Direction[] ways = new Direction[8];
        for (int w = 0; w < ways.length; w++) {
            ways[w] = Direction.NORTH.rotate(w);
            Entity hit = look(ways[w]);
            if (hit.isBush()) {
                bush[hit.getRow()][hit.getColumn()] = true;
            } else {
                fox = hit;
            }
        }
        if (fox == null) {
            return null;
        }
        Direction fallback = null;
        for (Direction way : ways) {
            int y = rabbit.getRow() + way.getDeltaY();
            int x = rabbit.getColumn() + way.getDeltaX();
            boolean near = Math.abs(y - fox.getRow()) < 2 && Math.abs(x - fox.getColumn()) < 2;
            if (bush[y][x] || near) {
                continue;
            }
            if (!visible(fox.getRow(), fox.getColumn(), y, x)) {
                return way;
            }
            fallback = way;
        }
        return fallback;
    }
}
