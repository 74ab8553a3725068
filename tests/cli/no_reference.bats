#!/usr/bin/env bats
# Problem files that have no Reference section.
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    printf '%s\n' '## Function' 'top(a: int[]) -> int' '## Examples' 'top([1, 3]) = 3' \
        '## Constraints' '1 <= a.length <= 50' '-9 <= a[i] <= 9' >top.md
    echo 'def top(a): return max(a)' >right.py
    echo 'def top(a): return a[-1]' >last.py
}

# checker PARAMETERS EXPRESSION
checker() {
    # shellcheck disable=SC2016
    printf '## Checker\n```python\ndef check(%s): return %s\n```\n' "$1" "$2"
}

@test "a solution that does not fail is not judged, and the report says what held" {
    expect 0 '*made 100 cases. There is no reference*' gauntlet test top.md --count 100
    expect 2 '*not-judged*Ran 100 cases*right on 1 example*99 other cases*--against*' gauntlet test top.md last.py --count 100
    expect 0 wrong-answer judged .verdict top.md last.py --count 100 --against right.py
    expect 0 accepted judged .verdict top.md last.py --text 'top([1, 3])'
    expect 0 not-judged judged .verdict top.md last.py --text 'top([3, 1])'
    expect 0 '{"arguments":*{"a":*]}}' gauntlet gen top.md --json
    expect 2 '*has no Reference section*' gauntlet grade top.md . -o grades
}

@test "an example, a crash and a missing answer still get their verdicts" {
    echo 'def top(a): return a[0]' >first.py
    echo 'def top(a): return a[1]' >second.py
    echo 'def top(a): return max(a) or None' >none.py
    expect 0 'wrong-answer {"a":\[1,3]} 3' judged '.verdict, .arguments, .expected' top.md first.py --count 100
    expect 0 'runtime-error {"a":\[0]} null' judged '.verdict, .arguments, .expected' top.md second.py --count 100
    expect 0 'wrong-answer {"a":\[0]}' judged '.verdict, .arguments' top.md none.py --count 100
}

@test "nobody is blamed on a case that a line about the result may forbid" {
    echo 'result > 0' >>top.md
    echo 'def top(a): return max(x for x in a if x > 0)' >positive.py
    expect 2 '*not-judged*Nothing else ran*' gauntlet test top.md positive.py
}

@test "a checker alone gives the usual verdicts" {
    checker 'a, got' 'got in a and all(x <= got for x in a)' >>top.md
    expect 0 'accepted 100 null' judged '.verdict, .passed, .compared_up_to' top.md right.py --count 100
    expect 0 accepted judged .verdict top.md right.py --count 100 --against right.py
    expect 1 '*wrong-answer*top(\[1, 0])*an answer that the checker accepts*' gauntlet test top.md last.py --count 100
}

@test "a checker alone is checked against the examples" {
    cat top.md <(checker 'a, got' 'got == min(a)') >least.md
    cat top.md <(checker 'a, got, expected' 'got == expected') >needy.md
    expect 2 "*least.md:4: the checker refuses this example's result*" gauntlet test least.md right.py
    expect 2 '*needy.md:9: the checker cannot be run*no reference*' gauntlet test needy.md right.py
}
