package warren.kit;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Starts a player with calls to the CallStack woven into the student's classes. It loads the kit's
 * classes too, since the two share a package.
 */
public final class TracingLoader extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Set<String> students = new HashSet<>();
    private final CodeMap map = new CodeMap();

    private TracingLoader() { }

    /** The arguments are the kit's main class, the player's class and the student's files. */
    public static void main(String[] arguments) throws Exception {
        TracingLoader loader = new TracingLoader();
        loader.read(new File("classes"), "", Arrays.asList(arguments));
        Watcher.current = new Tracer(loader.map, new Values(loader, loader.students));
        Thread.currentThread().setContextClassLoader(loader);
        Method main = loader.loadClass(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    private void read(File folder, String prefix, List<String> studentFiles) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName().replace(".class", "");
            if (file.isDirectory() && !"warren.kit".equals(name)) {
                read(file, name + ".", studentFiles);
            } else if (file.getName().endsWith(".class")) {
                byte[] bytes = Files.readAllBytes(file.toPath());
                ClassFile type = new ClassFile(bytes);
                if (studentFiles.contains(type.source)) {
                    students.add(name);
                    bytes = type.woven(map, name);
                }
                classes.put(name, bytes);
            }
        }
    }
}
