package gauntlet.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method that the judge may choose to call. */
final class Callee {
    private static final List<String> NAMES = Arrays.asList(System.getProperty("gauntlet.names").split(","));

    final Class<?> owner;
    final Method method;
    final List<Shape> shapes = new ArrayList<>();

    private Callee(Class<?> owner, Method method) {
        this.owner = owner;
        this.method = method;
        method.setAccessible(true);
        for (Parameter parameter : method.getParameters()) {
            shapes.add(new Shape(parameter.getParameterizedType(), 0));
        }
    }

    static List<Callee> all() throws ClassNotFoundException {
        List<Callee> callees = new ArrayList<>();
        for (Class<?> owner : Classes.declared()) {
            for (Method method : Classes.methods(owner)) {
                boolean isNamed = NAMES.contains(method.getName());
                if (isNamed) {
                    Class.forName(owner.getName()); // Its static initialisers are a part of loading.
                }
                if (method.getParameterCount() > 0 && (isNamed || owner == method.getDeclaringClass())) {
                    callees.add(new Callee(owner, method));
                }
            }
        }
        return callees;
    }

    /** As judge/protocol.h describes a FUNCTION. */
    String describe() {
        List<String> parameters = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            String type = shapes.get(parameters.size()).describe(false);
            parameters.add("[" + Replies.quote(parameter.getName()) + "," + type + ",false]");
        }
        List<String> traits = new ArrayList<>();
        if (Modifier.isPrivate(method.getModifiers())) {
            traits.add("\"private\"");
        }
        boolean lacksObject = !Classes.isStatic(method) && !Classes.canMake(owner);
        if (lacksObject) {
            traits.add("\"lacks-object\"");
        }
        String callee = Classes.qualifier(owner, Classes.isStatic(method) || lacksObject) + method.getName();
        return Arrays.asList(Replies.quote(method.getName()), Replies.quote(owner.getSimpleName()),
                Replies.quote(callee), new Shape(method.getGenericReturnType(), 0).describe(true), parameters,
                traits, "\"\"").toString();
    }
}
