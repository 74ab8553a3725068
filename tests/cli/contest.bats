#!/usr/bin/env bats
# Problem files that have an Input section and no Function.
load common

TWINS=$SOURCE/examples/contest

# contest 'INPUT;...' 'RULE;...' [SECTION CODE]...: writes p.md.
contest() {
    printf '# P\n\n## Input\n\n%s\n\n## Constraints\n\n%s\n' "${1//;/$'\n'}" "${2//;/$'\n'}" >p.md
    shift 2
    while (($#)); do
        # shellcheck disable=SC2016
        printf '\n## %s\n\n```python\n%b\n```\n' "$1" "$2" >>p.md
        shift 2
    done
}

@test "state left from an earlier case shrinks to two cases, both ways" {
    local flags=(--against "$TWINS/brute.py" --count 150 --max-size 20 --no-sanitize)
    expect 0 'wrong-answer {"cases":\[{"n":1,"a":\[1\]},{"n":1,"a":\[1\]}\]}' \
        judged '.verdict, .arguments' "$TWINS/twins.md" "$TWINS/mine.cpp" "${flags[@]}"
    expect 1 '*at word 1 of line 2, in case 2: 1 in place of 0*' \
        gauntlet test "$TWINS/twins.md" "$TWINS/mine.cpp" --against "$TWINS/brute.py" --text $'2\n1\n7\n1\n7'
    expect 1 '*wrong-answer*' gauntlet stress "$TWINS/mine.cpp" --generator "$TWINS/gen.py" "${flags[@]}"
}

@test "inputs keep to t and to a total, and reach both" {
    contest 't cases;n;a[n]' '1 <= t <= 40;1 <= n <= 60;0 <= a_i <= n;total(n) <= 100' Reference 'print(0)'
    cat >s.py <<END
t = int(input())
total = 0
for _ in range(t):
    n, a = int(input()), list(map(int, input().split()))
    total += n
    assert 1 <= n == len(a) <= 60 and max(a) <= n
assert t <= 40 and total <= 100
print("t", t, "\ntotal", total, "\nn", n, file=open("$PWD/seen", "a"))
print(0)
END
    expect 0 accepted judged .verdict p.md s.py --count 300
    grep -q '^t 40' seen && grep -q '^total 100' seen && grep -q '^n 60' seen
}

@test "a grid has a line for each row, and letter case may be free" {
    contest 'h w;h lines: row' '1 <= h, w <= 6;row.length == w;row consists of ".#";result is in any letter case' \
        Reference 'h, w = map(int, input().split())\nprint("YES" if any("##" in input() for _ in range(h)) else "NO")'
    printf 'print("Yes" if "##" in open(0).read() else "No")\n' >right.py
    printf 'print("Yes" if "##" in "".join(open(0).read().split()) else "No")\n' >joins.py
    expect 0 accepted judged .verdict p.md right.py --count 200
    expect 1 $'*    2 1\n    #\n    #\n*' gauntlet test p.md joins.py --count 200
}

@test "lines of several kinds shrink to those that matter" {
    local walk='seen = []\nfor _ in range(int(input())):\n    kind, *rest = input().split()\n    if kind == "+": seen.append(int(rest[0]))\n    else: print(len(set(seen)))'
    contest 'q;q lines: + x | ?' '1 <= q <= 50;1 <= x <= 9' Reference "$walk"
    printf '%b\n' "${walk/set/list}" >s.py
    expect 1 $'*    3\n    + 1\n    + 1\n    [?]\n*' gauntlet test p.md s.py --count 200
    expect 0 '{"q":3,"x":\[1,1,null\]*' judged '.arguments | {q, x}' p.md s.py --count 200
}

@test "a checker and Valid get text" {
    contest 'n' '2 <= n <= 500' Reference 'print(1, int(input()) - 1)' Valid 'def valid(text):\n    return int(text) != 7' \
        Checker 'def check(text, got, expected):\n    a, b = map(int, got.split())\n    return a > 0 and b > 0 and a + b == int(text)'
    printf 'n = int(input())\nassert n != 7\nprint(n // 2, n - n // 2)\n' >right.py
    printf 'n = int(input())\nprint(n // 2, n // 2)\n' >halves.py
    expect 0 accepted judged .verdict p.md right.py --count 100
    expect 0 'wrong-answer {"n":3}' judged '.verdict, .arguments' p.md halves.py --count 100
}

@test "a starter reads the whole format, in each language" {
    contest 't cases;n m;a[2^n / 2 + 1];m - 1 lines: k item[k];m lines: type x;n lines: + p | ? l p | pop' \
        '1 <= t, n, m, k <= 3;1 <= a_i <= 10^18;type consists of "ab";1 <= type.length <= 5;0.5 <= x <= 2.5;1 <= item, p, l <= 9' \
        Reference 'print("0\\n" * int(input()))'
    for extension in py js java cpp c rs go; do
        gauntlet new p.md s.$extension
        expect 0 accepted judged .verdict p.md s.$extension --count 20 --no-sanitize
    done
    echo 'assert next(tokens, None) is None' >>s.py
    expect 0 accepted judged .verdict p.md s.py --count 100
}

@test "a new contest problem passes its own check" {
    gauntlet new problem --contest p.md
    expect 0 '*agrees with*' gauntlet test p.md --count 100 --max-size 9
}

@test "a fault in the format or an example is shown at its place" {
    contest 'a[n];n' '1 <= n <= 5'
    expect 2 '*p.md:5:3: a length is made of numbers that come before it*' gauntlet test p.md
    contest 'n;t cases' '1 <= n <= 5'
    expect 2 '*p.md:6:1: *must be the first*' gauntlet test p.md
    contest 'n' '1 <= n <= 5;total(n) <= 9'
    expect 2 '*p.md:10:1: total(x) adds x up over the cases*' gauntlet test p.md
    contest 'n;a[n]' '1 <= n <= 5;1 <= a <= 5'
    # shellcheck disable=SC2016
    printf '\n## Examples\n\n```\n1\n6\n```\n\n```\n0\n```\n' >>p.md
    expect 2 "*p.md:15:1: this example breaks the constraint*" gauntlet test p.md
}

@test "a total of a column adds up every line of every case" {
    contest 'T test cases;n;n lines: s' \
        "1 <= T, n <= 9;1 <= |s| <= 9;s consists of a and b.;The sum of |s| over all test cases doesn't exceed 30."
    gauntlet gen p.md --size 9 --shape many-cases >in
    (($(tr -cd ab <in | wc -c) <= 30 && $(head -1 in) > 1))
    contest 't cases;n' '1 <= t, n <= 9;sum(n) <= 10' Reference 'print(0)'
    expect 2 '*breaks*' gauntlet test p.md "$TWINS/brute.py" --text $'2\n6\n6'
}

@test "only a fractional bound of its own makes a name a float, and only its letters a word" {
    contest 'n k m p;s' \
        '1 <= n <= 2.5e1;1 <= k <= 1.5 * n;1 <= m <= 9;0.5 <= p <= m;s has length 30;s consists of 0 and 1;s[m] == "1"'
    gauntlet gen p.md --size 30 --seed 1 | tr '\n' ' ' | grep -Ex '([0-9]+ ){3}[0-9]+\.[0-9]+ [01]{30} '
}

@test "a grid is read in a statement's words, and an array of words is told from it" {
    contest 'H W;H lines: S' '3 <= H, W <= 3;S_i is a string of length W consisting of # and .'
    gauntlet gen p.md --size 3 | tr '\n' ' ' | grep -Ex '3 3 ([#.]{3} ){3}'
    contest 'h w;h lines: g[w]' '1 <= h, w <= 3;g consists of ".#"'
    expect 2 '*p.md:6:10: *write g alone, with the rule g.length == w' gauntlet gen p.md
}

@test "the Input may name i and j" {
    contest 'n q;a[n];q lines: i j' '2 <= n, q <= 6;1 <= i < j <= n;1 <= a_i <= 5;a[i] != 2' \
        Reference 'n, q = map(int, input().split())\nassert "2" not in input()\nfor _ in range(q):\n    i, j = map(int, input().split())\n    assert 1 <= i < j <= n\nprint(0)'
    gauntlet new p.md s.c
    expect 0 accepted judged .verdict p.md s.c --count 50 --no-sanitize
    echo 'print(1)' >s.py
    expect 0 '\[\[1,1\],\[2,2\]\]' judged '.arguments | [.i, .j]' p.md s.py --count 50
}

@test "large cases are built where one column is bounded only through the next" {
    contest 'n q;q lines: l m r' '3 <= n, q <= 10^5;1 <= l < m < r;r <= n'
    for shape in large-random large-sorted large-constant; do
        (($(gauntlet gen p.md --size 400 --shape $shape | wc -l) > 200))
    done
}

@test "a dict that colliding keys slow down is named, but only where an input has several cases" {
    local rules='1 <= n <= 10^5;1 <= a_i <= 10^9'
    local one='input()\nprint(len(dict.fromkeys(map(int, input().split()))))'
    local many="for _ in range(int(input())):\n    ${one//\\n/\\n    }"
    contest 'n;a[n]' "$rules" Reference "$one"
    printf '%b\n' "$one" >s.py
    expect 0 accepted judged .verdict p.md s.py --count 40 --time-limit 1
    contest 't cases;n;a[n]' "1 <= t <= 10;$rules;total(n) <= 10^5" Reference "$many"
    printf '%b\n' "$many" >s.py
    expect 0 'time-limit hash-collisions' judged '.verdict, .mistake' p.md s.py --count 40 --time-limit 1
    printf '## Function\nf(a: int[]) -> int\n## Constraints\n1 <= a.length <= 10^5\n1 <= a[i] <= 10^9\n' >f.md
    printf 'def f(a):\n    return len(dict.fromkeys(a))\n' >f.py
    expect 0 accepted judged .verdict f.md f.py --against f.py --count 40 --time-limit 1
}
