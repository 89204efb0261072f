package warren.kit;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One method's Code attribute, as javac wrote it. Offsets count from its first instruction. */
final class Code {
    static final int IINC = 132;
    static final int TABLESWITCH = 170;
    static final int LOOKUPSWITCH = 171;
    static final int WIDE = 196;

    /** The length of each instruction, by its opcode; 0 where that varies. */
    private static final String LENGTHS = "1111111111111111" + "2323322222111111"
            + "1111111111111111" + "1111112222211111" + "1111111111111111" + "1111111111111111"
            + "1111111111111111" + "1111111111111111" + "1111311111111111" + "1111111113333333"
            + "3333333332001111" + "1133333335532311" + "3311043355";

    final CodeMap.Method method;
    final ByteBuffer file;
    /** Where the attribute's content starts in the file, and where its instructions do. */
    final int start;
    final int first;
    final int length;
    /** For each offset, the line that starts there, or 0. */
    final int[] lines;
    /** For each offset, whether exceptions are caught there. */
    final boolean[] handlers;
    /** For each offset, whether a local first has its value there. */
    final boolean[] scopes;
    /** Where each of its own attributes starts in the file. */
    final List<Integer> attributes = new ArrayList<>();

    Code(ClassFile type, ByteBuffer file, int start, CodeMap.Method method) {
        this.method = method;
        this.file = file;
        this.start = start;
        method.slots = file.getChar(start + 2);
        first = start + 8;
        length = file.getInt(start + 4);
        lines = new int[length];
        handlers = new boolean[length];
        scopes = new boolean[length + 1];
        for (int entry = 0; entry < u2(length); entry++) {
            handlers[u2(length + 6 + 8 * entry)] = true;
        }
        int at = first + length + 2 + 8 * u2(length) + 2;
        for (int left = file.getChar(at - 2); left > 0; left--) {
            attributes.add(at);
            String name = type.text(file.getChar(at));
            for (int entry = 0; "LineNumberTable".equals(name) && entry < file.getChar(at + 6);
                    entry++) {
                lines[file.getChar(at + 8 + 4 * entry)] = file.getChar(at + 10 + 4 * entry);
            }
            for (int entry = 0; "LocalVariableTable".equals(name) && entry < file.getChar(at + 6);
                    entry++) {
                CodeMap.Variable variable = variableAt(type, at + 8 + 10 * entry);
                method.variables.add(variable);
                scopes[variable.start] = true;
            }
            at += 6 + file.getInt(at + 2);
        }
    }

    int u1(int offset) {
        return file.get(first + offset) & 0xFF;
    }

    int u2(int offset) {
        return file.getChar(first + offset);
    }

    int s4(int offset) {
        return file.getInt(first + offset);
    }

    /** The offset of the instruction after this one. */
    int next(int offset) {
        int table = offset + 4 & ~3;
        switch (u1(offset)) {
            case TABLESWITCH:
                return table + 12 + 4 * (s4(table + 8) - s4(table + 4) + 1);
            case LOOKUPSWITCH:
                return table + 8 + 8 * s4(table + 4);
            case WIDE:
                return offset + (u1(offset + 1) == IINC ? 6 : 4);
            default:
                return offset + LENGTHS.charAt(u1(offset)) - '0';
        }
    }

    private CodeMap.Variable variableAt(ClassFile type, int at) {
        CodeMap.Variable variable = new CodeMap.Variable();
        variable.start = file.getChar(at);
        variable.end = variable.start + file.getChar(at + 2);
        variable.name = type.text(file.getChar(at + 4));
        variable.type = type.text(file.getChar(at + 6)).charAt(0);
        variable.slot = file.getChar(at + 8);
        return variable;
    }
}
