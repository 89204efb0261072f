package warren.kit;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Follows the player's thread through woven code, and reports each decision. Of anything with a
 * cap it sends one more than Warren keeps, so that Warren can say what was cut.
 */
public final class Tracer extends Watcher {
    private static final int MOST_VALUES = 50;
    private static final int MOST_LOOKS = 64;
    private static final int MOST_TINTS = 1024;
    private static final int MOST_DECISIONS = 2000;
    private static final int MOST_BYTES = 2 << 20;

    private static final Frame OUTSIDE = new Frame(null);
    private static final List<CodeMap.Site> REACHED = new ArrayList<>();
    private static CodeMap.Site[] sites;
    /** The thread to follow; null once the game's caps are reached. */
    private static Thread followed;
    private static Frame top = OUTSIDE;
    private static int decision = 1;

    private final Values values;
    private final StringBuilder notes = new StringBuilder();
    private final Map<String, String> shown = new LinkedHashMap<>();
    private final Map<String, String> tints = new LinkedHashMap<>();
    private String label;
    private int looks;
    private int sent;

    Tracer(CodeMap map, Values values) {
        this.values = values;
        sites = map.sites.toArray(new CodeMap.Site[0]);
        followed = Thread.currentThread();
        noteLines("runnable", map.sites);
        for (String name : map.leftOut) {
            note("cut", name + " is too long to trace.");
        }
    }

    public static void enter(int site) {
        if (Thread.currentThread() == followed) {
            top = top.enter(sites[site]);
        }
    }

    public static void reach(int number) {
        if (Thread.currentThread() != followed) {
            return;
        }
        CodeMap.Site site = sites[number];
        // Calls that ended in an exception never said that they had left.
        while (top != OUTSIDE && top.site.method != site.method) {
            top = top.caller;
        }
        top.site = site;
        if (site.reachedIn != decision) {
            site.reachedIn = decision;
            REACHED.add(site);
        }
    }

    public static void leave(int site) {
        if (Thread.currentThread() == followed) {
            reach(site);
            top = top == OUTSIDE ? top : top.caller;
        }
    }

    /** Only the real stack can tell which call of a recursive method has caught an exception. */
    public static void caught(int site) {
        CodeMap.Method method = sites[site].method;
        int ended = Thread.currentThread() == followed ? top.callsOf(method) : 0;
        if (ended < 2) {
            return;
        }
        for (StackTraceElement call : new Throwable().getStackTrace()) {
            if (method.name.equals(call.getMethodName())
                    && method.file.equals(call.getFileName())) {
                ended--;
            }
        }
        for (; ended > 0; top = top.caller) {
            ended -= top.site.method == method ? 1 : 0;
        }
    }

    public static void store(int value, int slot) {
        store((long) value, slot);
    }

    public static void store(float value, int slot) {
        store((double) value, slot);
    }

    public static void store(double value, int slot) {
        store(Double.doubleToRawLongBits(value), slot);
    }

    public static void store(long value, int slot) {
        if (Thread.currentThread() == followed && slot < top.numbers.length) {
            top.numbers[slot] = value;
        }
    }

    public static void store(Object value, int slot) {
        if (Thread.currentThread() == followed && slot < top.objects.length) {
            top.objects[slot] = value;
        }
    }

    @Override
    public boolean isOn() {
        return Thread.currentThread() == followed;
    }

    @Override
    public void nameDirections(String[] names) {
        values.directionNames = names;
    }

    @Override
    public void look(int direction, String call, Object answer) {
        if (looks++ <= MOST_LOOKS) {
            note("look", direction + " " + placeOf(top) + " " + call + "\t" + answer);
        }
    }

    @Override
    public void label(String text) {
        label = String.valueOf(text);
    }

    @Override
    public void show(String name, Object value) {
        if (isOn() && (shown.size() <= MOST_VALUES || shown.containsKey(name))) {
            shown.put(name, value instanceof String ? Values.line((String) value)
                    : values.text(String.valueOf(name), value));
        }
    }

    @Override
    public void colour(int row, int column, String colour) {
        String cell = row + " " + column;
        if (isOn() && (tints.size() <= MOST_TINTS || tints.containsKey(cell))) {
            tints.put(cell, colour);
        }
    }

    /** When the program is being stopped, another thread calls this while the player runs on. */
    @Override
    public String report(Object player) {
        if (followed == null) {
            return "";
        }
        followed = isOn() ? followed : null;
        noteLines("ran", new ArrayList<>(REACHED));
        // With no call in progress, the last to return is the one that made the decision.
        Frame last = top == OUTSIDE ? OUTSIDE.callee : top;
        if (last != null) {
            note("returned", placeOf(last));
            noteLocals(last);
        }
        for (Field field : values.fieldsOf(player, true)) {
            note("field", field.getName() + "\t" + values.text(field, player));
        }
        noteDrawing();
        String report = notes.toString();
        notes.setLength(0);
        REACHED.clear();
        looks = 0;
        sent += report.length();
        if (decision++ > MOST_DECISIONS || sent > MOST_BYTES) {
            followed = null;
        } else if (top != OUTSIDE) {
            // The next decision starts partway through this line.
            REACHED.add(top.site);
        }
        return report;
    }

    private void noteLocals(Frame last) {
        int count = 0;
        for (Frame frame = last; frame != OUTSIDE && count <= MOST_VALUES; frame = frame.caller) {
            for (CodeMap.Variable variable : frame.variables()) {
                note("local", variable.name + (frame == last ? "" : " (" + frame.methodName() + ")")
                        + "\t" + values.text(variable.name, frame.valueOf(variable)));
                count++;
            }
        }
    }

    private void noteDrawing() {
        if (label != null) {
            note("label", Values.line(label));
        }
        for (String name : shown.keySet().toArray(new String[0])) {
            note("show", Values.line(String.valueOf(name)) + "\t" + shown.get(name));
        }
        for (String cell : tints.keySet().toArray(new String[0])) {
            note("colour", cell + " " + Values.line(String.valueOf(tints.get(cell))));
        }
        label = null;
        shown.clear();
        tints.clear();
    }

    private void noteLines(String word, List<CodeMap.Site> list) {
        String file = null;
        int count = 0;
        for (CodeMap.Site site : list) {
            if (site == null) {
                break;
            }
            if (++count % 1000 == 0 || !site.method.file.equals(file)) {
                notes.append(file == null ? "" : "\n").append(word).append(' ');
                file = site.method.file;
                notes.append(file);
            }
            notes.append(' ').append(site.line);
        }
        notes.append(file == null ? "" : "\n");
    }

    private void note(String word, String text) {
        notes.append(word).append(' ').append(text).append('\n');
    }

    private static String placeOf(Frame frame) {
        return frame == OUTSIDE ? "- 0" : frame.site.method.file + " " + frame.site.line;
    }
}
