// A small search, as if the field were empty.
public class Rabbit extends Player {
    static final int DEPTH = 3;
    final Game game;
    final Entity self;

    public Rabbit(Game game, Entity self) {
        this.game = game;
        this.self = self;
    }

    int search(int rr, int rc, int fr, int fc, int depth) {
        if (rr < 1 || rc < 1 || rr > game.getRowCount() - 2 || rc > game.getColumnCount() - 2) {
            return -100;
        }
        fr += Integer.compare(rr, fr);
        fc += Integer.compare(rc, fc);
        int gap = Math.max(Math.abs(rr - fr), Math.abs(rc - fc));
        if (gap == 0 || depth == DEPTH) {
            return gap == 0 ? depth - 50 : gap;
        }
        int most = -100;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                most = Math.max(most, search(rr + dr, rc + dc, fr, fc, depth + 1));
            }
        }
        return most;
    }

    Direction reply(Entity fox, Direction from) {
        Direction choice = null;
        int top = -1000;
        for (int t = 3; t < 11; t++) {
            Direction d = from.rotate(t);
            int v = !canMove(d) ? -1000 : search(self.getRow() + d.getDeltaY(),
                self.getColumn() + d.getDeltaX(), fox.getRow(), fox.getColumn(), 1);
            if (v > top) {
                top = v;
                choice = d;
            }
        }
        return choice;
    }

    public Direction decide() {
        for (int t = 0; t < 8; t++) {
            Direction d = Direction.NORTH.rotate(t);
            if (look(d).isFox()) {
                return reply(look(d), d);
            }
        }
        return null;
    }
}
