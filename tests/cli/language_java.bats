#!/usr/bin/env bats
load common

PATH=$BUILD/tests:$PATH

@test "every type goes in and comes out, and the call can be pasted" {
    cat >S.java <<'END'
import java.util.List;
class S {
    static String f(long a, List<Long> b, double[] c, boolean d, char[][] e, char[] g, List<String[]> h,
            List<Character> k, String l, Integer... m) {
        return java.util.Arrays.deepToString(new Object[] {a, b, c, d, e, g, h.get(0), k, l, m});
    }
}
END
    local signature='f(a: int, b: long[], c: float[], d: bool, e: char[][], g: string, h: string[][], k: string, l: char[], m: int[]) -> string'
    local case='[-1, [-9223372036854775808], [0.5, 1e20], true, [["a"], []], "xy", [["", "]"]], "pq", ["r", "s"], [7]]'
    local shown='[-1, [-9223372036854775808], [0.5, 1.0E20], true, [[a], []], [x, y], [, ]], [p, q], rs, [7]]'
    [ "$(call_solution "$signature" S.java "$case")" = "\"$shown\"" ]
    echo "class Pasted { public static void main(String[] a) { System.out.print($(call_solution --call "$signature" S.java "$case")); } }" >>S.java
    javac S.java
    [ "$(java Pasted)" = "$shown" ]
}

@test "results: lists, letters, and what JSON cannot hold" {
    cat >S.java <<'END'
class S { Object f(int n) {
    Object[] results = {List.of(new char[] {'"', '\\'}, "b"), new int[0], null, new double[] {0.0 / 0}};
    return results[new Pair<>(n, 0).getKey()];
} }
END
    run call_solution 'f(n: int) -> string[]' S.java '[0]' '[1]' '[2]' '[3]'
    [ "${lines[*]}" = '["\"\\", "b"] [] other: null other: [NaN]' ]
}

@test "members with no class round them keep their lines, and may take sizes" {
    cat >members.java <<'END'
class Cell { int value; }
static void f(int[][] g, int rows, int cols) {
    System.out.println("seen");
    g[0][0] = 10 * rows + cols + new Cell().value;
}
END
    local signature='f(g: int[][]) -> changes g'
    expect 0 '??12, 0??'$'\nseen\ncrashed, line 4: *IndexOutOfBounds*(members.java:4)*' \
        call_solution --prints --trace "$signature" members.java '[[[0, 0]]]' '[[]]'
}

@test "the method is found in an inner class of an enum, and under another name" {
    echo 'enum E { ONE; class In { int twice(int n) { return add(n); } private int add(int n) { return n + n; } } }' >E.java
    expect 0 'E.ONE.new In().twice(4)' call_solution --call 'f(n: int) -> int' E.java '[4]'
}

@test "deep recursion works in the sandbox, and endless recursion is named" {
    printf 'record R() {\n static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }' >R.java
    expect 0 $'1000000\nstack-overflow, line 2: *' call_solution --sandbox 'f(n: int) -> int' R.java '[1000000]' '[-1]'
}

@test "a program is told that it is judged, and its error has a line" {
    cat >main.java <<'END'
public class Main { public static void main(String[] words) {
    int n = new Scanner(System.in).nextInt();
    if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(6 / n);
} }
END
    expect 0 $'3\ncrashed, line 3: *by zero' call_solution --as program 'f(n: int) -> int' main.java '[2]' '[0]'
}

@test "a missing library or an unusable parameter is not judged, but a slip is a compile error" {
    echo 'import lombok.Data; class A { int f(int n) { return n; } }' >library.java
    echo 'class A { int f(Map<String, A> n) { return 0; } }' >map.java
    echo 'public class A { void f(int n) { system.out.println(n); } }' >slip.java
    expect 1 'not-judged*package lombok*' call_solution 'f(n: int) -> int' library.java '[1]'
    expect 1 'not-judged*cannot call f*of type Map, cannot take n*' call_solution 'f(n: int) -> int' map.java '[1]'
    expect 1 'compile-error: slip.java:1: *'$'\npublic class A*' call_solution 'f(n: int) -> int' slip.java '[1]'
}

