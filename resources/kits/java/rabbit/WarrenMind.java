import java.lang.reflect.Constructor;

/** A hunt as Burch's interface shows it. */
final class WarrenMind extends WarrenHunt {
    static final Class<?> CONSTANT_TYPE = Direction.class;
    static final String[] CLASSES = {"Direction", "Entity", "Game", "Player"};

    private final Entity self = new Entity(Entity.RABBIT, 0, 0);
    private final Entity fox = new Entity(Entity.FOX, 0, 0);
    private final Entity[] bushes = new Entity[WarrenMain.rows * WarrenMain.columns];
    private Player rabbit;

    WarrenMind(long seed) {
        super(seed);
    }

    static Constructor<?> prepare(String className) throws ClassNotFoundException {
        return WarrenMain.constructorOf(className, "(Game, Entity)", Game.class, Entity.class);
    }

    @Override
    void wake(Constructor<?> constructor) throws Exception {
        self.moveTo(row, column);
        if (rabbit == null) {
            rabbit = (Player) constructor.newInstance(new Game(random), self);
        }
    }

    @Override
    int decide() {
        Direction direction = rabbit.decide();
        return direction == null ? STAY : direction.index;
    }

    Entity look(int direction) {
        noteLook(direction);
        if (direction == foxDirection) {
            fox.moveTo(rowSeen(direction), columnSeen(direction));
            return fox;
        }
        int cell = rowSeen(direction) * WarrenMain.columns + columnSeen(direction);
        if (bushes[cell] == null) {
            bushes[cell] = new Entity(Entity.BUSH, rowSeen(direction), columnSeen(direction));
        }
        return bushes[cell];
    }
}
