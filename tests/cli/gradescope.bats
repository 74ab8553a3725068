#!/usr/bin/env bats
load common

write_problem() {
    cat >last.md <<'END'
## Function

last(a: int[]) -> int

## Constraints

- 1 <= a.length <= 40
- 0 <= a[i] <= 99

## Reference

```python
def last(a):
    return a[-1]  # the teacher's secret
```
END
}

# unpack ARGUMENT...: exports an autograder, and lays it out as Gradescope does. Bats's own folders
# are closed to other users.
unpack() {
    AUTOGRADER=$(mktemp -d /tmp/autograder-XXXXXX)
    export AUTOGRADER
    chmod 755 "$AUTOGRADER"
    mkdir "$AUTOGRADER"/{source,submission,results} tools
    gauntlet export "$@" --gradescope --count 60 -o autograder.zip
    (cd "$AUTOGRADER/source" && cmake -E tar xf "$OLDPWD/autograder.zip")
    cp "$AUTOGRADER/source/run_autograder" "$AUTOGRADER"
    ln -s /bin/true tools/apt-get
}

teardown() {
    rm -rf "${AUTOGRADER:-}"
}

# results FILTER FILE: what a jq filter makes of the results for a submission of that file.
results() {
    rm -f "$AUTOGRADER"/submission/*
    cp "$2" "$AUTOGRADER/submission"
    PATH=/usr/bin:/bin "$AUTOGRADER/run_autograder" >log 2>&1
    jq -r "[$1] | map(tostring) | join(\" \")" "$AUTOGRADER/results/results.json"
}

needs_root() {
    [ "$(id -u)" = 0 ] || skip "only root can become another user"
}

@test "results are text, with a test for each group, or one that says why there is no score" {
    write_problem
    echo 'def last(a): return a[-1] if len(a) > 1 else -1' >near.py
    expect 1 '*' gauntlet test last.md near.py --count 60 --points 10 --gradescope near.json
    expect 0 '9.5 9.5 10 tiniest text' jq -r '[.score, ([.tests[].score] | add), ([.tests[].max_score] | add),
        (.tests[] | select(.status == "failed") | .name), ([., .tests[] | .output_format] | unique[])] | join(" ")' near.json
    expect 1 '' grep -e 'gauntlet test' -e --repair near.json
    echo '%PDF' >essay.pdf
    expect 2 '*' gauntlet test last.md essay.pdf --gradescope none.json
    expect 0 '\[null,"not judged",null,"text"]' jq -c '[.score, (.tests[] | .name, .score, .output_format)]' none.json
    expect 2 '*does not overwrite*' gauntlet test last.md essay.pdf --gradescope none.json
}

@test "flags that do not go together are refused" {
    expect 2 '*go with --gradescope*' gauntlet test bears a.py --points 5
    expect 2 '*cases or groups*' gauntlet export bears --gradescope --scoring some -o a.zip
    expect 2 '*only with --gradescope*' gauntlet export bears --points 5 -o a.zip
    expect 2 '*not both*' gauntlet export bears --gradescope --student -o a.zip
    expect 2 '*not both*' gauntlet test bears a.py --user 65534 --sandbox
    [ ! -e a.zip ]
}

@test "a run that fails leaves results without a score, in place of any earlier ones" {
    unpack bears
    echo '{"score": 100}' >"$AUTOGRADER/results/results.json"
    rm "$AUTOGRADER/source/lib/gauntlet"
    expect 0 'null text not judged' results '.score, .output_format, .tests[].name' "$SOURCE/examples/solutions/bears/right.py"
}

@test "an autograder sets itself up, and scores functions and programs" {
    needs_root
    write_problem
    unpack last.md --points 20
    PATH=$PWD/tools:/usr/bin:/bin "$AUTOGRADER/source/setup.sh"
    echo 'int last(int *a, int n) { return a[n - 1]; }' >right.c
    echo 'print(open("/dev/stdin").read().split()[-1])' >program.py
    echo 'def last(a): return 7' >constant.py
    expect 0 20 results .score right.c
    expect 0 20 results .score program.py
    expect 0 0 results .score constant.py
}

@test "a tool or a file that the user cannot reach is not the solution's fault" {
    needs_root
    unpack bears
    mkdir -m 700 closed
    cp "$SOURCE/examples/solutions/bears/right.py" "$AUTOGRADER/submission"
    cp "$AUTOGRADER/submission/right.py" /bin/true closed
    expect 2 '*not-judged*may not read it*' gauntlet test bears closed/right.py --user 65534
    expect 2 '*not-judged*may not run*' gauntlet test bears "$AUTOGRADER/submission" --user 65534 --run-with closed/true
}

@test "a submission sees neither the problem nor the seed, and cannot write the results" {
    needs_root
    write_problem
    unpack last.md --seed 86420975
    mkdir "$AUTOGRADER/tmp"
    cat >curious.py <<END
import glob, os

def holds(path, text):
    try:
        return text in open(path, "rb").read()
    except OSError:
        return False

def last(a):
    if len(a) == 40:
        ours = ["$AUTOGRADER/source/judge", "$AUTOGRADER/source/problem/last.md"]
        judge = [f"/proc/{os.getppid()}/{name}" for name in ("cmdline", "environ", "cwd/judge")]
        assert os.getuid() != 0 and holds(judge[0], b"--seed")
        assert not any(holds(path, b"8642" + b"0975") for path in ours + judge)
        assert not any(holds(path, b"teacher") for path in ours + glob.glob("../part-*/*"))
        assert not os.access("..", os.R_OK) and not os.access("$AUTOGRADER/results", os.X_OK)
    return a[-1]
END
    TMPDIR=$AUTOGRADER/tmp expect 0 100 results .score curious.py
}
