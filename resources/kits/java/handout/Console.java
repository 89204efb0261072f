package warrenkit;

import java.io.PrintWriter;
import java.util.Collections;

/** Takes the place of java.io.Console, which exists only at a real terminal. */
public final class Console {
    public String readLine() {
        return Terminal.readLine(Collections.<String>emptyList());
    }

    public String readLine(String format, Object... values) {
        return printf(format, values).readLine();
    }

    public Console printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public Console format(String format, Object... values) {
        return printf(format, values);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true);
    }

    public void flush() {
        System.out.flush();
    }
}
