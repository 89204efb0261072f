import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Uses every kind of jump, table and local that the tracer must weave, and moves by them. */
public class Tangle extends Player {
    private final Game game;
    private final List<Step> steps = new ArrayList<>();
    private int calls;

    private enum Mood { CALM, WARY }

    /** Showing one must not call these methods, which would change the game. */
    private final class Step implements AutoCloseable {
        private final int number;

        Step(int number) {
            this.number = number;
        }

        @Override
        public String toString() {
            return "call " + calls++;
        }

        @Override
        public void close() {
            calls += number;
        }
    }

    public Tangle(Game game, Entity self) {
        this.game = game;
    }

    private static int sink(int depth) {
        if (depth == 0) {
            throw new IllegalStateException();
        }
        try {
            return sink(depth - 1) + 1;
        } catch (IllegalStateException bottom) {
            if (depth < 3) {
                throw bottom;
            }
            return depth;
        }
    }

    private static int pick(int dense, String word, Mood mood) {
        int sum = 0;
        switch (dense) {
            case 0:
            case 1:
                sum += 3;
                break;
            case 2:
                sum += 1000;
                break;
            default:
                sum--;
        }
        switch (word) {
            case "north":
                return sum + 1;
            case "southwest":
                return sum + 2;
            default:
                break;
        }
        switch (mood) {
            case CALM:
                return sum;
            default:
                return -sum;
        }
    }

    public Direction decide() {
        long wide = 1L << 40;
        double half = 0.5;
        float third = 1f / 3;
        char letter = 'x';
        boolean even = getStepCount() % 2 == 0;
        IntUnaryOperator twice = number -> number * 2 + calls;
        int total = sink(5);
        try (Step step = new Step(even
                ? game.randomInt(0, 3)
                : 4)) {
            synchronized (steps) {
                steps.add(step);
            }
            total += pick(step.number, game.randomDirection().toString(), Mood.values()[calls % 2]);
        } finally {
            total += twice.applyAsInt((int) (wide * half * third) % 7 + letter);
        }
        return Direction.NORTH.rotate(total);
    }
}
