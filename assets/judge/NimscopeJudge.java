import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Calls a solution once for each line of standard input, and tells what it gave after a mark. */
final class NimscopeJudge {
    private static final long STACK_BYTES = 64L << 20;

    private NimscopeJudge() {}

    /** The arguments are the mark, the name of the method, and how many parameters it has. */
    public static void main(String[] arguments) {
        new Thread(null, () -> serve(arguments[0], arguments[1], Integer.parseInt(arguments[2])), "judge", STACK_BYTES)
                .start();
    }

    private static void serve(String mark, String name, int count) {
        PrintStream out = System.out;
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"))) {
            Class<?> solution = Class.forName("Solution", false, NimscopeJudge.class.getClassLoader());
            Method method = Arrays.stream(solution.getDeclaredMethods())
                    .filter(own -> own.getName().equals(name) && own.getParameterCount() == count)
                    .findFirst()
                    .orElseThrow(NoSuchMethodException::new);
            Constructor<?> constructor = solution.getDeclaredConstructor();
            method.setAccessible(true);
            constructor.setAccessible(true);
            out.print("\n" + mark + " ready\n");
            out.flush();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String told = call(constructor, method, line.split(" "));
                out.print("\n" + mark + " " + told.replace('\n', ' ') + "\n");
                out.flush();
            }
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            out.print("\n" + mark + " unfit\n");
            out.flush();
        } catch (IOException error) {
            System.exit(1);
        }
    }

    /** A line is a word, a count, and so many numbers. */
    private static String call(Constructor<?> constructor, Method method, String[] line)
            throws ReflectiveOperationException {
        int[] numbers = Arrays.stream(line).skip(2).mapToInt(Integer::parseInt).toArray();
        Object[] arguments = new Object[method.getParameterCount()];
        for (int place = 0; place < arguments.length; place++) {
            Class<?> type = method.getParameterTypes()[place];
            if (type == String.class) {
                arguments[place] = line[0];
            } else if (type == int[].class) {
                arguments[place] = numbers;
            } else if (type == java.util.List.class) {
                arguments[place] = Arrays.stream(numbers).boxed().collect(Collectors.toList());
            } else {
                arguments[place] = numbers[place];
            }
        }
        try {
            return "answer " + method.invoke(constructor.newInstance(), arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            return failure(thrown.getCause());
        } catch (NoClassDefFoundError afterFailedStart) {
            return failure(afterFailedStart);
        }
    }

    private static String failure(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        int line = Arrays.stream(error.getStackTrace())
                .filter(frame -> "Solution.java".equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        return (error instanceof StackOverflowError ? "deep " : "threw ") + line + " " + error;
    }
}
