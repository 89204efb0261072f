package warren.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts values into words without running any of the student's code, which might change them. */
final class Values {
    /** The number of items of an array or a collection that are read. */
    static final int MOST_PARTS = 500;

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
    /** The loader of the student's classes. */
    ClassLoader loader;

    private final Set<String> students;
    private final Map<Class<?>, Field[]> declaredFields = new HashMap<>();
    private boolean isInKey;

    /** The loader has the kit's classes and the student's, which are named. */
    Values(ClassLoader loader, Set<String> students) {
        this.loader = loader;
        this.students = students;
    }

    /** The start of the text, on one line. */
    static String line(String text) {
        return line(text, " ");
    }

    private static String line(String text, String lineEnd) {
        return text.substring(0, Math.min(text.length(), LONGEST + 1)).replace("\n", lineEnd)
                .replace('\r', ' ').replace('\t', ' ');
    }

    /** Returns the object's instance fields, its static fields, or both. The object may be null. */
    Parts fieldsOf(Object object, boolean withInstance, boolean withStatics) {
        return fieldsOf(object == null ? Object.class : object.getClass(), object, withInstance,
                withStatics);
    }

    /** A field that shares its name with another of the student's is named with its class. */
    Parts fieldsOf(Class<?> type, Object object, boolean withInstance, boolean withStatics) {
        Field[] fields = declaredIn(type);
        List<String> names = new ArrayList<>();
        List<Object> found = new ArrayList<>();
        for (Field field : fields) {
            if (Modifier.isStatic(field.getModifiers()) ? withStatics : withInstance) {
                int namesakes = 0;
                for (Field other : fields) {
                    namesakes += other.getName().equals(field.getName()) ? 1 : 0;
                }
                names.add(namesakes == 1 ? field.getName()
                        : field.getDeclaringClass().getSimpleName() + "." + field.getName());
                found.add(read(field, object));
            }
        }
        return new Parts("", "=", "", names.toArray(new String[0]), found.toArray());
    }

    /** Returns the fields that a class has from the student or the kit, except for constants. */
    private Field[] declaredIn(Class<?> start) {
        Field[] known = declaredFields.get(start);
        if (known != null) {
            return known;
        }
        List<Field> fields = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Class<?> type = start; type != null && type.getClassLoader() == loader;
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                boolean isConstant = isStatic && Modifier.isFinal(field.getModifiers())
                        && (field.getType().isPrimitive() || field.getType() == String.class
                        || field.isEnumConstant());
                if (!field.isSynthetic() && !isConstant
                        && (isStudents(type) || !isStatic && !names.contains(field.getName()))) {
                    field.setAccessible(true);
                    fields.add(field);
                    names.add(field.getName());
                }
            }
        }
        declaredFields.put(start, fields.toArray(new Field[0]));
        return declaredFields.get(start);
    }

    boolean isStudents(Class<?> type) {
        return students.contains(type.getName());
    }

    /** Returns whether the value's text can never change, so that the value needs no watching. */
    boolean isFixed(Object value) {
        return value == null || value instanceof Integer || value instanceof String
                || value instanceof Boolean || value instanceof Character || value instanceof Enum
                || value instanceof Double || value instanceof Long || value instanceof Float
                || value instanceof Short || value instanceof Byte
                || isKits(value.getClass(), "Direction");
    }

    /** Returns the contents of a value for which isFixed() is false. Some have only their text. */
    Parts partsOf(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray()) {
            Object[] items = new Object[Math.min(Array.getLength(value), MOST_PARTS + 1)];
            for (int index = 0; index < items.length; index++) {
                items[index] = value instanceof Object[] ? ((Object[]) value)[index]
                        : Array.get(value, index);
            }
            return new Parts("[", "", "]", null, items);
        }
        if (isStudents(type)) {
            Parts fields = fieldsOf(value, true, false);
            return new Parts(type.getSimpleName() + "(", "=", ")", fields.names, fields.values);
        }
        boolean isPlain = isKits(type, "Entity")
                || type.getName().startsWith("java.") && PLAIN.contains(type.getSimpleName());
        if (isPlain && value instanceof Collection) {
            return new Parts("[", "", "]", null, firstOf((Collection<?>) value));
        }
        if (isPlain && value instanceof Map) {
            Object[] items = firstOf(((Map<?, ?>) value).entrySet());
            String[] keys = new String[items.length];
            for (int index = 0; index < items.length; index++) {
                keys[index] = keyText(((Map.Entry<?, ?>) items[index]).getKey());
                items[index] = ((Map.Entry<?, ?>) items[index]).getValue();
            }
            return new Parts("{", "=", "}", keys, items);
        }
        String text = isPlain ? line(value.toString())
                : type.isSynthetic() ? "a lambda" : type.getSimpleName();
        return new Parts(text, "", "", null, new Object[0]);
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

    private String keyText(Object key) {
        // A key that holds its own map must not be followed for ever.
        if (isInKey) {
            return isFixed(key) ? text("", key) : "\u2026";
        }
        isInKey = true;
        String text = text("", key);
        isInKey = false;
        return text;
    }

    private void write(StringBuilder out, Object value, int depth) {
        if (value instanceof String || value instanceof Character) {
            char quote = value instanceof String ? '"' : '\'';
            out.append(quote).append(line(value.toString(), "\\n")).append(quote);
        } else if (isFixed(value)) {
            out.append(value instanceof Enum ? ((Enum<?>) value).name() : value);
        } else if (depth > DEEPEST) {
            out.append('\u2026');
        } else {
            Parts parts = partsOf(value);
            out.append(parts.open);
            for (int index = 0; index < parts.values.length; index++) {
                if (out.append(index == 0 ? "" : ", ").length() > LONGEST) {
                    return;
                }
                out.append(parts.names == null ? "" : parts.names[index]).append(parts.join);
                write(out, parts.values[index], depth + 1);
            }
            out.append(parts.close);
        }
    }

    private boolean isKits(Class<?> type, String name) {
        return type.getClassLoader() == loader && type.getName().endsWith(name)
                && !isStudents(type);
    }

    private static Object[] firstOf(Collection<?> collection) {
        List<Object> items = new ArrayList<>();
        for (Iterator<?> rest = collection.iterator(); items.size() <= MOST_PARTS
                && rest.hasNext();) {
            items.add(rest.next());
        }
        return items.toArray();
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
