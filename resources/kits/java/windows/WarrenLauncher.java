package warrenkit;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Starts a program on Windows, which has no SIGTERM, and gives Java few letters in arguments. */
public final class WarrenLauncher extends Thread {
    private WarrenLauncher() { }

    /** The arguments are a main class and its own. */
    public static void main(String[] mangled) throws Exception {
        WarrenLauncher listener = new WarrenLauncher();
        listener.setDaemon(true);
        listener.start();
        String[] all = System.getenv("WARREN_ARGUMENTS").split("\t", -1);
        int first = all.length - mangled.length;
        Method main = Class.forName(all[first]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(all, first + 1, all.length));
    }

    /** Runs the shutdown hooks when Warren asks the program to stop. */
    @Override
    public void run() {
        try (InputStream stop = new FileInputStream(System.getenv("WARREN_STOP"))) {
            stop.read();
        } catch (IOException gone) {
            // Warren has ended.
        }
        System.exit(1);
    }
}
