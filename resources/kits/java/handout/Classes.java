package warrenkit;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** Loads the student's classes. Each new one starts their static fields afresh. */
final class Classes extends ClassLoader {
    private static final Map<String, byte[]> CODE = new TreeMap<>();

    static void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.matches("warren\\.?kit")) {
                read(file, name + ".");
            } else if (name.endsWith(".class")) {
                CODE.put(name.substring(0, name.lastIndexOf('.')),
                        Files.readAllBytes(file.toPath()));
            }
        }
    }

    static void weave() {
        Tracing.current.weave(CODE);
    }

    static Iterable<String> names() {
        return CODE.keySet();
    }

    /** The class with this simple name, in whatever package or outer class. */
    Class<?> named(String simple) throws ClassNotFoundException {
        for (String name : CODE.keySet()) {
            if (name.equals(simple) || name.endsWith("." + simple) || name.endsWith("$" + simple)) {
                return loadClass(name);
            }
        }
        throw new ClassNotFoundException(simple);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = CODE.get(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
}
