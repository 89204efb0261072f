package warren.kit;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs javac once for each request, which is a line of tab-separated arguments, and replies with
 * javac's exit status. A JVM that has compiled before is many times quicker than a new JVM.
 */
public final class Compiler {
    private Compiler() { }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (BufferedReader requests = new BufferedReader(new InputStreamReader(
                new FileInputStream(System.getenv("WARREN_REQUESTS")), StandardCharsets.UTF_8));
                OutputStream replies = new FileOutputStream(System.getenv("WARREN_REPLIES"))) {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                int status = javac.run(null, System.out, System.out, line.split("\t"));
                System.out.flush();
                replies.write((status + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
