#!/usr/bin/env bats
load common

is_svg() {
    python3 -c 'import sys, xml.etree.ElementTree as x; assert x.parse(sys.argv[1]).getroot().tag.endswith("}svg")' "$1"
}

@test "pictures in a pipe are plain" {
    expect 0 $'*1 .-M.\n2 .MM.\n3 ....\n4 ....\n*out of reach*' gauntlet show mines --text '--M- -MM- ---- ----'
    expect 0 '*costs 4, so 1 food is missing*' gauntlet show bears --example --food 3
    expect 0 '*as far as space 2 of 4*' gauntlet show mario --text NMSN
    expect 0 '*/--2--X*Move 1 (J)*illegal*' gauntlet show mario --text NMSN --moves J
    expect 2 '*--moves:1:1:*' gauntlet show mario --example --moves Q
}

@test "a terminal gets colour unless NO_COLOR is set" {
    expect 0 $'*\e\[38*▲*' on_terminal 'NO_COLOR= gauntlet show mario --example' </dev/null
    expect 0 $'!(*\e*)' on_terminal 'NO_COLOR=1 gauntlet show mario --example' </dev/null
}

@test "large instances stay bounded, and fit the width" {
    for order in 'mines --size 900' 'bears --size 300' 'mario --size 50000'; do
        # shellcheck disable=SC2086
        gauntlet gen $order >large
        gauntlet show "${order%% *}" large -o new/large.svg
        is_svg new/large.svg
        [ "$(wc -c <new/large.svg)" -lt 3000000 ]
        [ "$(COLUMNS=60 gauntlet show "${order%% *}" large | wc -L)" -le 60 ]
        [ "$(gauntlet explain "${order%% *}" large | wc -l)" -lt 300 ]
    done
}

@test "a picture replaces only a picture" {
    echo precious >notes.svg
    expect 2 '*not a picture*' gauntlet show mario --example -o notes.svg
    expect 2 '*ends in .svg*' gauntlet show mario --example -o notes.txt
    expect 0 precious cat notes.svg
}

@test "the README's pictures are current" {
    cp -R "$SOURCE/docs/pictures" .
    GAUNTLET=$BUILD/gauntlet pictures/make
    diff -r pictures "$SOURCE/docs/pictures"
}

@test "explanations have seven parts, and follow the rules" {
    for puzzle in mines bears mario; do
        expect 0 '*## 1. *## 2. *## 3. *## 4. *## 5. *## 6. *## 7. *## The table*## The route*' gauntlet explain $puzzle --example
    done
    expect 0 '*T(0, 4) = 0*K = J - 3*' gauntlet explain mario --example --start 0 --jump 4 --boost 3
    expect 0 '*1,2\*\*: aiming east from 1,1, he hears the mine at 1,3*' gauntlet explain mines --text '--M- -MM- ---- ----'
}

@test "compare gives up on exhaustive search, and draws" {
    gauntlet gen mario --size 80 --shape empty >level
    expect 0 '*recursive *gave up*table *40*bfs *40*fast *40*' gauntlet compare mario level
    expect 0 '*"name": "stack", "finished": true, "answer": 1, "visited": 19*' gauntlet compare bears --example --json -o visits.svg
    expect 0 '*size *soldier *flood *fast*log scale*' gauntlet compare mines --sizes 2..30 -o growth.svg
    is_svg visits.svg
    is_svg growth.svg
}

@test "a strategy by name, and a recursion that is too deep" {
    expect 0 '2 AJ' gauntlet solve mario --text NMMNN --strategy bfs --route
    expect 2 "*did you mean 'paced'?" gauntlet solve bears --example --strategy pace
    gauntlet gen mario --size 20000 --shape empty >level
    expect 3 '*recursion*limit*' gauntlet solve mario level --strategy recursive
}

@test "compare keeps every row when a strategy passes --timeout" {
    gauntlet gen bears --size 20 --shape parity >rooms
    expect 3 '*recursive  gave up*stopped by --timeout*--timeout allows' gauntlet compare bears rooms --timeout 0.001
    [[ $output =~ fast\ +1\  ]]
}
