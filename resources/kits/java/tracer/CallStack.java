package warren.kit;

import java.util.ArrayList;
import java.util.List;

/** Follows one thread's calls of the student's methods. Woven code calls the public methods. */
public final class CallStack {
    /** Stands for the kit, which is the caller of the student's outermost method. */
    static final Frame OUTSIDE = new Frame(null);
    /** The sites that the current decision has reached, in order of first arrival. */
    static final List<CodeMap.Site> REACHED = new ArrayList<>();

    static CodeMap.Site[] sites;
    /** The thread to follow, or null to follow none. */
    static Thread followed;
    static Frame top = OUTSIDE;
    /** The number of the current decision, counted from 1. */
    static int decision = 1;
    /** Is told of each line before the line runs, unless this is null. */
    static LineRecorder recorder;

    private CallStack() { }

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
        if (top.startsLine() && recorder != null && top != OUTSIDE) {
            recorder.record(top);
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

    public static void storeThis(Object self, int slot) {
        if (Thread.currentThread() == followed) {
            top.self = self;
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
}
