#!/usr/bin/env bats
# From the failing input to the fix.
load common

SOLUTIONS=$SOURCE/examples/solutions

# variant CODE: the right solution of bears, with that line first in its function.
variant() {
    sed "s|^def answer(.*|&\n    $1|" "$SOLUTIONS/bears/right.py" >s.py
}

@test "a wrong answer does not hide a crash, which has its line" {
    variant 'if len(grid) == 2: return 99\n    if len(grid) > 8: grid[99]'
    local line
    line=$(grep -n 'grid\[99' s.py | cut -d: -f1)
    expect 0 "wrong-answer null runtime-error $line 9" judged '.verdict, .line, (.others[0] | .verdict, .line, .input[:1])' bears s.py
    expect 1 "*It also crashes*IndexError*line $line*grid\[99\]*--repair*" gauntlet test bears s.py
}

@test "a solution that is slow too is not called right apart from one room" {
    variant 'if len(grid) == 1: return -1\n    while len(grid) > 11: pass'
    expect 0 'wrong-answer \[\] time-limit' judged '.verdict, .mistakes, .others[0].verdict' bears s.py --time-limit 0.3
}

@test "a clue is a sentence in the report, and --brief has no spoilers" {
    variant 'if food == 77: return 500'
    expect 1 '*Clue*It fails only when food is 77.*' gauntlet test bears s.py
    run -1 gauntlet test bears "$SOLUTIONS/bears/greedy.py" --brief
    [[ $output == *'expected  0'$'\n''    got       -1' && $output != *mistake* && $output != *route* ]]
}

@test "items in another order are a clue, and so is a change to a copy" {
    sed -n '/^## Function/,/^## Mistake/p' "$SOURCE/examples/problems/next-order.md" | sed '$d' >p.md
    echo 'def nextOrder(digits): digits.sort()' >s.py
    expect 0 wrong-order judged '.clues[0].id' p.md s.py --count 200
    echo 'def nextOrder(digits): digits = sorted(digits)' >s.py
    expect 0 unchanged judged '.clues[0].id' p.md s.py --count 200
}

@test "items left out or added are a clue, but not both at once" {
    printf '# P\n## Function\nf(a: int[]) -> int[]\n## Constraints\n- 1 <= a.length <= 9\n- 0 <= a[i] <= 5\n' >p.md
    printf '%s\n' '## Reference' '```python' 'def f(a): return [x for x in a if x > 2]' '```' >>p.md
    for row in 'x>3 missing-items' 'x>1 extra-items' 'x%2 null'; do
        echo "def f(a): return [x for x in a if ${row% *}]" >s.py
        expect 0 "${row#* }" judged '.clues[0].id' p.md s.py --count 200
    done
}

@test "control characters in what came back are shown as escapes" {
    printf 'def min_actions(land):\n    raise ValueError("\\x1b[2J")\n' >s.py
    expect 1 '*ValueError: \\x1b\[2J*' gauntlet test mario s.py --count 10
    [[ $output != *$'\x1b'* ]]
}

@test "--trace shows calls, changes and suspect lines, and stops an endless loop" {
    cat >s.py <<'END'
def min_actions(land):
    seen = [0, 0]
    seen[1] = count(len(land))
    if len(land) > 1:
        return 99
    return 0
def count(n):
    return n and 1 + count(n - 1)
END
    expect 1 "*min_actions(land='NN') -> 99*line 2: seen = \[0, 0\]*count(n=2) -> 2*count(n=0) -> 0*line 3: seen\[1\] = 2*line 4: if len(land) > 1 -> True*only failing*line 5: return 99*" \
        gauntlet test mario s.py --trace --count 100
    printf 'def min_actions(land):\n    n = 0\n    while True:\n        n += 1\n' >s.py
    expect 1 '*did not finish*n = 1*more steps*stopped*' gauntlet test mario s.py --trace --time-limit 0.3
    printf 'n = int(input())\nprint(n + 5)\n' >s.py
    expect 1 '*What it did*line 1: n = 1*' gauntlet test mario s.py --trace --count 5 --max-size 2
    printf 'n = int(input())\nif n < 0: n = 0\nif n > 0: n = 7\nprint(n)\n' >s.py
    expect 1 '*line 2: if n < 0 -> False*line 3: if n > 0 -> True*n = 7*' gauntlet test mario s.py --trace --count 5 --max-size 2
    echo 'function minActions(land) { console.log("saw", land); return 9; }' >s.js
    expect 1 '*Only Python has a trace*saw N*' gauntlet test mario s.js --trace --count 5
}

@test "--watch judges each save, the last failing case first, and leaves nothing behind" {
    mkdir temporary
    cp "$SOLUTIONS/bears/greedy.py" s.py
    TMPDIR=$PWD/temporary env gauntlet test bears s.py --watch --json --count 200 >log 2>/dev/null 3>&- &
    local watcher=$! ended=0
    nth_report() {
        for _ in {1..600}; do
            [ "$(wc -l <log)" -lt "$1" ] || break
            sleep 0.1
        done
        sed -n "$1p" log | jq -r '"\(.verdict) \(.cases)"'
    }
    expect 0 'wrong-answer ???' nth_report 1
    echo '# again' >>s.py
    expect 0 'wrong-answer 1' nth_report 2
    cp "$SOLUTIONS/bears/right.py" s.py
    expect 0 'accepted 200' nth_report 3
    kill -TERM $watcher
    wait $watcher || ended=$?
    [ "$ended" = 143 ]
    rmdir temporary
}
