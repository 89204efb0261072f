// Loops are of the other kind, and some statements have changed places.
public class Rabbit extends Player {
    Entity self;
    boolean[][] map;

    public Rabbit(Game game, Entity self) {
        map = new boolean[game.getRowCount()][game.getColumnCount()];
        this.self = self;
    }

    public Direction decide() {
        Direction[] all = new Direction[8];
        Entity enemy = null;
        int i = 0;
        while (i < all.length) {
            all[i] = Direction.NORTH.rotate(i);
            Entity e = look(all[i]);
            if (e.isBush()) map[e.getRow()][e.getColumn()] = true;
            else enemy = e;
            i++;
        }
        if (enemy == null) return null;
        Direction planB = null;
        for (int j = 0; j < 8; j++) {
            Direction d = all[j];
            int row = self.getRow() + d.getDeltaY();
            int col = self.getColumn() + d.getDeltaX();
            boolean close = Math.abs(row - enemy.getRow()) < 2 && Math.abs(col - enemy.getColumn()) < 2;
            if (close || map[row][col]) continue;
            if (!canSee(enemy.getRow(), enemy.getColumn(), row, col)) return d;
            planB = d;
        }
        return planB;
    }

    boolean canSee(int r1, int c1, int r2, int c2) {
        int dc = Integer.signum(c2 - c1);
        int dr = Integer.signum(r2 - r1);
        for (int r = r1, c = c1; r >= 0 && c >= 0 && r < map.length && c < map[0].length && !map[r][c];
                r += dr, c += dc) {
            if (r == r2 && c == c2) return true;
        }
        return false;
    }
}
