#!/usr/bin/env bats
# C: the types, LeetCode's conventions, and whose fault a failure is.
load common

accepts() {
    expect 0 accepted judged .verdict --count 40 --max-size 8 "$@"
}

call() {
    "$BUILD/tests/call_solution" "$@"
}

# gives ANSWERS SIGNATURE CODE CASE...: the answers are joined by spaces.
gives() {
    echo "$3" >s.c
    diff <(echo "$1") <(call "$2" s.c "${@:4}" | paste -s -d ' ')
}

@test "every element type, through typedefs and macros" {
    gives '"-5 9000000000 0.5 1 \" a\\b"' 'f(a: int, b: long, c: float, d: bool, e: char, s: string) -> string' \
        '#define WIDE int64_t
        typedef const char *text;
        static char *f(register short a, WIDE b, double c, bool d, char e, text s) {
            static char out[99];
            sprintf(out, "%d %ld %g %d %c %s", a, (long)b, c, d, e, s);
            return out;
        }' '[-5, 9000000000, 0.5, true, "\"", "a\\b"]'
    gives '[true, false]' 'f(a: float[]) -> bool[]' \
        'inline bool *f(float a[static 1], size_t n, int *returnSize) {
            bool *out = malloc(*returnSize = n);
            while (n--) out[n] = a[n] > 1;
            return out;
        }' '[[1.5, 1e-9]]'
}

@test "LeetCode's sizes, for arguments and results" {
    gives '[[1, 2], [], [3]] []' 'f(grid: int[][]) -> int[][]' \
        'int **f(int **grid, int gridSize, int *gridColSize, int *returnSize, int **returnColumnSizes) {
            *returnSize = gridSize, *returnColumnSizes = gridColSize;
            return grid;
        }' '[[[1, 2], [], [3]]]' '[[]]'
    gives '["b", ""]' 'f(t: string[][], picks: int[]) -> string[]' \
        'char **f(char ***t, int tSize, int *tColSize, int *picks, int picksSize, int *returnSize) {
            *returnSize = tColSize[picks[picksSize - 1]];
            return t[tSize - 1];
        }' '[[["a"], ["b", ""]], [0, 1]]'
    gives '[7, 1]' 'f(digits: int[]) -> int[]' \
        'int *f(int *digits, int n, int *size) { digits = realloc(digits, 9999); digits[n] = 1; *size = n + 1; return digits; }' '[[7]]'
    gives '["a", "b"]' 'f(g: char[][], c: char[]) -> char[]' \
        'char *f(char **g, int n, int *w, char *c, int k, int *size) { *size = *w; return *g; }' '[[["a", "b"]], ["x"]]'
    gives 'other: NULL' 'f(n: int) -> string' 'char *f(int n) { return 0; }' '[1]'
}

@test "an argument that is changed" {
    gives '[["b"], ["a"]]' 'f(g: char[][]) -> changes g' \
        'void f(char **g, int n, int *w) { char *t = g[0]; g[0] = g[1]; g[1] = t; }' '[[["a"], ["b"]]]'
    gives '["a"]' 'f(s: string[]) -> changes s' 'void f(char **s) { s[0][1] = 0; }' '[["abc"]]'
    gives '[[1, 2], [3, 9]]' 'f(g: int[][]) -> changes g' \
        'void f(int m, int n, long g[n][m + 1]) { g[1][1] = 9; }' '[[[1, 2], [3, 4]]]'
}

@test "a value is told from a size by its name, or else by order" {
    local body='{ return 100 * n + x; }' form
    for form in 'int *a, int n, int x' 'int *a, int x, int n' 'int n, int a[n], uint32_t x'; do
        gives 207 'f(nums: int[], k: int) -> int' "int f($form) $body" '[[0, 0], 7]'
    done
    gives 12 'f(a: int[], b: int[]) -> int' 'int f(int *a, int *b, int p, int q) { return 10 * p + q; }' '[[0], [0, 0]]'
    gives 123 'f(g: int[][]) -> int' 'int f(int const p, int q, int (*g)[p]) { return 100 * q + 10 * p + g[0][1]; }' '[[[0, 3]]]'
    gives 12 'f(g: int[][]) -> int' 'int f(int *g, int cols, int rows) { return 10 * rows + cols; }' '[[[0, 0]]]'
}

