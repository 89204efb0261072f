package warrenkit;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Does to a student's classes what Warren asks, and tells it what they do. It knows no rules.
 * The public methods are those that the student's code is made to call.
 */
public final class Probe extends Thread {
    private static final Thread MAIN = Thread.currentThread();
    private static List<String> studentFiles;
    private static Classes classes;
    private static Object answer;

    /** Unwinds the student's code. It is an Error, so that they do not catch it by chance. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop(String reason) {
            super(reason);
        }
    }

    private Probe() { }

    /** The arguments are the student's files. */
    public static void main(String[] arguments) throws Exception {
        studentFiles = Arrays.asList(arguments);
        Wire.open();
        Classes.read(new File("classes"), "");
        Classes.weave();
        Runtime.getRuntime().addShutdownHook(new Probe());
        serve(true);
    }

    /** Runs when Warren stops it. */
    @Override
    public void run() {
        Wire.write("last " + String.join(" ", placeIn(MAIN.getStackTrace())) + " It ended.\n");
        Runtime.getRuntime().halt(1);
    }

    /** Starts each watched method. If it is true, the method returns answer() at once. */
    public static boolean enter(Object self, String method, Object[] arguments) {
        if (!isMain()) {
            return false;
        }
        List<String> words = new ArrayList<>(Arrays.asList(method, Wire.wordFor(self)));
        for (Object argument : arguments) {
            for (Object each : argument instanceof Object[] ? (Object[]) argument
                    : new Object[] {argument}) {
                words.add(Wire.wordFor(each));
            }
        }
        String[] reply = request("enter", words);
        answer = reply.length > 1 ? Wire.valueOf(reply[1]) : null;
        return reply.length > 1;
    }

    /** Warren's answer in place of a method's, or a blank if the method returns another type. */
    public static Object answer(Class<?> type) {
        Object blank = Mirror.blank(type);
        boolean fits = type.isPrimitive() ? blank.getClass().isInstance(answer)
                : answer == null || type.isInstance(answer);
        return fits ? answer : blank;
    }

    public static void exit(int status) {
        throw new Stop("exit");
    }

    /** A pause for effect would only slow the check, and in the window the slider sets the pace. */
    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.yield();
    }

    static boolean isMain() {
        return Thread.currentThread() == MAIN;
    }

    /** Tells Warren something, and serves it until it says to go on. */
    static String[] request(String kind, List<String> words) {
        Terminal.flush();
        Wire.send(kind, words);
        String[] reply = serve(false);
        if (reply[0].equals("stop")) {
            throw new Stop("stop");
        }
        return reply;
    }

    private static String[] serve(boolean isOutermost) {
        while (true) {
            String[] words = Wire.receive();
            if (words[0].equals("go") || words[0].equals("stop")) {
                return words;
            }
            if (words[0].equals("part")) {
                Tracing.current.startPart();
                continue;
            }
            if (isOutermost) {
                Terminal.startCall();
            }
            boolean isTraced = words[0].equals("traced");
            Object begun = Tracing.current.begin(classes, isTraced);
            String kind = "value";
            List<String> result;
            try {
                result = carryOut(Arrays.copyOfRange(words, isTraced ? 1 : 0, words.length));
            } catch (InvocationTargetException thrown) {
                kind = "threw";
                result = describe(thrown.getCause());
            } catch (ReflectiveOperationException | IllegalArgumentException missing) {
                kind = "missing";
                result = Collections.emptyList();
            } catch (Throwable thrown) {
                kind = "threw";
                result = describe(thrown);
            }
            Tracing.current.end(begun);
            Terminal.flush();
            Wire.send(kind, result);
        }
    }

    private static List<String> carryOut(String[] words) throws ReflectiveOperationException {
        List<String> result = new ArrayList<>();
        Object target = words.length > 1 && words[1].startsWith("o") && !words[0].equals("main")
                ? Wire.valueOf(words[1]) : null;
        switch (words[0]) {
            case "fresh":
                Wire.forget();
                Terminal.open();
                classes = new Classes();
                break;
            case "new":
                result.add(Wire.wordFor(Mirror.make(classes.named(words[1]), values(words, 2))));
                break;
            case "call":
                result.add(Wire.wordFor(
                        Mirror.call(target.getClass(), target, words[2], values(words, 3))));
                break;
            case "main":
                Mirror.call(classes.named(words[1]), null, "main");
                break;
            case "members":
                return Mirror.members(classes.named(words[1]));
            case "fields":
                Mirror.list(target, "", result);
                break;
            case "digest":
                result.add(Mirror.digest(target, words[2]));
                break;
            case "set":
                for (int i = 2; i < words.length; i += 2) {
                    Mirror.set(target, words[i], Wire.valueOf(words[i + 1]));
                }
                break;
            default:
                for (String name : Classes.names()) {
                    Mirror.lendScanners(classes.loadClass(name));
                }
        }
        return result;
    }

    private static Object[] values(String[] words, int first) {
        Object[] values = new Object[words.length - first];
        for (int i = 0; i < values.length; i++) {
            values[i] = Wire.valueOf(words[first + i]);
        }
        return values;
    }

    private static List<String> describe(Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError
                && thrown.getCause() != null ? thrown.getCause() : thrown;
        List<String> words = placeIn(cause.getStackTrace());
        words.add(cause instanceof Stop ? "" : cause.getClass().getSimpleName());
        words.add(cause.getMessage() == null ? "" : cause.getMessage());
        return words;
    }

    /** The file and line of the student's that is innermost. */
    static List<String> placeIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (studentFiles.contains(frame.getFileName())
                    && !frame.getClassName().matches("(java|warrenkit)\\..*")) {
                return new ArrayList<>(
                        Arrays.asList(frame.getFileName(), "" + frame.getLineNumber()));
            }
        }
        return new ArrayList<>(Arrays.asList("-", "0"));
    }
}
