package gauntlet.driver;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;

/** The lines that go to the judge, and how an error becomes one. */
final class Replies {
    private static final int MOST_FRAMES = 8;
    private static OutputStream judge;

    private Replies() {}

    /** The solution is not at fault. The message says what is, and what to do about it. */
    static final class NotCallable extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotCallable(String message) {
            super(message);
        }
    }

    static synchronized void send(String line) {
        System.out.flush();
        System.err.flush();
        try {
            if (judge == null) {
                judge = new FileOutputStream("/proc/self/fd/4", true);
            }
            judge.write(line.concat("\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                out.append(letter < 16 ? "\\u000" : "\\u001").append(Character.forDigit(letter % 16, 16));
            } else {
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        return out.append('"').toString();
    }

    static String error(String cause, int line, String text, String trace) {
        return "[\"error\",\"" + cause + "\"," + line + "," + quote(text) + "," + quote(trace) + "]";
    }

    static Throwable causeOf(Throwable error) {
        boolean wraps = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return wraps && error.getCause() != null ? causeOf(error.getCause()) : error;
    }

    static String timed(String kind, long nanoseconds, Object value) {
        return "[\"" + kind + "\"," + nanoseconds + "e-9," + value + "]";
    }

    static String describe(Throwable thrown) {
        Throwable error = causeOf(thrown);
        if (error instanceof NotCallable) {
            return error("not-callable", 0, error.getMessage(), "");
        }
        String trace = "";
        int line = 0;
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (isPersons(frame) && shown++ < MOST_FRAMES) {
                boolean isInFile = Classes.isDeclared(frame.getClassName());
                line = line == 0 && isInFile ? frame.getLineNumber() : line;
                trace += "  at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + (isInFile ? System.getProperty("gauntlet.file") : frame.getFileName()) + ":"
                        + frame.getLineNumber() + ")\n";
            }
        }
        String cause = error instanceof StackOverflowError ? "stack-overflow"
                : error instanceof OutOfMemoryError ? "out-of-memory" : "raised";
        String text = error.toString().replace('\n', ' ');
        return error(cause, line, text, trace + text);
    }

    private static boolean isPersons(StackTraceElement frame) {
        for (String library : new String[] {"gauntlet.", "java.", "javax.", "javafx.", "jdk.", "sun."}) {
            if (frame.getClassName().startsWith(library)) {
                return false;
            }
        }
        return frame.getLineNumber() > 0;
    }
}
