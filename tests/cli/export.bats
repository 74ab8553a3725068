#!/usr/bin/env bats
load common

# The folder name for what a submission gets on the package's data.
verdict_of() {
    cc -O2 -w "$1" -o submission
    for input in package/data/*/*.in; do
        answer=$(timeout 3 ./submission <"$input") || case $? in
        124) echo time_limit_exceeded && return ;;
        *) echo run_time_error && return ;;
        esac
        [ "$answer" = "$(<"${input%.in}.ans")" ] || { echo wrong_answer && return; }
    done
    echo accepted
}

# check_package WRONG-SUBMISSIONS PUZZLE [OPTION...]
check_package() {
    local wrong=$1 inputs
    shift
    gauntlet export "$@" -o package
    inputs=(package/data/*/*.in)
    ((${#inputs[@]} >= 30 && ${#inputs[@]} <= 200))
    [ -z "$(cksum "${inputs[@]}" | cut -d' ' -f1,2 | sort | uniq -d)" ]
    diff <(gauntlet solve "$@" "${inputs[@]}") <(cat "${inputs[@]/%.in/.ans}")
    cc -Wall -Werror package/input_validators/validate.c -o validate
    for input in "${inputs[@]}"; do
        expect 42 '' ./validate <"$input"
    done
    for source in package/submissions/*/*.c; do
        expect 0 "$(basename "$(dirname "$source")")" verdict_of "$source"
    done
    [ "$(find package/submissions/wrong_answer -name '*.c' | wc -l)" = "$wrong" ]
}

refuses() {
    for input; do
        expect 43 'expected*' ./validate < <(printf '%b' "$input")
    done
}

@test "mines" {
    check_package 3 mines
    refuses '' '1\n-\n' '2\nM-\n--\n' '2\n--\n-.\n' '2\n--\n--' '2\r\n--\n--\n' '2\n--\n--\n\n'
}

@test "bears" {
    check_package 9 bears
    ls package/submissions/time_limit_exceeded/exhaustive.c
    refuses '1 0\n0\n' '1 201\n0\n' '1 05\n0\n' '1 5\n1\n' '2 5\n0 0\n1 1\n' '2 5\n0 11\n1 1\n' '1  5\n0\n' '1 99999999999\n0\n'
}

@test "mario" {
    check_package 8 mario
    ls package/submissions/time_limit_exceeded/exhaustive.c
    refuses '2\nNM\n' '2\nSN\n' '3\nNN\n' '3\nNmN\n'
    expect 0 $'problem_format_version: legacy\nname: Mario\nuuid: ????????-????-4???-8???-????????????\nlicense: cc0\nrights_owner: ?*' cat package/problem.yaml
    expect 0 'timelimit = 2' cat package/domjudge-problem.ini
}

@test "mario under other rules, where two mistakes are right" {
    check_package 6 mario --overshoot --start 0 --jump 3 --boost 2
    expect 0 '\\problemname{Mario}*just before space 1*J is 3*grows by 2*ends on space n*' cat package/problem_statement/problem.en.tex
    expect 0 '*<h1>Mario</h1>*J is 3*Sample 1*' cat package/problem.html
}

@test "a package holds the least case as well as the largest" {
    gauntlet export bears -o package
    for input in package/data/*/*.in; do xargs <"$input"; done >inputs
    grep -qx '1 1 0' inputs
    grep -qx '2 1 0 1 1 1' inputs
    grep -qxE '20 200 0( 10){399}' inputs
}

@test "a seed gives a fresh set, and a folder with something in it is left alone" {
    mkdir one
    gauntlet export mines -o one
    gauntlet export mines -o two/ --seed 2
    expect 1 '*' diff -r one/data two/data
    expect 2 '*not empty*' gauntlet export bears -o one
    expect 0 '*only a-z and 0-9*' gauntlet export mines -o My-Mines
    expect 0 $'My-Mines\none\ntwo' env LC_ALL=C ls -A
}

@test "a zip has the folder's files at its root, and replaces nothing" {
    gauntlet export mario -o mario
    expect 0 'gauntlet: wrote out/mario.zip, with *' gauntlet export mario -o out/mario.zip
    python3 -m zipfile --extract out/mario.zip unpacked
    diff -r mario unpacked
    expect 2 '*already exists*' gauntlet export mario -o out/mario.zip
    expect 0 mario.zip ls -A out
}

# problem SIGNATURE CONSTRAINTS REFERENCE: writes p.md, and standard input after it.
problem() {
    # shellcheck disable=SC2016
    printf '# A: <b>\n## Function\n%s\n## Constraints\n%b\n## Reference\n```python\n%b\n```\n' "$@" >p.md
    cat >>p.md
    gauntlet export p.md --count 60 -o package
}

# compared STATUS INPUT ANSWER OUTPUT
compared() {
    printf '%b' "$2" >case.in
    printf '%b' "$3" >case.ans
    expect "$1" '' python3 package/output_validators/compare/compare.py case.in case.ans . < <(printf '%b' "$4")
}

@test "a problem file's functions become programs, and its rules the input validator" {
    problem 'gap(n: int, a: int[]) -> int' '- 2 <= n <= 9\n- a.length == n\n- 0 <= a[i] <= 9\n- a is sorted' \
        'def gap(n, a):\n    """Ends."""\n    return a[-1] - a[0]' <<'EOF'
## Input
n
a
## Mistake: last
```python
def gap(n, a): return a[-1]
```
## Mistake: beyond
```python
def gap(n, a): return a[n]
```
EOF
    expect 0 '*name: "A: <b>"*validator_flags: case_sensitive' cat package/problem.yaml
    expect 1 '' grep '<b>' package/problem.html
    expect 0 5 python3 package/submissions/accepted/reference.py <<<$'3\n2 4 7'
    expect 0 7 python3 package/submissions/wrong_answer/last.py <<<$'3\n2 4 7'
    ls package/submissions/run_time_error/beyond.py
    expect 42 '' python3 package/input_validators/validate/validate.py <<<$'3\n2 4 7'
    for input in '' $'3\n4 2 7' $'3\n2  4 7' $'2\n1 2\n2\n1 2' $'2\n1 10'; do
        expect 43 '?*' python3 package/input_validators/validate/validate.py <<<"$input"
    done
}

@test "the output validator keeps rows apart, and allows any order and rounding" {
    problem 'halves(n: int) -> float[][]' '- 1 <= n <= 60\n- result is in any order' \
        'def halves(n): return [[i / 2] * i for i in range(n % 4)]' </dev/null
    compared 42 '3\n' '\n0.5\n1.0 1.0\n' '1 1.0000001 \r\n0.5\r\n\r\n\r\n'
    compared 42 '3\n' '1.0 5.0\n1.0 3.0\n' '0.9999999 5\n1 3\n'
    compared 43 '3\n' '\n0.5\n1.0 1.0\n' '0.5\n1.0 1.0\n'
    compared 43 '3\n' '\n0.5\n1.0 1.0\n' '\n0.5 1.0\n1.0\n'
    compared 43 '3\n' '0.5\n' 'nan\n'
}

@test "a Checker becomes the output validator, if it is in Python" {
    problem 'pick(a: int[]) -> int' '- 1 <= a.length <= 9\n- 0 <= a[i] <= 9' 'def pick(a): return a.index(max(a))' <<'EOF'
## Checker
```python
def check(a, got, expected): return got >= 0 and a[got] == a[expected]
```
EOF
    compared 42 '3\n5 1 5\n' '0\n' '2\n'
    compared 43 '3\n5 1 5\n' '0\n' '1\n'
    compared 43 '3\n5 1 5\n' '0\n' '9\n'
    sed -i '/^## Checker/Q' p.md
    # shellcheck disable=SC2016
    printf '## Checker\n```js\nfunction check(a, got, expected) { return a[got] === a[expected]; }\n```\n' >>p.md
    expect 2 '*only a Checker in Python*' gauntlet export p.md --count 60 -o other
    [ ! -e other ]
}

@test "a contest problem takes its answers from --against, and so does its input validator" {
    printf '## Input\nn\n## Constraints\n- 1 <= n <= 50\n- result is within 10^-3\n' >p.md
    # shellcheck disable=SC2016
    printf '## Examples\n```text\n2\n```\n```text\n1.0\n```\n' >>p.md
    echo 'print(int(input()) / 2)' >half.py
    expect 2 '*no Reference section*' gauntlet export p.md -o package
    gauntlet export p.md --against half.py -o package
    cmp half.py package/submissions/accepted/reference.py
    expect 42 '' python3 package/input_validators/validate/validate.py <<<7
    expect 43 '*n <= 50*' python3 package/input_validators/validate/validate.py <<<51
    compared 42 '3\n' '1.5\n' '1.5001'
    compared 43 '3\n' '1.5\n' '1.51'
}
