import java.lang.reflect.Constructor;
import warren.kit.Watcher;

/** A hunt as Burch's interface shows it. */
final class WarrenMind extends WarrenHunt {
    static final Class<?> CONSTANT_TYPE = Direction.class;
    static final String[] CLASSES = {"Direction", "Entity", "Game", "Player"};

    private final boolean isFox = "fox".equals(WarrenMain.game);
    private final Entity self = new Entity(isFox ? Entity.FOX : Entity.RABBIT, 0, 0);
    private final Entity other = new Entity(isFox ? Entity.RABBIT : Entity.FOX, 0, 0);
    private final Entity[] bushes = new Entity[WarrenMain.rows * WarrenMain.columns];
    private Player player;

    WarrenMind(long seed) {
        super(seed);
    }

    static Constructor<?> prepare(String className) throws ClassNotFoundException {
        return WarrenMain.constructorOf(className, "(Game, Entity)", Game.class, Entity.class);
    }

    @Override
    void wake(Constructor<?> constructor) throws Exception {
        self.moveTo(row, column);
        if (player == null) {
            player = (Player) constructor.newInstance(new Game(random), self);
            WarrenMain.mind = player;
        }
    }

    @Override
    int decide() {
        Direction direction = player.decide();
        return direction == null ? STAY : direction.index;
    }

    Entity look(int direction) {
        noteLook(direction);
        Entity seen = firstAlong(direction);
        if (Watcher.current.isOn()) {
            Watcher.current.look(direction, "look(" + WORDS[direction] + ")", seen);
        }
        return seen;
    }

    private Entity firstAlong(int direction) {
        if (direction == otherDirection) {
            other.moveTo(rowSeen(direction), columnSeen(direction));
            return other;
        }
        int cell = rowSeen(direction) * WarrenMain.columns + columnSeen(direction);
        if (bushes[cell] == null) {
            bushes[cell] = new Entity(Entity.BUSH, rowSeen(direction), columnSeen(direction));
        }
        return bushes[cell];
    }
}