@test "a starter builds, though a parameter's name is a keyword" {
    local signature='f(new: long[][], s: string) -> bool[][]'
    call_solution --starter .java "$signature" >starter.java
    expect 0 '[[]]' call_solution "$signature" starter.java '[[[1]], "a"]'
}

@test "a project with a package, a misnamed file, a Node and a broken test" {
    mkdir -p project/src/a project/test
    printf '\xef\xbb\xbfpackage a; class Node { int left; }\n' >project/src/a/Types.java
    cat >project/src/a/solution.java <<'END'
package a;
import java.util.*;
// class Decoy { int answer(int food, int[][] grid) { and a main
public class Answer {
    private final Set<List<Integer>> seen = new HashSet<>();
    private final Node best = new Node();
    private void answer(List<List<Integer>> grid, int r, int c, long food) {
        if (Math.max(r, c) == grid.size() || (food -= grid.get(r).get(c)) < 0) return;
        if (!seen.add(List.of(r, c, (int) food))) return;
        System.out.println(r);
        if (r + c == 2 * grid.size() - 2 && (best.left < 0 || food < best.left)) best.left = (int) food;
        answer(grid, r + 1, c, food);
        answer(grid, r, c + 1, food);
    }
    long answer(long food, List<List<Integer>> grid) { best.left = -1; answer(grid, 0, 0, food); return best.left; }
    public static void main(String[] words) { while (true) {} }
}
END
    echo 'import org.junit.Test; class AnswerTest {}' >project/test/AnswerTest.java
    expect 0 accepted judged .verdict bears project --count 40 --max-size 8
}

@test "an overload on a type of its own is passed over" {
    echo 'class A { int minActions(A a) { return 1; } int minActions(String s) { return 7; } int minActions(A[] a) { return 1; } }' >A.java
    expect 0 7 judged .got mario A.java --text NN
}

@test "what needs a newer Java is not judged, but the same name on another type is a compile error" {
    [ "$(javac -version 2>&1 | tr -dc '0-9.' | cut -d. -f1)" -lt 21 ] || skip "this JDK has them"
    echo 'class A { int f(List<Integer> a) { return a.getLast(); } }' >call.java
    echo 'record P(int x) { static int f(int[] a) { return (Object) a instanceof P(int x) ? x : 0; } }' >syntax.java
    echo 'class A { int f(List<Integer> a) { return new HashSet<>(a).getLast(); } }' >slip.java
    expect 1 'not-judged*List.getLast*install Java 21*' call_solution 'f(a: int[]) -> int' call.java '[[1]]'
    expect 1 'not-judged*patterns*install Java 21*' call_solution 'f(a: int[]) -> int' syntax.java '[[1]]'
    expect 1 'compile-error*getLast*' call_solution 'f(a: int[]) -> int' slip.java '[[1]]'
}

@test "the file's own names win, and --function may name the class" {
    cat >own.java <<'END'
import java.text.*;
class Pair { int first = 1; }
class Queue { int size = 2; }
class Driver { int f(int[] a) { return -1; } }
class Request { int f(int[] arr, int n) { List<Integer> none = new ArrayList<>(); return 100 * n + 10 * new Pair().first + new Queue().size + none.size(); } }
END
    expect 0 312 call_solution --function Request.f 'f(a: int[]) -> int' own.java '[[0, 0, 0]]'
}

@test "sizes may stand anywhere, and strings are changed through their letters" {
    echo 'class A { void f(int n, List<List<Character>> s, int k) { s.get(n - k).set(0, (char) 120); } }' >A.java
    expect 0 '?"ab", "xd"?' call_solution 'f(s: string[], k: int) -> changes s' A.java '[["ab", "cd"], 1]'
}
