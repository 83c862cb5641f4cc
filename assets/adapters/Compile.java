import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the learner's file and the adapter into one jar. Unlike javac, it lets a public class stand in a file
 * of any name, and makes no folder for a package, whose name the file system may refuse.
 */
final class Compile {
    /** Tells a fault in the learner's file from a Java that cannot run this one. */
    private static final int REFUSED = 3;

    private static JavaFileObject source(String name) {
        return new SimpleJavaFileObject(URI.create(name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
                return Files.readString(Path.of(name));
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    /** The comment of each entry names its source, so that the adapter never takes a classmate's solution. */
    private static JavaFileObject entry(ZipOutputStream jar, String className, FileObject source) {
        return new SimpleJavaFileObject(URI.create("entry"), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() throws IOException {
                var entry = new ZipEntry(className.replace('.', '/') + ".class");
                entry.setComment(source.getName());
                jar.putNextEntry(entry);
                return new FilterOutputStream(jar) {
                    @Override
                    public void close() {}
                };
            }
        };
    }

    private static boolean compile(String sourcePath, Writer messages) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (var jar = new ZipOutputStream(Files.newOutputStream(Path.of("solution.jar")))) {
            var files = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, UTF_8)) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                    return entry(jar, className, sibling);
                }

                /** The compiler asks this of a module's declaration, and would throw for a file that has no path. */
                @Override
                public boolean contains(Location location, FileObject file) {
                    return true;
                }
            };
            var options = List.of("-proc:none", "-nowarn", "-classpath", "", "-sourcepath", sourcePath);
            var sources = List.of(source("solution.java"), source("Adapter.java"));
            return compiler.getTask(messages, files, null, options, null, sources).call();
        }
    }

    /** The file's package may begin in its own folder or in any above it. */
    private static boolean compileWithNeighbours(String original) throws IOException {
        var folders = new StringJoiner(File.pathSeparator);
        for (File folder = new File(original).getParentFile(); folder != null; folder = folder.getParentFile()) {
            folders.add(folder.getPath());
        }
        try {
            return compile(folders.toString(), Writer.nullWriter());
        } catch (IllegalArgumentException unreadablePath) {
            return false;
        }
    }

    /** The file is tried alone first, since a classmate's Stack.java would take the place of the library's. */
    public static void main(String[] arguments) throws IOException {
        var messages = new StringWriter();
        if (!compile("", messages) && !compileWithNeighbours(arguments[0])) {
            System.err.write(messages.toString().getBytes(UTF_8));
            System.exit(REFUSED);
        }
    }
}
