package gauntlet.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Vector;

/** A declared type: what kind it is, and which class of object to make for it. */
final class Shape {
    /** A type such as {@code T extends List<T>} has items without end. */
    private static final int DEEPEST = 4;

    /** A class that can be made, its primitive type, and its kind. The first that fits is taken. */
    private static final Object[][] KINDS = {
        {Integer.class, int.class, "int"},
        {Short.class, short.class, "int"},
        {Byte.class, byte.class, "int"},
        {Long.class, long.class, "long"},
        {BigInteger.class, null, "long"},
        {Double.class, double.class, "float"},
        {Float.class, float.class, "float"},
        {Boolean.class, boolean.class, "bool"},
        {Character.class, char.class, "letter"},
        {String.class, null, "string"},
        {StringBuilder.class, null, "buffer"},
        {ArrayList.class, null, "sequence"},
        {LinkedList.class, null, "sequence"},
        {Vector.class, null, "sequence"},
        {Void.class, void.class, "void"},
    };

    final Class<?> type;
    /** Object if the value is to decide. */
    Class<?> made = Object.class;
    /** Null unless it is an array or a collection. */
    final Shape item;
    /** Null unless it is the node of a list or a tree. */
    final Nodes nodes;
    private String kind = "other";

    Shape(Type declared, int depth) {
        type = erase(declared);
        nodes = Nodes.of(type);
        if (nodes != null) {
            kind = nodes.links.length == 1 ? "list-node" : "tree-node";
        } else if (type.isArray()) {
            made = type;
            kind = "sequence";
        } else if (type != Integer.class && type.isAssignableFrom(Integer.class)) {
            kind = "unknown";
        }
        for (int i = 0; i < KINDS.length && kind.equals("other"); i++) {
            if (type == KINDS[i][1] || type.isAssignableFrom((Class<?>) KINDS[i][0])) {
                made = (Class<?>) KINDS[i][0];
                kind = (String) KINDS[i][2];
            }
        }
        boolean hasItems = kind.equals("sequence") || Collection.class.isAssignableFrom(type);
        item = hasItems ? new Shape(depth < DEEPEST ? itemType(declared) : Object.class, depth + 1) : null;
    }

    /** As judge/protocol.h describes a TYPE. More can be read as a result than can be made. */
    String describe(boolean isResult) {
        boolean isReadable = isResult && kind.equals("other")
                && (Number.class.isAssignableFrom(type) || CharSequence.class.isAssignableFrom(type));
        String described = isReadable ? "unknown" : isResult && item != null ? "sequence" : kind;
        String util = item != null && !type.isArray() ? System.getProperty("gauntlet.util") : "";
        return "[\"" + described + "\"," + Replies.quote(util + type.getSimpleName())
                + (item == null ? "" : "," + item.describe(isResult)) + "]";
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
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        }
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        return arguments.length == 1 ? arguments[0] : Object.class;
    }
}
