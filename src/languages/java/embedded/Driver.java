package gauntlet.driver;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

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
        List<Callee> callees = Callee.all();
        List<String> described = new ArrayList<>();
        for (Callee callee : callees) {
            described.add(callee.describe());
        }
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Replies.send("[\"ready\"," + described + ",\"\"]");
        StringBuilder waiting = new StringBuilder();
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String reply;
            try {
                Request read = new Request(request, callees);
                reply = Callee.IS_CLASS ? makeCalls(read.calls, clock) : call(read, clock);
            } catch (Throwable error) {
                reply = Replies.describe(error);
            }
            if (request.endsWith(" ")) {
                waiting.append(reply).append('\n');
            } else {
                Replies.send(waiting.append(reply).toString());
                waiting = new StringBuilder();
            }
        }
    }

    private static String call(Request request, ThreadMXBean clock) throws ReflectiveOperationException {
        Callee callee = request.calls.get(0).callee;
        Object[] arguments = request.calls.get(0).arguments;
        long start = clock.getCurrentThreadCpuTime();
        Object result = callee.call(Classes.receiver(callee.owner, callee.code), arguments);
        long nanoseconds = clock.getCurrentThreadCpuTime() - start;
        Answer answer = new Answer();
        if (request.answer < 0) {
            answer.add(result, callee.result);
        } else {
            answer.add(arguments[request.answer], callee.shapes.get(request.answer));
        }
        return answer.reply(nanoseconds, false);
    }

    private static String makeCalls(List<Request.Call> calls, ThreadMXBean clock)
            throws ReflectiveOperationException {
        Answer answer = new Answer();
        List<Integer> refused = new ArrayList<>();
        Object object = null;
        long start = clock.getCurrentThreadCpuTime();
        for (int i = 0; i < calls.size(); i++) {
            Request.Call call = calls.get(i);
            try {
                Object result = call.callee.call(object, call.arguments);
                object = i == 0 ? result : object;
                if (!answer.add(result, call.hasResult ? call.callee.result : null)) {
                    break;
                }
            } catch (InvocationTargetException error) {
                if (!call.mayRefuse || Replies.causeOf(error) instanceof VirtualMachineError) {
                    throw error;
                }
                refused.add(i);
            }
        }
        long nanoseconds = clock.getCurrentThreadCpuTime() - start;
        return refused.isEmpty() ? answer.reply(nanoseconds, true) : Replies.timed("refused", nanoseconds, refused);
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
