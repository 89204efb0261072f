package warren.kit;

/**
 * Puts calls to the CallStack into one method: on entry, at each line and loop, after each store to
 * a local and before each return. The calls leave the stack and the locals as they were, so the
 * method's tables need only new offsets.
 */
final class Weaver {
    private static final int ENTER = 0;
    private static final int REACH = 1;
    private static final int LEAVE = 2;
    private static final int CAUGHT = 3;
    private static final int STORE = 4;
    private static final int STORE_THIS = 9;
    private static final int NEW = 187;
    private static final int INVOKESPECIAL = 183;
    /** Kinds of value in the order of the JVM's opcodes: int, long, float, double, reference. */
    private static final int REFERENCE = 4;

    private final ClassFile type;
    private final Code code;
    private final CodeMap map;
    /** By old offset: where a jump now lands, and where the instruction itself now is. */
    private final int[] landings;
    private final int[] moved;
    /** By old offset: whether a jump goes back to there. */
    private final boolean[] loops;
    private Bytes out;
    private boolean fits;

    Weaver(ClassFile type, Code code, CodeMap map) {
        this.type = type;
        this.code = code;
        this.map = map;
        landings = new int[code.length + 1];
        moved = new int[code.length + 1];
        loops = new boolean[code.length];
        for (int at = 0; at < code.length; at = code.next(at)) {
            if (isShortJump(code.u1(at)) && (short) code.u2(at + 1) <= 0) {
                loops[at + (short) code.u2(at + 1)] = true;
            }
        }
    }

    /** The content of the new Code attribute; null to keep the old one. */
    Bytes weave() {
        // A constructor this short only calls its superclass's, and may not be in the source.
        if ("<init>".equals(code.method.name) && code.length == 5 && code.lines[4] == 0) {
            return null;
        }
        // The first pass learns the offsets that the second needs for jumps forward.
        int sitesBefore = map.sites.size();
        writeInstructions();
        map.sites.subList(sitesBefore, map.sites.size()).clear();
        writeInstructions();
        if (!fits || out.size() > Character.MAX_VALUE || map.sites.size() > Short.MAX_VALUE) {
            map.sites.subList(sitesBefore, map.sites.size()).clear();
            map.leftOut.add(code.method.name);
            return null;
        }
        Bytes whole = new Bytes().u2(code.file.getChar(code.start) + 3).u2(code.method.slots);
        new Tables(type, code, landings, moved).writeTo(whole.sized(out));
        return whole;
    }

    private void writeInstructions() {
        out = new Bytes();
        fits = true;
        int line = code.lines[0];
        call(ENTER, map.add(code.method, 0, line));
        boolean isConstructor = "<init>".equals(code.method.name);
        // A constructor may not use "this" until every other "new" and then super() has finished.
        int unconstructed = isConstructor ? 1 : 0;
        for (CodeMap.Variable variable : code.method.variables) {
            if ("this".equals(variable.name) && !isConstructor) {
                reportThis();
            } else if (variable.start == 0 && !"this".equals(variable.name)) {
                int kind = "JFD".indexOf(variable.type) + 1;
                report(variable.type == 'L' || variable.type == '[' ? REFERENCE : kind,
                        variable.slot);
            }
        }
        for (int at = 0; at < code.length; at = code.next(at)) {
            landings[at] = out.size();
            line = code.lines[at] != 0 ? code.lines[at] : line;
            if (code.handlers[at]) {
                call(CAUGHT, map.add(code.method, at, line));
            }
            boolean returns = code.u1(at) >= 172 && code.u1(at) <= 177;
            if (returns || code.lines[at] != 0 || code.scopes[at] || loops[at]) {
                int site = map.add(code.method, at, line);
                map.sites.get(site).startsLoop = loops[at];
                call(returns ? LEAVE : REACH, site);
            }
            moved[at] = out.size();
            copy(at);
            reportStore(at);
            if (unconstructed > 0 && code.u1(at) == NEW) {
                unconstructed++;
            } else if (unconstructed > 0 && code.u1(at) == INVOKESPECIAL && --unconstructed == 0) {
                reportThis();
            }
        }
        landings[code.length] = out.size();
    }

    private void copy(int at) {
        int opcode = code.u1(at);
        if (isShortJump(opcode)) {
            int jump = jump(at, (short) code.u2(at + 1));
            fits &= jump == (short) jump;
            out.u1(opcode).u2(jump);
        } else if (opcode == 200) {
            out.u1(opcode).u4(jump(at, code.s4(at + 1)));
        } else if (opcode == Code.TABLESWITCH || opcode == Code.LOOKUPSWITCH) {
            out.u1(opcode).write(new byte[3], 0, -out.size() & 3);
            int table = at + 4 & ~3;
            for (int word = 0; table + 4 * word < code.next(at); word++) {
                boolean isJump = word == 0
                        || word >= 3 && (opcode == Code.TABLESWITCH || word % 2 == 1);
                int value = code.s4(table + 4 * word);
                out.u4(isJump ? jump(at, value) : value);
            }
        } else {
            out.write(code.file.array(), code.first + at, code.next(at) - at);
        }
    }

    private static boolean isShortJump(int opcode) {
        return opcode >= 153 && opcode <= 168 || opcode == 198 || opcode == 199;
    }

    private int jump(int from, int by) {
        return landings[from + by] - moved[from];
    }

    private void reportStore(int at) {
        boolean isWide = code.u1(at) == Code.WIDE;
        int opcode = code.u1(isWide ? at + 1 : at);
        boolean isShort = opcode >= 59 && opcode <= 78;
        if (!isShort && opcode != Code.IINC && (opcode < 54 || opcode > 58)) {
            return;
        }
        int kind = isShort ? (opcode - 59) / 4 : opcode == Code.IINC ? 0 : opcode - 54;
        int slot = isShort ? (opcode - 59) % 4 : isWide ? code.u2(at + 2) : code.u1(at + 1);
        // One of javac's own temporaries may hold an object that is not yet constructed.
        boolean isSafe = kind != REFERENCE;
        for (CodeMap.Variable variable : code.method.variables) {
            isSafe |= variable.slot == slot && variable.start <= code.next(at) && at < variable.end;
        }
        if (isSafe) {
            report(kind, slot);
        }
    }

    private void report(int kind, int slot) {
        out.u1(Code.WIDE).u1(21 + kind).u2(slot);
        call(STORE + kind, slot);
    }

    private void reportThis() {
        out.u1(21 + REFERENCE).u1(0);
        call(STORE_THIS, 0);
    }

    /** Pushes the number with sipush, and calls the hook with invokestatic. */
    private void call(int hook, int number) {
        out.u1(17).u2(number).u1(184).u2(type.hook(hook));
    }
}
