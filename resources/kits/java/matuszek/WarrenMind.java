import java.lang.reflect.Constructor;
import warren.kit.Watcher;

/** A hunt as Matuszek's interface shows it: the ring of bushes is the edge, and row 0 is on top. */
final class WarrenMind extends WarrenHunt {
    static final Class<?> CONSTANT_TYPE = Model.class;
    static final String[] CLASSES = {"Animal", "Model"};

    private static final String[] DIRECTIONS = {"N", "NE", "E", "SE", "S", "SW", "W", "NW", "STAY"};
    private static final String[] THINGS = {"EDGE", "FOX", "RABBIT", "BUSH"};

    private Animal rabbit;

    WarrenMind(long seed) {
        super(seed);
    }

    static Constructor<?> prepare(String className) throws ClassNotFoundException {
        if (!decides(Class.forName(className))) {
            throw new IllegalStateException(className + " needs a method int decideMove()");
        }
        Watcher.current.nameDirections(DIRECTIONS);
        return WarrenMain.constructorOf(className, "(Model, int, int)",
                Model.class, int.class, int.class);
    }

    /** A misspelt decideMove compiles, and would make a rabbit that silently never moves. */
    private static boolean decides(Class<?> type) {
        try {
            return type != Animal.class && type.getDeclaredMethod("decideMove") != null;
        } catch (NoSuchMethodException inherited) {
            return type.getSuperclass() != null && decides(type.getSuperclass());
        }
    }

    static boolean isDirection(int direction) {
        return direction >= Model.MIN_DIRECTION && direction <= Model.MAX_DIRECTION;
    }

    @Override
    void wake(Constructor<?> constructor) throws Exception {
        Animal.randomNumberGenerator = random;
        Model.stepsTaken = step;
        int rowFromTop = Model.NUMBER_OF_ROWS - row;
        if (rabbit == null) {
            rabbit = (Animal) constructor.newInstance(new Model(), rowFromTop, column - 1);
            WarrenMain.mind = rabbit;
        }
        rabbit.row = rowFromTop;
        rabbit.column = column - 1;
    }

    @Override
    int decide() {
        int direction = rabbit.decideMove();
        // The rabbit may have put in a generator of its own, which is then this hunt's.
        random = Animal.randomNumberGenerator;
        return isDirection(direction) ? direction : STAY;
    }

    int look(int direction) {
        if (!isDirection(direction)) {
            return Model.RABBIT;
        }
        int thing = firstAlong(direction);
        noteLook(direction, "look", THINGS[thing]);
        return thing;
    }

    private int firstAlong(int direction) {
        if (direction == otherDirection) {
            return Model.FOX;
        }
        boolean inside = rowSeen(direction) >= 1 && rowSeen(direction) <= Model.NUMBER_OF_ROWS
                && columnSeen(direction) >= 1 && columnSeen(direction) <= Model.NUMBER_OF_COLUMNS;
        return inside ? Model.BUSH : Model.EDGE;
    }

    int distance(int direction) {
        if (!isDirection(direction)) {
            return 1;
        }
        noteLook(direction, "distance", distances[direction]);
        return distances[direction];
    }

    private void noteLook(int direction, String method, Object answer) {
        noteLook(direction);
        if (Watcher.current.isOn()) {
            Watcher.current.look(direction, method + "(" + DIRECTIONS[direction] + ")", answer);
        }
    }
}
