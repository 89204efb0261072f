import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import warren.kit.Watcher;

/** Starts a student's player, and tells Warren where it went wrong. */
final class WarrenMain extends Thread {
    static String game;
    static int rows;
    static int columns;
    /** The player that is deciding; null until it has been constructed. */
    static Object mind;

    private static List<String> studentFiles;
    private final Thread player = Thread.currentThread();

    private WarrenMain() { }

    /** The arguments are the player's class and then the student's files. */
    public static void main(String[] arguments) throws Exception {
        studentFiles = Arrays.asList(arguments);
        WarrenLink.open();
        Runtime.getRuntime().addShutdownHook(new WarrenMain());
        String[] greeting = WarrenLink.greeting();
        game = greeting[2];
        rows = Integer.parseInt(greeting[3]);
        columns = Integer.parseInt(greeting[4]);
        try {
            WarrenDriver.play(arguments[0]);
        } catch (Throwable error) {
            WarrenLink.sendNow(Watcher.current.report(mind) + "last " + describe(error));
            Runtime.getRuntime().halt(1);
        }
    }

    /** Runs when the program calls System.exit, or Warren stops it. */
    @Override
    public void run() {
        String place = placeIn(player.getStackTrace());
        WarrenLink.write(Watcher.current.report(mind) + "last " + place
                + " It called System.exit before the game was over.\n");
        Runtime.getRuntime().halt(1);
    }

    /** Starts the reply that ends a decision. */
    static StringBuilder answer(String word) {
        return WarrenLink.replies().append(Watcher.current.report(mind)).append(word);
    }

    static Constructor<?> constructorOf(String name, String expected, Class<?>... parameters)
            throws ClassNotFoundException {
        try {
            Constructor<?> constructor = Class.forName(name).getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException missing) {
            throw new IllegalStateException(name + " needs a constructor that takes " + expected);
        }
    }

    /** Loses the game with this error. After running out of memory, nothing can be trusted. */
    static void fail(Throwable error) {
        if (causeOf(error) instanceof OutOfMemoryError) {
            throw (OutOfMemoryError) causeOf(error);
        }
        answer("fail ").append(describe(error));
    }

    static Throwable causeOf(Throwable error) {
        boolean wrapped = error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError;
        return wrapped && error.getCause() != null ? error.getCause() : error;
    }

    private static String describe(Throwable error) {
        Throwable cause = causeOf(error);
        String message = cause.getClass().getSimpleName()
                + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        message = message.substring(0, Math.min(message.length(), 400)).replace('\n', ' ');
        return placeIn(cause.getStackTrace()) + " " + message + "\n";
    }

    private static String placeIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (studentFiles.contains(frame.getFileName())
                    && !frame.getClassName().startsWith("java.")) {
                return frame.getFileName() + " " + frame.getLineNumber();
            }
        }
        return "- 0";
    }
}
