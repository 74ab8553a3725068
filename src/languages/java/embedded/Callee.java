package gauntlet.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method that may be the solution, and how well it fits the problem's signature. */
final class Callee {
    static final String RESULT = System.getProperty("gauntlet.result");
    private static final List<String> NAMES = Arrays.asList(System.getProperty("gauntlet.names").split(","));
    private static final String[] PARAMETERS = System.getProperty("gauntlet.parameters").split(",");
    private static final int CHANGED = Integer.getInteger("gauntlet.changed");

    final Class<?> owner;
    final Method method;
    private final List<Shape> shapes = new ArrayList<>();
    /** The sizes that follow the arguments: an argument's index, and 0 for its length or 1 for its width. */
    private final List<int[]> sizes = new ArrayList<>();
    private boolean fits;
    private int conversions;

    private Callee(Class<?> owner, Method method) {
        this.owner = owner;
        this.method = method;
        Type[] types = method.getGenericParameterTypes();
        for (int i = 0; i < types.length; i++) {
            shapes.add(new Shape(types[i], i < PARAMETERS.length ? PARAMETERS[i] : "int"));
            conversions += shapes.get(i).conversions;
        }
        chooseSizes(types.length - PARAMETERS.length);
        fits = conversions < Shape.IMPOSSIBLE && types.length == PARAMETERS.length + sizes.size();
        if (fits && CHANGED >= 0 && !shapes.get(CHANGED).isMutable()) {
            fits = method.getReturnType() != void.class;
        }
    }

    /** Takes each argument's length, and a table's width too if there are parameters to spare. */
    private void chooseSizes(int count) {
        for (int i = 0; i < PARAMETERS.length && sizes.size() < count; i++) {
            if (Shape.levels(PARAMETERS[i]) > 0) {
                sizes.add(new int[] {i, 0});
            }
        }
        for (int i = sizes.size() - 1; i >= 0 && sizes.size() < count; i--) {
            if (Shape.levels(PARAMETERS[sizes.get(i)[0]]) > 1) {
                sizes.add(i + 1, new int[] {sizes.get(i)[0], 1});
            }
        }
    }

    /** Returns null if no method could be the one. */
    static Callee find() throws ClassNotFoundException {
        Callee best = null;
        List<Callee> guesses = new ArrayList<>();
        for (Class<?> owner : Classes.declared()) {
            for (Method method : Classes.methods(owner)) {
                Callee callee = new Callee(owner, method);
                if (!callee.isGuessed()) {
                    best = best == null || callee.isBetterThan(best) ? callee : best;
                } else if (callee.mayBeGuessed()) {
                    guesses.add(callee);
                }
            }
        }
        if (best == null && Boolean.getBoolean("gauntlet.guess")) {
            best = onlyOne(guesses);
        }
        if (best != null) {
            best.open();
        }
        return best;
    }

    /** A private method, or one that takes sizes, is likely to be a helper of one that does not. */
    private static Callee onlyOne(List<Callee> guesses) {
        Callee best = null;
        boolean isTied = false;
        for (Callee guess : guesses) {
            int order = best == null ? -1 : guess.helperLikeness() - best.helperLikeness();
            isTied = order == 0 || (isTied && order > 0);
            best = order < 0 ? guess : best;
        }
        return isTied ? null : best;
    }

    private int helperLikeness() {
        return 2 * sizes.size() + (Modifier.isPrivate(method.getModifiers()) ? 1 : 0);
    }

    boolean isGuessed() {
        return !NAMES.contains(method.getName());
    }

    private boolean mayBeGuessed() {
        return fits && owner == method.getDeclaringClass() && !method.getName().equals("main")
                && (CHANGED >= 0 || new Shape(method.getGenericReturnType(), RESULT).conversions < Shape.IMPOSSIBLE);
    }

    /** What counts against it, with the gravest first. */
    private int[] faults() {
        return new int[] {
            fits ? 0 : 1,
            CHANGED < 0 && method.getReturnType() == void.class ? 1 : 0,
            sizes.size(),
            NAMES.indexOf(method.getName()),
            Classes.isStatic(method) || Classes.canMake(owner) ? 0 : 1,
            helperLikeness(),
            owner.getSimpleName().equals("Solution") ? 0 : 1,
            conversions,
            Modifier.isPublic(method.getModifiers()) ? 0 : 1,
        };
    }

    private boolean isBetterThan(Callee other) {
        int[] ours = faults();
        int[] theirs = other.faults();
        for (int i = 0; i < ours.length; i++) {
            if (ours[i] != theirs[i]) {
                return ours[i] < theirs[i];
            }
        }
        // Reflection lists a class's methods in no fixed order, and a run must repeat.
        return owner == other.owner && method.toString().compareTo(other.method.toString()) < 0;
    }

    private void open() {
        if (!fits) {
            List<String> types = new ArrayList<>();
            for (Shape shape : shapes) {
                types.add(shape.type.getSimpleName());
            }
            throw new Replies.NotCallable("cannot call " + method.getName() + "(" + String.join(", ", types)
                    + "); declare it as " + System.getProperty("gauntlet.declaration"));
        }
        Classes.requireReceiver(owner, method);
        method.setAccessible(true);
    }

    Object[] read(String line) {
        Request request = new Request(line);
        Object[] arguments = new Object[shapes.size()];
        int[][] measured = new int[PARAMETERS.length][];
        for (int i = 0; i < PARAMETERS.length; i++) {
            arguments[i] = request.next(shapes.get(i));
            measured[i] = request.sizes;
        }
        int next = PARAMETERS.length;
        for (int[] size : sizes) {
            arguments[next] = Request.integer(measured[size[0]][size[1]], shapes.get(next));
            next++;
        }
        return arguments;
    }

    Object answer(Object[] arguments, Object result) {
        return CHANGED >= 0 && shapes.get(CHANGED).isMutable() ? arguments[CHANGED] : result;
    }

    /** The call form of value/call.h. */
    String form() {
        String form = "[" + Replies.quote(Classes.qualifier(owner, Classes.isStatic(method)) + method.getName());
        for (int i = 0; i < PARAMETERS.length; i++) {
            form += ",[" + i + ",\"" + shapes.get(i).passing() + "\"" + shapes.get(i).brackets(false) + "]";
        }
        for (int[] size : sizes) {
            form += ",[" + size[0] + (size[1] == 0 ? ",\"length\"]" : ",\"width\"]");
        }
        return form + "]";
    }
}
