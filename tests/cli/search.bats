#!/usr/bin/env bats
# The deeper search. A test that expects a find allows far more time than that takes.
load common

# problem SIGNATURE REFERENCE CONSTRAINT...
problem() {
    {
        printf '# Sought\n\n## Function\n\n%s\n\n## Constraints\n\n' "$1"
        printf -- '- %s\n' "${@:3}"
        # shellcheck disable=SC2016
        printf '\n## Reference\n\n```python\n%s\n```\n' "$2"
    } >p.md
}

largest() {
    problem 'f(a: int[]) -> int' 'def f(a): return max(a)' '1 <= a.length <= 200' '-10^9 <= a[i] <= 10^9'
}

@test "a right solution is searched by default, and not with --count or --search 0" {
    largest
    echo 'def f(a): return sorted(a)[-1]' >right.py
    command gauntlet test p.md right.py --json >report
    jq -e '.verdict == "accepted" and .searched > 0 and .searched <= 100000 and .passed == .cases' report
    jq -e '.cases - .searched == 2000' report
    command gauntlet test p.md right.py --json --count 50 | jq -e '.cases == 50 and .searched == 0'
    [ "$(judged .searched p.md right.py --search 0)" = 0 ]
    expect 0 '*of them came from the deeper search*' gauntlet test p.md right.py --count 50 --search 0.5
    expect 2 '*--search must be a number of seconds*' gauntlet test p.md right.py --search soon
}

@test "a number in the source is tried, with its neighbours and as a length" {
    largest
    echo 'def f(a): return max(a[1:] if len(a) == 137 else a)' >length.py
    echo 'def f(a): return max(x for x in a + [-10**9] if x != -(7 * 10**4 + 1))' >marker.py
    [ "$(judged '.verdict, (.arguments.a | length)' p.md length.py --count 20 --search 60)" = 'wrong-answer 137' ]
    [ "$(judged .verdict p.md marker.py --count 300)" = accepted ]
    [ "$(judged '.verdict, .arguments.a' p.md marker.py --count 300 --search 60)" = 'wrong-answer [-70001]' ]
}

@test "a string in the source is tried" {
    problem 'f(words: string[]) -> int' 'def f(words): return len(words)' '1 <= words.length <= 20' \
        '1 <= words[i].length <= 12' 'words[i] consists of lowercase English letters'
    echo 'function f(words) { return words.filter((word) => word !== "nothing").length; }' >s.js
    [ "$(judged '.verdict, .arguments.words' p.md s.js --count 300 --search 60)" = 'wrong-answer ["nothing"]' ]
}

@test "rare answers lead to a case that chance does not reach, and the same one each time" {
    local steps='def f(a):
    n = 0
    while n < len(a) and a[n] == n * n % 3: n += 1'
    problem 'f(a: int[]) -> int' "$steps"$'\n    return n' '1 <= a.length <= 10' '0 <= a[i] <= 9'
    printf '%s\n    return n - (n > 2 * 2 + len("    "))\n' "$steps" >s.py
    [ "$(judged .verdict p.md s.py --count 2000)" = accepted ]
    [ "$(judged '.verdict, .arguments.a' p.md s.py --search 120)" = 'wrong-answer [0,1,1,0,1,1,0,1,1]' ]
}

@test "what thousands of calls leave behind is not blamed, in any driver" {
    largest
    printf 'calls = []\ndef f(a):\n    calls.append(a)\n    return max(a) if len(calls) < 400 else 0\n' >s.py
    echo 'static int calls;
int f(int *a, int n) {
    int most = a[0];
    if (++calls > 400) __builtin_trap();
    while (n--) most = a[n] > most ? a[n] : most;
    return most;
}' >s.c
    for solution in s.py s.c; do
        [ "$(judged '.verdict, .searched > 300' p.md $solution --count 50 --max-size 20 --search 2)" = 'accepted true' ]
    done
}

@test "a crash or a stall among many quick cases is found" {
    largest
    echo 'int f(int *a, int n) {
    int most = a[0];
    while (n--) { if (a[n] == 4321) __builtin_trap(); most = a[n] > most ? a[n] : most; }
    return most;
}' >crash.c
    printf 'def f(a):\n    while 4321 in a: pass\n    return max(a)\n' >stall.py
    [ "$(judged '.verdict, .arguments.a' p.md crash.c --count 50 --search 60)" = 'runtime-error [4321]' ]
    [ "$(judged .verdict p.md stall.py --count 50 --search 60 --time-limit 0.5)" = time-limit ]
}

@test "a case that only the search finds the reference to crash on is left out" {
    problem 'f(a: int[]) -> int' 'def f(a): return max(a) + 0 // (a[0] - 4321)' '1 <= a.length <= 9' \
        '-10^9 <= a[i] <= 10^9'
    echo 'def f(a): return max(a) + 0 * 4321' >s.py
    [ "$(judged .verdict p.md s.py --count 50 --search 1)" = accepted ]
}

@test "every driver answers bursts" {
    largest
    echo 'class Solution { int f(int[] a) { return java.util.Arrays.stream(a).max().getAsInt(); } }' >Solution.java
    echo 'const f = (a) => Math.max(...a);' >s.js
    echo 'int f(vector<int>& a) { return *max_element(a.begin(), a.end()); }' >s.cpp
    echo 'fn f(a: Vec<i32>) -> i32 { *a.iter().max().unwrap() }' >s.rs
    printf 'func f(a []int) int {\n\tm := a[0]\n\tfor _, x := range a {\n\t\tif x > m {\n\t\t\tm = x\n\t\t}\n\t}\n\treturn m\n}\n' >s.go
    for solution in Solution.java s.js s.cpp s.rs s.go; do
        [ "$(judged '.verdict, .searched > 500' p.md $solution --count 20 --max-size 20 --search 2 --no-sanitize)" = 'accepted true' ]
    done
}

@test "trees, classes and contest problems are searched, and their references pass" {
    for name in problems/lopsided-mobile problems/waiting-room contest/twins; do
        local file=$SOURCE/examples/$name.md
        # shellcheck disable=SC2016
        sed -n '/^## Reference/,/^```$/p' "$file" | sed '1,/^```/d;$d' >right.py
        [ -s right.py ] || cp "$SOURCE/examples/contest/brute.py" right.py
        [ "$(judged '.verdict, .searched > 0' "$file" right.py --against right.py --count 50 --max-size 30 --search 1)" = 'accepted true' ]
    done
}

@test "a small failure is sought where a large one does not shrink" {
    problem 'f(a: int[]) -> int' 'def f(a): return max(a)' '1 <= a.length <= 200' '0 <= a[i] <= 99'
    echo 'def f(a): return max(a) + (len(a) > 150 or len(a) == 4 and len(set(a)) == 2 and sum(a) == 9)' >s.py
    [ "$(judged '.arguments.a | length' p.md s.py --count 30)" = 151 ]
    [ "$(judged '.arguments.a | length' p.md s.py --count 30 --search 3)" = 4 ]
}
