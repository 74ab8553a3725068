#!/usr/bin/env bats
load common

QUICK=(--repair --count 300 --max-size 8)

@test "a slip is mended, beside the file's imports and in a folder, and the file is left alone" {
    mkdir project
    echo 'def doors(r, c): return (r + 1, c), (r, c + 1)' >project/helper.py
    cat >project/answer.py <<'END'
from helper import doors
def answer(food, grid):
    n = len(grid)
    left = {(0, 0): {food}}
    for at in [(r, c) for r in range(n) for c in range(n)]:
        for r, c in doors(*at):
            if r < n and c < n:
                left.setdefault((r, c), set()).update(x - grid[r][c] for x in left[at] if x > grid[r][c])
    return min(left[n - 1, n - 1], default=-1)
END
    cp project/answer.py before
    expect 1 '*One edit to line 8*before*x > grid*after*x >= grid*' gauntlet test bears project/answer.py "${QUICK[@]}"
    expect 0 8 judged .repair.line bears project "${QUICK[@]}" --sandbox
    cmp before project/answer.py
    expect 0 $'answer.py\nhelper.py' ls project
}

@test "a compiled solution is mended too" {
    printf '#define CELL grid[r - 1][c - 1]\nint answer(int food, int **grid, int n) {\n%s }' "${BEARS_IN_C/r <= n/r < n}" >s.c
    expect 0 '5 *r <= n*' judged '.repair | .line, .after' bears s.c "${QUICK[@]}" --no-sanitize
}

@test "two slips are mended together, and the key for one line stays null" {
    cat >sum.md <<'END'
# Sums
## Function
total(a: int[], k: int) -> int
## Constraints
- 1 <= a.length <= 6
- 1 <= a[i], k <= 4
## Reference
```python
def total(a, k): return sum(x for x in a if x >= k)
```
END
    printf 'def total(a, k):\n    s = 1\n    for x in a:\n        if x > k:\n            s += x\n    return s\n' >s.py
    expect 0 'null 2 4 *s = 0' judged '.repair, .repair_lines[].line, .repair_lines[0].after' sum.md s.py --repair --count 200

    # Some of the edits that are compiled along with the right one have errors.
    cat >s.cpp <<'END'
#include <vector>
int total(std::vector<int> a, int k) {
    int s = 0;
    for (int x : a) {
        s += x < k ? 0 : x;
        return s;
    }
}
END
    expect 1 '*2 lines together*line 6*(nothing)*line 7*return s;*' gauntlet test sum.md s.cpp --repair --count 200 --no-sanitize
}

@test "with no repair the key is null, and the report says what was tried" {
    echo 'def answer(food, grid): return 0' >s.py
    expect 0 'true null 0' judged 'has("repair"), .repair, (.repair_lines | length)' bears s.py "${QUICK[@]}"
    expect 1 '*No repair found*None of * small edits*' gauntlet test bears s.py "${QUICK[@]}"
}
