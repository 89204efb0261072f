// Gives each move a score, and takes the best.
public class Scorer extends Player {
    private final Entity self;

    public Scorer(Game game, Entity self) {
        this.self = self;
    }

    public Direction decide() {
        Direction fox = null;
        for (int i = 0; i <= 7; i++) {
            if (look(Direction.NORTH.rotate(i)).isFox()) {
                fox = Direction.NORTH.rotate(i);
            }
        }
        if (fox == null) {
            return null;
        }
        Direction best = null;
        int bestScore = -1000;
        for (int turn = 1; turn < 8; turn++) {
            Direction way = fox.rotate(turn);
            if (!canMove(way)) {
                continue;
            }
            int score = Math.min(self.distanceTo(look(way)), 4);
            if (turn == 3 || turn == 5) {
                score += 20;
            }
            if (turn == 1 || turn == 7) {
                score -= 10;
            }
            if (score > bestScore) {
                bestScore = score;
                best = way;
            }
        }
        return best;
    }
}
