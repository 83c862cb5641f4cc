package hotseat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.zip.ZipFile;

/** Runs a learner's Java solution for `hotseat check`. See README.md for what passes between them. */
final class Adapter {
    private static final String MARK = "\u0002hotseat\u0003";
    private static final int MOST_SHOWN = 10_000;
    private static final Path JAR = Path.of("solution.jar");

    /** The solution asked for standard input. It is no Exception, so that it is not caught by accident. */
    private static final class ReadInput extends Error {
        private static final long serialVersionUID = 1;
    }

    /** The classes of the learner's own file. */
    private static List<String> classNames() throws IOException {
        var names = new ArrayList<String>();
        try (var jar = new ZipFile(JAR.toFile())) {
            var own = jar.stream().filter(entry -> entry.getComment().equals("solution.java"));
            own.forEach(entry -> names.add(entry.getName().replaceFirst("\\.class$", "").replace('/', '.')));
        }
        return names;
    }

    /** A file may keep other attempts beside its answer, which is in Solution or else in the public class. */
    private static int rank(Class<?> type) {
        return type.getSimpleName().equals("Solution") ? 0 : Modifier.isPublic(type.getModifiers()) ? 1 : 2;
    }

    /** Finds a method with this name, and with these parameters unless they are null. */
    private static Method find(List<Class<?>> classes, String name, Class<?>[] parameters) {
        for (var owner : classes) {
            for (var method : owner.getDeclaredMethods()) {
                boolean fits = parameters == null || Arrays.equals(method.getParameterTypes(), parameters);
                if (fits && method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) {
                    return method;
                }
            }
        }
        return null;
    }

    /** Makes an object with its simplest constructor. An inner class needs an object of the outer one. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        var constructor = type.getDeclaredConstructors()[0];
        for (var other : type.getDeclaredConstructors()) {
            constructor = other.getParameterCount() < constructor.getParameterCount() ? other : constructor;
        }
        var given = new ArrayList<Object>();
        for (var parameter : constructor.getParameterTypes()) {
            boolean isOuter = parameter == type.getEnclosingClass();
            given.add(isOuter ? create(parameter) : Array.get(Array.newInstance(parameter, 1), 0));
        }
        constructor.setAccessible(true);
        return constructor.newInstance(given.toArray());
    }

    /** Calls the solution if there is a case. */
    private static String call(List<Class<?>> classes, String request) throws ReflectiveOperationException {
        if (find(classes, "solution", null) == null) {
            return reply(find(classes, "Solution", null) == null ? "undefined" : "capital", 0, "", "");
        } else if (request.isEmpty()) {
            return reply("loaded", 0, "", "");
        }
        String[] parts = request.split(" ");
        Class<?>[] parameters = {String.class};
        Object[] given = {request};
        if (parts.length > 1) {
            parameters = new Class<?>[] {int.class, String[].class};
            given = new Object[] {Integer.valueOf(parts[0]), Arrays.copyOfRange(parts, 1, parts.length)};
        }
        Method method = find(classes, "solution", parameters);
        if (method == null) {
            return reply("undefined", 0, "", "");
        }
        method.setAccessible(true);
        Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        Object returned = method.invoke(owner, given);
        String inBrackets = Arrays.deepToString(new Object[] {returned});
        String shown = inBrackets.substring(1, inBrackets.length() - 1);
        shown = returned instanceof CharSequence ? '"' + shown + '"' : shown;
        return reply("returned", 0, shown, shown);
    }

    /** Loads the classes with a loader of their own, so that their static fields start afresh. */
    private static String run(List<String> names, String request) {
        try (var loader = new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            var classes = new ArrayList<Class<?>>();
            for (String name : names) {
                classes.add(loader.loadClass(name));
            }
            classes.sort(Comparator.comparingInt(Adapter::rank));
            return call(classes, request);
        } catch (Throwable thrown) {
            Throwable error = thrown;
            while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
                error = error.getCause();
            }
            var frames = Arrays.stream(error.getStackTrace()).filter(frame -> names.contains(frame.getClassName()));
            int line = frames.mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
            String message = error.toString().replaceFirst("^java\\.(\\w+\\.)+", "");
            return reply(error instanceof ReadInput ? "read-input" : "raised", line, "", message);
        }
    }

    private static String reply(String kind, int line, String value, String text) {
        return String.join("\t", kind, line > 0 ? Integer.toString(line) : "", start(value), start(text));
    }

    private static String start(String text) {
        return text.substring(0, Math.min(text.length(), MOST_SHOWN)).lines().findFirst().orElse("");
    }

    public static void main(String[] arguments) throws IOException {
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        // A solution that closes its output must not cut the replies off.
        var output = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8) {
            @Override
            public void close() {}
        };
        System.setOut(output);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new ReadInput();
            }
        });
        var names = classNames();
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            output.println(MARK.concat(run(names, request)));
        }
    }
}
