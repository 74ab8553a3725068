#!/usr/bin/env bats
# Where a solution crashed, and what the sanitizers find.
load common

QUICK=(--count 100 --max-size 12)

# in_c STATEMENT: a right solution of bears, with that statement on line 4.
in_c() {
    printf '#include <stdlib.h>\n#define CELL grid[r - 1][c - 1]\nint answer(int food, int **grid, int n) {\n%s\n%s }' "$1" "$BEARS_IN_C" >s.c
}

@test "a read past an array is an error even if the answer is right" {
    in_c 'volatile int beyond = grid[0][n];'
    expect 1 '*runtime-error*got       it reads outside an array (heap-buffer-overflow)*line 4    volatile int*in answer, at s.c:4*' \
        gauntlet test bears s.c "${QUICK[@]}"
    [[ $output != *0x* && $output != *gauntlet_* && $output != *Shadow* ]]
    expect 0 'runtime-error 4' judged '.verdict, .line' bears s.c "${QUICK[@]}" --sandbox
    expect 0 accepted judged .verdict bears s.c "${QUICK[@]}" --no-sanitize
}

@test "overflow is found, and leaks and common idioms are not held against a solution" {
    in_c 'volatile int large = 2147483600; large += 50 * food;'
    expect 0 'runtime-error 4 signed integer overflow*' judged '.verdict, .line, .got' bears s.c "${QUICK[@]}"
    in_c 'volatile int one = 1; int none[n - n]; one <<= 31; malloc(99);'
    expect 0 accepted judged .verdict bears s.c "${QUICK[@]}"
}

@test "an address may end a range, but scanf may not write to one past the end" {
    in_c 'static int table[3][4]; for (int *at = &table[0][0]; at < &table[3][0]; at++) *at = 1;'
    expect 0 accepted judged .verdict bears s.c "${QUICK[@]}"
    in_c 'int sscanf(const char *, const char *, ...), table[3][4]; sscanf("1", "%d", &table[n + 2][0]);'
    expect 0 'runtime-error 4' judged '.verdict, .line' bears s.c "${QUICK[@]}"
    printf '#include <vector>\n#define CELL grid[r - 1][c - 1]\nint answer(int food, std::vector<std::vector<int>> grid, int n) {\n%s\n%s }' \
        'n = &grid[n] - &grid[0];' "$BEARS_IN_C" >s.cpp
    expect 0 accepted judged .verdict bears s.cpp "${QUICK[@]}" --sandbox
}

@test "a crash on large cases only has its line too" {
    in_c 'if (n > 9) *(volatile int *)0 = 1;'
    expect 0 'runtime-error 4 10' judged '.verdict, .line, .input[:2]' bears s.c "${QUICK[@]}"
}

@test "C++: an index within a vector's capacity, and an exception in a program" {
    printf '#include <string>\n#include <vector>\nint minActions(std::string s) {\n    std::vector<int> v(1); v.reserve(9);\n    return v[s.size()] * 0;\n}' >s.cpp
    expect 0 'runtime-error 5 it uses an index outside a container' judged '.verdict, .line, .got' mario s.cpp "${QUICK[@]}"
    printf '#include <iostream>\nint main() {\n    int n; std::string s; std::cin >> n >> s;\n    std::cout << s.at(n);\n}' >p.cpp
    expect 0 'runtime-error 4 uncaught std::out_of_range*' judged '.verdict, .line, .got' mario p.cpp --count 10 --max-size 4
}
