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
    /** What JSON could not hold, or null. */
    private String other;

    /** Adds one of the results, which is null if it has no shape. False if JSON cannot hold it. */
    boolean add(Object value, Shape shape) throws IllegalAccessException {
        json.append(json.length() > 0 ? "," : "");
        if (shape == null) {
            json.append("null");
        } else if (!write(value, shape, 0) && other == null) {
            String listed = Arrays.deepToString(new Object[] {value});
            other = listed.substring(1, Math.min(listed.length() - 1, 1 + LONGEST_SHOWN));
        }
        return other == null;
    }

    String reply(long nanoseconds, boolean isList) {
        return other != null ? Replies.timed("other", nanoseconds, Replies.quote(other))
                : Replies.timed("value", nanoseconds, isList ? "[" + json + "]" : json);
    }

    private boolean write(Object value, Shape shape, int depth) throws IllegalAccessException {
        if (value instanceof char[]) {
            return write(new String((char[]) value), shape, depth);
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
        Nodes nodes = items != null ? null
                : shape.nodes != null || value == null ? shape.nodes : Nodes.of(value.getClass());
        if (nodes != null) {
            List<Object> row = nodes.flatten(value);
            other = row != null ? null : nodes.links.length == 1 ? "a list with a cycle" : "a tree with a cycle";
            json.append(row);
            return row != null;
        }
        if (items == null || depth == DEEPEST) {
            return false;
        }
        String separator = "";
        json.append('[');
        for (Object item : items) {
            json.append(separator);
            separator = ",";
            if (!write(item, shape.item == null ? shape : shape.item, depth + 1)) {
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
