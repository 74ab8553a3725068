#!/usr/bin/env bats
load common

BEARS=$SOURCE/examples/solutions/bears
QUICK=(--count 300 --time-limit 0.3)

# grades FILTER ARGUMENT...: a line for each student, with what a jq filter makes of the grade.
grades() {
    local filter=$1
    shift
    gauntlet grade --json --seed 1 "$@" 2>/dev/null | jq -r "[$filter] | map(tostring) | join(\" \")"
}

# make_zip ZIP NAME=FILE...
make_zip() {
    python3 - "$@" <<'END'
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as packed:
    for name, path in (pair.rsplit("=", 1) for pair in sys.argv[2:]):
        packed.writestr(name, open(path, "rb").read())
END
}

# right_but CONDITION STATEMENT: a right answer to bears that does something else in one case.
right_but() {
    sed "s/def answer/def right/" "$BEARS/right.py"
    printf 'def answer(food, grid):\n    if %s:\n        %s\n    return right(food, grid)\n' "$1" "$2"
}

@test "scores: 100 only when accepted, little for a constant, and between for slow or nearly right" {
    mkdir class
    cp "$BEARS/right.py" class/a-right.py
    echo 'def answer(food, grid): return 0' >class/b-zero.py
    echo 'def answer(food, grid): return -1' >class/c-minus.py
    right_but 'len(grid) == 1' 'return -1' >class/d-tiniest.py
    right_but 'len(grid) == 1' 'while True: pass' >class/e-tiniest-hangs.py
    right_but 'len(grid) > 7' 'while True: pass' >class/f-slow.py
    right_but 'len(grid) > 15' 'while True: pass' >class/g-less-slow.py
    right_but 'food > 100' 'while True: pass' >class/h-slow-in-food.py
    right_but 'True' 'while True: pass' >class/i-hangs.py
    echo 'def answer(food, grid) return' >class/j-broken.py
    echo '%PDF' >class/k-essay.pdf
    expect 0 "$(printf '%s\n' 100 0 0 95 95 55 75 '5[0-4]' 0 0 null)" grades .score bears class -o out "${QUICK[@]}"
    expect 0 "$(printf '%s\n' 7 0 0 6.65 6.65 3.85 5.25 3.5 0 0 null)" grades .score bears class -o whole "${QUICK[@]}" --scoring groups --points 7
    expect 0 '*<b>6.65</b> of 7<*0 of 0.35*' cat whole/feedback/d-tiniest*
    expect 0 '*student,id,score,verdict,mistake,file*k-essay,,,not-judged,,*' cat out/grades.csv
}

@test "a problem file's constant fails the tiny group, even if the tiny cases all have one answer" {
    cat >run.md <<'END'
# Long run

## Function

isLong(a: int[]) -> bool

## Constraints

- 1 <= a.length <= 50
- 0 <= a[i] <= 9

## Reference

```python
def isLong(a):
    return len(a) > 6
```
END
    mkdir class
    echo 'def isLong(a): return False' >class/constant.py
    echo 'def isLong(a): return len(a) >= 7' >class/right.py
    expect 0 $'10\n100' grades .score run.md class -o whole --count 200 --scoring groups
    echo 'def isLong(a): return len(a) > 7' >class/near.py
    echo 'def isLong(a): return True' >class/yes.py
    expect 0 $'0\n[4-8][0-9]\n100\n0' grades .score run.md class -o out --count 200
}

