package warrenkit;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.atomic.AtomicInteger;

/** Reaches into the student's objects, whatever their access. */
final class Mirror {
    private Mirror() { }

    static Object make(Class<?> type, Object... given) throws ReflectiveOperationException {
        Constructor<?> constructor =
                (Constructor<?>) nearest(Arrays.asList(type.getDeclaredConstructors()), given);
        Object[] arguments = fitted(constructor, given);
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            arguments[0] = make(type.getEnclosingClass());
        }
        return constructor.newInstance(arguments);
    }

    static Object call(Class<?> type, Object target, String name, Object... given)
            throws ReflectiveOperationException {
        List<Method> named = new ArrayList<>();
        for (Method method : methodsOf(type)) {
            if (method.getName().equals(name)) {
                named.add(method);
            }
        }
        Method method = (Method) nearest(named, given);
        boolean needsOne = target == null && !Modifier.isStatic(method.getModifiers());
        return method.invoke(needsOne ? make(type) : target, fitted(method, given));
    }

    /** Each as its kind, name, modifiers, and then its type or those of its parameters. */
    static List<String> members(Class<?> type) {
        List<String> members = new ArrayList<>();
        for (Field field : fieldsOf(type)) {
            members.add("field;" + field.getName() + ";" + Modifier.toString(field.getModifiers())
                    + ";" + field.getType().getSimpleName());
        }
        List<Executable> runnable = new ArrayList<>(methodsOf(type));
        runnable.addAll(Arrays.asList(type.getDeclaredConstructors()));
        for (Executable each : runnable) {
            List<String> types = new ArrayList<>();
            for (Class<?> parameter : each.getParameterTypes()) {
                if (parameter != type.getEnclosingClass()) {
                    types.add(parameter.getSimpleName());
                }
            }
            members.add("method;" + (each instanceof Method ? each.getName() : "new") + ";"
                    + Modifier.toString(each.getModifiers()) + ";" + String.join(",", types));
        }
        return members;
    }

    /** Adds each field's name and value, the ends of each list, and what its own objects hold. */
    static void list(Object target, String prefix, List<String> words)
            throws IllegalAccessException {
        for (Field field : fieldsOf(target.getClass())) {
            Object value = field.get(target);
            String name = prefix + field.getName();
            words.add(name);
            words.add(Wire.wordFor(value instanceof AtomicInteger
                    ? Integer.valueOf(((AtomicInteger) value).get()) : value));
            Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            if (items != null && items.getClass().isArray() && Array.getLength(items) > 0) {
                words.add(name + ".first");
                words.add(Wire.wordFor(Array.get(items, 0)));
                words.add(name + ".last");
                words.add(Wire.wordFor(Array.get(items, Array.getLength(items) - 1)));
            } else if (value != null && prefix.isEmpty()
                    && value.getClass().getClassLoader() instanceof Classes
                    && !value.getClass().getSimpleName().equals("Room")) {
                list(value, name + ".", words);
            }
        }
    }

    static void set(Object target, String name, Object value) throws ReflectiveOperationException {
        fieldOf(target, name).set(target, value);
    }

    /** Returns text that changes when the field's value does, or any item within that value. */
    static String digest(Object target, String name) throws ReflectiveOperationException {
        Object[] value = {fieldOf(target, name).get(target)};
        return Integer.toString(Arrays.deepToString(value).hashCode());
    }

    private static Field fieldOf(Object target, String name) throws NoSuchFieldException {
        for (Field field : fieldsOf(target.getClass())) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    /** Gives a Scanner to each static field that waits for main to do so. */
    static void lendScanners(Class<?> type) throws IllegalAccessException {
        for (Field field : fieldsOf(type)) {
            if (field.getType() == Scanner.class && Modifier.isStatic(field.getModifiers())
                    && field.get(null) == null) {
                field.set(null, new Scanner(System.in));
            }
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> c = type; isStudents(c); c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
                if (!field.isSynthetic()) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static List<Method> methodsOf(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> c = type; isStudents(c); c = c.getSuperclass()) {
            methods.addAll(Arrays.asList(c.getDeclaredMethods()));
        }
        return methods;
    }

    private static boolean isStudents(Class<?> type) {
        return type != null && type.getClassLoader() instanceof Classes;
    }

    /** Of those that take all that is given, the one that wants least besides. */
    private static Executable nearest(List<? extends Executable> all, Object[] given)
            throws NoSuchMethodException {
        Executable best = null;
        for (Executable each : all) {
            if (fitted(each, given) != null
                    && (best == null || each.getParameterCount() < best.getParameterCount())) {
                best = each;
            }
        }
        if (best == null) {
            throw new NoSuchMethodException();
        }
        best.setAccessible(true);
        return best;
    }

    /** What is given, in order, with a blank for each other parameter; null if it does not fit. */
    private static Object[] fitted(Executable target, Object[] given) {
        Class<?>[] types = target.getParameterTypes();
        Object[] arguments = new Object[types.length];
        int next = 0;
        for (int i = 0; i < types.length; i++) {
            if (next < given.length && takes(types[i], given[next])) {
                arguments[i] = given[next++];
            } else if (types[i].isArray()) {
                Class<?> item = types[i].getComponentType();
                int count = 0;
                while (next + count < given.length && takes(item, given[next + count])) {
                    count++;
                }
                arguments[i] = Array.newInstance(item, count);
                for (int k = 0; k < count; k++) {
                    Array.set(arguments[i], k, given[next++]);
                }
            } else {
                arguments[i] = blank(types[i]);
            }
        }
        return next == given.length ? arguments : null;
    }

    private static boolean takes(Class<?> type, Object value) {
        return value == null ? isStudents(type) && !type.isArray()
                : type.isInstance(value) || type == boolean.class && value instanceof Boolean;
    }

    static Object blank(Class<?> type) {
        return type == Scanner.class ? new Scanner(System.in)
                : type == String.class ? "" : Array.get(Array.newInstance(type, 1), 0);
    }
}