@test "the one function that fits is taken under another name" {
    gives 3 'f(a: int[]) -> int' 'int order(const void *a, const void *b) { return 0; }
        #if 0
        int old(int *a, int n) { return 0; }
        #endif
        int from(int *a, int i) { return a[i]; }
        int last(int *a, int n) { return from(a, n - 1); }' '[[1, 3]]'
    echo 'int first(int *a, int n) { return *a; }' >>s.c
    expect 1 'not-judged*no function*' call 'f(a: int[]) -> int' s.c '[[1]]'
}

@test "what cannot be called or built here is not judged" {
    local code
    for code in 'int f(int *s, int n) { return 0; }' 'struct S; int f(struct S *s) { return 0; }' \
        'void f(char *s) {}' 'int f(char *s, int n, int depth) { return 0; }'; do
        echo "$code" >s.c
        expect 1 'not-judged*cannot call f*' call 'f(s: string) -> int' s.c '["a"]'
    done
    printf '#include <absent/library.h>\nint f(int n) { return n; }' >s.c
    expect 1 'not-judged*absent/library.h*' call 'f(n: int) -> int' s.c '[1]'
    echo 'int f(unsigned n) { return n; }' >s.c
    expect 1 'not-judged*cannot hold -1*' call 'f(n: int) -> int' s.c '[-1]'
    echo 'int f(int n { return n; }' >s.c
    expect 1 'compile-error*s.c:1:*' call 'f(n: int) -> int' s.c '[1]'
}

@test "a deep recursion fits, and an endless one is named" {
    echo 'int f(int n) { volatile char frame[99] = {0}; return n ? f(n - 1) + frame[n % 9] + 1 : 0; }' >s.c
    expect 0 $'200000\n*stack overflow*' call --memory-limit 64 'f(n: int) -> int' s.c '[200000]' '[-1]'
}

@test "a million items, with clang and in the sandbox" {
    echo 'long f(int *a, int n) { long sum = 0; while (n--) sum += a[n]; return sum; }' >s.c
    echo "[[$(seq -s, 1000000)]]" >case
    expect 0 500000500000 call --sandbox --run-with clang 'f(a: int[]) -> long' s.c @case
}

@test "a starter builds without warnings, and so does its call" {
    local signature='f(default: bool[], t: string[][], s: string) -> long[][]' case='[[true], [["a"], ["b"]], "c"]'
    call --starter .c "$signature" "$case" >s.c
    expect 0 '\[]' call "$signature" s.c "$case"
    echo "int main(void) { $(call --call "$signature" s.c "$case"); }" >>s.c
    gcc -Wall -Werror s.c
}

@test "every way of passing a grid" {
    local shapes=('int **grid, int n:grid[r - 1][c - 1]' 'int grid[][20], int n:grid[r - 1][c - 1]'
        'const long grid[SIDE][SIDE + 1], size_t n:grid[r - 1][c - 1]' 'int n, int grid[n][n]:grid[r - 1][c - 1]'
        'const short *grid, int n, int cols:grid[(r - 1) * cols + c - 1]'
        'int *grid[], int n, int *widths:grid[r - 1][c - 1 + widths[0] - n]')
    for shape in "${shapes[@]}"; do
        printf '#include <stddef.h>\n#define SIDE 25\n#define CELL (%s)\nint read, link;
                static int answer(int food, %s) { %s }\nint main() { for (;;); }' \
            "${shape#*:}" "${shape%:*}" "$BEARS_IN_C" >shape.c
        accepts bears shape.c
    done
}

@test "a folder with a header, a neighbour and a main of its own" {
    mkdir -p project/include
    echo 'int table(int food, int **grid, int n);' >project/include/table.h
    printf '#define CELL grid[r - 1][c - 1]\nint table(int food, int **grid, int n) { %s }' "$BEARS_IN_C" >project/table.c
    printf '#include "table.h"\nint remains(int f, int **g, int n) { return table(f, g, n); }' >project/remains.c
    echo 'int main(void) { return 0; }' >project/main.c
    accepts bears project
}

@test "C and C++: sizes before the food, a typedef, rows in containers, and a namespace" {
    local cell='#define CELL grid[r - 1][c - 1]'
    printf '%s\nint answer(int n, int supply, int grid[n][n]) { int food = supply; %s }' "$cell" "$BEARS_IN_C" >order.c
    printf '%s\ntypedef int Grid[20][20];\nint answer(Grid grid, int n, int food) { %s }' "$cell" "$BEARS_IN_C" >named.c
    printf '%s\nnamespace mine { int answer(int, vector<int> *, int); }
            int mine::answer(int food, vector<int> grid[], int n) { %s }' "$cell" "$BEARS_IN_C" >rows.cpp
    printf '%s\nint answer(int m, int **grid, int k) { int food = m, n = k; %s }' "$cell" "$BEARS_IN_C" >terse.c
    accepts bears order.c
    accepts bears terse.c
    accepts bears named.c
    accepts bears rows.cpp
}

