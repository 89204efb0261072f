package warren.kit;

import java.nio.ByteBuffer;

/** Writes the tables that follow a method's instructions, with the offsets that weaving gave. */
final class Tables {
    private final ClassFile type;
    private final Code code;
    private final int[] landings;
    private final int[] moved;
    private final ByteBuffer in;

    Tables(ClassFile type, Code code, int[] landings, int[] moved) {
        this.type = type;
        this.code = code;
        this.landings = landings;
        this.moved = moved;
        in = code.file.duplicate();
    }

    void writeTo(Bytes out) {
        in.position(code.first + code.length);
        for (int left = copy(out); left > 0; left--) {
            out.u2(landings[in.getChar()]).u2(landings[in.getChar()]).u2(landings[in.getChar()]);
            copy(out);
        }
        Bytes attributes = new Bytes();
        int count = 0;
        for (int start : code.attributes) {
            in.position(start + 6);
            Bytes table = table(type.text(in.getChar(start)));
            if (table != null) {
                attributes.u2(in.getChar(start)).sized(table);
                count++;
            }
        }
        out.u2(count).write(attributes.toByteArray(), 0, attributes.size());
    }

    /** Null for a table that nothing reads as the program runs. */
    private Bytes table(String name) {
        Bytes out = new Bytes();
        if ("LineNumberTable".equals(name)) {
            for (int left = copy(out); left > 0; left--) {
                int start = in.getChar();
                out.u2(start == 0 ? 0 : landings[start]).u2(in.getChar());
            }
        } else if ("LocalVariableTable".equals(name)) {
            for (int left = copy(out); left > 0; left--) {
                int start = in.getChar();
                out.u2(landings[start]).u2(landings[start + in.getChar()] - landings[start]);
                out.u4(in.getInt()).u2(in.getChar());
            }
        } else if ("StackMapTable".equals(name)) {
            copyFrames(out);
        } else {
            return null;
        }
        return out;
    }

    /** Writes each frame in its long form, which has room for any distance from the last. */
    private void copyFrames(Bytes out) {
        int offset = -1;
        int written = -1;
        for (int left = copy(out); left > 0; left--) {
            int kind = in.get() & 0xFF;
            offset += 1 + (kind < 128 ? kind % 64 : in.getChar());
            kind = kind < 64 ? 251 : kind < 128 ? 247 : kind;
            out.u1(kind).u2(landings[offset] - written - 1);
            written = landings[offset];
            if (kind == 255) {
                copyTypes(out, copy(out));
                copyTypes(out, copy(out));
            } else {
                copyTypes(out, kind == 247 ? 1 : kind - 251);
            }
        }
    }

    private void copyTypes(Bytes out, int count) {
        for (int left = count; left > 0; left--) {
            int tag = in.get();
            out.u1(tag);
            if (tag == 7) {
                copy(out);
            } else if (tag == 8) {
                // An object under construction is named by the place of its "new".
                out.u2(moved[in.getChar()]);
            }
        }
    }

    private int copy(Bytes out) {
        int value = in.getChar();
        out.u2(value);
        return value;
    }
}
