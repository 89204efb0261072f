interface Rule {
    Direction apply(Direction fox, int range);
}

public class Rabbit extends Player {
    private final Entity self;
    private final Rule[] rules = {
        (fox, range) -> range == 1 ? fox.rotate(4) : null,
        (fox, range) -> range > 6 ? fox.rotate(2) : null,
        (fox, range) -> fox.rotate(getStepCount() % 4 < 2 ? 3 : 5),
        (fox, range) -> fox.rotate(getStepCount() % 4 < 2 ? 5 : 3),
        (fox, range) -> fox.rotate(6),
    };

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    public Direction decide() {
        for (Rule rule : rules) {
            for (int turn = -4; turn < 4; turn++) {
                Direction line = Direction.SOUTH.rotate(turn);
                if (!look(line).isFox()) {
                    continue;
                }
                Direction advice = rule.apply(line, self.distanceTo(look(line)));
                if (advice != null && canMove(advice)) {
                    return advice;
                }
            }
        }
        return null;
    }
}
