#!/usr/bin/env bats
# Current compilers and interpreters, in a prefix of their own, with and without the sandbox.
load common

# Puts the prefix that CURRENT_TOOLCHAINS names first on the PATH.
use_current() {
    [ -n "${CURRENT_TOOLCHAINS:-}" ] || skip "CURRENT_TOOLCHAINS does not name a prefix"
    local tool
    for tool in "$@"; do
        [ -x "$CURRENT_TOOLCHAINS/bin/$tool" ]
    done
    PATH=$CURRENT_TOOLCHAINS/bin:$PATH
}

# sums FILE FLAG...: its function adds up a list.
sums() {
    expect 0 3 "$BUILD/tests/call_solution" "${@:2}" 'f(a: int[]) -> int' "$1" '[[1, 2]]'
}

sums_anywhere() {
    sums "$@"
    sums "$@" --sandbox
}

@test "older C builds with the current gcc and clang" {
    use_current gcc clang
    cat >s.c <<'END'
#include <stdio.h>
typedef enum { false, true } bool;
int add();
int nothing_back(void) { return; }
static order(int *a, int *b) { return *a - *b; }
int f(int *a, int n) {
    int nothing = NULL;
    qsort(a, n, sizeof *a, order);
    return add(a[0], last(a, n)) + nothing + false;
}
int add(x, y) { return x + y; }
int last(int *a, int n) { return a[n - 1]; }
END
    sums_anywhere s.c
    sums_anywhere s.c --run-with clang
}

@test "C++ builds with the current gcc and clang" {
    use_current g++ clang++
    echo '#include <vector>
        struct Solution { int f(std::vector<int> &a) { auto [x, y] = std::pair(a[0], a[1]); return x + y; } };' >s.cpp
    sums s.cpp --sandbox
    sums s.cpp --sandbox --run-with clang++
}

@test "the current gcc's sanitizers work in the sandbox" {
    use_current gcc
    echo 'int minActions(char *land) { int seen[2] = {0}; seen[strlen(land) + 1] = 1; return 0; }' >s.c
    expect 1 '*runtime-error*s.c:1*' gauntlet test mario s.c --text N --sandbox
}

@test "the current Python evaluates annotations lazily" {
    use_current python3
    printf 'class Solution:\n    def f(self, a: List[int], extra: Unknown = 0) -> int:\n        return sum(a)\n' >s.py
    sums_anywhere s.py
}

@test "a compact source file has the current Java's implicit import" {
    use_current java javac
    echo 'int f(int[] a) { List<Integer> all = Arrays.stream(a).boxed().toList(); return all.getFirst() + all.getLast(); }
        void main() { IO.println(Duration.ZERO); }' >Sum.java
    sums_anywhere Sum.java
}

@test "the current Go" {
    use_current go
    echo 'func f(a []int) (sum int) { for i := range len(a) { sum += max(a[i], 0) }; return }' >s.go
    sums_anywhere s.go
}

@test "the current Node" {
    use_current node
    echo 'const f = a => Object.groupBy(a, () => "all").all.reduce((x, y) => x + y);' >s.js
    sums_anywhere s.js
}

@test "a link in the home folder leads to a toolchain, and shows nothing else there" {
    use_current gcc
    mkdir -p home/bin home/lib links
    echo 3 >home/lib/three
    ln -s "$CURRENT_TOOLCHAINS" current
    ln -s "$PWD/current/bin/gcc" links/gcc
    ln -s ../../links/gcc home/bin/gcc
    printf '#if !__has_include("%s/home/lib/three")\nint f(int *a, int n) { return 3; }\n#endif\n' "$PWD" >s.c
    HOME=$PWD/home sums s.c --sandbox --run-with "$PWD/home/bin/gcc"
}

@test "a version manager's shim leads to its toolchain" {
    local root=$PWD/home/.nodenv
    mkdir -p "$root"/{bin,shims,versions/1/bin}
    ln -s "$(command -v node)" "$root/versions/1/bin/node"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\necho "$HOME/.nodenv/versions/1/bin/$2"\n' >"$root/bin/nodenv"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec "$("$HOME/.nodenv/bin/nodenv" which node)" "$@"\n' >"$root/shims/node"
    chmod +x "$root/bin/nodenv" "$root/shims/node"
    echo 'const f = a => a[0] + a[1];' >s.js
    HOME=$PWD/home PATH=$root/shims:$PATH sums s.js --sandbox
}