@test "the file's own names win over those of the headers and the driver" {
    gives 47 'div(a: int[]) -> int' '#include <stdio.h>
        typedef enum { false, true } bool;
        #define max(a, b) ((a) > (b) ? (a) : (b))
        int y1 = 1, index[3], free[9], read, write, time, raise;
        static int pow(int a, int b) { return a + b; }
        int abs(int n) { return 10; }
        int strtoll(void) { return 0; }
        int remove(int n) { return n; }
        int div(int *a, int n) {
            bool is = true;
            return pow(a[0], a[1]) + abs(-1) + y1 + is + max(index[0], remove(2)) + fmax(30, INT_MIN);
        }' '[[1, 2]]'
}

@test "uthash is supplied where it is, and a misspelt header is an error" {
    echo 'struct item { int key; UT_hash_handle hh; }; int f(int n) { return n + HASH_COUNT((struct item *)0); }' >s.c
    if gcc -E -include uthash.h - </dev/null &>/dev/null; then
        expect 0 1 call 'f(n: int) -> int' s.c '[1]'
    else
        expect 1 'not-judged*install uthash-dev*' call 'f(n: int) -> int' s.c '[1]'
    fi
    printf 'typedef int UT_hash_handle;\n#define HASH_COUNT(table) 7\n' >uthash.h
    expect 0 8 call 'f(n: int) -> int' s.c '[1]'
    printf '#include <stdoi.h>\nint f(int n) { return n; }' >s.c
    expect 1 'compile-error*stdoi.h*' call 'f(n: int) -> int' s.c '[1]'
}

@test "an address that ends a range is no fault, and does not hide one" {
    local end='int dp[2][3]; long cells = &dp[2][0] - &dp[0][0];'
    echo "int minActions(char *land) { $end return cells - 6; }" >s.c
    expect 0 accepted judged .verdict mario s.c --text N
    echo "int minActions(char *land) { $end volatile char past = land[2]; return cells - 6; }" >s.c
    expect 1 '*runtime-error*outside an array*' gauntlet test mario s.c --text N
}

@test "an array three deep, as an argument and as a result" {
    cat >s.c <<'END'
int ***f(int ***a, int aSize, int *aColSize, int *returnSize, int **returnColumnSizes, int ***returnInnerSizes) {
    static int first[] = {1, 2}, second[] = {0}, *inner[] = {first, second};
    *returnSize = aSize, *returnColumnSizes = aColSize, *returnInnerSizes = inner;
    return a;
}
END
    expect 0 '' test "$(call 'f(a: int[][][]) -> int[][][]' s.c '[[[[1, 2], [3, 4]], [[5, 6]]]]')" = \
        '[[[1], [3, 4]], [[]]]'
}

# Writes p.md, whose reference has no answer for a long list.
sum_beyond_reach() {
    cat >p.md <<'END'
# Total

## Function

total(a: int[]) -> long

## Constraints

- 1 <= a.length <= 3000
- 0 <= a[i] <= 10^6

## Reference

```python
def total(a):
    while len(a) > 200:
        pass
    return sum(a)
```
END
}

@test "an overflow beyond the reference's reach is found, in a function and in a program" {
    sum_beyond_reach
    echo 'long total(int *a, int n) { int sum = 0; while (n--) sum += a[n]; return sum; }' >s.c
    echo 'int main() { int n, x, sum = 0; scanf("%d", &n); while (n--) scanf("%d", &x), sum += x; printf("%d", sum); }' >p.c
    for file in s.c p.c; do
        expect 1 '*runtime-error*signed integer overflow*' gauntlet test p.md $file --count 300 --time-limit 0.2
    done
}

@test "what only the checked build finds too slow or too deep is no fault" {
    sum_beyond_reach
    printf '#ifdef GAUNTLET_CHECKED\n#define HINDER %s\n#else\n#define HINDER\n#endif\n' 'while (n > 200);' >slow.c
    sed 's/while (n > 200);/if (n > 200) total(a, n);/' slow.c >deep.c
    for file in slow.c deep.c; do
        echo 'long total(int *a, int n) { long sum = 0; HINDER while (n--) sum += a[n]; return sum; }' >>$file
        expect 0 accepted judged .verdict p.md $file --count 100 --time-limit 0.2 --memory-limit 64M
    done
}
