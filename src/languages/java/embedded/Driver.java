package gauntlet.driver;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;

/**
 * Calls a solution's method for one request after another, as judge/protocol.h describes. The
 * toolchain passes its settings as system properties whose names begin with "gauntlet.".
 *
 * <p>The driver is Java 8. It has no lambdas, streams or regular expressions, because they are slow
 * to compile and to start, and every verdict would wait for them.
 */
final class Driver {
    private Driver() {}

    public static void main(String[] words) throws IOException {
        if (System.getenv("GAUNTLET_PRINTS") == null) {
            System.setOut(new Silence());
            System.setErr(System.out);
        }
        BufferedReader requests = new BufferedReader(new FileReader("/proc/self/fd/3"), 1 << 16);
        try {
            serve(requests);
        } catch (Throwable error) {
            Replies.send(Replies.describe(error));
        }
        Runtime.getRuntime().halt(0); // The solution may have left threads running.
    }

    private static void serve(BufferedReader requests) throws IOException, ClassNotFoundException {
        Callee callee = Callee.find();
        if (callee == null) {
            Replies.send(Replies.error("no-function", 0, "", ""));
            return;
        }
        Class.forName(callee.owner.getName()); // Runs its static initialisers.
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Replies.send("[\"ready\"," + callee.form() + "," + callee.isGuessed() + "]");
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String reply;
            try {
                reply = call(callee, request, clock);
            } catch (Throwable error) {
                reply = Replies.describe(error);
            }
            Replies.send(reply);
        }
    }

    private static String call(Callee callee, String request, ThreadMXBean clock)
            throws ReflectiveOperationException {
        Method method = callee.method;
        Object[] arguments = callee.read(request);
        long start = clock.getCurrentThreadCpuTime();
        Object result = method.invoke(Classes.receiver(callee.owner, method), arguments);
        long nanoseconds = clock.getCurrentThreadCpuTime() - start;
        return new Answer(Callee.RESULT).reply(nanoseconds, callee.answer(arguments, result));
    }

    /** Throws prints away before they are formatted, locked or encoded. */
    private static final class Silence extends PrintStream {
        Silence() {
            super(new OutputStream() {
                @Override
                public void write(int letter) {}

                @Override
                public void write(byte[] bytes, int from, int count) {}
            });
        }

        @Override
        public void print(String text) {}

        @Override
        public void print(Object value) {}

        @Override
        public void print(int number) {}

        @Override
        public void print(char letter) {}

        @Override
        public void println() {}

        @Override
        public void println(String text) {}

        @Override
        public void println(Object value) {}

        @Override
        public void println(int number) {}

        @Override
        public void println(long number) {}

        @Override
        public PrintStream format(String format, Object... values) {
            return this;
        }
    }
}
