import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The kit's end of the protocol: the environment names the files of its requests and replies. */
final class WarrenLink {
    static final int START = 's';
    static final int TURN = 't';
    static final int END = 'e';

    /** The numbers of the last request. */
    static final long[] NUMBERS = new long[16];

    private static final byte[] INPUT = new byte[1 << 16];
    private static final StringBuilder REPLIES = new StringBuilder();
    private static FileInputStream in;
    private static FileOutputStream out;
    private static int position;
    private static int filled;

    private WarrenLink() { }

    static void open() throws IOException {
        in = new FileInputStream(System.getenv("WARREN_REQUESTS"));
        out = new FileOutputStream(System.getenv("WARREN_REPLIES"));
    }

    /** The words of the first request. */
    static String[] greeting() {
        StringBuilder line = new StringBuilder();
        for (int c = nextByte(); c != '\n'; c = nextByte()) {
            line.append((char) c);
        }
        return line.toString().split(" ");
    }

    /** Reads a request into NUMBERS, and returns its first letter. */
    static int next() {
        int kind = nextByte();
        int count = 0;
        int c = kind;
        while (c != '\n') {
            c = nextByte();
            boolean negative = c == '-';
            if (negative) {
                c = nextByte();
            }
            if (c >= '0' && c <= '9') {
                long value = 0;
                for (; c >= '0' && c <= '9'; c = nextByte()) {
                    value = value * 10 + c - '0';
                }
                if (count < NUMBERS.length) {
                    NUMBERS[count++] = negative ? -value : value;
                }
            }
        }
        return kind;
    }

    /** Replies added here are sent when the kit next waits for a request. */
    static StringBuilder replies() {
        return REPLIES;
    }

    static void sendNow(String text) {
        System.out.flush();
        System.err.flush();
        write(text);
    }

    static void write(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static int nextByte() {
        if (position == filled) {
            sendNow(REPLIES.toString());
            REPLIES.setLength(0);
            position = 0;
            try {
                filled = in.read(INPUT);
            } catch (IOException gone) {
                filled = -1;
            }
            if (filled < 0) {
                Runtime.getRuntime().halt(0);
            }
        }
        return INPUT[position++];
    }
}
