package gauntlet.driver;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Vector;

/** One line from the judge, with its values as the types that the method declares. */
final class Request {
    private static final Shape INTEGER = new Shape(int.class, 0);
    private static final Class<?> USUAL_INTEGER = Boolean.getBoolean("gauntlet.longs") ? Long.class : Integer.class;

    static final class Call {
        Callee callee;
        Object[] arguments;
        boolean hasResult;
        boolean mayRefuse;
    }

    /** A function has one, and a class's first is its constructor's. */
    final List<Call> calls = new ArrayList<>();
    /** The argument that holds a function's answer after the call, or -1. */
    int answer;
    private final char[] line;
    private int at = 1;

    Request(String text, List<Callee> callees) {
        line = text.toCharArray();
        if (Callee.IS_CLASS) {
            readCalls(callees);
            return;
        }
        Callee callee = callees.get((Integer) read(INTEGER));
        answer = (Integer) read(INTEGER);
        passBracket();
        readCall(callee);
    }

    private Call readCall(Callee callee) {
        Call call = new Call();
        call.callee = callee;
        call.arguments = new Object[callee.shapes.size()];
        for (int i = 0; i < call.arguments.length; i++) {
            call.arguments[i] = read(callee.shapes.get(i));
        }
        calls.add(call);
        return call;
    }

    private void readCalls(List<Callee> callees) {
        readString();
        List<?> methods = (List<?>) read(INTEGER);
        for (passBracket(); line[at] != ']'; passBracket()) {
            passBracket();
            List<?> method = (List<?>) methods.get((Integer) read(INTEGER));
            Call call = readCall(callees.get((Integer) method.get(0)));
            call.hasResult = !method.get(1).equals("");
            call.mayRefuse = method.get(2).equals(1);
        }
    }

    private void passBracket() {
        skipSeparators();
        at++;
        skipSeparators();
    }

    private Object read(Shape shape) {
        skipSeparators();
        if (line[at] == '"') {
            String letters = readString();
            return shape.made == Character.class ? (Object) letters.charAt(0)
                    : shape.made == StringBuilder.class ? new StringBuilder(letters) : letters;
        }
        if (line[at] == 'n') {
            at += "null".length();
            return null;
        }
        if (line[at] != '[') {
            return readScalar(shape);
        }
        List<Object> items = new ArrayList<>();
        for (passBracket(); line[at] != ']'; skipSeparators()) {
            items.add(read(shape.nodes != null ? INTEGER : shape.item == null ? shape : shape.item));
        }
        at++;
        return shape.nodes != null ? shape.nodes.build(items)
                : shape.made.isArray() ? asArray(items, shape.item.type)
                : shape.made == LinkedList.class ? new LinkedList<Object>(items)
                : shape.made == Vector.class ? new Vector<Object>(items) : items;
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
            line[end++] = line[at] == '\\' && line[++at] == 'n' ? '\n' : line[at];
        }
        at++;
        return new String(line, start, end - start);
    }

    private Object readScalar(Shape shape) {
        int start = at;
        long digits = 0;
        boolean isReal = shape.made == Double.class || shape.made == Float.class;
        for (at += line[at] == '-' ? 1 : 0; line[at] != ',' && line[at] != ']'; at++) {
            digits = digits * 10 + line[at] - '0';
            isReal |= line[at] == '.' || line[at] == 'e';
        }
        if (line[start] == 't' || line[start] == 'f') {
            return line[start] == 't';
        }
        if (isReal) {
            Double real = Double.valueOf(new String(line, start, at - start));
            return shape.made == Float.class ? (Object) real.floatValue() : (Object) real;
        }
        return integer(line[start] == '-' ? -digits : digits, shape);
    }

    private static Object integer(long number, Shape shape) {
        Class<?> made = shape.made == Object.class ? USUAL_INTEGER : shape.made;
        Number value = made == Integer.class ? (Number) (int) number
                : made == Long.class ? (Number) number
                : made == Short.class ? (Number) (short) number
                : made == Byte.class ? (Number) (byte) number : BigInteger.valueOf(number);
        if (value.longValue() != number || made == Boolean.class) {
            throw new Replies.NotCallable("cannot pass " + number + " as " + shape.type.getSimpleName()
                    + "; declare a type that can hold it");
        }
        return value;
    }

    private static Object asArray(List<Object> items, Class<?> itemType) {
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++) {
            // Array.set is a native call, which is worth avoiding for the commonest types.
            if (array instanceof int[]) {
                ((int[]) array)[i] = (Integer) items.get(i);
            } else if (array instanceof long[]) {
                ((long[]) array)[i] = (Long) items.get(i);
            } else if (array instanceof char[]) {
                ((char[]) array)[i] = (Character) items.get(i);
            } else {
                Array.set(array, i, items.get(i));
            }
        }
        return array;
    }
}
