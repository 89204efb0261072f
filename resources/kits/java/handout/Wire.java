package warrenkit;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Lines of tab-separated words to and from Warren, and values as such words. */
final class Wire {
    private static final List<Object> OBJECTS = new ArrayList<>();
    private static final Map<Object, Integer> NUMBERS = new IdentityHashMap<>();
    private static final int LONGEST_WORD = 4000;
    private static BufferedReader in;
    private static FileOutputStream out;

    private Wire() { }

    static void open() throws IOException {
        in = new BufferedReader(new InputStreamReader(
                new FileInputStream(System.getenv("WARREN_REQUESTS")), StandardCharsets.UTF_8));
        out = new FileOutputStream(System.getenv("WARREN_REPLIES"));
    }

    static void forget() {
        OBJECTS.clear();
        NUMBERS.clear();
    }

    static String[] receive() {
        try {
            String line = in.readLine();
            if (line != null) {
                return line.split("\t", -1);
            }
        } catch (IOException gone) {
            // Warren has ended.
        }
        Runtime.getRuntime().halt(0);
        return null;
    }

    static void send(String kind, List<String> words) {
        StringBuilder line = new StringBuilder(kind);
        for (String word : words) {
            String kept = word.substring(0, Math.min(word.length(), LONGEST_WORD));
            line.append('\t').append(kept.replace("\r", "").replace("%", "%25")
                    .replace("\t", "%09").replace("\n", "%0A"));
        }
        write(line.append('\n').toString());
    }

    static void write(String text) {
        try {
            out.write((Tracing.current.takeNotes() + text).getBytes(StandardCharsets.UTF_8));
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    static String wordFor(Object value) {
        if (value == null) {
            return "n";
        }
        if (value instanceof Boolean) {
            return "b" + value;
        }
        if (value instanceof Number) {
            double number = ((Number) value).doubleValue();
            return number == Math.rint(number) ? "i" + (long) number : "s" + value;
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return "s" + value;
        }
        if (!NUMBERS.containsKey(value)) {
            NUMBERS.put(value, OBJECTS.size());
            OBJECTS.add(value);
        }
        return "o" + NUMBERS.get(value);
    }

    static Object valueOf(String word) {
        String rest = word.substring(1);
        switch (word.charAt(0)) {
            case 'b':
                return Boolean.valueOf(rest);
            case 'i':
                return Integer.valueOf(rest);
            case 's':
                return rest;
            case 'l':
                return rest.intern();
            case 'o':
                return OBJECTS.get(Integer.parseInt(rest));
            default:
                return null;
        }
    }
}
