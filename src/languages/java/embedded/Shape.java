package gauntlet.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Vector;

/** A Java type, held against the problem's type that it is to take, such as "int[][]". */
final class Shape {
    static final int IMPOSSIBLE = 1000;

    private static final List<Class<?>> PRIMITIVES = Arrays.<Class<?>>asList(
            int.class, long.class, double.class, boolean.class, char.class, float.class, short.class, byte.class);
    private static final List<Class<?>> BOXES = Arrays.<Class<?>>asList(
            Integer.class, Long.class, Double.class, Boolean.class, Character.class, Float.class, Short.class,
            Byte.class);

    final Class<?> type;
    /** The class of the object to make, or null if there is none that would do. */
    final Class<?> made;
    /** Null unless it is an array or a list. */
    final Shape item;
    /** How far it is from the usual type, to choose between overloads. */
    final int conversions;
    private final String wanted;

    Shape(Type declared, String wanted) {
        this.wanted = wanted;
        type = erase(declared);
        Class<?> box = type.isPrimitive() && type != void.class ? BOXES.get(PRIMITIVES.indexOf(type)) : type;
        Class<?>[] choices = choices(wanted);
        int choice = 0;
        while (choice < choices.length && !box.isAssignableFrom(choices[choice])) {
            choice++;
        }
        made = type.isArray() && levels(wanted) > 0 ? type : choice < choices.length ? choices[choice] : null;
        boolean hasItems = made != null && (made.isArray() || List.class.isAssignableFrom(made));
        item = hasItems ? new Shape(itemType(declared), itemOf(wanted)) : null;
        int own = type.isArray() ? (wanted.equals("string") ? 1 : 0) : choice + (type == made ? 0 : 1);
        conversions = made == null ? IMPOSSIBLE : (type.isPrimitive() ? choice : own) + (hasItems ? item.conversions : 0);
    }

    /** The classes that can hold such a value, other than arrays. The most natural is first. */
    private static Class<?>[] choices(String wanted) {
        switch (wanted) {
            case "int":
                return new Class<?>[] {
                    Integer.class, Long.class, BigInteger.class, Double.class, Short.class, Byte.class,
                };
            case "long":
                return new Class<?>[] {Long.class, BigInteger.class, Integer.class};
            case "float":
                return new Class<?>[] {Double.class, Float.class};
            case "bool":
                return new Class<?>[] {Boolean.class};
            case "char":
                return new Class<?>[] {Character.class, String.class};
            case "string":
                return new Class<?>[] {String.class, StringBuilder.class, ArrayList.class, LinkedList.class};
            case "char[]":
                return new Class<?>[] {ArrayList.class, LinkedList.class, String.class, StringBuilder.class};
            default:
                return new Class<?>[] {ArrayList.class, LinkedList.class, Vector.class};
        }
    }

    static String itemOf(String wanted) {
        return wanted.endsWith("[]") ? wanted.substring(0, wanted.length() - 2) : "char";
    }

    /** How many indices lead to one number or letter. */
    static int levels(String wanted) {
        return wanted.endsWith("[]") || wanted.equals("string") ? 1 + levels(itemOf(wanted)) : 0;
    }

    private static Type bound(Type type) {
        return type instanceof WildcardType ? bound(((WildcardType) type).getUpperBounds()[0])
                : type instanceof TypeVariable ? bound(((TypeVariable<?>) type).getBounds()[0]) : type;
    }

    private static Class<?> erase(Type declared) {
        Type type = bound(declared);
        if (type instanceof GenericArrayType) {
            return Array.newInstance(erase(itemType(type)), 0).getClass();
        }
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    private static Type itemType(Type declared) {
        Type type = bound(declared);
        if (type instanceof Class) {
            return ((Class<?>) type).isArray() ? ((Class<?>) type).getComponentType() : Object.class;
        }
        return type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType()
                : ((ParameterizedType) type).getActualTypeArguments()[0];
    }

    boolean isMutable() {
        return item != null || made == StringBuilder.class;
    }

    private boolean isStringAsArray() {
        return wanted.equals("string") && made == char[].class;
    }

    /** What a call form passes of the argument. */
    String passing() {
        if (item == null) {
            return wanted.equals("char[]") ? "strings" : "value";
        }
        return wanted.equals("string") && !isStringAsArray() ? "letters" : item.passing();
    }

    /** The openings and closings of a literal, as the rest of a call form's entry. */
    String brackets(boolean isInArray) {
        if (isStringAsArray()) {
            return pair("", ".toCharArray()");
        }
        if (made.isArray()) {
            return pair(isInArray ? "{" : "new " + type.getSimpleName() + " {", "}") + item.brackets(true);
        }
        if (item != null) {
            String util = System.getProperty("gauntlet.util");
            // A lone array of objects would otherwise be taken for the list's items.
            String hint = Object[].class.isAssignableFrom(item.type) ? "<" + item.type.getSimpleName() + ">" : "";
            return pair("new " + util + made.getSimpleName() + "<>(" + util + "Arrays." + hint + "asList(", "))")
                    + item.brackets(false);
        }
        switch (made.getSimpleName()) {
            case "Long":
                return type == long.class && wanted.equals("int") ? "" : pair("", "L");
            case "Double":
                return wanted.equals("float") ? "" : pair("", ".0");
            case "Float":
                return pair("", "f");
            case "Short":
                return pair("(short) ", "");
            case "Byte":
                return pair("(byte) ", "");
            case "BigInteger":
                return pair("java.math.BigInteger.valueOf(", "L)");
            case "StringBuilder":
                return pair("new StringBuilder(", ")");
            case "String":
                return wanted.equals("char") ? pair("String.valueOf(", ")") : "";
            default:
                return "";
        }
    }

    private static String pair(String opening, String closing) {
        return ",\"" + opening + "\",\"" + closing + "\"";
    }
}
