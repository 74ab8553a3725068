#!/usr/bin/env bats
# What all languages share: finding the file, choosing how to run it, and starters.
load common

DOUBLE='double(n: int) -> int'

call() {
    "$BUILD/tests/call_solution" "$@"
}

# notebook METADATA CELL...: each cell is TYPE:SOURCE, and has output that must be passed over.
notebook() {
    jq -n --argjson metadata "$1" '{metadata: $metadata, cells: [$ARGS.positional[]
        | capture("(?<cell_type>\\w+):(?<source>.*)"; "p")
        | {outputs: [{source: "} ] \" ,", cells: []}], cell_type, source: [.source | scan(".*\n|.+")]}]}' --args "${@:2}"
}

@test "a solution may be in UTF-16 and have any line ends, and its lines keep their numbers" {
    for extension in py js c cpp java go rs; do
        sed 's/$/\r/' "$SOURCE"/bench/solutions/[Bb]ears."$extension" | iconv -t UTF-16 >"a.$extension"
        expect 0 accepted judged .verdict bears "a.$extension" --count 5 --max-size 4 --no-sanitize
    done
    printf '# caf\xc3\xa9\r\n\r\ndef double(n):\r\n    return n // 0\r\n' >crlf.py
    iconv -f UTF-8 -t UTF-16 crlf.py >wide.py
    tr -d '\n' <crlf.py >cr.py
    for file in crlf.py wide.py cr.py; do
        run call "$DOUBLE" "$file" '[21]'
        [[ $output == 'crashed, line 4: ZeroDivisionError'* ]]
    done
    printf 'def double(n):\n    return\0 2 * n\n' >nul.py
    expect 1 'not-judged*nul.py:2: this is not text*' call "$DOUBLE" nul.py '[21]'
}

@test "a problem file may be in UTF-16" {
    sed 's/$/\r/' "$SOURCE/examples/problems/coins.md" | iconv -f UTF-8 -t UTF-16 >wide.md
    expect 0 "$("$BUILD/gauntlet" gen "$SOURCE/examples/problems/coins.md" --size 3)" \
        "$BUILD/gauntlet" gen wide.md --size 3
}

@test "an extension may be in capitals or have .txt after it, and a byte order mark does no harm" {
    printf '\xef\xbb\xbfdef double(n): return 2 * n\n' | tee A.PY a.py.txt >a.py
    printf '\xef\xbb\xbfint twice(int n) { int class = 2; return class * n; }\n' >a.c.TXT
    printf 'template <int K> int by(int n) { return K * n; }\nint twice(int n) { return by<2>(n); }\n' >A.C
    for file in A.PY a.py.txt a.py; do
        expect 0 42 call "$DOUBLE" "$file" '[21]'
    done
    for file in a.c.TXT A.C; do
        expect 0 42 call 'twice(n: int) -> int' "$file" '[21]'
    done
    echo 'int twice(int n) { return m; }' >bad.c.txt
    expect 1 'compile-error*bad.c:1:*' call 'twice(n: int) -> int' bad.c.txt '[21]'
    [[ $output != *handed-in* ]]
}

@test "a notebook is its code cells, without the notebook's own commands" {
    notebook '{}' 'markdown:Not code.' $'code:%%bash\necho no code' $'code:!echo (\n%time 1\nTWO = (7\n% 5)' \
        $'code:%%time\ndef double(n):\n    return TWO * n' >plain.ipynb
    expect 0 42 call "$DOUBLE" plain.ipynb '[21]'
    mkdir folder && mv plain.ipynb folder
    expect 0 42 call --sandbox "$DOUBLE" folder '[21]'
    notebook '{"kernelspec": {"language": "javascript"}}' 'code:const double = (n) => 2 * n;' >script.ipynb
    expect 0 42 call "$DOUBLE" script.ipynb '[21]'
    notebook '{"language_info": {"name": "R"}}' 'code:double <- function(n) 2 * n' >other.ipynb
    head -c 150 script.ipynb >cut.ipynb
    for file in other.ipynb cut.ipynb; do
        expect 1 'not-judged: *notebook with code in Python, *' call "$DOUBLE" "$file" '[21]'
    done
}

