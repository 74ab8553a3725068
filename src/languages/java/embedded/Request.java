package gauntlet.driver;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Vector;

/** Reads the arguments in one line of the judge's JSON, as the types that the method declares. */
final class Request {
    /** The length of the latest argument, and that of its first row. */
    int[] sizes;
    private final char[] line;
    private int at = 1;

    Request(String text) {
        line = text.toCharArray();
    }

    Object next(Shape shape) {
        sizes = new int[2];
        return read(shape, 0);
    }

    /** `level` is the entry of `sizes` that this value's length is for, if there is one. */
    private Object read(Shape shape, int level) {
        skipSeparators();
        if (line[at] == '"') {
            String letters = readString();
            measure(level, letters.length());
            return fromLetters(letters, shape);
        }
        if (line[at] != '[') {
            return readScalar(shape);
        }
        List<Object> items = new ArrayList<>();
        for (at++, skipSeparators(); line[at] != ']'; skipSeparators()) {
            items.add(shape.item == null ? readString() : read(shape.item, items.isEmpty() ? level + 1 : 2));
        }
        at++;
        measure(level, items.size());
        if (shape.item != null) {
            return collect(items, shape);
        }
        return fromLetters(String.join("", items.toArray(new String[0])), shape);
    }

    private void measure(int level, int length) {
        if (level < sizes.length) {
            sizes[level] = length;
        }
    }

    private void skipSeparators() {
        while (line[at] == ',' || line[at] == ' ') {
            at++;
        }
    }

    private String readString() {
        int start = ++at;
        int end = start;
        for (; line[at] != '"'; at++) {
            line[end++] = line[line[at] == '\\' ? ++at : at];
        }
        at++;
        return new String(line, start, end - start);
    }

    private Object readScalar(Shape shape) {
        int start = at;
        while (line[at] != ',' && line[at] != ']') {
            at++;
        }
        if (shape.made == Boolean.class) {
            return line[start] == 't';
        }
        if (shape.made == Double.class || shape.made == Float.class) {
            Double real = Double.valueOf(new String(line, start, at - start));
            return shape.made == Double.class ? (Object) real : (Object) real.floatValue();
        }
        long number = 0;
        for (int i = line[start] == '-' ? start + 1 : start; i < at; i++) {
            number = number * 10 + line[i] - '0';
        }
        return integer(line[start] == '-' ? -number : number, shape);
    }

    static Object integer(long number, Shape shape) {
        Class<?> made = shape.made;
        Number value = made == Integer.class ? (Number) (int) number
                : made == Long.class ? (Number) number
                : made == Short.class ? (Number) (short) number
                : made == Byte.class ? (Number) (byte) number
                : made == Double.class ? (Number) (double) number : BigInteger.valueOf(number);
        if (value.longValue() != number) {
            throw new Replies.NotCallable("cannot pass " + number + " as " + shape.type.getSimpleName()
                    + "; declare the method as " + System.getProperty("gauntlet.declaration"));
        }
        return value;
    }

    private static Object fromLetters(String letters, Shape shape) {
        if (shape.made == Character.class) {
            return letters.charAt(0);
        }
        if (shape.made == char[].class) {
            return letters.toCharArray();
        }
        if (shape.item == null) {
            return shape.made == String.class ? letters : new StringBuilder(letters);
        }
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            items.add(fromLetters(letters.substring(i, i + 1), shape.item));
        }
        return collect(items, shape);
    }

    private static Object collect(List<Object> items, Shape shape) {
        if (!shape.made.isArray()) {
            return shape.made == ArrayList.class ? items
                    : shape.made == Vector.class ? new Vector<Object>(items) : new LinkedList<Object>(items);
        }
        Object array = Array.newInstance(shape.item.type, items.size());
        for (int i = 0; i < items.size(); i++) {
            // Array.set is a native call, which is worth avoiding for the commonest types.
            if (array instanceof int[]) {
                ((int[]) array)[i] = (Integer) items.get(i);
            } else if (array instanceof long[]) {
                ((long[]) array)[i] = (Long) items.get(i);
            } else {
                Array.set(array, i, items.get(i));
            }
        }
        return array;
    }
}
