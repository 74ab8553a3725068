#!/usr/bin/env bats
# The call in a report is pasted into the solution's own file, and must build and pass the same data.
load common

# reported_call PUZZLE FILE: on an instance whose last cell is 5, or M.
reported_call() {
    local -A instances=([bears]='f(9, [[0, 1], [2, 5]])' [mines]='["--", "-M"]' [mario]=NNM)
    gauntlet test "$1" "$2" --text "${instances[$1]}" | sed -n 's/^ *call  *//p'
}

# Each line of input is PUZZLE|FUNCTION|CHECK, where CHECK holds of the arguments.
pastes_into() {
    local compiler=$1 file=$2 header=$3 puzzle function check call
    while IFS='|' read -r puzzle function check; do
        printf '%s\nint %s { return %s ? 77 : 78; }\n' "$header" "$function" "$check" >"$file"
        call=$(reported_call "$puzzle" "$file" </dev/null)
        echo "int main() { return $call; }" >>"$file"
        "$compiler" -Werror -Wno-write-strings -Wno-stringop-overflow "$file" -o pasted
        expect 77 '' ./pasted
    done
}

@test "C" {
    pastes_into gcc s.c '#define MOST 20' <<'END'
bears|answer(int food, int **g, int n, int *widths)|food == 9 && g[n - 1][widths[1] - 1] == 5
bears|answer(int food, const unsigned long g[][MOST + 1], int n)|g[n - 1][1] == 5
bears|answer(int n, int g[n][n], int food)|food == 9 && g[1][1] == 5
bears|answer(int food, short *g, int rows, int cols)|g[rows * cols - 1] == 5
mines|numClear(const char *const *g, int n)|g[1][n - 1] == 'M'
mines|numClear(char g[50][51], int n)|g[1][1] == 'M'
mines|numClear(const char *g, int n)|g[3] == 'M'
mario|minActions(const char *s, int n)|s[n - 1] == 'M'
END
}

@test "C++" {
    pastes_into g++ s.cpp $'#include <string>\n#include <vector>\nusing namespace std;' <<'END'
bears|answer(int food, vector<vector<int> >& g)|g[1][1] == 5
bears|answer(int food, int **g, int n)|g[1][1] == 5
mines|numClear(const vector<vector<char>> &g)|g[1][1] == 'M'
mario|minActions(string &s)|s[2] == 'M'
END
}

@test "Java" {
    while IFS='|' read -r puzzle method check; do
        printf 'import java.util.*;\nclass S { static int %s { return %s ? 77 : 78; } }\n' "$method" "$check" >S.java
        call=$(reported_call "$puzzle" S.java </dev/null)
        echo "class Pasted { public static void main(String[] a) { System.exit($call); } }" >>S.java
        javac S.java
        expect 77 '' java Pasted
    done <<'END'
bears|answer(int food, final long g[][])|g[1][1] == 5
bears|answer(int food, ArrayList<List<Integer>> g)|g.get(1).get(1) == 5
mines|numClear(char[][] g)|g[1][1] == 'M'
mario|minActions(List<Character> s)|s.get(2) == 'M'
END
}

@test "every language gives a size the same meaning" {
    echo 'def f(a, n, b, x): return 10 * n + x' >s.py
    echo 'const f = (a, n, b, x) => 10 * n + x;' >s.js
    echo 'int f(int *a, int n, int *b, int x) { return 10 * n + x; }' >s.c
    echo 'class S { int f(int[] a, int n, int[] b, int x) { return 10 * n + x; } }' >s.java
    echo 'func f(a []int, n int, b []int, x int) int { return 10*n + x }' >s.go
    echo 'fn f(a: &[i32], n: usize, b: &[i32], x: i32) -> i32 { 10 * n as i32 + x }' >s.rs
    for file in s.*; do
        expect 0 27 "$BUILD/tests/call_solution" 'f(a: int[], b: int[], k: int) -> int' "$file" '[[0, 0], [0], 7]'
    done
}
