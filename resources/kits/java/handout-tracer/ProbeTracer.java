package warren.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import warrenkit.Probe;
import warrenkit.Tracing;

/** Starts a handout's Probe so that the student's lines are recorded for the debugger. */
public final class ProbeTracer extends Tracing {
    private final List<String> studentFiles;
    private final Set<String> students = new HashSet<>();
    private final Values values = new Values(null, students);
    private final LineRecorder recorder = new LineRecorder(new Heap(values, true));
    private String unsent = "";

    /** Where the student's code was when one of Warren's requests interrupted it. */
    private static final class Interrupted {
        final Thread followed = CallStack.followed;
        final Frame frame = CallStack.top;
        final CodeMap.Site site = frame.site;
    }

    private ProbeTracer(List<String> studentFiles) {
        this.studentFiles = studentFiles;
    }

    /** The arguments are the student's files. */
    public static void main(String[] arguments) throws Exception {
        current = new ProbeTracer(Arrays.asList(arguments));
        Probe.main(arguments);
    }

    @Override
    public void weave(Map<String, byte[]> classes) {
        CodeMap map = new CodeMap();
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            try {
                ClassFile type = new ClassFile(each.getValue());
                if (studentFiles.contains(type.source)) {
                    students.add(each.getKey());
                    each.setValue(type.woven(map, each.getKey()));
                }
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
        }
        CallStack.sites = map.sites.toArray(new CodeMap.Site[0]);
        CallStack.recorder = recorder;
        unsent = map.describe();
    }

    @Override
    public Object begin(ClassLoader loader, boolean isTraced) {
        Interrupted interrupted = new Interrupted();
        CallStack.followed = isTraced ? Thread.currentThread() : null;
        if (isTraced) {
            values.loader = loader;
            // Warren checks a call that the student's code makes by making that call again itself.
            // The second call takes the place of the first, whose first line is already recorded.
            if (CallStack.top != CallStack.OUTSIDE) {
                CallStack.top = CallStack.top.caller;
                recorder.skipLine();
            }
        }
        return interrupted;
    }

    @Override
    public void end(Object begun) {
        Interrupted interrupted = (Interrupted) begun;
        CallStack.followed = interrupted.followed;
        CallStack.top = interrupted.frame;
        if (CallStack.top != CallStack.OUTSIDE) {
            CallStack.top.site = interrupted.site;
            CallStack.top.line = interrupted.site.line;
        }
    }

    @Override
    public void startPart() {
        recorder.startDecision();
    }

    @Override
    public String takeNotes() {
        String notes = unsent + recorder.takeNotes();
        unsent = "";
        return notes;
    }
}
