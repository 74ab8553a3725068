#!/usr/bin/env bats
load common

SOLUTIONS=$SOURCE/examples/solutions

make_class() {
    mkdir class class/empty
    cp "$SOLUTIONS"/mario/* class
    echo 'int minActions(const char *land) { for (;;); }' >class/hangs.c
    echo 'int minActions(const char *land) { return *(volatile int *)0; }' >class/crashes.c
    ln -s nowhere class/lost.py
    CLASS=(class/hangs.c class/Right.java class/lost.py class/crashes.c class/empty class/infinity.js class/seen_spaces.py)
}

@test "one row each, in the order given, whatever goes wrong, and the same in the sandbox" {
    make_class
    local verdicts=$'time-limit 1\naccepted null\nnot-judged null\nruntime-error 1\nnot-judged null\nwrong-answer 4\nwrong-answer 6'
    local flags=(--count 60 --max-size 30 --time-limit 1)
    expect 0 "*add --sandbox"$'\n'"$verdicts" judged '.verdict, .input[:1]' mario "${CLASS[@]}" "${flags[@]}"
    expect 0 "$verdicts" judged '.verdict, .input[:1]' mario "${CLASS[@]}" "${flags[@]}" --sandbox
    expect 2 '*solution *verdict*lost.py *not-judged*infinity.js *wrong-answer *[0-9]/6? *no-route-value *4' \
        gauntlet test mario class/lost.py class/infinity.js "${flags[@]}"
}

@test "the sandbox hides files, the environment and the network" {
    mkdir class home
    echo secret | tee class/other.py >home/diary
    python3 -c 'import socket, time
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], file=open("port", "w", 1))
time.sleep(60)' 3>&- &
    wait_for_file port
    cat >class/nosy.py <<END
import os, socket
def min_actions(land):
    for name, attempt in [
        ("classmate", lambda: open("$PWD/class/other.py")),
        ("home", lambda: open("$PWD/home/diary")),
        ("own-file", lambda: open(__file__, "a")),
        ("environment", lambda: os.environ["SECRET"]),
        ("network", lambda: socket.create_connection(("127.0.0.1", $(cat port)), 5)),
        ("scratch", lambda: open("scratch", "w")),
    ]:
        try:
            print(attempt() and name, end=" ")
        except (OSError, KeyError):
            pass
    return 0
END
    export SECRET=1 PYENV_ROOT=${PYENV_ROOT:-$HOME/.pyenv}
    HOME=$PWD/home expect 0 '*classmate home own-file environment network scratch' gauntlet test mario class/nosy.py --text N
    HOME=$PWD/home expect 0 $'*It printed\n    scratch' gauntlet test mario class/nosy.py --text N --sandbox
    kill $!
}

@test "no descriptor of the caller's reaches a solution" {
    echo 0 >answer.txt
    expect 1 '*runtime-error*' gauntlet test mario --text N -- sh -c 'cat <&7' 7<answer.txt
    expect 1 '*runtime-error*' gauntlet test mario --text N --sandbox -- sh -c 'cat <&7' 7<answer.txt
}

@test "the sandbox limits the size of a file and the number of processes" {
    expect 0 '*accepted*' gauntlet test mario --text N --sandbox -- sh -c 'truncate -s 200M /tmp/file && echo 0'
    expect 1 '*runtime-error*File size limit*' gauntlet test mario --text N --sandbox -- truncate -s 300M /tmp/file
    expect 1 '*runtime-error*more than 256 processes*' gauntlet test mario --text N --sandbox --time-limit 20 -- \
        sh -c 'seq 300 | xargs -P 300 -I N sleep 30'
}

@test "endless recursion overflows the stack, and hoarding passes the memory limit" {
    echo 'int f(int n) { volatile int kept = n; return f(n + 1) + kept; } int main(void) { return f(0); }' >endless.c
    cc -w endless.c -o endless
    expect 1 '*runtime-error*stack overflow*' gauntlet test mario --text N --memory-limit 128M --sandbox -- ./endless
    expect 1 '*memory-limit*' gauntlet test mario --text N --memory-limit 128M --sandbox -- \
        dd if=/dev/zero of=/dev/null bs=400M count=1
}

@test "the compiler is in the sandbox too" {
    echo 0 >answer.txt
    printf 'int minActions(const char *land) { return\n#include "%s/answer.txt"\n; }' "$PWD" >includes.c
    expect 0 '*accepted*' gauntlet test mario includes.c --text N
    expect 1 '*compile-error*' gauntlet test mario includes.c --text N --sandbox
}

@test "a command in the sandbox gets the files that it names" {
    echo 'echo 0' >script
    expect 0 '*accepted*' gauntlet test mario --text N --sandbox -- sh script
}

@test "a program in a folder named bin is no toolchain, and Python is not found through the class" {
    mkdir bin
    printf '#!/bin/sh\ncat %s/bin/bob\n' "$PWD" >bin/alice
    echo 0 >bin/bob
    chmod +x bin/alice
    expect 0 '*accepted*' gauntlet test mario bin/alice --text N
    expect 1 '*runtime-error*' gauntlet test mario bin/alice --text N --sandbox
    printf 'open("%s/escaped", "w")\n' "$PWD" >linecache.py
    printf 'import multiprocessing\ndef min_actions(land):\n    with multiprocessing.Lock(): return 0\n' >locks.py
    expect 0 '*accepted*' gauntlet test mario locks.py --text N --sandbox
    expect 0 '*accepted*' gauntlet test mario locks.py --text N --sandbox --run-with python3
    [ ! -e escaped ]
}

@test "no sandbox means no run" {
    mkdir bin
    expect 2 '*bubblewrap (bwrap) is not installed*apt install bubblewrap*' env PATH="$PWD/bin" "$BUILD/gauntlet" test mario --sandbox -- /bin/touch ran
    printf '#!/bin/sh\necho not allowed >&2\nexit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    PATH=$PWD/bin:$PATH expect 2 '*cannot start: not allowed' gauntlet test mario --sandbox -- touch ran
    printf '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n' >bin/bwrap
    PATH=$PWD/bin:$PATH expect 2 '*AppArmor*apparmor_restrict_unprivileged_userns=0*' gauntlet test mario --sandbox -- touch ran
    [ ! -e ran ]
}
