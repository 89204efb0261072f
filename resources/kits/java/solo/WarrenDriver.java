import java.lang.reflect.Constructor;
import java.util.Random;

/** Plays games in which the student's code calls for each action and waits for its result. */
final class WarrenDriver {
    /** The numbers of the game's start request, and of its latest turn. */
    static long[] start;
    static long[] turn;
    static int actions;

    private static Random random;
    private static boolean over;
    private static int callsWhenOver;

    /** Unwinds the student's code when the game has ended. */
    private static final class GameOver extends Error {
        private static final long serialVersionUID = 1;
    }

    private WarrenDriver() { }

    static void play(String className) throws Exception {
        Constructor<?> constructor = WarrenMain.constructorOf(className, "nothing");
        WarrenLink.replies().append("ready 1\n");
        while (true) {
            if (WarrenLink.next() == WarrenLink.START) {
                playGame(constructor);
            }
        }
    }

    private static void playGame(Constructor<?> constructor) {
        start = WarrenLink.NUMBERS.clone();
        random = new Random(start[1]);
        actions = 0;
        callsWhenOver = 0;
        awaitTurn();
        try {
            WarrenMain.mind = constructor.newInstance();
            WarrenMind.play(WarrenMain.mind);
            if (!over) {
                WarrenMain.answer("quit\n");
            }
        } catch (Throwable error) {
            if (!over) {
                WarrenMain.fail(error);
            }
        }
    }

    /** Takes an action, and returns its answer. */
    static boolean act(String action) {
        if (!over) {
            actions++;
            WarrenMain.answer(action).append('\n');
            awaitTurn();
        }
        if (over) {
            // Code that swallows GameOver would spin for ever; Warren starts it again instead.
            if (++callsWhenOver > 100) {
                Runtime.getRuntime().halt(0);
            }
            throw new GameOver();
        }
        return turn[1] != 0;
    }

    static int randomInt(int min, int max) {
        return min + random.nextInt(max - min + 1);
    }

    private static void awaitTurn() {
        over = WarrenLink.next() != WarrenLink.TURN;
        turn = over ? turn : WarrenLink.NUMBERS.clone();
    }
}
