package warrenkit;

import java.util.Map;

/** Records the student's lines for the debugger. This base class records nothing. */
public class Tracing {
    public static Tracing current = new Tracing();

    /** Replaces the student's classes, given by name, with classes that report their lines. */
    public void weave(Map<String, byte[]> classes) { }

    /** Is called before each of Warren's requests. Returns what end() must be given afterwards. */
    public Object begin(ClassLoader loader, boolean isTraced) {
        return null;
    }

    public void end(Object begun) { }

    /** Starts a new part of the recording, which does not depend on the earlier parts. */
    public void startPart() { }

    public String takeNotes() {
        return "";
    }
}
