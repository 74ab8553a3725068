#!/usr/bin/env bats
# Downloads from course sites, the files that go back to them, and grading again.
load common

RIGHT='def last(items): return items[-1]'
WRONG='def last(items): return max(items)'

# write_class NAME=SOURCE...: a problem in last.md, and those files in class/.
write_class() {
    printf '## Function\n\nlast(items: int[]) -> int\n\n## Constraints\n\n%s\n%s\n\n## Reference\n\n~~~python\n%s\n~~~\n' \
        '- 1 <= items.length <= 9' '- 0 <= items[i] <= 9' "$RIGHT" >last.md
    for pair; do
        mkdir -p "$(dirname "class/${pair%%=*}")"
        printf '%s\n' "${pair#*=}" >"class/${pair%%=*}"
    done
}

# graded FILTER ARGUMENT...: a line for each student. The notes go to the file "notes".
graded() {
    local filter=$1
    shift
    gauntlet grade last.md "${CLASS:-class}" -o out --count 20 --json "$@" 2>notes |
        jq -r "[$filter] | map(tostring) | join(\" \")"
}

# sheet FILE: without the byte order mark and the carriage returns.
sheet() {
    tail -c +4 "$1" | tr -d '\r'
}

@test "Canvas: only a user's id is uploaded, and only with a score" {
    write_class {LATE_anon_aB3xZ_9001_a.py,anon_12345_9002_a.py,doe_11_9003_2024_a.py,lab_7_102_9004_a.py}="$RIGHT" \
        {poe_ed103_question_77_9005_a.py,roe_LATE_104_9006_a.py,team_8_LATE_105_9007_a.py}="$RIGHT" \
        team_9_106_text.html=text wu_107_9008_a.pdf=essay
    expect 0 'anon_aB3xZ aB3xZ true a.py
anon_12345 12345 false a.py
doe 11 false 2024_a.py
lab_7 102 false a.py
poe_ed 103 false a.py
roe 104 true a.py
team_8 105 true a.py
team_9 106 false null
wu 107 false null' graded '.student, .id, .late, .file' --assignment '=Week 3, b' --points 20
    expect 0 "Student,ID,Section,\"'=Week 3, b\"
doe,11,,20
lab_7,102,,20
poe_ed,103,,20
roe,104,,20
team_8,105,,20" sheet out/canvas.csv
    expect 0 '*2 left out*anonymous*2 left out*not judged*' cat notes
    expect 0 '*roe,104,20,accepted,*,late,*' cat out/grades.csv
    [ ! -e out/moodle.csv ]
}

@test "Canvas: a download with nothing but numbered groups, or numbered files" {
    write_class lab_7_102_9004_a.pdf= doe_101_9005_20240101_a.pdf= team_100_103_9006_a.pdf=
    expect 0 $'doe 101\nlab_7 102\nteam_100 103' graded '.student, .id'
    expect 0 'Student,ID,Section,last' sheet out/canvas.csv
}

@test "Moodle: a worksheet for participants, and no row for a team" {
    write_class "Default group-Jo Doe_31_assignsubmission_file_/<a>.py=$RIGHT" \
        "Participant_32_assignsubmission_file_a.py=$WRONG" Participant_33_assignsubmission_onlinetext/onlinetext.html=
    expect 0 $'Jo Doe 31\nParticipant 32\nParticipant 33' graded '.student, .id'
    expect 0 'Identifier,Full name,Grade,Last modified (grade),Feedback comments
Participant 31,Jo Doe,100,2???-??-??T??:??:??Z,"<p>&lt;a&gt;.py: accepted.</p>"
Participant 32,Participant,*Z,"<p>a.py: wrong-answer. It fails on this input:<br>last(\[?, ?])</p>"' sheet out/moodle.csv
    expect 1 '' grep 'Participant 33' out/moodle.csv

    rm -r class out
    write_class {'Default group','Red Pandas_12'}_assignsubmission_file/a.py="$RIGHT" \
        'Default group_assignsubmission_onlinetext/onlinetext.html='
    expect 0 $'Default group 100\nRed Pandas 100' graded '.student, .score'
    expect 0 'Identifier*comments' sheet out/moodle.csv
    expect 0 '*2 left out*team*' cat notes
}

@test "a zip with backslashes, code page 437 and names that are too long" {
    write_class
    python3 - "$RIGHT" <<'END'
import sys, zipfile
with zipfile.ZipFile("class.zip", "w") as packed:
    packed.writestr("all\\", "")
    for name in ("JXrg_1_assignsubmission_file\\src/a.py", f"b_2_7_{'é' * 200}.py", f"c/{'deep/' * 900}a.py"):
        packed.writestr("all\\" + name, sys.argv[1])
old = open("class.zip", "rb").read()
open("class.zip", "wb").write(old.replace(b"JXrg", "Jörg".encode("cp437")))
END
    CLASS=class.zip expect 0 $'Jörg 100 src/a.py\nb 100 éé*-????????-é*é.py\nc 100 deep/*a.py' graded '.student, .score, .file'
}

