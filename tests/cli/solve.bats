#!/usr/bin/env bats
load common

slow_landscape() {
    printf N
    yes MMN | head -n 1000000 | tr -d '\n'
    yes S | head -n 500000 | tr -d '\n'
    yes N | head -n 2000000 | tr -d '\n'
}

@test "answers come one a line, from files and standard input in order" {
    echo NMMNN >a
    printf 'NMSN\nN\n' >b
    expect 0 $'2\n3\n-1\n0' gauntlet solve mario a - b <<<NMNMSN
}

@test "a route that is printed in pieces makes one line for each instance" {
    field=$BATS_TEST_TMPDIR/field
    { echo 300; yes -- "$(printf -- '-%.0s' {1..300})" | head -300; } >"$field"
    gauntlet solve mines "$field" "$field" --route --json >"$field.json"
    expect 0 2 grep -cE '^\{"answer": 90000, "route": "[NSEW]+"\}$' "$field.json"
    gauntlet solve mines "$field" --route | cut -d ' ' -f 2 >"$field.route"
    gauntlet check mines "$field" --moves-file "$field.route"
}

@test "routes, plain and as JSON" {
    expect 0 '2 AJ' gauntlet solve mario --route --text NMMNN
    expect 0 '-1' gauntlet solve mario --route --text NMSN
    expect 0 '{"answer": 2, "route": "AJ"}' gauntlet --json solve --route mario --text=NMMNN
    expect 0 '{"answer": -1, "route": null}' gauntlet solve mario --json --route --text NMSN
}

@test "a flag wins over the file" {
    expect 0 0 gauntlet solve bears --example --food 7
    expect 0 7 gauntlet solve mines --example --to 5,2
    expect 0 -1 gauntlet solve mario --jump 2 --text '{"landscape": "NSSN", "jump": 3}'
    expect 0 1 gauntlet solve mario --overshoot --start 0 --jump 9 --boost 0 --text SSN
}

@test "every layout that jq gives a document reads the same" {
    local document='[{"x": {"grid": ["]", 1e3, null]}, "grid": [[0, 2], [1, 3]], "food": 6},
                     {"é\"": "“😀”", "food": 3, "grid": [[0]]}]'
    for flags in -c -a -S --tab; do
        expect 0 $'1\n3' gauntlet solve bears < <(jq "$flags" . <<<"$document")
        expect 0 $'1\n3' gauntlet solve bears < <(jq "$flags" '.[]' <<<"$document")
    done
}

@test "bad input names its place, and earlier answers stand" {
    printf 'NN\nNXN\n' >levels
    expect 2 $'1\ngauntlet: levels:2:2: \'X\' is not a space*' gauntlet solve mario levels
    expect 2 '*:1:3: this is not text*' gauntlet solve mario < <(printf 'NN\0')
    expect 2 'gauntlet: .: Is a directory' gauntlet solve mines .
}

@test "a skipped title is noted" {
    expect 0 $'gauntlet: <stdin>:1:1: note: skipped this line as a title\n1' \
        gauntlet solve mario <<<$'Level one\nNN'
}

@test "a missing file that reads as an instance gets a hint" {
    expect 2 '*write --text NMMNN' gauntlet solve mario NMMNN
    expect 2 'gauntlet: a\\x1bb: No such file or directory' gauntlet solve mario $'a\eb'
}

@test "limits exit with 3 and are named" {
    slow_landscape >slow
    expect 3 '*--timeout*' gauntlet solve mario slow --timeout 0.01
    expect 3 '*max-memory (8M)' gauntlet solve mario slow --max-memory 8M
    expect 3 '*limit of 32768*' gauntlet solve mines --text 40000
}

@test "a failed write is reported" {
    expect 2 '*cannot write*' sh -c 'gauntlet solve mario --example >/dev/full'
}

@test "a terminal gets a hint and a progress bar" {
    expect 0 '*waiting for a landscape*' on_terminal 'gauntlet solve mario' <<<NMMNN
    slow_landscape >slow
    expect 3 '*solving \[*%*' on_terminal 'gauntlet solve mario slow --timeout 1' </dev/null
}

@test "an answer does not wait for the next instance" {
    coproc gauntlet solve mario
    local answer input=${COPROC[1]}
    printf '5\nNMMNN\n' >&"$input"
    read -r -t 20 answer <&"${COPROC[0]}"
    exec {input}>&-
    [ "$answer" = 2 ]
}

@test "the example program" {
    expect 0 $'2 by AJ, which scores 2\nno route' "$BUILD/tests/example_route" mario <<<$'NMMNN\nNMSN'
}
