#!/usr/bin/env bats
# Verdicts, reports, and the handling of processes.
load common

SOLUTIONS=$SOURCE/examples/solutions

is_gone() {
    ! grep -qs . "/proc/$(cat "$1")/cmdline"
}

@test "the example solutions get what their table says" {
    local rows=0
    while IFS='|` ' read -r _ _ file _ verdict mistake _; do
        expect 0 "$verdict ${mistake:-null}" judged '.verdict, .mistake' "${file%/*}" "$SOLUTIONS/$file" </dev/null
        rows=$((rows + 1))
    done < <(grep '^| `' "$SOLUTIONS/README.md")
    [ "$rows" = "$(find "$SOLUTIONS" -mindepth 2 -type f | wc -l)" ]
}

@test "the report's command repeats the case, with prints and rule options" {
    printf 'def min_actions(land):\n    print("saw \\x1b[2J", land)\n    return 1 // (len(land) - 3)\n' >"it's.py"
    expect 1 '*Smallest failing input*call      min_actions("N")*expected  1*got       -1*' \
        gauntlet test mario "it's.py" --start 0 --save kept
    expect 1 '*saw \\x1b\[2J N*expected  1*' sh -c "$(grep -m1 'gauntlet test' <<<"$output")"
    expect 1 '*saw*' gauntlet test mario "it's.py" --input kept
    expect 1 '*runtime-error*line 3*ZeroDivisionError*' gauntlet test mario "it's.py" --text NNN
    expect 2 '*does not overwrite' gauntlet test mario "it's.py" --save kept
}

@test "a failure is shrunk in size and in values" {
    sed 's/return (here/return 99 if len(grid) > 4 and max(grid[-1]) > 6 else (here/' "$SOLUTIONS/bears/right.py" >odd.py
    expect 0 '5 1 30 null' judged '(.input | [scan("\\d+") | tonumber] | .[0], .[1], (.[2:] | add)), .mistake' bears odd.py
}

@test "a slip on one room does not hide a deeper bug" {
    sed 's/return (here/return 0 if len(grid) in (1, 3) else (here/' "$SOLUTIONS/bears/right.py" >two.py
    expect 0 '1 3' judged '.input[:1], .also.input[:1]' bears two.py
}

@test "the limits are tried, and natural variants are named" {
    variant() {
        sed "s/return (here/$1 else (here/" "$SOLUTIONS/bears/right.py" >variant.py
        judged '.verdict, .mistake' bears variant.py
    }
    expect 0 'wrong-answer null' variant 'return 7 if food == 200'
    expect 0 'runtime-error single-room' variant 'return grid[1] if len(grid) == 1'
    expect 0 'wrong-answer no-route-value' variant 'return food + 1 if not here'
}

@test "state kept between calls comes down to two calls" {
    expect 0 'keeps-state 2' judged '.mistake, (.calls | [scan("\n0")] | length)' bears "$SOLUTIONS/bears/shared_memo.py"
}

@test "another reading of mario is named with its option" {
    expect 1 '*overshoots*--overshoot*' gauntlet test mario -- gauntlet solve mario --overshoot
    expect 0 '*accepted*' gauntlet test mario --overshoot --count 20 -- gauntlet solve mario --overshoot
}

@test "each way for a program to go wrong" {
    verdict() { judged .verdict mario --count 6 --time-limit "${limit:-5}" --memory-limit 100M -- sh -c "$1"; }
    expect 0 output-limit verdict yes
    expect 0 runtime-error verdict 'echo 2; exit 3'
    expect 0 wrong-answer verdict 'head -c 500000 /dev/zero >&2; echo 2 2'
    expect 0 memory-limit verdict 'for i in 1 2 3; do python3 -c "import time; x = b\"x\" * 50000000; time.sleep(9)" & done; wait'
    limit=0.2 expect 0 time-limit verdict 'sleep 100'
    expect 2 '*not-judged*cannot run*' gauntlet test mario -- ./absent
}

@test "a large input to a program that writes before it reads" {
    gauntlet gen mario --shape empty --size 300001 >large
    expect 0 '*accepted*' gauntlet test mario --input large --time-limit 20 -- sh -c 'head -c 300000 /dev/zero >&2; gauntlet solve mario'
}

@test "nothing outlives a time-out, not even a process in its own session" {
    # shellcheck disable=SC2016
    expect 1 '*time-limit*' gauntlet test mario --text N --time-limit 1 -- \
        sh -c '(setsid sleep 100 & echo $! >escaped); sleep 100 & echo $! >child; wait'
    is_gone child
    is_gone escaped
}

@test "SIGTERM ends the solution and removes the temporary files" {
    mkdir temporary
    printf 'import os, time\ndef min_actions(land):\n    open("%s/child", "w", 1).write("%%d\\n" %% os.getpid())\n    time.sleep(100)\n' "$PWD" >waits.py
    TMPDIR=$PWD/temporary env gauntlet test mario waits.py --time-limit 60 3>&- &
    wait_for_file child
    kill -TERM $!
    local ended=0
    wait $! || ended=$?
    [ "$ended" = 143 ]
    is_gone child
    rmdir temporary
}

@test "what belongs to one instance is refused" {
    expect 2 '*--food belongs to one instance*' gauntlet test bears x.py --food 3
    expect 2 '*cannot take "to"*' gauntlet test mines x.py --text '{"layout": ["--", "--"], "to": [2, 2]}'
}

@test "a full disk is named as the cause" {
    expect 2 '*No space left on device' sh -c 'gauntlet test mario --text N -- echo 0 >/dev/full'
}