@test "the same code is told to the teacher alone, and starters are not" {
    local loop=$'def last(items):\n    for item in items:\n        found = item\n    return found'
    write_class "ann.py=$loop" $'bob.py=def last(a):  # mine\n  """Doc."""\n  for x in a:\n\n      y=x\n  return y' \
        "cy.py=${loop/    return/        return}" "di.py=$WRONG" "ed.py=${WRONG/max/min}" \
        {fay,gus}.py='def last(items): pass'
    gauntlet new last.md class/hal.py && cp class/hal.py class/ida.py
    expect 0 "$(printf '%s\n' bob ann null null null null null null null)" graded .same_as
    expect 0 '*ann,,100,*,bob (short code),*' cat out/grades.csv
    expect 0 '*The same code*by chance*2 students*ann.html*bob.html*' cat out/index.html
    expect 1 '' grep -w bob out/feedback/ann.html
}

@test "work that Canvas has since named is no copy of itself, and namesakes are told apart" {
    write_class "anon_aB3xZ_11_a.py=$RIGHT"
    graded .
    rm -r class
    write_class "ann_1_11_a.py=$RIGHT" {bo_2_12,bo_3_13}_a.py="$WRONG"
    expect 0 $'null\nbo (3)\nbo (2)\nnull' graded .same_as --update
    expect 0 '*The same code*2 students*>bo (2)<*>bo (3)<*' cat out/index.html
}

@test "the teacher is told who prints the answer, and a student is not told where the problem is kept" {
    write_class 'ann.py=def last(items): print(items[-1])'
    expect 1 '*ann*prints the answer*' gauntlet grade "$PWD/last.md" class -o out --count 20 --brief
    expect 0 '*ann,,0,*,prints the answer in place of returning it,*' cat out/grades.csv
    expect 1 '' grep -F "$PWD" out/feedback/ann.html
}

@test "--update grades what changed, on the same seed, and loses nothing" {
    write_class {ann_1_11_a.py,cy_3_13_a.py}="$RIGHT" bo_2_12_a.py='def last(items) broken'
    local seed
    seed=$(graded .seed | uniq)
    echo 'my own remark' >>out/grades.csv
    cp -R out before
    expect 2 '*add --update*' gauntlet grade last.md class -o out
    expect 2 "*graded on seed $seed*" gauntlet grade last.md class -o out --update --seed 12345678901

    rm -r class
    write_class {annlee_1_11_a.py,bo_LATE_2_14_a.py,di_4_15_a.py}="$RIGHT"
    expect 0 "annlee 100 false $seed
bo 100 true $seed
di 100 false $seed
cy 100 false $seed" graded '.student, .score, .late, .seed' --update
    expect 0 '*graded 2, and kept 1 unchanged and 1 not in*out/earlier/1' cat notes
    expect 0 '*bo,2,100,*,0 of 100*' cat out/grades.csv
    cmp before/grades.csv out/earlier/1/grades.csv
    cmp before/feedback/bo-2.html out/earlier/1/feedback/bo-2.html
    cmp before/feedback/cy-3.html out/feedback/cy-3.html

    graded . --update --jobs 1
    expect 0 '*graded 0,*' cat notes
    [ ! -e out/earlier/2 ]
    echo >>last.md
    graded . --update
    expect 0 '*graded 3,*' cat notes
    expect 0 $'10\n10\n10\n100' graded .score --update --points 10
    expect 0 '*cy,3,100,*graded before*' cat out/grades.csv
    expect 1 '' grep cy out/canvas.csv
}

@test "--update goes on after an interrupt, and keeps what is known of each failure" {
    write_class "ann.py=$WRONG" "bo.py=import os, time
if not os.path.exists('$PWD/started'): open('$PWD/started', 'w').write('x'); time.sleep(60)
$RIGHT"
    env gauntlet grade last.md class -o out --count 20 --search 0 --no-sandbox --jobs 1 3>&- &
    wait_for_file started
    kill $!
    wait $! || true
    [ ! -e out/grades.csv ]
    printf '["bo.html", "cut o' >>out/record.jsonl
    expect 0 $'wrong-answer\naccepted' graded .verdict --update --no-sandbox
    expect 0 '*graded 1, and kept 1 unchanged*' cat notes
    expect 0 '*smallest failing input*ann.html*' cat out/index.html
    jq . out/record.jsonl
}

@test "--update leaves alone a folder whose record is missing, damaged or newer" {
    write_class "ann.py=$RIGHT"
    mkdir out && echo student,id >out/grades.csv
    expect 2 '*cannot be updated*--seed*' gauntlet grade last.md class -o out --update
    printf '["gauntlet grades", 1, 5]\n["ann.html"]\n' >out/record.jsonl
    expect 2 '*record.jsonl: line 2 is damaged*' gauntlet grade last.md class -o out --update
    echo '["gauntlet grades", 2, 5]' >out/record.jsonl
    expect 2 '*a newer gauntlet*' gauntlet grade last.md class -o out --update
    expect 0 $'grades.csv\nrecord.jsonl' ls -A out
}
