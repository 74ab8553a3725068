package gauntlet.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The classes of the person's file, their methods, and objects to call those on. */
final class Classes {
    private static final String[] TOP_LEVEL = System.getProperty("gauntlet.classes").split(",");

    private Classes() {}

    /** The outer ones come first. None of their code is run. */
    static List<Class<?>> declared() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : TOP_LEVEL) {
            classes.add(Class.forName(name, false, Classes.class.getClassLoader()));
        }
        for (int i = 0; i < classes.size(); i++) {
            classes.addAll(Arrays.asList(classes.get(i).getDeclaredClasses()));
        }
        return classes;
    }

    static boolean isDeclared(String className) {
        for (String name : TOP_LEVEL) {
            if (className.equals(name) || className.startsWith(name + "$")) {
                return true;
            }
        }
        return false;
    }

    /** Its own methods that have bodies, and then those that it inherits from the person's types. */
    static List<Method> methods(Class<?> owner) {
        List<Method> methods = new ArrayList<>();
        if (owner == null || owner.getClassLoader() != Classes.class.getClassLoader()) {
            return methods;
        }
        // Reflection lists them in no fixed order, and a run must repeat.
        Map<String, Method> own = new TreeMap<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.isSynthetic() && !Modifier.isAbstract(method.getModifiers())) {
                own.put(method.toString(), method);
            }
        }
        methods.addAll(own.values());
        methods.addAll(methods(owner.getSuperclass()));
        for (Class<?> implemented : owner.getInterfaces()) {
            methods.addAll(methods(implemented));
        }
        return methods;
    }

    static boolean isStatic(Executable method) {
        return Modifier.isStatic(method.getModifiers());
    }

    /** An inner class's constructor takes the object around it. */
    static boolean isInner(Class<?> owner) {
        return owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    }

    private static Constructor<?> plainConstructor(Class<?> owner) {
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (isInner(owner) ? 1 : 0)) {
                return constructor;
            }
        }
        return null;
    }

    static boolean canMake(Class<?> owner) {
        if (owner.isEnum()) {
            return owner.getEnumConstants().length > 0;
        }
        return !Modifier.isAbstract(owner.getModifiers()) && plainConstructor(owner) != null
                && (!isInner(owner) || canMake(owner.getEnclosingClass()));
    }

    /** A new object to call the method on, or null if it needs none. */
    static Object receiver(Class<?> owner, Executable method) throws ReflectiveOperationException {
        if (!isStatic(method) && !canMake(owner)) {
            throw new Replies.NotCallable("cannot call " + method.getName() + ": an object of " + name(owner)
                    + " cannot be made without arguments; make the method static, or add such a constructor");
        }
        return isStatic(method) ? null : make(owner);
    }

    static Object make(Class<?> owner) throws ReflectiveOperationException {
        if (owner.isEnum()) {
            return owner.getEnumConstants()[0];
        }
        Constructor<?> constructor = plainConstructor(owner);
        constructor.setAccessible(true);
        return isInner(owner) ? constructor.newInstance(make(owner.getEnclosingClass())) : constructor.newInstance();
    }

    /** What stands before the method's name in a call, as in "new Solution().". */
    static String qualifier(Class<?> owner, boolean isStatic) {
        if (isWrapper(owner)) {
            return "";
        }
        if (isStatic || owner.isEnum()) {
            return name(owner) + (isStatic ? "" : "." + ((Enum<?>) owner.getEnumConstants()[0]).name()) + ".";
        }
        return isInner(owner) ? qualifier(owner.getEnclosingClass(), false) + "new " + owner.getSimpleName() + "()."
                : "new " + name(owner) + "().";
    }

    static String name(Class<?> owner) {
        return (owner.isMemberClass() ? qualifier(owner.getEnclosingClass(), true) : "") + owner.getSimpleName();
    }

    /** Whether the judge put this class round the file, so that the person does not know of it. */
    private static boolean isWrapper(Class<?> owner) {
        return Boolean.getBoolean("gauntlet.wrapped") && !owner.isMemberClass();
    }
}
