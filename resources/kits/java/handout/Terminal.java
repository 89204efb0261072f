package warrenkit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;

/** System.in and System.out. As at a real terminal, input comes a line at a time. */
final class Terminal {
    private static final int PRINT_LIMIT = 1 << 20;
    private static final int PIECE = 2000;
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static int printedSinceInput;

    private Terminal() { }

    static void open() {
        openScreen();
        System.setIn(new Keyboard());
    }

    /** Gives a call its own limit on output, so that one method's flood cannot stop another. */
    static void startCall() {
        if (printedSinceInput > PRINT_LIMIT) {
            // The streams still hold the text that was being printed when the flood was stopped.
            openScreen();
        }
        printedSinceInput = 0;
    }

    private static void openScreen() {
        printedSinceInput = 0;
        try {
            System.setOut(new PrintStream(new Screen(), true, "UTF-8"));
            System.setErr(new PrintStream(new Screen(), true, "UTF-8"));
        } catch (UnsupportedEncodingException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static void flush() {
        String text;
        synchronized (PRINTED) {
            text = new String(PRINTED.toByteArray(), StandardCharsets.UTF_8);
            PRINTED.reset();
        }
        for (int at = 0; at < text.length(); at += PIECE) {
            Wire.send("out", Collections.singletonList(
                    text.substring(at, Math.min(text.length(), at + PIECE))));
        }
    }

    static void showDialogue(String message) {
        flush();
        Wire.send("dialogue", Collections.singletonList(message));
    }

    /** Waits for a line. Warren is told where, within which methods, and what is on offer. */
    static String readLine(List<String> choices) {
        if (!Probe.isMain()) {
            throw new Probe.Stop("stop");
        }
        StackTraceElement[] stack = new Throwable().getStackTrace();
        StringBuilder methods = new StringBuilder();
        for (StackTraceElement frame : stack) {
            methods.append(frame.getMethodName()).append(' ');
        }
        List<String> words = Probe.placeIn(stack);
        words.add(methods.toString());
        words.addAll(choices);
        String line = Probe.request("read", words)[1];
        printedSinceInput = 0;
        return line;
    }

    private static final class Screen extends OutputStream {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            if (printedSinceInput > PRINT_LIMIT) {
                throw new Probe.Stop("flood");
            }
            printedSinceInput += count;
            PRINTED.write(bytes, from, count);
        }
    }

    private static final class Keyboard extends InputStream {
        private byte[] line = new byte[0];
        private int next;
        private boolean closed;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int from, int most) throws IOException {
            if (closed) {
                throw new IOException("Stream closed");
            }
            if (next == line.length && most > 0) {
                line = (readLine(Collections.<String>emptyList()) + "\n")
                        .getBytes(StandardCharsets.UTF_8);
                next = 0;
            }
            int count = Math.min(most, available());
            System.arraycopy(line, next, bytes, from, count);
            next += count;
            return count;
        }

        @Override
        public int available() {
            return line.length - next;
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
