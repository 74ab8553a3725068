#!/usr/bin/env bats
load common

# These two were written when the format was version 1. Never write them again.
KIT=$SOURCE/tests/kits/function-1.md
CONTEST_KIT=$SOURCE/tests/kits/contest-1.md

# weighing FILE CONDITION
weighing() {
    printf 'def weigh(text, weights):\n    return sum(w for c, w in zip(text, weights) if %s)\n' "$2" >"$1"
}

write_pairs() {
    cat >pairs.md <<'EOF'
# Equal pairs

Count the pairs of equal numbers. <!-- secret: count each value -->

## Function

pairs(a: int[]) -> long

## Reference

The secret is a counter.

```python
def pairs(a):
    return sum(secret * (secret - 1) // 2 for secret in Counter(a).values())
```

## Constraints

- 1 <= a.length <= 50000
- 0 <= a[i] <= 9

## Mistake: neighbours

It looks only at numbers side by side.

```python
def pairs(a):
    return sum(secret == b for secret, b in zip(a, a[1:]))
```

## Generator

```python
def generate(size, seed):
    secret = [seed % 10] * size
    return [secret]
```
EOF
}

@test "a kit judges and names mistakes, and holds no secret" {
    write_pairs
    gauntlet export pairs.md --student --count 200 -o kit.zip
    python3 -m zipfile --extract kit.zip kit
    expect 1 '' grep -r secret kit
    expect 0 'kit/Solution.java*kit/problem.md*kit/solution.py*' env LC_ALL=C ls -d kit/Solution.java kit/problem.md kit/solution.py
    echo 'def pairs(a): return sum(a.count(x) * (a.count(x) - 1) // 2 for x in set(a))' >right.py
    echo 'def pairs(a): return sum(a[i] == a[i - 1] for i in range(1, len(a)))' >near.py
    echo 'def pairs(a): return sum(x == y for i, x in enumerate(a) for y in a[:i])' >slow.py
    expect 0 'accepted' judged .verdict kit/problem.md right.py
    expect 0 'wrong-answer neighbours 3' judged '.verdict, .mistake, (.arguments.a | length)' kit/problem.md near.py
    expect 0 'time-limit' judged .verdict kit/problem.md slow.py --time-limit 0.3
    expect 0 'wrong-answer' judged .verdict kit/problem.md kit/solution.py
}

@test "kits of version 1 judge as they always did, with any line ends and a reworded statement" {
    weighing right.py 'c == "a"'
    weighing debts.py 'c == "a" and w >= 0'
    weighing other.py 'True'
    sed 's/^Add up/Sum/; s/$/\r/' "$KIT" >windows.md
    for kit in "$KIT" windows.md; do
        expect 0 'accepted 60' judged '.verdict, .cases' "$kit" right.py
        expect 0 'wrong-answer no-debts' judged '.verdict, .mistake' "$kit" debts.py
    done
    expect 0 'wrong-answer null' judged '.verdict, .mistake' "$KIT" other.py
    echo 'for _ in range(int(input())): print(sum(int(input().split()[1]) for _ in range(int(input()))))' >roads.py
    expect 0 'accepted 30' judged '.verdict, .cases' "$CONTEST_KIT" roads.py
    sed -i 's/\[1\]/[0]/' roads.py
    expect 0 'wrong-answer' judged .verdict "$CONTEST_KIT" roads.py
}

@test "a kit that is not whole is an error, and no verdict" {
    weighing wrong.py 'True'
    refused() {
        sed "$1" "$KIT" >kit.md
        expect 2 "gauntlet: kit.md:*: $2" gauntlet test kit.md wrong.py
    }
    refused 's/gauntlet-kit 1$/gauntlet-kit 2/' '*has version 2; use a later release*'
    refused '/gauntlet-kit 1$/{n;n;y/ABCD/BCDA/}' '*are damaged*'
    refused '/gauntlet-kit 1$/{n;d}' '*are damaged*'
    refused '/gauntlet-kit 1$/{n;q}' '*cut short*'
    refused '/^## Stored/Q' '*are missing*'
    refused 's/n <= 30/n <= 20/' '*has been edited*'
    refused '1d; s/= 5$/= 6/' '*has been edited*'
}

@test "what the flags and the other commands make of a kit" {
    weighing right.py 'c == "a"'
    weighing wrong.py 'c == "b"'
    expect 0 'accepted' judged .verdict "$KIT" right.py --text 'weigh("aba", [1, 2, 4])'
    expect 0 'not-judged' judged .verdict "$KIT" wrong.py --text 'weigh("ab", [123, 456])'
    expect 0 'wrong-answer' judged .verdict "$KIT" wrong.py --text 'weigh("ab", [123, 456])' --against right.py
    expect 0 '*accepted*60 of 60 cases*' command gauntlet test "$KIT" right.py
    expect 0 'true' judged '.cases < 15' "$KIT" right.py --count 10
    expect 0 '*--seed and --search change nothing*accepted*' gauntlet test "$KIT" right.py --seed 5
    expect 1 '*One edit to line 2 makes every case pass*' gauntlet test "$KIT" wrong.py --repair
    expect 0 '*read 60 cases*' gauntlet test "$KIT"
    mkdir class
    expect 2 '*is a kit, whose cases students have*' gauntlet grade "$KIT" class -o grades
    expect 2 '*is a kit*' gauntlet export "$KIT" -o package
}

@test "a Checker travels with the kit, and has no say on a case without an answer" {
    cat >any.md <<'EOF'
## Function
pick(a: int[]) -> int
## Constraints
- 1 <= a.length <= 9
- 0 <= a[i] <= 99
## Reference
```python
def pick(a): return a.index(max(a))
```
## Checker
```python
def check(a, got, expected): return got >= 0 and a[got] == a[expected]
```
EOF
    expect 0 '*the code of the Checker, which students can read*' gauntlet export any.md --student --count 100 -o kit
    echo 'def pick(a): return max(range(len(a)), key=lambda i: (a[i], i))' >last.py
    echo 'def pick(a): return 0' >first.py
    expect 0 accepted judged .verdict kit/problem.md last.py
    expect 0 wrong-answer judged .verdict kit/problem.md first.py
    expect 0 not-judged judged .verdict kit/problem.md first.py --text 'pick([17, 93, 41, 5])'
}

@test "a puzzle's kit gives a program the puzzle's own input" {
    for puzzle in mines mario; do
        gauntlet export $puzzle --student -o $puzzle
        gauntlet gen $puzzle --size 4 >input
        diff input <(gauntlet gen $puzzle/problem.md --input input)
        expect 0 accepted judged .verdict $puzzle/problem.md --count 20 -- gauntlet solve $puzzle
    done
}
