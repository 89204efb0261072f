import java.util.ArrayList;
import java.util.List;

public class Rabbit extends Player {
    private Game game;

    public Rabbit(Game game, Entity self) {
        this.game = game;
    }

    public Direction decide() {
        List<Direction> open = new ArrayList<>();
        Direction danger = null;
        Direction current = Direction.NORTH;
        for (int count = 1; count <= 8; count++) {
            if (look(current).isFox()) {
                danger = current;
            }
            if (canMove(current)) {
                open.add(current);
            }
            current = current.rotate(1);
        }
        if (danger == null) {
            return null;
        }
        open.remove(danger);
        open.remove(danger.rotate(1));
        open.remove(danger.rotate(-1));
        if (open.size() > 1) {
            open.remove(danger.rotate(4));
        }
        if (open.isEmpty()) {
            return danger.rotate(1);
        }
        return open.get(game.randomInt(0, open.size() - 1));
    }
}
