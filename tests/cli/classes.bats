#!/usr/bin/env bats
# Problems that are classes, from the command.
load common

ROOM=$SOURCE/examples/problems/waiting-room.md

# block HEADING: prints the code of that section of the waiting room.
block() {
    sed -n "/^## $1/,/^\`\`\`\$/p" "$ROOM" | sed '1,/^```python/d; $d'
}

@test "a wrong class is shown as code, up to its first wrong result" {
    block Mistake >s.py
    expect 0 '*lowest-ticket-first \[\["WaitingRoom",2\],\["arrive",2,1\],\["arrive",1,1\],\["callNext"\]\] \[null,true,true,2\]' \
        judged '.mistake, .arguments.calls, .expected' "$ROOM" s.py --count 300 --max-size 40 --save kept
    expect 1 '*Passed 0 of 1 case*' gauntlet test "$ROOM" s.py --input kept
    expect 1 '*obj = WaitingRoom(2)*obj.callNext()?*expected  9*got       4*\["WaitingRoom","arrive","arrive","callNext"\]?\[\[2\],\[9,1\],\[4,1\],\[\]\]*' \
        gauntlet test "$ROOM" s.py --text '["WaitingRoom", "callNext", "arrive", "arrive", "callNext", "callNext"] [[2], [], [9, 1], [4, 1], [], []]'
}

@test "a class may have another name, and must have every method" {
    block Reference | sed 's/WaitingRoom/Clinic/; s/callNext/call_next/' >s.py
    expect 0 accepted judged .verdict "$ROOM" s.py --count 100 --max-size 40
    sed -i 's/call_next/leave/' s.py
    expect 2 '*Clinic has no method callNext; add*callNext() -> int*' gauntlet test "$ROOM" s.py
}

@test "sequences keep their length when calls are refused" {
    gauntlet gen "$ROOM" --size 40 --count 20 --json >cases
    expect 0 true jq -s 'all(.arguments.calls | length == 41)' cases
}

@test "a reference that takes a forbidden call quietly gets no solution blamed" {
    printf '%s\n' '## Function' 'class Pile()' 'push()' 'pop()' 'size() -> int' '## Constraints' \
        'calls.length <= 9' 'pop may be refused' >p.md
    printf '%s\n' 'class Pile(list):' '    def push(self): self.append(0)' \
        '    def pop(self): del self[-1]' '    def size(self): return len(self)' >s.py
    sed 's/\[-1\]/[-1:]/' s.py >quiet.py
    expect 2 '*quiet.py: the reference never raises an error in pop*' \
        gauntlet test p.md s.py --against quiet.py --count 60
    sed -i 's/pop may be refused/pop needs more push than pop/' p.md
    expect 0 accepted judged .verdict p.md s.py --against quiet.py --count 60
    expect 2 '*pop needs more push than pop*' gauntlet test p.md s.py --text '[["Pile"], ["pop"]]'
}

@test "a program, Valid, a Checker and a Generator work on calls" {
    cat >p.md <<'END'
## Function

class Mean()
add(x: int)
mean() -> float

## Constraints

- 0 <= x <= 99
- 2 <= calls.length <= 30
- mean may be refused

## Reference

```python
class Mean(list):
    add = lambda self, x: self.append(x)
    mean = lambda self: sum(self) / len(self)
```

## Valid

```python
def valid(calls):
    return ["add", 1] not in calls
```

## Generator

```python
def generate(size, seed):
    return [["Mean"]] + [["add", seed % 100]] * size + [["mean"]]
```
END
    cat >s.py <<'END'
seen = []
for _ in range(int(input()) + 1):
    name, *rest = input().split()
    seen += map(int, rest)
    assert 1 not in seen
    if name == "mean":
        print(f"{sum(seen) / len(seen):.8f}")
END
    expect 0 accepted judged .verdict p.md s.py --count 40
    # shellcheck disable=SC2016
    printf '\n## Checker\n\n```python\ndef check(calls, got, expected):\n    return all(e is None or abs(g - e) < 1 for g, e in zip(got, expected))\n```\n' >>p.md
    sed -i 's|) / len|) // len|' s.py
    expect 0 accepted judged .verdict p.md s.py --count 40
}
