/** Scores every step, and takes the best. */
public class Rabbit extends Player {
    private final Entity self;
    private int foxRow = -1;
    private int foxCol = -1;
    private int age = 99;

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    private boolean inLine(int r, int c) {
        int dr = Math.abs(r - foxRow);
        int dc = Math.abs(c - foxCol);
        return dr == 0 || dc == 0 || dr == dc;
    }

    private double score(Direction move) {
        int r = self.getRow() + move.getDeltaY();
        int c = self.getColumn() + move.getDeltaX();
        double value = Math.hypot(r - foxRow, c - foxCol);
        if (inLine(r, c)) {
            value -= 2.5;
        }
        value += 0.1 * self.distanceTo(look(move));
        return value;
    }

    public Direction decide() {
        age++;
        for (int k = 0; k < 8; k++) {
            Entity thing = look(Direction.SOUTH.rotate(k));
            if (thing.isFox()) {
                foxRow = thing.getRow();
                foxCol = thing.getColumn();
                age = 0;
            }
        }
        if (age > 1) {
            return null;
        }
        Direction best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < 8; k++) {
            Direction move = Direction.SOUTH.rotate(k);
            if (canMove(move) && score(move) > bestScore) {
                bestScore = score(move);
                best = move;
            }
        }
        return best;
    }
}
