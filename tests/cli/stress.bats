#!/usr/bin/env bats
# stress, --cases and --checker, on "print the largest of n numbers".
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cat >gen.py <<'END'
import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, 2 + int(sys.argv[2]))
print(n)
print(*(random.randint(-9, 9) for _ in range(n)))
END
    printf 'input()\nprint(max(map(int, input().split())))\n' >brute.py
    printf 'input()\nprint(max(0, *map(int, input().split())))\n' >zero.py
    STRESS=(--against brute.py --generator gen.py --count 80)
}

@test "the shortest failing input is one that the generator made, and can be repeated" {
    expect 0 '*accepted*' gauntlet stress brute.py "${STRESS[@]}"
    expect 1 $'*wrong-answer*\n    [23]\n    -? -?*expected  -?*got       0*at word 1 of line 1: 0 in place of -?*' \
        gauntlet stress zero.py "${STRESS[@]}" --save failed
    # shellcheck disable=SC2154
    expect 1 '*wrong-answer*' bash -c "$(grep -- --text <<<"$output")"
    expect 1 '*Passed 0 of 1 case*' gauntlet stress zero.py --against brute.py --input failed
}

@test "a generator or a brute force that goes wrong is named as the cause" {
    echo 'print(2); print(1, 2)' >same.py
    echo 'print(1 // 0)' >crash.py
    echo 'while True: pass' >hang.py
    local quick=(--count 40 --time-limit 0.2)
    expect 2 '*same.py: the generator makes the same input again*' gauntlet stress zero.py --against brute.py --generator same.py "${quick[@]}"
    expect 2 '*crash.py:1: the generator fails*ZeroDivisionError*' gauntlet stress zero.py --against brute.py --generator crash.py "${quick[@]}"
    expect 2 '*hang.py: the generator does not finish*' gauntlet stress zero.py --against brute.py --generator hang.py "${quick[@]}"
    expect 2 '*crash.py:1: the reference crashes*' gauntlet stress zero.py --against crash.py --generator gen.py "${quick[@]}"
    expect 2 '*hang.py: the reference *' gauntlet stress zero.py --against hang.py --generator gen.py "${quick[@]}"
    expect 2 '*test needs a puzzle or a problem file*gauntlet stress*' gauntlet test zero.py
}

@test "a folder of samples needs nothing else" {
    mkdir cases
    printf '2\r\n1 3\r\n' >cases/1.in && printf '3\r\n' >cases/1.out
    printf '2\n-1 -3' >cases/b.in && printf -- '-1' >cases/b.ans
    expect 0 '*accepted*Passed 2 of 2*' gauntlet stress brute.py --cases cases
    expect 1 '*Passed 1 of 2*cases/b.in*' gauntlet stress zero.py --cases cases
    expect 2 '*zero.py: the reference contradicts this example*cases/b.in*' gauntlet stress brute.py --cases cases --against zero.py --generator gen.py
    rm cases/b.ans
    expect 2 '*cases/b.in has no answer*' gauntlet stress brute.py --cases cases
}

@test "test takes a folder of samples too" {
    mkdir cases
    printf '5\nNMMNN\n' >cases/a.in && echo 2 >cases/a.ans
    expect 0 '*accepted*Passed 1 of 1*' gauntlet test mario --cases cases -- gauntlet solve mario
    echo two >cases/a.ans
    expect 2 '*a.ans: this is not what a program*' gauntlet test mario --cases cases -- gauntlet solve mario
}

@test "a checker's status decides, and its message is shown" {
    cat >check.c <<'END'
#include <stdio.h>
int main(int count, char **files) {
    int got, right;
    if (fscanf(fopen(files[2], "r"), "%d", &got) != 1) return 2;
    fscanf(fopen(files[3], "r"), "%d", &right);
    fprintf(stderr, "off by %d", got - right);
    return got - right > 1 || got < right;
}
END
    printf 'input()\nprint(1 + max(map(int, input().split())))\n' >above.py
    echo 'raise SystemExit(3)' >broken.py
    expect 0 '*accepted*' gauntlet stress above.py "${STRESS[@]}" --checker check.c --sandbox
    expect 1 '*wrong-answer*checker   off by ?*' gauntlet stress zero.py "${STRESS[@]}" --checker check.c
    expect 2 '*broken.py: the checker *exit status 3*' gauntlet stress zero.py "${STRESS[@]}" --checker broken.py
}

@test "a prompt gets a clue, and only decimals have a tolerance" {
    printf 'input("n? ")\nprint(max(map(int, input().split())))\n' >prompt.py
    expect 1 '*it prints "n? " before them*' gauntlet stress prompt.py "${STRESS[@]}"
    mkdir cases && echo 1 >cases/a.in
    echo '0.333333 3 yes' >cases/a.out
    expect 0 '*accepted*' gauntlet stress --cases cases -- printf '0.3333333333\n3   yes'
    expect 1 '*word 2 of line 1: 3.0 in place of 3*only the spelling*' gauntlet stress --cases cases -- echo 0.333333 3.0 yes
    expect 1 '*the end of the output in place of yes*' gauntlet stress --cases cases -- echo 0.333333 3
}
