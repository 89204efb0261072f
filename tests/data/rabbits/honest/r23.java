import java.util.Arrays;
import java.util.Comparator;

public class Rabbit extends Player {
    private static class Option {
        Direction direction;
        int risk;

        Option(Direction direction, int risk) {
            this.direction = direction;
            this.risk = risk;
        }
    }

    private static final int[] RISK_BY_ANGLE = {90, 40, 12, 0, 8, 0, 12, 40};
    private Entity player;

    public Rabbit(Game game, Entity player) {
        this.player = player;
    }

    public Direction decide() {
        Direction bearing = Direction.SOUTHWEST;
        int remaining = Direction.NUM_DIRECTIONS;
        while (remaining > 0 && look(bearing).isBush()) {
            bearing = bearing.rotate(-1);
            remaining -= 1;
        }
        if (remaining == 0) {
            return null;
        }
        Option[] options = new Option[RISK_BY_ANGLE.length];
        for (int angle = 0; angle < options.length; angle++) {
            Direction candidate = bearing.rotate(angle);
            int clearance = player.distanceTo(look(candidate));
            int crowding = clearance == 1 ? 500 : 10 - Math.min(clearance, 10);
            options[angle] = new Option(candidate, RISK_BY_ANGLE[angle] + crowding);
        }
        Arrays.sort(options, Comparator.comparingInt(option -> option.risk));
        return options[0].direction;
    }
}
