package warren.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts values into words without running any of the student's code, which might change them. */
final class Values {
    private static final int LONGEST = 200;
    private static final int DEEPEST = 3;
    /** The library's classes that can be read without a call to an object that they wrap. */
    private static final List<String> PLAIN = Arrays.asList((
            "Boolean Byte Character Double Float Integer Long Short StringBuilder StringBuffer "
            + "BigInteger BigDecimal Point BitSet ArrayList LinkedList ArrayDeque Stack Vector "
            + "PriorityQueue HashSet LinkedHashSet TreeSet RegularEnumSet HashMap LinkedHashMap "
            + "TreeMap EnumMap Hashtable List12 ListN Set12 SetN Map1 MapN EmptyList").split(" "));

    /** For a kit whose directions are numbers; otherwise null. */
    String[] directionNames;

    private final ClassLoader loader;
    private final Set<String> students;

    /** The loader has the kit's classes and the student's, which are named. */
    Values(ClassLoader loader, Set<String> students) {
        this.loader = loader;
        this.students = students;
    }

    /** The start of the text, on one line. */
    static String line(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST + 1)).replace('\n', ' ')
                .replace('\r', ' ').replace('\t', ' ');
    }

    /** The fields that an object has from the student or the kit, but for plain constants. */
    List<Field> fieldsOf(Object object, boolean withStatics) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = object == null ? Object.class : object.getClass();
                type.getClassLoader() == loader; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isConstant = Modifier.isFinal(field.getModifiers())
                        && (field.getType().isPrimitive() || field.getType() == String.class);
                if (!field.isSynthetic() && (!Modifier.isStatic(field.getModifiers())
                        || withStatics && !isConstant && students.contains(type.getName()))) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    String text(Field field, Object owner) {
        return text(field.getName(), read(field, owner));
    }

    String text(String name, Object value) {
        if (directionNames != null && value instanceof Integer && (Integer) value >= 0
                && (Integer) value < directionNames.length
                && name.matches("(?i).*(dir(ection)?|way|heading|facing)\\d*")) {
            return value + " (" + directionNames[(Integer) value] + ")";
        }
        StringBuilder out = new StringBuilder();
        try {
            write(out, value, 0);
        } catch (RuntimeException changing) {
            // Another thread has it, or it is halfway through a change.
            out.append('\u2026');
        }
        return line(out.toString());
    }

    private void write(StringBuilder out, Object value, int depth) {
        Class<?> type = value == null ? null : value.getClass();
        if (value == null || value instanceof Enum) {
            out.append(value == null ? "null" : ((Enum<?>) value).name());
        } else if (value instanceof String || value instanceof Character) {
            char quote = value instanceof String ? '"' : '\'';
            out.append(quote).append(line(value.toString().replace("\n", "\\n"))).append(quote);
        } else if (depth > DEEPEST) {
            out.append('\u2026');
        } else if (type.isArray()) {
            List<Object> items = new ArrayList<>();
            for (int index = 0; index < Math.min(Array.getLength(value), LONGEST); index++) {
                items.add(Array.get(value, index));
            }
            writeAll(out, "[", items, "]", depth);
        } else if (students.contains(type.getName())) {
            writeFields(out, value, depth);
        } else if (!isPlain(type)) {
            out.append(type.isSynthetic() ? "a lambda" : type.getSimpleName());
        } else if (value instanceof Collection) {
            writeAll(out, "[", (Collection<?>) value, "]", depth);
        } else if (value instanceof Map) {
            writeAll(out, "{", ((Map<?, ?>) value).entrySet(), "}", depth);
        } else {
            out.append(value);
        }
    }

    private boolean isPlain(Class<?> type) {
        String name = type.getSimpleName();
        return type.getClassLoader() == loader ? "Direction".equals(name) || "Entity".equals(name)
                : type.getName().startsWith("java.") && PLAIN.contains(name);
    }

    private void writeAll(StringBuilder out, String open, Iterable<?> items, String close,
            int depth) {
        String between = "";
        out.append(open);
        for (Object item : items) {
            if (out.append(between).length() > LONGEST) {
                return;
            }
            between = ", ";
            if ("{".equals(open)) {
                write(out, ((Map.Entry<?, ?>) item).getKey(), depth + 1);
                write(out.append('='), ((Map.Entry<?, ?>) item).getValue(), depth + 1);
            } else {
                write(out, item, depth + 1);
            }
        }
        out.append(close);
    }

    private void writeFields(StringBuilder out, Object object, int depth) {
        String between = "";
        out.append(object.getClass().getSimpleName()).append('(');
        for (Field field : fieldsOf(object, false)) {
            if (out.append(between).length() > LONGEST) {
                return;
            }
            between = ", ";
            write(out.append(field.getName()).append('='), read(field, object), depth + 1);
        }
        out.append(')');
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
