#!/usr/bin/env bats
# Problem files, from the command.
load common

PROBLEMS=$SOURCE/examples/problems

# problem SIGNATURE 'CONSTRAINT;...' REFERENCE [SECTION CODE]...: writes p.md.
problem() {
    printf '# P\n\n## Function\n\n%s\n\n## Constraints\n\n%s\n' "$1" "${2//;/$'\n'}" >p.md
    shift 2
    set -- Reference "$@"
    while (($#)); do
        # shellcheck disable=SC2016
        printf '\n## %s\n\n```python\n%b\n```\n' "$1" "$2" >>p.md
        shift 2
    done
}

@test "every example problem agrees with its examples, and its cases catch its mistakes" {
    local count=0
    for file in "$PROBLEMS"/[a-z]*.md; do
        expect 0 '*agrees with*Mistake*caught*' gauntlet test "$file" --count 400 --max-size 9
        grep -q "(${file##*/})" "$PROBLEMS/README.md"
        count=$((count + 1))
    done
    [ "$count" -ge 12 ]
}

@test "the restated puzzles catch the wrong example solutions, and pass the right ones" {
    for file in bears/greedy.py bears/shared_memo.py mario/infinity.js mario/seen_spaces.py mines/both_ways.js; do
        expect 0 wrong-answer judged .verdict "$SOURCE/tests/problems/${file%/*}.md" "$SOURCE/examples/solutions/$file" --count 500
    done
    expect 0 runtime-error judged .verdict "$SOURCE/tests/problems/mines.md" "$SOURCE/examples/solutions/mines/recursive.py" --count 200
    for puzzle in mines bears mario; do
        expect 0 accepted judged .verdict "$SOURCE/tests/problems/$puzzle.md" --count 40 --max-size 9 -- gauntlet solve $puzzle
    done
}

@test "a new problem passes its own check, and its starter is wrong" {
    gauntlet new problem p.md
    expect 0 '*caught*' gauntlet test p.md --count 300
    gauntlet new p.md s.py
    expect 0 wrong-answer judged .verdict p.md s.py --count 100
    expect 2 '*does not overwrite' gauntlet new problem p.md
    expect 2 '*only on the built-in puzzles*' gauntlet solve p.md
}

@test "a failure is named, shrunk, saved and repeated" {
    printf 'def make_change(coins, amount):\n    n = 0\n    for c in sorted(coins, reverse=True):\n        n += amount // c\n        amount %%= c\n    return -1 if amount else n\n' >s.py
    expect 0 'greedy {"coins":\[2,3\],"amount":4} 2 -1 null' judged '.mistake, .arguments, .expected, .got, .compared_up_to' "$PROBLEMS/coins.md" s.py
    expect 1 '*call      make_change(\[2, 3\], 4)*' gauntlet test "$PROBLEMS/coins.md" s.py --save kept
    expect 1 '*Failing input*expected  2*' sh -c "$(grep -m1 'gauntlet test' <<<"$output")"
    expect 1 '*Passed 0 of 1 case*' gauntlet test "$PROBLEMS/coins.md" s.py --input kept
    expect 2 "*breaks the constraint 'coins is distinct'" gauntlet test "$PROBLEMS/coins.md" s.py --text 'makeChange([2, 2], 4)'
}

@test "beyond a slow reference's reach a solution is still run, and --against reaches further" {
    printf 'def mostApples(trees):\n    a = b = 0\n    for x in trees: a, b = b, max(b, a + x)\n    return b\n' >right.py
    sed 's/a = b = 0/a = b = 0 \/\/ (len(trees) < 5000)/' right.py >crashes.py
    expect 0 'accepted true' judged '.verdict, .compared_up_to.trees < 60' "$PROBLEMS/orchard.md" right.py --count 300 --time-limit 1
    expect 0 'runtime-error null' judged '.verdict, .expected' "$PROBLEMS/orchard.md" crashes.py --count 300 --time-limit 1
    expect 0 'accepted null' judged '.verdict, .compared_up_to' "$PROBLEMS/orchard.md" right.py --against right.py --count 300 --max-size 500
}

@test "a failure is not kept waiting by cases that sleep" {
    problem 'f(n: int) -> int' '0 <= n <= 200' 'def f(n): return n'
    printf 'import time\ndef f(n):\n    time.sleep(0.1 * (n > 0))\n    return n or 1\n' >s.py
    expect 0 'wrong-answer true' judged '.verdict, .cases < 100' p.md s.py --time-limit 0.25
}

@test "a slow Valid is not asked about ever more large cases" {
    problem 'f(a: int[]) -> int' 'a.length <= 10^4;0 <= a[i] <= 9' 'def f(a): return 0' Valid \
        "import time\ndef valid(a):\n    if len(a) > 100:\n        with open('$PWD/asked', 'a') as log: print(len(a), file=log)\n        end = time.process_time() + 0.1\n        while time.process_time() < end: pass\n    return True"
    echo 'def f(a): return int(len(a) >= 30)' >s.py
    expect 0 'wrong-answer 30' judged '.verdict, (.arguments.a | length)' p.md s.py --time-limit 0.5 --count 500
    (($(wc -l <asked) < 30))
}

# slow_valid SECONDS RESULT: writes a problem whose Valid takes that long on over 100 items.
slow_valid() {
    problem 'f(a: int[]) -> int' 'a.length <= 400;0 <= a[i] <= 9' 'def f(a): return 0' Valid \
        "import time\ndef valid(a):\n    end = time.process_time() + $1 * (len(a) > 100)\n    while time.process_time() < end: pass\n    return $2"
}

@test "a case that is too large for Valid runs, and is blamed only once Valid has passed it" {
    echo 'def f(a): return int(len(a) == 400)' >s.py
    local flags=(--time-limit 0.2 --count 100)
    slow_valid 0.3 True
    expect 0 'wrong-answer 400' judged '.verdict, (.arguments.a | length)' p.md s.py "${flags[@]}"
    slow_valid 0.3 'len(a) < 400'
    expect 0 accepted judged .verdict p.md s.py "${flags[@]}"
    slow_valid 99 True
    expect 0 'not-judged true *Valid function is too slow*' judged '.verdict, .compared_up_to.a <= 100, .reason' p.md s.py "${flags[@]}"
}

@test "an unchecked failure is excused only if the solution fails on invalid cases too" {
    slow_valid 99 'sum(a) % 2 == 0'
    echo 'def f(a): return int(len(a) > 100)' >wrong.py
    echo 'def f(a): return sum(a) % 2' >right.py
    expect 0 not-judged judged .verdict p.md wrong.py --time-limit 0.2 --count 100
    expect 0 accepted judged .verdict p.md right.py --time-limit 0.2 --count 100
}

@test "every form of the verdict says when Valid kept the comparison short" {
    slow_valid 0 'len(a) <= 50'
    echo 'def f(a): return 0' | tee s.py >t.py
    expect 0 '*compared only up to a.length = [1-5]?.*' gauntlet test p.md s.py --count 100 --brief
    expect 0 '*s.py*accepted*compared up to a.length = *t.py*' gauntlet test p.md s.py t.py --count 100
}

@test "counts are of different cases" {
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Generator 'def generate(size, seed): return [3]'
    printf '\n## Examples\n\nf(3) = 3\n' >>p.md
    echo 'def f(n): return n' >s.py
    expect 0 'accepted 10' judged '.verdict, .cases' p.md s.py
}

@test "a checker's message is in the report" {
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Checker \
        'def check(n, got, expected):\n    assert got >= 0, "it is negative"\n    if got != n: print(got, "is not", n)\n    return got == n'
    echo 'def f(n): return -1' >s.py
    expect 1 '*checker*it is negative*' gauntlet test p.md s.py
    echo 'def f(n): return n + 1' >s.py
    expect 0 '1 is not 0' judged .checker p.md s.py
}

@test "a checker that refuses very little is still sound" {
    problem 'f(a: int[]) -> int' '1 <= a.length <= 5;100 <= a[i] <= 999' 'def f(a): return 7' Checker \
        'def check(a, got, expected): return got not in a'
    echo 'def f(a): return -5' >s.py
    expect 0 accepted judged .verdict p.md s.py --count 50
}

@test "a program's answer may end in empty rows, and must not leave them out" {
    problem 'f(n: int) -> int[][]' '0 <= n <= 3;result is in any order' 'def f(n): return [list(range(k)) for k in range(n + 1)]'
    echo 'for k in range(int(input()), -1, -1): print(*range(k))' >s.py
    expect 0 accepted judged .verdict p.md s.py
    echo 'for k in range(int(input()), 0, -1): print(*range(k))' >s.py
    expect 0 wrong-answer judged .verdict p.md s.py
    problem 'f(n: int) -> string[][]' '0 <= n <= 3' 'def f(n): return [["a", ""] * n + ["b c"]]'
    echo 'print(*["a", ""] * int(input()), "b c")' >s.py
    expect 0 accepted judged .verdict p.md s.py
}

@test "a pair that Valid wants to be the only one is planted in large cases" {
    problem 'f(a: int[], t: int) -> int' '2 <= a.length <= 3000;-10^9 <= a[i], t <= 10^9' 'def f(a, t): return 0' Valid \
        'from collections import Counter\ndef valid(a, t):\n    n = Counter(a)\n    return sum(n[t - x] - (x + x == t) for x in a) == 2'
    echo 'def f(a, t): return int(len(a) == 3000)' >s.py
    expect 0 wrong-answer judged .verdict p.md s.py --count 100 --time-limit 0.5
}

@test "a checker, and any order, let other right answers pass" {
    printf 'def spendCard(p, card):\n    return max([b, a] for b in range(len(p)) for a in range(b) if p[a] + p[b] == card)\n' >last.py
    expect 0 accepted judged .verdict "$PROBLEMS/gift-card.md" last.py --count 200 --max-size 20
    echo 'def spendCard(p, card): return [0, 99]' >outside.py
    expect 0 wrong-answer judged .verdict "$PROBLEMS/gift-card.md" outside.py --count 50 --max-size 20
    problem 'f(a: int[]) -> int[]' 'a.length <= 5;0 <= a[i] <= 9;result is in any order' 'def f(a): return a'
    echo 'def f(a): return a[::-1]' >s.py
    expect 0 accepted judged .verdict p.md s.py --count 100
}

@test "a fault of the problem is never the solution's" {
    echo 'def f(n): return n' >s.py
    refused() { expect 2 "gauntlet: p.md$1" gauntlet test p.md s.py --count 200; }
    problem 'f(n: int) -> int' '0 <= n <= 10^6' 'def f(n):\n    return n // (n < 777)'
    refused ':15: the reference crashes*f(777)*ZeroDivisionError*'
    problem 'f(n: int) -> int' '0 <= n <= 10^6' 'def f(n): return n * 10**6'
    refused '*does not fit its type*f(2148)*'
    problem 'f(n: int) -> int' '0 <= n <= 10^6' 'seen = []\ndef f(n):\n    seen.append(n)\n    return n + (len(seen) > 20)'
    refused '*two different answers*'
    problem 'f(n: int) -> int' '0 <= n <= 10^6' 'def f(n): return n' Valid 'def valid(n): return n < 0'
    refused '*too few cases*'
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Checker 'def check(n, got, expected): return got < expected'
    refused "*refuses the reference's own answer*"
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Checker 'def check(n, got, expected): return expected == n'
    refused '*the checker accepts every answer*'
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Checker 'def check(n, got, expected): return got == expected or gott == n'
    refused '*the checker fails*NameError*'
    problem 'f(n: int) -> long' '0 <= n <= 10^6' 'def f(n): return n ** 3 / 1'
    refused '*too large to be an exact long*'
    problem 'f(n: int) -> int' '0 <= n <= 10^6' 'def f(n): return n' Valid 'def valid(n): return n == 4' Generator 'def generate(size, seed): return [4]'
    refused '*too few cases: 1 of*its size and its seed*'
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' Generator 'def generate(size, seed): return size'
    refused '*generator must return a list*'
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n) return n'
    refused '*the reference cannot be run*SyntaxError*'
    problem 'f(n: int) -> int' '0 <= n <= 9' 'def f(n): return n' 'Mistake: none' 'def f(n): return n'
    sed -i 's/^## Mistake: none/&\n\nIt is right./' p.md
    expect 2 "*no case catches the mistake 'none'*" gauntlet test p.md
    printf '\n## Examples\n\nf(3) = 4\n' >>p.md
    refused '*contradicts this example*expected  4*got       3*'
}

@test "gen gives valid cases with their answers, the same for a seed" {
    gauntlet gen "$PROBLEMS/longest-trail.md" --size 6 --count 30 --json >cases
    expect 0 true jq -s 'length == 30 and all(.arguments.n == (.arguments.paths | length) + 1 and .expected >= 1)' cases
    gauntlet gen "$PROBLEMS/longest-trail.md" --size 6 --count 30 --json | cmp - cases
    gauntlet gen "$PROBLEMS/stones.md" --size 7 --count 3 -o out
    expect 0 '7' head -n 1 out/mixed-7-1-001.in
    expect 0 '[3-6]' cat out/mixed-7-1-003.ans
}
