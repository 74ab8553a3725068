package gauntlet.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method or a constructor that the judge may choose to call. */
final class Callee {
    static final boolean IS_CLASS = Boolean.getBoolean("gauntlet.class");
    private static final List<String> NAMES = Arrays.asList(System.getProperty("gauntlet.names").split(","));

    final Class<?> owner;
    final Executable code;
    final Shape result;
    final List<Shape> shapes = new ArrayList<>();
    /** An inner class's constructor has a first parameter that its author did not write. */
    private final int hidden;

    private Callee(Class<?> owner, Executable code) {
        this.owner = owner;
        this.code = code;
        code.setAccessible(true);
        result = new Shape(code instanceof Method ? ((Method) code).getGenericReturnType() : void.class, 0);
        hidden = code instanceof Constructor && Classes.isInner(owner) ? 1 : 0;
        Parameter[] parameters = code.getParameters();
        for (int i = hidden; i < parameters.length; i++) {
            shapes.add(new Shape(parameters[i].getParameterizedType(), 0));
        }
    }

    static List<Callee> all() throws ClassNotFoundException {
        List<Callee> callees = new ArrayList<>();
        for (Class<?> owner : Classes.declared()) {
            for (Method method : Classes.methods(owner)) {
                boolean isNamed = NAMES.contains(IS_CLASS ? owner.getSimpleName() : method.getName());
                if (isNamed) {
                    Class.forName(owner.getName()); // Its static initialisers are a part of loading.
                }
                if (IS_CLASS || method.getParameterCount() > 0 && (isNamed || owner == method.getDeclaringClass())) {
                    callees.add(new Callee(owner, method));
                }
            }
            for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
                if (IS_CLASS && !constructor.isSynthetic() && !Modifier.isAbstract(owner.getModifiers())) {
                    callees.add(new Callee(owner, constructor));
                }
            }
        }
        return callees;
    }

    Object call(Object object, Object[] arguments) throws ReflectiveOperationException {
        if (code instanceof Method) {
            return ((Method) code).invoke(object, arguments);
        }
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        if (hidden > 0) {
            all.add(0, Classes.receiver(owner.getEnclosingClass(), code));
        }
        return ((Constructor<?>) code).newInstance(all.toArray());
    }

    /** As judge/protocol.h describes a FUNCTION. */
    String describe() {
        List<String> parameters = new ArrayList<>();
        for (Shape shape : shapes) {
            String name = code.getParameters()[hidden + parameters.size()].getName();
            parameters.add("[" + Replies.quote(name) + "," + shape.describe(false) + ",false]");
        }
        List<String> traits = new ArrayList<>();
        if (Modifier.isPrivate(code.getModifiers())) {
            traits.add("\"private\"");
        }
        boolean lacksObject = !Classes.isStatic(code) && !Classes.canMake(owner);
        if (lacksObject) {
            traits.add("\"lacks-object\"");
        }
        String name = code.getName();
        int line = 0;
        if (code instanceof Constructor) {
            traits.add("\"constructor\"");
            name = owner.getSimpleName();
            line = Integer.getInteger("gauntlet.line." + name, 0);
        }
        String callee = Classes.qualifier(owner, Classes.isStatic(code) || lacksObject) + name;
        return Arrays.asList(Replies.quote(name), Replies.quote(IS_CLASS ? Classes.name(owner) : owner.getSimpleName()),
                Replies.quote(callee), result.describe(true), parameters, traits, "\"\"", line).toString();
    }
}
