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
        [ "$(gauntlet explain "${order%% *}" large | wc -l)" -lt 400 ]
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

@test "the pseudocode runs when it is transcribed" {
    local order
    while read -ra order; do
        gauntlet explain "${order[@]}" --general >general.md
        for size in 2 3 5 9; do
            gauntlet gen "${order[0]}" --size $size --count 25 --seed $size
        done >cases
        diff <(gauntlet solve "${order[@]}" cases) \
            <(python3 "$SOURCE/tests/tools/transcribe.py" general.md cases)
    done <<'END'
bears
mines
mines --to 2,2
mario
mario --start 0 --jump 1 --boost 2 --overshoot
mario --jump 3 --boost 0 --overshoot
END
}

@test "the bears table has every set of a contest grid" {
    for order in '--size 5' '--size 5 --shape no-route' '--size 9 --shape parity' '--size 20 --shape random'; do
        # shellcheck disable=SC2086
        gauntlet gen bears $order >rooms
        gauntlet explain bears rooms >worked.md
        python3 "$SOURCE/tests/tools/check_sets.py" worked.md rooms
        [ "$(wc -L <worked.md)" -le 96 ]
    done
}

@test "a bears table that must be cut keeps the rooms on the route" {
    gauntlet gen bears --size 60 --shape parity >rooms
    expect 0 '*too large to show*| *1,1 |*| 60,60 |*includes \*\*1\*\*  *|*' gauntlet explain bears rooms
    expect 0 '*cheapest route*| 60,60 |*| none *' gauntlet explain bears rooms --food 9
    python3 -c 'print([[(r * 9 + c) ** 5 for c in range(9)] for r in range(9)])' >uneven
    expect 0 '*| *9,9 |* and * more*' gauntlet explain bears uneven --food 9000000000
}

@test "a general write-up has the seven parts, and neither instance nor flags" {
    for puzzle in mines bears mario; do
        expect 0 '*## 1. *## 7. *' gauntlet explain $puzzle --general <&-
        [[ $output != *@(--|This field|This grid|This landscape|## The|'{{')* ]]
    done
    expect 0 '*J is 3 at first,*' gauntlet explain mario --general --text '{"landscape": "NN", "jump": 3}'
    expect 2 '*only one of them' gauntlet explain mario --general --blank
}

@test "a worksheet has the instance and an empty table" {
    expect 0 $'*\n|     2 |     |     |   M |     |   M |\n*' gauntlet explain mines --example --blank
    expect 0 $'*F = 12*| 0 | 2 | 5 |*\n|     3 |+( )|+( )|+( )|\n*' gauntlet explain bears --example --blank
    expect 0 $'*| holds |   N |   M |   N |\n| J = 2 |     |     |     |\n| J = 3 |*' gauntlet explain mario --text NMN --blank
    for puzzle in mines bears mario; do
        gauntlet explain $puzzle --example --blank -o $puzzle.html
        expect 1 '' grep -E 'Recurrence|<strong>|class="(line|route|reached)"' $puzzle.html
        gauntlet gen $puzzle --size 50 >large
        expect 3 '*a worksheet*' gauntlet explain $puzzle large --blank
    done
}

@test "a write-up goes to a new file, in the format of its name" {
    gauntlet explain bears --example -o new/answer.md
    diff new/answer.md <(gauntlet explain bears --example -o -)
    gauntlet explain bears --example -o answer.html
    expect 0 '<!doctype html>*<title>Bears: a worked solution</title>*<svg*<h2>1. *x &gt;= cost*' cat answer.html
    expect 1 '' grep -E 'src=|href=|url\(' answer.html
    gauntlet explain bears --example -o answer.tex
    expect 0 '\\documentclass*\\begin{tabular}*\\end{document}' cat answer.tex

    echo precious >mine.tex
    expect 2 '*mine.tex exists*' gauntlet explain mario --general -o mine.tex
    expect 0 precious cat mine.tex
    expect 2 '*.md, .html or .tex*' gauntlet explain mario --general -o answer.pdf
    expect 2 '*second instance*' gauntlet explain mario --text $'NN\nNMN' -o two.md
    [ ! -e two.md ]
}

@test "pdflatex compiles each write-up, within the margins" {
    command -v pdflatex || skip "pdflatex is not installed"
    gauntlet gen bears --size 20 --shape random | gauntlet explain bears -o large.tex
    gauntlet explain mines --text '--M- -MM- ---- ----' -o worked.tex
    gauntlet explain mario --general -o general.tex
    gauntlet explain mario --example --blank -o blank.tex
    for name in *.tex; do
        expect 0 '*Output written*' pdflatex -interaction=nonstopmode "$name"
        [[ $output != *Overfull* ]]
    done
}

@test "compare gives up on exhaustive search, and draws" {
    gauntlet gen mario --size 80 --shape empty >level
    expect 0 '*recursive *gave up*table *40*bfs *40*fast *40*' gauntlet compare mario level
    expect 0 '*"name": "stack", "finished": true, "answer": 1, "visited": 19*' gauntlet compare bears --example --json -o visits.svg
    expect 0 '*size *soldier *flood *fast*log scale*' gauntlet compare mines --sizes 2..30 -o growth.svg
    is_svg visits.svg
    is_svg growth.svg
}

@test "compare counts the reads that set the mines strategies apart" {
    gauntlet gen mines --size 24 --shape sparse >field
    expect 0 '*visited *reads *time*one visit is a step forward*One read fetches*' gauntlet compare mines field
    gauntlet compare mines field --json |
        jq -e '.strategies | .[0].visited == .[1].visited and .[0].work > 4 * .[1].work and .[1].work > 4 * .[2].work'
    # The soldier considers 4 ways from each square, and scans the 2 squares and then the 1 ahead.
    gauntlet compare mines --text '["---"]' --json | jq -e '.strategies[0].work == 15'
    gauntlet compare bears --example --json | jq -e '.strategies | all(.work == .visited)'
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
