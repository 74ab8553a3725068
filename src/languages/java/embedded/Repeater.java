package gauntlet.driver;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a whole program again and again, as run/repeater.h describes. Each run has a class loader of its own,
 * and so its own static fields.
 */
public final class Repeater extends ClassLoader {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static final Error EXITED = new Error();
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            Throwable cause = error;
            while (cause instanceof InvocationTargetException || cause instanceof IllegalStateException) {
                cause = cause.getCause();
            }
            if (cause != EXITED) {
                Runtime.getRuntime().halt(1);
            }
        }
    };

    private Repeater() {
        super(Repeater.class.getClassLoader().getParent());
    }

    /** Stands in for System.exit, which would end every later run too. */
    public static void exit(int status) {
        if (status != 0) {
            Runtime.getRuntime().halt(status);
        }
        throw EXITED;
    }

    static void serve() throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
        PrintStream output = System.out;
        for (String request; (request = requests.readLine()) != null;) {
            System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)) {
                @Override
                public void close() {}
            });
            System.setOut(new PrintStream(output) {
                @Override
                public void close() {}
            });
            new Repeater().run(request.isEmpty() ? new String[0] : request.split(" "));
            output.flush();
            // A program that has closed one of these has spoilt it for the next run.
            Replies.send(FileDescriptor.in.valid() && FileDescriptor.out.valid() ? "0" : "1");
        }
    }

    private void run(String[] words) throws InterruptedException {
        new Thread(THREADS, () -> {
            try {
                loadClass(Program.class.getName()).getMethod("run", String[].class).invoke(null, (Object) words);
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(error);
            }
        }, "main").start();
        for (Thread[] running = new Thread[1]; THREADS.enumerate(running) > 0;) {
            running[0].join();
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Repeater.class.getName())) {
            return Repeater.class;
        }
        try {
            if (!CLASS_FILES.containsKey(name)) {
                File file = new File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
                CLASS_FILES.put(name, redirectExit(Files.readAllBytes(file.toPath())));
            }
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        return defineClass(name, CLASS_FILES.get(name), 0, CLASS_FILES.get(name).length);
    }

    /** Adds this class to a class file's constant pool, and makes it the owner of the method System.exit. */
    private static byte[] redirectExit(byte[] file) throws IOException {
        final int text = 1, longNumber = 5, doubleNumber = 6, type = 7, method = 10;
        final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), end = 10;
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = file[end], length = tag == text ? bytes.getChar(end + 1) : 0;
            starts[i] = end + 1;
            texts[i] = new String(file, end + 3, length, "UTF-8");
            end += 1 + sizeByTag[tag] + length;
            i += tag == longNumber || tag == doubleNumber ? 1 : 0; // These take two places.
        }
        for (int start : starts) {
            if (start > 0 && file[start - 1] == method
                    && texts[bytes.getChar(starts[bytes.getChar(start)])].equals("java/lang/System")
                    && texts[bytes.getChar(starts[bytes.getChar(start + 2)])].equals("exit")) {
                bytes.putChar(start, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file, 0, end);
        out.writeByte(text);
        out.writeUTF(Repeater.class.getName().replace('.', '/'));
        out.writeByte(type);
        out.writeShort(count);
        out.write(file, end, file.length - end);
        return patched.toByteArray();
    }
}
