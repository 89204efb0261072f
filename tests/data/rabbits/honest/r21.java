import java.util.HashMap;
import java.util.Map;

public class Rabbit extends Player {
    private Map<String, Integer> visits = new HashMap<String, Integer>();
    private Entity self;
    private Direction lastFox = null;
    private int lastSeen = -10;

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    private String key(Direction d) {
        return (self.getRow() + d.getDeltaY()) + "," + (self.getColumn() + d.getDeltaX());
    }

    public Direction decide() {
        Direction scan = Direction.EAST;
        for (int i = 0; i < 8; i++, scan = scan.rotate(1)) {
            if (look(scan).isFox()) {
                lastFox = scan;
                lastSeen = getStepCount();
            }
        }
        if (getStepCount() - lastSeen > 2) {
            return null;
        }
        // Prefer ground that the fox has not seen me on.
        Direction freshest = null;
        int fewest = Integer.MAX_VALUE;
        for (int offset = 2; offset <= 6; offset++) {
            Direction option = lastFox.rotate(offset);
            int cost = visits.getOrDefault(key(option), 0) * 2 + (offset % 2 == 0 ? 1 : 0);
            if (cost < fewest && canMove(option)) {
                freshest = option;
                fewest = cost;
            }
        }
        if (freshest != null) {
            visits.merge(key(freshest), 1, Integer::sum);
        }
        return freshest;
    }
}
