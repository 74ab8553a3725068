#!/usr/bin/env bats
# Files as people keep them.
load common

accepts() {
    expect 0 accepted judged .verdict --count 40 --max-size 8 "$@"
}

right_python() {
    cat "$SOURCE/examples/solutions/bears/right.py"
}

@test "starters build, run and are wrong" {
    for puzzle in mines bears mario; do
        for ending in py java cpp c js; do
            gauntlet new "$puzzle" "new/$puzzle.$ending"
            expect 0 'wrong-answer 0' judged '.verdict, .got' "$puzzle" "new/$puzzle.$ending" --count 10 --max-size 4
        done
    done
    expect 2 '*does not overwrite' gauntlet new mario new/mario.py
    gauntlet new mario rules.py --jump 3 --start 0
    expect 0 '*just before space 1*J is 3 at*--jump 3 --start 0*' cat rules.py
}

@test "what does not build is a compile error, in its compiler's words" {
    echo 'def answer(food, grid) oops' >bad.py
    echo 'int answer(int food, int **grid, int n { return 0; }' >bad.c
    echo 'function answer(food, grid) { return ) }' >bad.js
    echo 'class A { int answer(int food, int[][] grid) { return "x"; } }' >Bad.java
    for file in bad.py bad.c bad.js Bad.java; do
        expect 1 "$file: compile-error*[Ee]rror*" gauntlet test bears "$file" --count 5
    done
}

@test "as LeetCode and older contests have them" {
    printf '#define CELL grid[r - 1][c - 1]\nclass Solution { public: int answer(int food, vector<vector<int>>& grid) {
            int n = grid.size(); %s } };' "$BEARS_IN_C" >bare.cpp
    { printf '#include <vector>\nusing namespace std;\nint size;\n' && sed 's/int n =/int n = size =/' bare.cpp; } >old.cpp
    printf 'class Solution:\n    def minActions(self, land: List[str]) -> int:\n        return len(deque())\n' >bare.py
    printf '#define CELL grid[r - 1][c - 1]\nint answer(int n, int grid[n][n], int food) { %s }' "$BEARS_IN_C" >last.c
    accepts bears bare.cpp
    accepts bears old.cpp
    accepts bears last.c
    expect 0 'wrong-answer 0' judged '.verdict, .got' mario bare.py --count 5
}

@test "a function that cannot be called is not the person's mistake" {
    printf '#include <array>\nint answer(int food, std::array<std::array<int, 9>, 9> grid) { return 0; }' >array.cpp
    printf 'class A:\n    def __init__(self, name): pass\n    def answer(self, food, grid): return 0\n' >made.py
    echo 'class A { A(String name) {} int answer(int food, int[][] grid) { return 0; } }' >Made.java
    expect 2 '*not-judged*cannot call answer*' gauntlet test bears array.cpp
    expect 2 '*not-judged*without arguments*' gauntlet test bears made.py
    expect 2 '*not-judged*without arguments*' gauntlet test bears Made.java
    sed 's/def answer(self, /@staticmethod\n    def answer(/' made.py >static.py
    sed 's/, name): pass/): [0] * 2.0/' made.py >slip.py
    expect 0 wrong-answer judged .verdict bears static.py --count 5
    expect 0 runtime-error judged .verdict bears slip.py --count 5
}

@test "an answer that is no number gets a hint" {
    echo 'def minActions(landscape): print(0)' >prints.py
    expect 1 '*None*must return one whole number*' gauntlet test mario prints.py --text N
    expect 1 '*must print the number alone*' gauntlet test mario --text N -- echo Actions: 0
}

@test "--function takes a class" {
    printf 'class A:\n    def f(self, land): return -5\nclass B:\n    def f(self, land): return 0\n' >two.py
    expect 0 accepted judged .verdict mario two.py --function B.f --text N
    expect 0 wrong-answer judged .verdict mario two.py --function A.f --text N
}
