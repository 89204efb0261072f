package warren.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reports each decision of a player. The Tracer sends one more of each kind of note than Warren
 * keeps, so that Warren can say what was cut.
 */
public final class Tracer extends Watcher {
    private static final int MOST_VALUES = 50;
    private static final int MOST_LOOKS = 64;
    private static final int MOST_TINTS = 1024;
    private static final int MOST_DECISIONS = 2000;
    private static final int MOST_BYTES = 2 << 20;

    /** The first decision whose every line is recorded; 0 asks only for which lines ran. */
    private final int firstRecorded =
            Integer.parseInt(System.getenv().getOrDefault("WARREN_TRACE_FROM", "1"));
    private final LineRecorder recorder;
    private final Values values;
    private final StringBuilder notes = new StringBuilder();
    private final Map<String, String> shown = new LinkedHashMap<>();
    private final Map<String, String> tints = new LinkedHashMap<>();
    private String label;
    private int looks;
    private int sent;

    Tracer(CodeMap map, Values values) {
        this.values = values;
        recorder = new LineRecorder(new Heap(values, false));
        CallStack.sites = map.sites.toArray(new CodeMap.Site[0]);
        CallStack.followed = Thread.currentThread();
        notes.append(map.describe());
        startRecording();
    }

    @Override
    public boolean isOn() {
        return firstRecorded > 0 && Thread.currentThread() == CallStack.followed;
    }

    @Override
    public void nameDirections(String[] names) {
        values.directionNames = names;
    }

    @Override
    public void look(int direction, String call, Object answer) {
        if (looks++ <= MOST_LOOKS) {
            note("look", direction + " " + CallStack.top.place() + " " + call + "\t" + answer);
        }
        if (CallStack.recorder != null) {
            recorder.look(direction);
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
        if (CallStack.followed == null) {
            return "";
        }
        if (Thread.currentThread() != CallStack.followed) {
            CallStack.followed = null;
        }
        notes.append(CodeMap.notesOn("ran", new ArrayList<>(CallStack.REACHED)));
        // With no call in progress, the last to return is the one that made the decision.
        boolean isInCall = CallStack.top != CallStack.OUTSIDE;
        Frame last = isInCall ? CallStack.top : CallStack.OUTSIDE.callee;
        if (last != null) {
            note("returned", last.place());
        }
        if (firstRecorded > 0) {
            noteValues(last, player);
        }
        sent += notes.length();
        String report = recorder.takeNotes() + notes;
        notes.setLength(0);
        CallStack.REACHED.clear();
        looks = 0;
        if ((CallStack.decision++ > MOST_DECISIONS || sent > MOST_BYTES) && firstRecorded > 0) {
            CallStack.followed = null;
        } else if (isInCall) {
            // The next decision starts partway through this line.
            CallStack.REACHED.add(CallStack.top.site);
        }
        startRecording();
        return report;
    }

    private void noteValues(Frame last, Object player) {
        if (last != null) {
            noteLocals(last);
        }
        Parts fields = values.fieldsOf(player, true, true);
        for (int index = 0; index < fields.values.length; index++) {
            String name = fields.names[index];
            note("field", name + "\t" + values.text(name, fields.values[index]));
        }
        noteDrawing();
    }

    private void noteLocals(Frame last) {
        int count = 0;
        for (Frame frame = last; frame.depth > 0 && count <= MOST_VALUES; frame = frame.caller) {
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

    private void startRecording() {
        boolean isWanted = firstRecorded > 0 && CallStack.decision >= firstRecorded
                && !recorder.isGameFull();
        CallStack.recorder = isWanted ? recorder : null;
        if (isWanted) {
            recorder.startDecision();
        }
    }

    private void note(String word, String text) {
        notes.append(word).append(' ').append(text).append('\n');
    }
}
