import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles the sources of each folder given and runs their Main, all in one JVM. Each folder gets a report that ends in
 * a NUL, with tabs between its fields: whether it compiled, the exception, the lines at fault and the output.
 */
public class Runner {
    public static void main(String[] folders) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            for (String name : folders) {
                var folder = new File(name);
                var diagnostics = new DiagnosticCollector<JavaFileObject>();
                var options = List.of("-source", "17", "-proc:none", "-classpath", name, "-d", name);
                var sources = files.getJavaFileObjects(folder.listFiles());
                boolean compiled = compiler.getTask(null, files, diagnostics, options, null, sources).call();
                System.out.print((compiled ? run(folder) : "false\t\t" + errorLines(diagnostics) + "\t") + "\0");
            }
        }
        System.out.flush();
        System.exit(0); // A listing that uses Swing leaves threads behind.
    }

    private static String errorLines(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(diagnostic -> String.valueOf(diagnostic.getLineNumber()))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    private static String run(File folder) throws Exception {
        PrintStream console = System.out;
        var output = new ByteArrayOutputStream();
        try (var loader = new URLClassLoader(new URL[] {folder.toURI().toURL()})) {
            Method main = loader.loadClass("Main").getMethod("main", String[].class);
            main.setAccessible(true);
            System.setOut(new PrintStream(output, true));
            main.invoke(null, (Object) new String[0]);
            return "true\t\t\t" + output;
        } catch (InvocationTargetException failure) {
            Throwable thrown = failure.getCause();
            return "true\t" + thrown.getClass().getSimpleName() + "\t" + lineInMain(thrown) + "\t" + output;
        } finally {
            System.setOut(console);
        }
    }

    private static String lineInMain(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().equals("Main") && frame.getMethodName().equals("main"))
                return String.valueOf(frame.getLineNumber());
        }
        return "";
    }
}
