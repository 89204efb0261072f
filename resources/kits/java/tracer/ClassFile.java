package warren.kit;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads a class file as far as its methods' code, and writes it again with that code woven. */
final class ClassFile {
    /** The CallStack's static methods, each as its name and then its descriptor. */
    private static final String[] HOOKS = {
        "enter", "(I)V", "reach", "(I)V", "leave", "(I)V", "caught", "(I)V",
        "store", "(II)V", "store", "(JI)V", "store", "(FI)V", "store", "(DI)V",
        "store", "(Ljava/lang/Object;I)V", "storeThis", "(Ljava/lang/Object;I)V"
    };
    /** The length of each kind of constant, by its tag. Text has a length of its own. */
    private static final int[] CONSTANT_LENGTHS = {
        0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
    };
    private static final int SYNTHETIC = 0x1000;

    /** The name of the file that it was compiled from. */
    String source;

    private final ByteBuffer in;
    private final String[] texts;
    private final int endOfConstants;
    /** For each method with code: where the method starts, and where its Code attribute does. */
    private final List<int[]> methods = new ArrayList<>();

    ClassFile(byte[] bytes) throws IOException {
        in = ByteBuffer.wrap(bytes);
        skip(8);
        texts = new String[in.getChar()];
        for (int index = 1; index < texts.length; index++) {
            int tag = in.get();
            if (tag == 1) {
                texts[index] = new DataInputStream(
                        new ByteArrayInputStream(bytes, in.position(), in.remaining())).readUTF();
            }
            skip(tag == 1 ? in.getChar() : CONSTANT_LENGTHS[tag]);
            index += CONSTANT_LENGTHS[tag] == 8 ? 1 : 0;
        }
        endOfConstants = in.position();
        skip(6);
        skip(2 * in.getChar());
        readMembers();
        readMembers();
        readAttributes(0);
    }

    String text(int index) {
        return texts[index];
    }

    /** The constant that names one of the HOOKS, by its place among them. */
    int hook(int number) {
        return texts.length + 5 + 4 * number;
    }

    byte[] woven(CodeMap map, String className) {
        byte[] bytes = in.array();
        if (hook(HOOKS.length / 2) > Character.MAX_VALUE) {
            map.leftOut.add(source);
            return bytes;
        }
        Bytes out = new Bytes();
        out.write(bytes, 0, 8);
        out.u2(hook(HOOKS.length / 2 - 1) + 1).write(bytes, 10, endOfConstants - 10);
        out.text("warren/kit/CallStack").u1(7).u2(texts.length);
        for (int number = 0; number < HOOKS.length / 2; number++) {
            out.text(HOOKS[2 * number]).text(HOOKS[2 * number + 1]);
            out.u1(12).u2(hook(number) - 3).u2(hook(number) - 2);
            out.u1(10).u2(texts.length + 1).u2(hook(number) - 1);
        }
        int copied = endOfConstants;
        boolean isCompilers = (in.getChar(endOfConstants) & SYNTHETIC) != 0;
        for (int[] place : methods) {
            CodeMap.Method method = new CodeMap.Method();
            method.name = texts[in.getChar(place[0] + 2)];
            method.file = source;
            method.className = className;
            if (!isCompilers && isStudents(method.name, in.getChar(place[0]))) {
                Code old = new Code(this, in, place[1] + 6, method);
                Bytes code = new Weaver(this, old, map).weave();
                if (code != null) {
                    out.write(bytes, copied, place[1] + 2 - copied);
                    out.sized(code);
                    copied = place[1] + 6 + in.getInt(place[1] + 2);
                }
            }
        }
        out.write(bytes, copied, bytes.length - copied);
        return out.toByteArray();
    }

    /** Whether the method stands for lines of the source, and is not one that javac adds. */
    private boolean isStudents(String name, int access) {
        boolean isEnum = (in.getChar(endOfConstants) & 0x4000) != 0;
        return name.startsWith("lambda$") || (access & SYNTHETIC) == 0
                && !(isEnum && ("values".equals(name) || "valueOf".equals(name)));
    }

    private void readMembers() {
        for (int left = in.getChar(); left > 0; left--) {
            int start = in.position();
            skip(6);
            readAttributes(start);
        }
    }

    private void readAttributes(int owner) {
        for (int left = in.getChar(); left > 0; left--) {
            int start = in.position();
            String name = texts[in.getChar()];
            skip(in.getInt());
            if ("Code".equals(name)) {
                methods.add(new int[] {owner, start});
            } else if ("SourceFile".equals(name)) {
                source = texts[in.getChar(start + 6)];
            }
        }
    }

    private void skip(int count) {
        in.position(in.position() + count);
    }
}
