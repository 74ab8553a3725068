#!/usr/bin/env bats
load common

@test "the best route" {
    expect 0 'legal, and the best: it takes 2 actions' gauntlet check mario --text NMMNN --moves aj
    expect 0 '*best*' gauntlet check mines --text '-M -M' --moves S
}

@test "a legal route is measured against the best" {
    expect 1 '*leaves 8 food, 7 more than the best, 1' gauntlet check bears --example --moves DRDR
    expect 1 '*stops on space 2 of 5' gauntlet check mario --text NMMNN --moves A
    expect 1 '*visits 2 of the 21 squares*' gauntlet check mines --example --moves E
    expect 1 '*in 3 steps where 2 are allowed' gauntlet check mines --text '-M -M' --moves SNS
    expect 1 '*ends at 1,2, not at 5,2' gauntlet check mines --example --to 5,2 --moves E
}

@test "an illegal route gets its move and its rule" {
    expect 1 'illegal at move 2 (E)*beeps for the mine at 2,3' gauntlet check mines --example --moves SE
    expect 1 'illegal at move 1 (N)*leaves the field' gauntlet check mines --example --moves N
    expect 1 'illegal at move 3 (R)*no room*' gauntlet check bears --example --moves RRR
    expect 1 '*move 1 (J)*spike at 3' gauntlet check mario --text NMSN --moves J
    expect 1 '*move 2 (J)*passes the last space*' gauntlet check mario --text NMMNN --moves JJ
}

@test "JSON" {
    expect 1 '{"legal": false, "optimal": false, "best": 0, "move": 3,*}' \
        gauntlet check bears --example --food 7 --moves RRDD --json
}

@test "a route from a file, saved on Windows" {
    printf '\xef\xbb\xbfA\r\nJ\r\n' >route
    expect 0 '*best*' gauntlet check mario --text NMMNN --moves-file route
}

@test "what cannot be checked" {
    expect 2 "gauntlet: --moves:1:2: 'X' is not a move*" gauntlet check mario --example --moves AX
    expect 2 '*--moves ROUTE*' gauntlet check mario --example
    expect 2 '*:2:1: this is a second instance*' gauntlet check mario --moves A <<<$'NN\nNN'
}

@test "an illegal move is reported without solving" {
    gauntlet gen mario --size 300000 --shape empty >long
    expect 1 'illegal at move 1*' gauntlet check mario long --jump 400000 --moves J --max-memory 1M
    expect 3 '*memory*' gauntlet check mario long --jump 400000 --moves J --max-memory 1M --json
}