@test "a starter does not earn a 0 for work beside it that cannot be judged" {
    mkdir -p class/{idle,needs-module,ruby}
    for student in class/*; do gauntlet new bears "$student/solution.py"; done
    echo 'def answer(food, grid): return food * 0 + len(grid) - 99' >class/needs-module/answer.py
    printf 'import no_such_module\ndef answer(food, grid): return no_such_module.f(food, grid)\n' >class/needs-module/z.py
    echo 'def answer(food, grid) = food' >class/ruby/mine.rb
    expect 0 $'0 null\nnull *module*\nnull mine.rb is in a language*' grades '.score, .reason' bears class -o out --count 50
}

@test "a constant that a checker often accepts earns nothing" {
    cat >peak.md <<'END'
## Function

peak(a: int[]) -> int

## Constraints

- 2 <= a.length <= 30
- 0 <= a[i] <= 1

## Reference

```python
def peak(a):
    return max(range(len(a)), key=lambda i: (a[i], i))
```

## Checker

```python
def check(a, result):
    return 0 <= result < len(a) and a[result] == max(a)
```
END
    mkdir class
    echo 'def peak(a): return 0' >class/constant.py
    echo 'def peak(a): return a.index(max(a))' >class/right.py
    expect 0 $'0\n100' grades .score peak.md class -o out --count 200
}

@test "printing the answer in place of returning it is named" {
    printf '## Function\n\nf(a: int[]) -> int[]\n\n## Constraints\n\n1 <= a.length <= 9\n0 <= a[i] <= 9\n' >flip.md
    printf '%s\n' '## Reference' '```python' 'def f(a): return a[::-1]' '```' >>flip.md
    echo 'def f(a): print("flipped:", a[::-1])' >label.py
    echo 'def f(a): print(*a[::-1]); return []' >words.py
    echo 'def f(a): print(a + [1])' >other.py
    printf '#include <stdio.h>\nvoid f(int *a, int n) { while (n) printf("%%d ", a[--n]); }\n' >void.c
    expect 0 $'prints-answer\nprints-answer\nnull' judged '.clues[0].id' flip.md label.py words.py other.py --count 30 --sandbox
    expect 2 '*not-judged*printing the answer is not returning it*' gauntlet test flip.md void.c
}

@test "grades say when the reference kept the comparison short" {
    printf '## Function\n\nf(n: int) -> int\n\n## Constraints\n\n1 <= n <= 1000\n' >short.md
    printf 'def f(n):\n    while n > 100: pass\n    return n\n' >reference.py
    mkdir class
    echo 'def f(n): return n' >class/ann.py
    expect 0 '*accepted*compared up to n = *' gauntlet grade short.md class -o out --against reference.py --count 50 --time-limit 0.5
    expect 0 '*ann.py,*,compared up to n = *' cat out/grades.csv
    expect 0 '*accepted*compared up to n = *' cat out/index.html
}

@test "Canvas and Moodle names, zips within, write-ups and starters" {
    gauntlet new bears solution.py
    printf 'def answer(food, grid):\n    pass\n' >stub.py
    echo '%PDF' >notes.pdf
    make_zip inner.zip starter/solution.py=solution.py answer.py=stub.py src/mine.py="$BEARS/right.py" __MACOSX/a.py=stub.py
    make_zip class.zip "class/doejo_LATE_11_901_bears-1.py=$BEARS/right.py" class/doejo_LATE_11_902_notes.pdf=notes.pdf \
        class/doejo_12_903_work.ZIP=inner.zip "class/Zoë O'Hara_31_assignsubmission_file_/a.py=$BEARS/greedy.py" \
        "class/Zoë O'Hara_31_assignsubmission_onlinetext/text.html=notes.pdf" \
        "class/Al B_32_assignsubmission_file/deep/b.py=$BEARS/right.py" "class/ann.lee.py.txt=$BEARS/right.py" \
        class/ann.lee.pdf=notes.pdf class/.DS_Store=notes.pdf
    expect 0 "Al B 32 deep/b.py accepted
Zoë O'Hara 31 a.py wrong-answer
ann.lee null ann.lee.py.txt accepted
doejo 12 work.ZIP/src/mine.py accepted
doejo 11 bears-1.py accepted" grades '.student, .id, .file, .verdict' bears class.zip -o out "${QUICK[@]}"
    expect 0 '*Zoë-O-Hara-31.html*' ls out/feedback
}

@test "a starter never wins, in any language" {
    for extension in py java cpp c js rs go; do
        mkdir "$extension"
        gauntlet new bears "$extension/solution.$extension"
        cp "$BEARS/greedy.py" "$extension/attempt.py"
        expect 0 attempt.py judged .file bears "$extension" --count 20
    done
}

@test "the best of a student's solutions counts, whatever they are called" {
    mkdir -p class/{drafts,latest,missing,renamed,tested}
    cp "$BEARS/greedy.py" class/drafts/solution.py && cp "$BEARS/right.py" class/drafts/solution-1.py
    cp "$BEARS/greedy.py" class/latest/draft.py && cp "$BEARS/right.py" class/latest/latest.py
    cp "$BEARS/greedy.py" class/tested/mine.py && cp "$BEARS/right.py" class/tested/test_mine.py
    cp "$BEARS/greedy.py" class/missing/draft.py
    cat <(echo 'import no_such_library') "$BEARS/right.py" >class/missing/solution.py
    gauntlet new bears class/renamed/solution.py
    sed 's/def answer/def best_route/' "$BEARS/right.py" >class/renamed/mine.py
    expect 0 'solution-1.py accepted
latest.py accepted
solution.py not-judged
mine.py accepted
mine.py wrong-answer' grades '.file, .verdict' bears class -o out --count 50
    expect 0 '*solution-1.py*' gauntlet test bears class/drafts --count 50 --gradescope results.json
}

@test "a file that the site renamed is found by what imports it" {
    mkdir class
    sed 's/def answer/def go/' "$BEARS/right.py" >new.py
    sed 's/def answer/def go/' "$BEARS/greedy.py" >old.py
    printf 'from helper import go\ndef answer(food, grid): return go(food, grid)\n' |
        tee class/a_1_1_main-1.py class/b_2_1_main.py >class/c_3_1_main.py
    cp old.py class/a_1_2_helper.py && cp old.py class/a_1_3_helper-9.py && cp new.py class/a_1_4_helper-10.py
    cp new.py 'class/b_2_2_helper (1).py'
    cp new.py class/c_3_2_helper-5d1f0a3e-1b2c-4d5e-8f90-123456789abc.py
    echo 'import no_such_library' >class/d_4_1_part.py
    cp new.py class/d_4_2_part-1.py
    printf 'go = __import__("part-1").go  # import\ndef answer(food, grid): return go(food, grid)\n' >class/d_4_3_main.py
    expect 0 $'100\n100\n100\n100' grades .score bears class -o out --count 50
}

@test "a Java class that was handed in again replaces the first" {
    mkdir class
    echo 'class Main { int minActions(String s) { return Helper.minus(1); } }' >class/a_1_1_Main.java
    echo 'class Helper { }' >class/a_1_2_Helper.java
    echo 'class Helper { static int minus(int x) { return -x; } }' >class/a_1_3_Helper-1.java
    expect 0 'wrong-answer' grades .verdict mario class -o out --count 20
}

@test "other archives, names from Windows, and what tools left in a project" {
    mkdir -p class/f work
    cp "$BEARS/right.py" class/f/$'L\x94sung.py'
    cp "$BEARS/right.py" work/main.py
    tar czf class/a.tar.gz ./work
    cmake -E tar cf class/b.7z --format=7zip work
    python3 - <<'END'
import zipfile
for name, folder in ("c", "node_modules"), ("d", "env/lib/site-packages"), ("e", None):
    with zipfile.ZipFile(f"class/{name}.zip", "w") as packed:
        packed.write("work/main.py", "zu/LXsung.py")
        for number in range(10001 if folder else 0):
            packed.writestr(f"{folder}/{number}.py", "")
old = open("class/e.zip", "rb").read()
open("class/e.zip", "wb").write(old.replace(b"LXsung", "Lösung".encode("cp437")))
END
    expect 0 '100 a.tar.gz/work/main.py
100 b.7z/work/main.py
100 c.zip/zu/LXsung.py
100 d.zip/zu/LXsung.py
100 e.zip/zu/Lösung.py
100 L%94sung.py' grades '.score, .file' bears class -o out --count 50
}

@test "a damaged zip does not cost a right solution its score, nor give a draft one" {
    mkdir class
    cp "$BEARS/right.py" class/ann.py && cp "$BEARS/greedy.py" class/bo.py
    echo damaged | tee class/ann.zip >class/bo.rar
    expect 0 $'100 null\nnull bo.rar: *' grades '.score, .reason' bears class -o out --count 50
}

@test "the table tells apart two students of one name" {
    mkdir class
    touch class/lee_1_7_a.pdf class/lee_2_8_a.pdf class/wu_3_9_a.pdf
    expect 2 '*lee (1) *lee (2) *wu  *' gauntlet grade bears class -o out
}

@test "a bad zip costs only its own student" {
    mkdir class
    cp "$BEARS/right.py" class/right.py
    make_zip class/escapes.zip ../../up.py=class/right.py
    head -c 100 class/escapes.zip >class/cut.zip
    make_zip 1.zip a.py=class/right.py && make_zip 2.zip 1.zip=1.zip && make_zip 3.zip 2.zip=2.zip
    make_zip class/nested.zip 3.zip=3.zip
    truncate -s 257M zeros && make_zip class/huge.zip a.py=zeros
    expect 0 "null cut.zip: *
null escapes.zip: the path '../../up.py' leads out*
null huge.zip: *256 MiB
null *nested deeper*
100 null" grades '.score, .reason' bears class -o out "${QUICK[@]}"
    expect 2 "*escapes.zip: the path '../../up.py' leads out*" gauntlet grade bears class/escapes.zip -o other
    [ ! -e other ]
}

@test "names and prints stay text, and --brief keeps spoilers from the students alone" {
    mkdir class
    cp "$BEARS/greedy.py" 'class/=cmd|"x",<b>.py'
    cp "$BEARS/greedy.py" class/second.py
    echo 'def answer(food, grid): return "<script>"' >class/@markup.py
    expect 1 '*student*score*second *wrong-answer*greedy*second.py*' gauntlet grade bears class -o out --seed 1 "${QUICK[@]}"
    expect 0 "*\"'=cmd|\"\"x\"\",<b>\",,*'@markup,*" cat out/grades.csv
    expect 1 '' grep -r '<script\|x&quot;,<b>' out/index.html out/feedback
    expect 0 '*It answers like a known mistake: greedy*Only answers were compared*<svg*' cat out/feedback/second.html
    expect 0 '*<h3>greedy*2 students*same smallest*2 students*feedback/second.html*' cat out/index.html

    expect 1 '*' gauntlet grade bears class -o brief --brief --seed 1 "${QUICK[@]}"
    expect 1 '' grep -r 'greedy\|<svg\|by the route' brief/feedback
    expect 0 '*greedy*' cat brief/grades.csv
}

@test "with no flags, a student cannot touch another's file, and each run has a seed of its own" {
    mkdir class
    cp "$BEARS/right.py" class/bo.py
    right_but True "open('$PWD/class/bo.py', 'w').close()" >class/ann.py
    local first second
    first=$(gauntlet grade bears class -o one --count 20 --json | jq .seed | uniq)
    second=$(gauntlet grade bears class -o two --count 20 --json | jq .seed | uniq)
    cmp "$BEARS/right.py" class/bo.py
    [[ $first =~ ^[0-9]+$ && $first != "$second" ]]
    expect 0 "*bo,,100,accepted,,bo.py,$first*" cat one/grades.csv
    expect 0 "*seed $first.*" cat one/index.html
    expect 1 '' grep -r "$first" one/feedback
    expect 1 "*--seed $first gives*" gauntlet grade bears class -o again --count 20 --seed "$first"
}

@test "without a sandbox nothing is graded, unless the teacher says so" {
    mkdir class bin
    cp "$BEARS/right.py" class/ann.py
    printf '#!/bin/sh\necho not allowed >&2\nexit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    PATH=$PWD/bin:$PATH expect 2 '*cannot start: not allowed*--no-sandbox*' gauntlet grade bears class -o out
    [ ! -e out ]
    PATH=$PWD/bin:$PATH expect 0 100 grades .score bears class -o out --count 20 --no-sandbox
    expect 2 '*not both' gauntlet grade bears class -o other --sandbox --no-sandbox
}

@test "a run that grades nobody leaves nothing" {
    mkdir class taken taken/x
    echo "open('$PWD/started', 'w').write('x'); __import__('time').sleep(60)" >class/a.py
    cat "$BEARS/right.py" >>class/a.py
    expect 2 '*taken: the folder is not empty*' gauntlet grade bears class -o taken
    expect 2 '*holds no submission*' gauntlet grade bears taken/x -o out
    env gauntlet grade bears class -o out --no-sandbox 3>&- &
    wait_for_file started
    kill $!
    wait $! || true
    expect 0 $'class\nstarted\ntaken' ls -A
}

@test "test points a folder of unrelated solutions to grade" {
    mkdir -p class/ann class/bo project
    cp "$BEARS/right.py" class/ann/solution.py
    cp "$BEARS/greedy.py" class/bo/solution.py
    expect 2 '*not-judged*ann/solution.py and bo/solution.py*gauntlet grade*' gauntlet test bears class
    mv class/bo/solution.py class/bo/homework.py
    expect 0 '*ann/solution.py*other solutions*gauntlet grade*' gauntlet test bears class --count 50
    mkdir canvas
    cp "$BEARS/right.py" canvas/ann_1_7_a.py && cp "$BEARS/greedy.py" canvas/bo_2_8_b.py.txt
    expect 2 '*not-judged*gauntlet grade*' gauntlet test bears canvas
    cp "$BEARS/right.py" project/rooms.py
    echo 'from rooms import answer' >project/main.py
    expect 0 accepted judged .verdict bears project --count 50
}
