package gauntlet.driver;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Writes what a method gave as a reply: in JSON if it can be, and otherwise as Java shows it. */
final class Answer {
    private static final int LONGEST_SHOWN = 200;
    private static final int DEEPEST = 4;

    private final StringBuilder json = new StringBuilder();

    String reply(long nanoseconds, Object value) {
        if (write(value, 0)) {
            return "[\"value\"," + nanoseconds + "e-9," + json + "]";
        }
        String listed = Arrays.deepToString(new Object[] {value});
        String shown = listed.substring(1, Math.min(listed.length() - 1, 1 + LONGEST_SHOWN));
        return "[\"other\"," + nanoseconds + "e-9," + Replies.quote(shown) + "]";
    }

    private boolean write(Object value, int depth) {
        if (value instanceof char[]) {
            return write(new String((char[]) value), depth);
        }
        if (value instanceof CharSequence || value instanceof Character) {
            json.append(Replies.quote(value.toString()));
            return true;
        }
        if (value instanceof Number || value instanceof Boolean) {
            json.append(value);
            return value instanceof BigInteger ? ((BigInteger) value).bitLength() < Long.SIZE
                    : value instanceof Boolean || Double.isFinite(((Number) value).doubleValue());
        }
        Collection<?> items = itemsOf(value);
        if (items == null || depth == DEEPEST) {
            return false;
        }
        String separator = "";
        json.append('[');
        for (Object item : items) {
            json.append(separator);
            separator = ",";
            if (!write(item, depth + 1)) {
                return false;
            }
        }
        json.append(']');
        return true;
    }

    private static Collection<?> itemsOf(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value instanceof Collection ? (Collection<?>) value : null;
        }
        int length = Array.getLength(value);
        List<Object> items = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            items.add(value instanceof int[] ? (Object) ((int[]) value)[i] : Array.get(value, i));
        }
        return items;
    }
}
