#!/usr/bin/env bats
load common

list_shapes() {
    gauntlet gen "$1" --help | sed -n '/^Shapes of/,/^$/s/^  \([a-z-]*\) .*/\1/p' | grep .
}

@test "stored seeds give what they always have" {
    local rows=0
    while read -r sum arguments; do
        # shellcheck disable=SC2086
        expect 0 "$sum *" cksum < <(gauntlet gen $arguments --count 20 --seed 7)
        rows=$((rows + 1))
    done <"$BATS_TEST_DIRNAME/seeds.txt"
    [ "$rows" -gt 20 ]
}

@test "every shape, from one cell to beyond the contest" {
    for puzzle in mines bears mario; do
        for shape in $(list_shapes $puzzle); do
            for size in 1 2 3 600; do gauntlet gen $puzzle --shape "$shape" --size $size; done >made
            expect 0 4 sh -c "gauntlet solve $puzzle made | wc -l"
        done
    done
}

@test "pairs of files, which are never overwritten" {
    gauntlet gen mario --count 3 --boost 2 -o deep/cases
    diff <(cat deep/cases/*.in) <(gauntlet gen mario --count 3 --boost 2)
    diff <(cat deep/cases/*.ans) <(gauntlet solve mario --boost 2 deep/cases/*.in)
    expect 2 '*nothing was written' gauntlet gen mario --count 4 -o deep/cases
    expect 0 6 sh -c 'ls -A deep/cases | wc -l'
}

@test "bad orders" {
    expect 3 '*limit of 10000 rooms*' gauntlet gen bears --size 10001
    expect 2 "*did you mean 'spiral'?" gauntlet gen mines --shape spirl
}

@test "an interrupted gen leaves only whole files" {
    local ended=0
    env gauntlet gen mines --size 300 --count 100000 -o cases 3>&- &
    wait_for_file cases/mixed-300-1-000002.ans
    kill -TERM $!
    wait $! || ended=$?
    [ "$ended" = 143 ]
    expect 0 '' find cases -name '.*'
    diff <(basename -s .in cases/*.in) <(basename -s .ans cases/*.ans)
}

@test "an input that cannot be written takes its answer with it" {
    expect 2 '*.in: File too large' bash -c "trap '' XFSZ; ulimit -f 1; gauntlet gen mines --size 300 -o cases"
    expect 0 '' ls -A cases
}