@test "of several files in a folder, the likeliest is judged and named" {
    mkdir hand-in
    cp "$SOURCE/examples/solutions/bears/greedy.py" hand-in/attempt.py
    echo 'class Solution { static int solution(int food, int[][] grid) { } }' >hand-in/solution.java
    cp "$SOURCE/examples/solutions/bears/right.py" hand-in/solution.py
    expect 0 'accepted solution.py' judged '.verdict, .file' bears hand-in --count 40
    mkdir checked
    cp "$SOURCE/examples/solutions/bears/right.py" checked/a_reference.py
    cp hand-in/attempt.py checked/answer.py
    expect 0 'wrong-answer answer.py' judged '.verdict, .file' bears checked --count 40
    expect 0 'hand-in (solution.py): accepted*' gauntlet test bears hand-in --count 40
}

@test "a folder's renamed files find each other, and one that was put aside is left out" {
    mkdir renamed aside empty
    echo 'int add(int a, int b) { return a + b; }' | tee renamed/add.c.txt aside/add.c >aside/old.c.txt
    echo 'int add(int, int); int twice(int n) { return add(n, n); }' | tee renamed/twice.c.txt >aside/twice.c
    expect 0 42 call 'twice(n: int) -> int' renamed '[21]'
    expect 0 42 call 'twice(n: int) -> int' aside '[21]'
    expect 1 'not-judged: it has no Python, * or * file' call "$DOUBLE" empty '[21]'
}

@test "a function under another name is taken if it answers, and is not blamed if it does not" {
    echo 'def other(n): return 2 * n' >fits.py
    printf 'import time\ndef other(n):\n    while time.process_time() < 0.5: pass\n    return 2 * n\n' >slow.py
    echo 'def other(n): return n.upper()' >raises.py
    expect 0 42 call "$DOUBLE" fits.py '[21]'
    expect 0 42 call "$DOUBLE" slow.py '[21]'
    expect 1 'not-judged: *no function double(n)*other*--function*' call "$DOUBLE" raises.py '[21]'
    expect 1 'not-judged: *no function third(n)*' call --function third "$DOUBLE" fits.py '[21]'
}

@test "a program is told from a function" {
    printf 'def other(n): return 0\nprint(2 * int(input()))\n' >program.py
    printf 'def double(n): return int(input())\n' >stray.py
    printf 'def other(a, b, c): return 0\nprint(other(1, 2, 3))\n' >leftover.py
    printf 'print(7)\n' >constant.py
    expect 0 42 call --as either "$DOUBLE" program.py '[21]'
    expect 0 'crashed, line 1: EOFError*' call --as either "$DOUBLE" stray.py '[21]'
    expect 1 'not-judged: *no function double(n), and is no program*' call --as either "$DOUBLE" leftover.py '[21]'
    expect 0 7 call --as either "$DOUBLE" constant.py '[21]'
}

@test "a file with no entry gets the compiler's words if it does not build" {
    echo 'int other(int a, int b, int c) { return a }' >broken.c
    echo 'int other(int a, int b, int c) { return a; }' >whole.c
    expect 1 'compile-error*error*' call --as either "$DOUBLE" broken.c '[21]'
    expect 1 'not-judged: *no function*' call --as either "$DOUBLE" whole.c '[21]'
}

@test "another language runs under an interpreter, and is not blamed for a compiler" {
    # shellcheck disable=SC2016
    echo 'read -r n; echo $((2 * n))' >script.sh
    echo 'int main(void) { return 0; }' >program.other
    expect 0 42 call --as either --run-with sh "$DOUBLE" script.sh '[21]'
    expect 1 'not-judged: *compiler*' call --as either --run-with 'gcc -x c' "$DOUBLE" program.other '[21]'
    expect 1 'not-judged: its extension is not .py, *--run-with' call --as either "$DOUBLE" script.sh '[21]'
}

@test "a statement cannot get out of a starter's comment" {
    local statement extensions
    extensions=$(gauntlet new bears nameless 2>&1 | grep -o '\.[a-z]\+' | tr -d .)
    statement=$(printf '%s\n' '# coding: rot13' '' '+build ignore' '' '```' 'a \u000a b \\\u000a c \underline' \
        $'d \r e \xe2\x80\xa8 f \xef\xbb\xbf g */' 'h ??/' "i \\ " '```')
    for extension in $extensions; do
        call --starter "$extension" --statement "$statement" 'count(s: string) -> int' '["\\u"]' >"starter.$extension"
        expect 0 0 call 'count(s: string) -> int' "starter.$extension" '["a"]'
    done
    expect 0 '*count("\\\\u") is*' cat starter.py
}

@test "a file whose name is not UTF-8 is judged" {
    for extension in py js c; do
        cp "$SOURCE/bench/solutions/bears.$extension" $'caf\xe9.'$extension
        expect 0 accepted judged .verdict bears $'caf\xe9.'$extension --count 20
    done
}
