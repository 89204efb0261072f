import java.util.ArrayDeque;
import java.util.Deque;

/** Plans a hook of three moves whenever the fox shows. */
public class Rabbit extends Player {
    private final Deque<Direction> plan = new ArrayDeque<>();
    private final Entity self;

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    private int room(Direction d) {
        return self.distanceTo(look(d)) - 1;
    }

    private void replan(Direction threat) {
        plan.clear();
        int hand = room(threat.rotate(3)) >= room(threat.rotate(-3)) ? 1 : -1;
        plan.add(threat.rotate(3 * hand));
        plan.add(threat.rotate(2 * hand));
        plan.add(threat.rotate(hand));
    }

    public Direction decide() {
        for (int eighth = 1; eighth <= 8; eighth++) {
            if (look(Direction.SOUTH.rotate(eighth)).isFox()) {
                replan(Direction.SOUTH.rotate(eighth));
                break;
            }
        }
        while (!plan.isEmpty()) {
            Direction step = plan.poll();
            if (room(step) > 0) {
                return step;
            }
        }
        return null;
    }
}
