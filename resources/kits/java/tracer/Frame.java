package warren.kit;

import java.util.Map;
import java.util.TreeMap;

/** The Tracer's copy of one call of a student's method. */
final class Frame {
    final Frame caller;
    /** The next frame in, kept to be used again. */
    Frame callee;
    CodeMap.Site site;
    long[] numbers = {};
    Object[] objects = {};

    Frame(Frame caller) {
        this.caller = caller;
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
        return callee;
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
    Iterable<CodeMap.Variable> variables() {
        Map<Integer, CodeMap.Variable> bySlot = new TreeMap<>();
        for (CodeMap.Variable variable : site.method.variables) {
            if (variable.start <= site.offset && site.offset < variable.end
                    && !variable.name.contains("$") && !"this".equals(variable.name)) {
                bySlot.put(variable.slot, variable);
            }
        }
        return bySlot.values();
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
