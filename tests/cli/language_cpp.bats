#!/usr/bin/env bats
# C++: containers, classes, standards and exceptions. What it shares with C is tested there.
load common

accepts() {
    expect 0 accepted judged .verdict --count 40 --max-size 8 "$@"
}

call() {
    "$BUILD/tests/call_solution" "$@"
}

# Writes s.cpp from standard input, after the usual headers.
with_headers() {
    { printf '#include <string>\n#include <vector>\nusing namespace std;\n' && cat; } >s.cpp
}

@test "containers of every kind, with gcc and clang" {
    { printf '#include <%s>\n' deque span string string_view vector && cat; } >s.cpp <<'END'
using namespace std;
#define int long long
#define size 1
class Solution {
    using table = vector<vector<string>>;
    int calls = 0;
public:
    table f(table &t, vector<bool> b, const deque<double> &d, string_view s, span<const int> n, vector<char> &&c, string rows[]) {
        t.push_back({to_string(++calls + b[1] + n[0]), to_string(d[0]), string(s) + c[0] + rows[1]});
        return t;
    }
};
signed main() { for (;;); }
END
    local case='[[["\\"], []], [false, true], [0.5], "x", [9000000000], "y", [["a"], ["z"]]]' compiler
    local answer='[["\\"], [], ["9000000002", "0.500000", "xyz"]]'
    for compiler in g++ clang++; do
        run call --run-with $compiler 'f(t: string[][], b: bool[], d: float[], s: string, n: long[], c: string, r: char[][]) -> string[][]' \
            s.cpp "$case" "$case"
        expect 0 '' test "$output" = "$answer"$'\n'"$answer"
    done
}

@test "a changed argument, a pair, and a call that can be pasted" {
    with_headers <<<'void f(vector<vector<char>> &g, vector<char> s, int **t, int n) { g[0][0] = s[t[n - 1][0]]; }
        pair<int, int> g(int n) { return {n, 2}; }'
    local signature='f(g: char[][], s: string, t: int[][]) -> changes g' case='[[["a", "b"]], "xy", [[1]]]'
    expect 0 '\[\["y", "b"]]' call "$signature" s.cpp "$case"
    expect 0 '\[1, 2]' call 'g(n: int) -> int[]' s.cpp '[1]'
    echo "int main() { $(call --call "$signature" s.cpp "$case"); }" >>s.cpp
    g++ -Werror -fsyntax-only s.cpp
}

@test "overloads, helpers and default values do not hide the function" {
    with_headers <<'END'
namespace mine {
struct Solver {
    Solver(int) {}
    static int f(double d) { return 1; }
    static int f(string s, int at) { return 2; }
    static int f(const string &s) noexcept;
};
int Solver::f(const string &s) noexcept { return 3; }
}
struct Other { int g(string s, int at = 4) const; };
int Other::g(string s, int at) const { return at; }
END
    expect 0 3 call 'f(s: string) -> int' s.cpp '["a"]'
    expect 0 4 call 'g(s: string) -> int' s.cpp '["a"]'
}

@test "what cannot be called is not judged, and what does not build is a compile error" {
    with_headers <<<'int f(vector<int> s) { return 0; }
        struct A { A(int) {} int g(string s) { return 0; } };'
    expect 1 "not-judged*vector<int>, cannot take s*" call 'f(s: string) -> int' s.cpp '["a"]'
    expect 1 'not-judged*without arguments*' call 'g(s: string) -> int' s.cpp '["a"]'
    with_headers <<<'int f(string s) { return absent; }'
    expect 1 'compile-error*s.cpp:4:*absent*' call 'f(s: string) -> int' s.cpp '["a"]'
}

@test "an older standard is tried, and ONLINE_JUDGE is defined" {
    with_headers <<<'int size, requires = ONLINE_JUDGE; int f(int n) { return size = n + requires; }'
    expect 0 2 call 'f(n: int) -> int' s.cpp '[1]'
}

@test "LeetCode's headers are supplied, the rare ones too" {
    echo 'struct Solution { int f(vector<int> &a) { return valarray<int>(a.data(), a.size()).sum(); } };' >s.cpp
    expect 0 3 call 'f(a: int[]) -> int' s.cpp '[[1, 2]]'
}

@test "an exception is reported with its message, by a program too" {
    with_headers <<<'int f(int n) { return vector<char>(1LL << n).at(1); }
        int main() { return f(0); }'
    expect 0 $'0\n*std::out_of_range: vector*\n*memory*' call 'f(n: int) -> int' s.cpp '[1]' '[0]' '[60]'
    expect 0 '*std::out_of_range: vector*' call --as program 'f(n: int) -> int' s.cpp '[1]'
}

@test "a starter builds without warnings" {
    local signature='f(new: long[][], s: string, c: char) -> string[]' case='[[[1]], "a", "b"]'
    call --starter .cpp "$signature" "$case" >s.cpp
    g++ -Wall -Werror -fsyntax-only s.cpp
    expect 0 '\[]' call "$signature" s.cpp "$case"
}

@test "a namespace, a typedef, and int redefined" {
    printf '#include <vector>\nusing namespace std;\n#define int long long\n#define CELL grid[r - 1][c - 1]
            typedef vector<vector<int>> vvi; struct Node {};
            namespace mine { struct Solution { int solution(int food, const vvi &grid) const {
            int n = grid.size(); %s } }; }\nsigned main() {}' "$BEARS_IN_C" >odd.cpp
    accepts bears odd.cpp
}

@test "the file's own names win over LeetCode's, beside an #include of its own" {
    cat >s.cpp <<'EOF'
#include <vector>
int count, y1 = 1, data[2], rank, left, index;
int div(int a, int b) { return a + b; }
struct Solution {
    int merge(vector<int> &a) {
        set<int> seen(a.begin(), a.end());
        count = seen.count(2);
        return div(count, y1) + data[0] + rank + left + index + max(a[0], a[1]);
    }
};
EOF
    expect 0 4 call 'merge(a: int[]) -> int' s.cpp '[[1, 2]]'
}

@test "--function names a class, and a header's overload does not hide a function" {
    with_headers <<<'#include <cstdio>
        int remove(vector<int> a) { return 1; }
        struct Other { int remove(vector<int> a) { return 2; } };'
    expect 0 1 call 'remove(a: int[]) -> int' s.cpp '[[]]'
    expect 0 2 call --function Other.remove 'f(a: int[]) -> int' s.cpp '[[]]'
}

@test "a feature that the library lacks is not judged, and a misspelt one is an error" {
    local older=(--run-with 'g++ -std=c++17')
    with_headers <<<'string f(int n) { return std::format("{}", n); }'
    expect 1 'not-judged*format*install g++ 13*' call "${older[@]}" 'f(n: int) -> string' s.cpp '[1]'
    with_headers <<<'string f(int n) { return std::fromat("{}", n); }'
    expect 1 'compile-error*fromat*' call "${older[@]}" 'f(n: int) -> string' s.cpp '[1]'
}

@test "the address of a vector's end is no fault, and does not hide one" {
    local start='int minActions(string land) { vector<int> v; v.reserve(9); v.push_back(0); int n = &v[1] - &v[0];'
    with_headers <<<"$start return n - 1; }"
    expect 0 accepted judged .verdict mario s.cpp --text N
    with_headers <<<"$start v[n + 1] = 0; return n - 1; }"
    expect 1 '*runtime-error*outside a vector*' gauntlet test mario s.cpp --text N
}
