package gauntlet.driver;

import java.lang.reflect.Method;
import java.util.Arrays;

/** Runs a whole program, and tells the judge the cause and the line if it ends in an error. */
public final class Program implements Thread.UncaughtExceptionHandler {
    private Program() {}

    public static void main(String[] words) throws Exception {
        if (System.getenv("GAUNTLET_REPEAT") != null) {
            Repeater.serve();
        } else {
            Thread.setDefaultUncaughtExceptionHandler(new Program());
            run(words);
        }
    }

    public static void run(String[] words) throws ReflectiveOperationException {
        // As in Java 25, a main need not be static, and one with no parameters is the second choice.
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner : Classes.declared()) {
                for (Method method : Classes.methods(owner)) {
                    if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)) {
                        method.setAccessible(true);
                        method.invoke(Classes.receiver(owner, method),
                                Arrays.copyOf(new Object[] {words}, parameters.length));
                        return;
                    }
                }
            }
        }
        Replies.send(Replies.error("no-function", 0, "", ""));
        System.exit(1);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        Replies.send(Replies.describe(error));
        Runtime.getRuntime().halt(1);
    }
}
