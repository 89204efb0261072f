package warren.kit;

import java.util.Map;
import java.util.TreeMap;

/** The CallStack's copy of one call of a student's method. */
final class Frame {
    final Frame caller;
    /** The number of the student's calls in progress, including this call. */
    final int depth;
    /** The next frame in, kept to be used again. */
    Frame callee;
    CodeMap.Site site;
    long[] numbers = {};
    Object[] objects = {};
    /** The object whose method this is; null in a static method, and until super() has returned. */
    Object self;
    /** The line that is running, or 0 before the first line. */
    int line;
    /** The last decision in which the LineRecorder announced this call, or 0. */
    int announcedIn;

    private boolean hasLoopedOnLine;

    Frame(Frame caller) {
        this.caller = caller;
        depth = caller == null ? 0 : caller.depth + 1;
    }

    /** The frame of a call that this one makes. */
    Frame enter(CodeMap.Site entry) {
        if (callee == null) {
            callee = new Frame(this);
        }
        if (callee.numbers.length < entry.method.slots) {
            callee.numbers = new long[entry.method.slots];
            callee.objects = new Object[entry.method.slots];
        }
        callee.site = entry;
        callee.self = null;
        callee.line = 0;
        callee.announcedIn = 0;
        return callee;
    }

    /** Returns whether the site begins another line, or another pass of a loop within one line. */
    boolean startsLine() {
        boolean isNewLine = site.line != line;
        boolean isNewPass = site.startsLoop && hasLoopedOnLine;
        hasLoopedOnLine = site.startsLoop || hasLoopedOnLine && !isNewLine;
        line = site.line;
        return isNewLine || isNewPass;
    }

    /** Returns the file and the line, as the protocol writes them. */
    String place() {
        return depth == 0 ? "- 0" : site.method.file + " " + site.line;
    }

    /** How many calls of a method are in progress, from this one outwards. */
    int callsOf(CodeMap.Method method) {
        int count = 0;
        for (Frame frame = this; frame.caller != null; frame = frame.caller) {
            count += frame.site.method == method ? 1 : 0;
        }
        return count;
    }

    String methodName() {
        String name = site.method.name;
        return name.startsWith("<") ? "constructor" : name.startsWith("lambda$") ? "lambda" : name;
    }

    /** The locals that have a value where it has got to, in the order of their declarations. */
    CodeMap.Variable[] variables() {
        if (site.variables != null) {
            return site.variables;
        }
        Map<Integer, CodeMap.Variable> bySlot = new TreeMap<>();
        for (CodeMap.Variable variable : site.method.variables) {
            if (variable.start <= site.offset && site.offset < variable.end
                    && !variable.name.contains("$") && !"this".equals(variable.name)) {
                bySlot.put(variable.slot, variable);
            }
        }
        site.variables = bySlot.values().toArray(new CodeMap.Variable[0]);
        return site.variables;
    }

    Object valueOf(CodeMap.Variable variable) {
        long number = numbers[variable.slot];
        switch (variable.type) {
            case 'L':
            case '[':
                return objects[variable.slot];
            case 'Z':
                return number != 0;
            case 'C':
                return (char) number;
            case 'F':
                return (float) Double.longBitsToDouble(number);
            case 'D':
                return Double.longBitsToDouble(number);
            case 'J':
                return number;
            default:
                return (int) number;
        }
    }
}
