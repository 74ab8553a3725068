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

@test "with no repair the key is null, and the report says what was tried" {
    echo 'def answer(food, grid): return 0' >s.py
    expect 0 'true null' judged 'has("repair"), .repair' bears s.py "${QUICK[@]}"
    expect 1 '*No repair found*None of * small edits*' gauntlet test bears s.py "${QUICK[@]}"
}
