import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import warren.kit.Drawing;

/**
 * Shows that no hunt can affect another: every static field of the student's classes is a
 * constant, or a final array of constants, which is then watched for changes.
 */
final class WarrenStatics {
    private static final List<String> KIT_CLASSES = Arrays.asList(
            "WarrenDriver", "WarrenHunt", "WarrenLauncher", "WarrenLink", "WarrenMain",
            "WarrenMind", "WarrenStatics");
    /** The library's own ways to keep something from one hunt to the next. */
    private static final String[] SHARED_PLACES = {
        "etPropert", "java/io/File", "java/nio/file", "java/util/prefs", "java/lang/Thread",
        "java/lang/reflect", "java/util/concurrent", "setDefault", "Warren"
    };
    private static final int LONGEST_WATCHED = 256;

    private final List<Object> arrays = new ArrayList<>();
    private final List<Object> copies = new ArrayList<>();
    private boolean constant;

    WarrenStatics() {
        try {
            constant = inspect(new File("classes"), "");
        } catch (Exception | LinkageError unknown) {
            constant = false;
        }
    }

    boolean areConstant() {
        return constant;
    }

    boolean haveChanged() {
        for (int i = 0; i < arrays.size(); i++) {
            if (!Objects.deepEquals(arrays.get(i), copies.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean inspect(File folder, String prefix) throws Exception {
        for (File file : folder.listFiles()) {
            String name = file.getName().replace(".class", "");
            if (file.isDirectory()) {
                if (!"warren.kit".equals(prefix + name) && !inspect(file, prefix + name + ".")) {
                    return false;
                }
            } else if (file.getName().endsWith(".class") && !KIT_CLASSES.contains(name)
                    && !Arrays.asList(WarrenMind.CLASSES).contains(name)
                    && !inspect(file, Class.forName(prefix + name))) {
                return false;
            }
        }
        return true;
    }

    private boolean inspect(File file, Class<?> type) throws Exception {
        if (type.getSuperclass() == Drawing.class) {
            return true;
        }
        String code = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
        for (String place : SHARED_PLACES) {
            if (code.contains(place)) {
                return false;
            }
        }
        // An enum's values are shared too, so its instance fields count as well.
        boolean isShared = Enum.class.isAssignableFrom(type);
        for (Field field : type.getDeclaredFields()) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            if (!isStatic && !isShared) {
                continue;
            }
            field.setAccessible(true);
            if (!Modifier.isFinal(field.getModifiers())
                    || !(isImmutable(field.getType()) || isStatic && watch(field.get(null)))) {
                return false;
            }
        }
        return true;
    }

    private boolean watch(Object array) {
        if (array == null || !array.getClass().isArray()
                || !isImmutable(array.getClass().getComponentType())
                || Array.getLength(array) > LONGEST_WATCHED) {
            return false;
        }
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        arrays.add(array);
        copies.add(copy);
        return true;
    }

    private static boolean isImmutable(Class<?> type) {
        return type.isPrimitive() || type.isEnum() || type == String.class
                || type == WarrenMind.CONSTANT_TYPE;
    }
}
