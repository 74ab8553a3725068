import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** GauntletDriver CLASS KIND quiet|loud NAME. */
public final class GauntletDriver {
    private static PrintStream replies;

    private GauntletDriver() {}

    private static void reply(String word, String text) {
        replies.print(word + " " + text.replace('\n', '\u001f') + "\n");
        replies.flush();
    }

    private static String describe(Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches("GauntletDriver|.*\\.reflect\\..*") && shown++ < 5) {
                text.append("  at ").append(frame).append('\n');
            }
        }
        return text.append(error).toString();
    }

    /** A number, a string or a list of those, as the type that the method asks for. */
    private static Object convert(Object value, Type type) {
        if (value instanceof Long) {
            boolean wide = type == long.class || type == Long.class;
            return wide ? value : (Object) Math.toIntExact((Long) value);
        }
        if (type == String.class) {
            return value.toString();
        }
        if (value instanceof Character) {
            return value;
        }
        List<Object> items = new ArrayList<>();
        if (value instanceof String) {
            ((String) value).chars().forEach(letter -> items.add((char) letter));
        } else {
            items.addAll((List<?>) value);
        }
        if (type instanceof ParameterizedType) {
            items.replaceAll(item -> convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return items;
        }
        Class<?> element = ((Class<?>) type).getComponentType();
        Object array = Array.newInstance(element, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, convert(items.get(i), element));
        }
        return array;
    }

    private static List<Object> readArguments(BufferedReader requests, String header, String kind)
            throws IOException {
        String[] sizes = header.split(" ");
        List<Object> rows = new ArrayList<>();
        for (int row = Integer.parseInt(sizes[0]); row > 0; row--) {
            String line = requests.readLine();
            List<Long> numbers = new ArrayList<>();
            for (String cell : kind.equals("numbers") ? line.split(" ") : new String[0]) {
                numbers.add(Long.valueOf(cell));
            }
            rows.add(kind.equals("numbers") ? numbers : line);
        }
        if (kind.equals("numbers")) {
            return Arrays.<Object>asList(Long.valueOf(sizes[2]), rows);
        }
        return Arrays.<Object>asList(kind.equals("string") ? rows.get(0) : rows);
    }

    private static boolean holdsCells(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() || holdsCells(type.getComponentType());
        }
        return type == String.class || type == Integer.class || type == Long.class || type == Character.class
                || (type != Object.class && type.isAssignableFrom(ArrayList.class));
    }

    private static Method findMethod(Class<?> owner, String name, String kind) {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && types.length == (kind.equals("numbers") ? 2 : 1)
                    && holdsCells(types[types.length - 1])) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }

    /** An inner class's constructor wants the object around it. */
    private static boolean isInner(Class<?> owner) {
        return owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    }

    private static boolean needsArguments(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredConstructors())
                .noneMatch(each -> each.getParameterCount() == (isInner(owner) ? 1 : 0));
    }

    private static Object newObject(Class<?> owner) throws ReflectiveOperationException {
        boolean inner = isInner(owner);
        Constructor<?> constructor =
                inner ? owner.getDeclaredConstructor(owner.getEnclosingClass()) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(newObject(owner.getEnclosingClass())) : constructor.newInstance();
    }

    private static void call(Method method, List<Object> values) {
        try {
            Object[] arguments = new Object[values.size()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = convert(values.get(i), method.getGenericParameterTypes()[i]);
            }
            boolean shared = Modifier.isStatic(method.getModifiers());
            Object value = method.invoke(shared ? null : newObject(method.getDeclaringClass()), arguments);
            System.out.flush();
            reply("=", String.valueOf(value).replaceAll("\\.0$", ""));
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            reply("error", describe(error));
        }
    }

    public static void main(String[] words) throws IOException {
        BufferedReader requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
        replies = new PrintStream(new FileOutputStream("/proc/self/fd/4"), false, "UTF-8");
        if (words[2].equals("quiet")) {
            System.setOut(new PrintStream(new OutputStream() {
                @Override
                public void write(int ignored) {}

                @Override
                public void write(byte[] ignored, int from, int count) {}
            }));
            System.setErr(System.out);
        }
        Method method;
        try {
            method = findMethod(Class.forName(words[0]), words[3], words[1]);
        } catch (ClassNotFoundException | Error error) {
            reply("error", describe(error));
            return;
        }
        if (method == null) {
            reply("missing", "");
            return;
        }
        String owner = method.getDeclaringClass().getSimpleName();
        if (!Modifier.isStatic(method.getModifiers()) && needsArguments(method.getDeclaringClass())) {
            reply("missing", "its class cannot be made without arguments: new " + owner + "()");
            return;
        }
        reply("ready", (Modifier.isStatic(method.getModifiers()) ? owner : "new " + owner + "()") + "." + words[3]);
        for (String header; (header = requests.readLine()) != null; ) {
            call(method, readArguments(requests, header, words[1]));
        }
    }
}
