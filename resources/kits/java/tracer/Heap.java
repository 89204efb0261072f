package warren.kit;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Watches the variables of the calls in progress and the objects that those variables reach. */
final class Heap {
    private static final int MOST_CALLS = 50;
    private static final int MOST_OBJECTS = 1000;
    private static final int LONGEST_NOTE = 15000;
    private static final Parts UNKNOWN = new Parts("\u2026", "", "", null, new Object[0]);

    private final Values values;
    private final boolean numbersObjects;
    private final Map<Object, Node> nodes = new IdentityHashMap<>();
    private final Map<String, Statics> statics = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final List<Node> queue = new ArrayList<>();
    private int pass;
    private int decision;

    /** What Warren was last told about one object or one Frame. */
    private static final class Node {
        int id;
        Object object;
        /** For example " #3", for the third object of its class. */
        String number = "";
        Parts parts;
        /** A copy of an array of primitives, which is much quicker to compare than its parts. */
        Object copy;
        final List<Node> children = new ArrayList<>();
        int visitedIn;
        int sentIn;
    }

    /** Stands for the static fields of a class. */
    private static final class Statics {
        Class<?> type;
    }

    /** If objects are numbered, each keeps its number from one decision to the next. */
    Heap(Values values, boolean numbersObjects) {
        this.values = values;
        this.numbersObjects = numbersObjects;
    }

    /** Makes the next call of noteChanges() describe everything afresh. */
    void startDecision() {
        decision++;
        if (!numbersObjects) {
            nodes.clear();
        }
    }

    /** Appends an "object" note for all that has changed, and returns a measure of the work. */
    int noteChanges(Frame top, StringBuilder notes) {
        pass++;
        queue.clear();
        for (Frame frame = top; frame.depth > 0 && queue.size() < MOST_CALLS;
                frame = frame.caller) {
            enqueue(nodeOf(frame));
        }
        int work = 0;
        for (int index = 0; index < queue.size(); index++) {
            Node node = queue.get(index);
            boolean isWatched = index < MOST_OBJECTS;
            if (isWatched && node.sentIn == decision && isSameArray(node)) {
                work += 1 + Array.getLength(node.copy) / 64;
                continue;
            }
            Parts parts = isWatched ? partsOf(node) : UNKNOWN;
            work += 4 + parts.values.length;
            if (node.sentIn != decision || !isSame(parts, node.parts)) {
                send(node, parts, notes);
            }
            for (Node child : node.children) {
                enqueue(child);
            }
        }
        return work;
    }

    private void enqueue(Node node) {
        if (node.visitedIn != pass) {
            node.visitedIn = pass;
            queue.add(node);
        }
    }

    private Node nodeOf(Object object) {
        Node node = nodes.get(object);
        if (node == null) {
            node = new Node();
            node.object = object;
            node.id = object instanceof Frame ? -((Frame) object).depth : nodes.size() + 1;
            if (numbersObjects && values.isStudents(object.getClass())) {
                int count = counts.getOrDefault(object.getClass().getName(), 0) + 1;
                counts.put(object.getClass().getName(), count);
                node.number = " #" + count;
            }
            nodes.put(object, node);
        }
        return node;
    }

    private Parts partsOf(Node node) {
        Object object = node.object;
        try {
            return object instanceof Frame ? variablesOf((Frame) object)
                    : object instanceof Statics
                    ? values.fieldsOf(((Statics) object).type, null, false, true)
                    : values.partsOf(object);
        } catch (RuntimeException | LinkageError unreadable) {
            // Another thread is changing the object, or its class failed to load.
            return UNKNOWN;
        }
    }

    /** A name that starts with * tells Warren that the object's own parts are in scope too. */
    private Parts variablesOf(Frame frame) {
        CodeMap.Variable[] variables = frame.variables();
        int count = variables.length + (frame.self == null ? 1 : 2);
        String[] names = new String[count];
        Object[] found = new Object[count];
        for (int index = 0; index < variables.length; index++) {
            names[index] = variables[index].name;
            found[index] = frame.valueOf(variables[index]);
        }
        names[variables.length] = "*this";
        found[variables.length] = frame.self;
        names[count - 1] = "*";
        found[count - 1] = staticsOf(frame.site.method.className);
        return new Parts("", "=", "", names, found);
    }

    private Statics staticsOf(String className) {
        Statics known = statics.get(className);
        if (known == null) {
            known = new Statics();
            try {
                known.type = Class.forName(className, false, values.loader);
            } catch (ClassNotFoundException impossible) {
                throw new IllegalStateException(impossible);
            }
            statics.put(className, known);
        }
        return known;
    }

    private static boolean isSameArray(Node node) {
        return node.copy != null && Objects.deepEquals(node.object, node.copy);
    }

    private boolean isSame(Parts parts, Parts before) {
        if (parts.values.length != before.values.length || !parts.open.equals(before.open)
                || !Arrays.equals(parts.names, before.names)) {
            return false;
        }
        for (int index = 0; index < parts.values.length; index++) {
            Object value = parts.values[index];
            if (value != before.values[index]
                    && !(value != null && values.isFixed(value)
                    && value.equals(before.values[index]))) {
                return false;
            }
        }
        return true;
    }

    private void send(Node node, Parts parts, StringBuilder notes) {
        node.parts = parts;
        node.sentIn = decision;
        node.children.clear();
        node.copy = parts == UNKNOWN ? null : copyOfPrimitives(node.object);
        int start = notes.length();
        String open = node.number.isEmpty() ? parts.open
                : parts.open.replace("(", node.number + "(");
        notes.append("object ").append(node.id).append('\t').append(open).append('\t')
                .append(parts.join).append('\t').append(parts.close);
        for (int index = 0; index < parts.values.length; index++) {
            Object value = parts.values[index];
            String name = parts.names == null ? "" : parts.names[index];
            if (index == Values.MOST_PARTS || notes.length() - start > LONGEST_NOTE) {
                notes.append(parts.names == null ? "\t\u2026" : "\t\u2026\t\u2026");
                break;
            }
            notes.append(parts.names == null ? "" : "\t").append(name).append('\t');
            if (values.isFixed(value)) {
                notes.append(values.text(name, value));
            } else {
                Node child = nodeOf(value);
                node.children.add(child);
                notes.append('@').append(child.id);
            }
        }
        notes.append('\n');
    }

    /** Returns null unless the object is an array of primitives that is described in full. */
    private static Object copyOfPrimitives(Object object) {
        Class<?> item = object.getClass().getComponentType();
        if (item == null || !item.isPrimitive() || Array.getLength(object) > Values.MOST_PARTS) {
            return null;
        }
        Object copy = Array.newInstance(item, Array.getLength(object));
        System.arraycopy(object, 0, copy, 0, Array.getLength(object));
        return copy;
    }
}
