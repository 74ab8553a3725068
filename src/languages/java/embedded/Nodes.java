package gauntlet.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds and flattens the nodes of one class. A list is treated as a tree with one link. */
final class Nodes {
    private static final List<String> VALUE_NAMES = Arrays.asList("val", "value", "data", "key");

    final Field[] links;
    private final Field value;
    private final Class<?> type;

    private Nodes(Class<?> type, Field value, Field... links) {
        this.type = type;
        this.value = value;
        this.links = links;
        Field.setAccessible(links, true);
        value.setAccessible(true);
    }

    /** Null unless the class has a value and links of its own type, named as is usual. */
    static Nodes of(Class<?> type) {
        if (type.getClassLoader() != Nodes.class.getClassLoader()) {
            return null;
        }
        Map<String, Field> links = new HashMap<>();
        Field value = null;
        for (Field field : type.getDeclaredFields()) {
            if (field.getType() == type) {
                links.put(field.getName(), field);
            } else if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())
                    && (value == null || rank(field) < rank(value))) {
                value = field;
            }
        }
        return value == null ? null
                : links.containsKey("left") && links.containsKey("right")
                        ? new Nodes(type, value, links.get("left"), links.get("right"))
                : links.containsKey("next") ? new Nodes(type, value, links.get("next")) : null;
    }

    private static int rank(Field field) {
        return VALUE_NAMES.contains(field.getName()) ? VALUE_NAMES.indexOf(field.getName()) : VALUE_NAMES.size();
    }

    /** The shortest that takes only numbers and nodes. */
    private Constructor<?> constructor(int first) throws NoSuchMethodException {
        Constructor<?> best = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            Class<?>[] parameters = each.getParameterTypes();
            boolean fits = best == null || parameters.length < best.getParameterCount();
            for (int i = first; i < parameters.length; i++) {
                fits &= parameters[i] == type || parameters[i] == value.getType() || parameters[i].isPrimitive();
            }
            best = fits ? each : best;
        }
        if (best == null) {
            throw new NoSuchMethodException();
        }
        best.setAccessible(true);
        return best;
    }

    /** The values are in level order, with null for a missing child. */
    Object build(List<Object> values) {
        try {
            int first = Classes.isInner(type) ? 1 : 0;
            Constructor<?> constructor = constructor(first);
            List<Class<?>> parameters = Arrays.asList(constructor.getParameterTypes());
            Object[] arguments = new Object[parameters.size()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = i < first ? Classes.make(parameters.get(i))
                        : Array.get(Array.newInstance(parameters.get(i), 1), 0);
            }
            int given = parameters.indexOf(value.getType());
            List<Object> nodes = new ArrayList<>();
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i) == null) {
                    continue;
                }
                if (given >= 0) {
                    arguments[given] = values.get(i);
                }
                Object node = constructor.newInstance(arguments);
                value.set(node, values.get(i));
                if (i > 0) {
                    links[(i - 1) % links.length].set(nodes.get((i - 1) / links.length), node);
                }
                nodes.add(node);
            }
            return nodes.isEmpty() ? null : nodes.get(0);
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            throw new Replies.NotCallable("cannot make a " + type.getSimpleName()
                    + "; give it an int field named val, and a constructor that takes that");
        }
    }

    /** The opposite of build. Null if there is a cycle. */
    List<Object> flatten(Object root) throws IllegalAccessException {
        if (root != null && hasCycle(root)) {
            return null;
        }
        List<Object> row = new ArrayList<>();
        row.add(root);
        int count = 0;
        for (int i = 0; i < row.size(); i++) {
            Object node = row.get(i);
            if (node != null) {
                for (Field link : links) {
                    row.add(link.get(node));
                }
                row.set(i, value.get(node));
                count = i + 1;
            }
        }
        return row.subList(0, count);
    }

    /** Brent's method, on each path: a node is compared with its ancestor at the last power of two. */
    private boolean hasCycle(Object root) throws IllegalAccessException {
        Deque<Object[]> pending = new ArrayDeque<>();
        pending.push(new Object[] {root, 1, null});
        while (!pending.isEmpty()) {
            Object[] step = pending.pop();
            Object node = step[0];
            int depth = (Integer) step[1];
            if (node == step[2]) {
                return true;
            }
            for (Field link : links) {
                Object child = link.get(node);
                if (child != null) {
                    pending.push(new Object[] {child, depth + 1, Integer.bitCount(depth) == 1 ? node : step[2]});
                }
            }
        }
        return false;
    }
}
