#!/usr/bin/env bats
# The cache of precompiled headers and objects. Each test has an empty one.
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export XDG_CACHE_HOME=$PWD/cache
    # The compiler's wrapper notes each command, where the sandbox lets it.
    # shellcheck disable=SC2016
    printf '#!/bin/sh\necho "$*" 2>&- >>%s/log\nexec %s "$@"\n' "$PWD" "$(command -v g++)" >g++
    chmod +x g++
    printf '#include <climits>\nint f(int n) { return n + CHAR_BIT; }\n' >s.cpp
}

teardown() {
    await_cache
}

await_cache() {
    [ ! -d cache/gauntlet ] || flock cache/gauntlet true
}

# call FLAG...: calls the function of s.cpp on 1, and waits for what that orders.
call() {
    local status=0
    : >log
    "$BUILD/tests/call_solution" --run-with "$PWD/g++" "$@" 'f(n: int) -> int' s.cpp '[1]' || status=$?
    await_cache
    return "$status"
}

headers() {
    cat cache/gauntlet/*/gauntlet_precompiled.h
}

@test "an edited solution gets the headers and the driver of an earlier run" {
    expect 0 9 call
    sed -i 's/n + /n * /' s.cpp
    expect 0 8 call
    grep -q -- "-include $PWD/cache/gauntlet/.*/gauntlet_precompiled.h" log
    run -1 grep gauntlet_driver.cpp log
}

@test "a header is precompiled only where nothing comes before it" {
    expect 0 9 call
    for start in '#define NDEBUG' '#pragma GCC optimize("O3")' 'int before;' "// joined \\"; do
        printf '%s\n#include <climits>\nint f(int n) { return n; }\n' "$start" >s.cpp
        expect 0 1 call
        run -1 grep gauntlet_precompiled log
    done
    printf '#include <climits>\n#define NDEBUG\n#include <cassert>\nint f(int n) { assert(!n); return n; }\n' >s.cpp
    expect 0 1 call
    grep -q gauntlet_precompiled log
}

@test "a compiler's message is the same with the cache as without" {
    printf '#include <cstdlib>\nint f(int n) { return abs(n); }\n' >s.cpp
    expect 0 1 call
    sed -i 's/abs(n)/abs(n, n)/' s.cpp
    XDG_CACHE_HOME=/dev/null run call
    local without=$output
    [[ $without == *"In file included from"* ]]
    run call
    [ "$output" = "$without" ]
    grep -q gauntlet_precompiled log
}

@test "a damaged header, and a cache that is missing or that others may write in, do no harm" {
    expect 0 9 call
    truncate --size 9999 cache/gauntlet/*/*.gch
    expect 0 9 call
    chmod a+w cache/gauntlet
    expect 0 9 call
    run -1 grep "$PWD/cache" log
    rm -r cache
    expect 0 9 call
    XDG_CACHE_HOME=/dev/null/cache expect 0 9 call
}

@test "another compiler or other flags get entries of their own" {
    expect 0 9 call
    expect 0 9 call --run-with "$PWD/g++ -std=c++14"
    run -1 grep "$PWD/cache" log
    sed -i '/^exec/s/$/ -funsigned-char/' g++
    expect 0 9 call
    run -1 grep "$PWD/cache" log
}

@test "a reference is compiled again only when it, or a header of its own, has changed" {
    printf '# Add\n\n## Function\n\nf(n: int) -> int\n\n## Constraints\n\n- 1 <= n <= 9\n' >p.md
    printf '#include "step.h"\nint f(int n) { return n + STEP; }\n' >reference.cpp
    echo '#define STEP 8' >step.h
    echo 'def f(n): return n + 8' >s.py
    verdict() {
        : >log
        PATH=$PWD:$PATH judged .verdict p.md s.py --against reference.cpp --count 9
        await_cache
    }
    expect 0 accepted verdict
    expect 0 accepted verdict
    run -1 grep reference.cpp log
    echo '#define STEP 7' >step.h
    expect 0 wrong-answer verdict
    sed -i 's/STEP;/STEP + 1;/' reference.cpp
    expect 0 accepted verdict
}

@test "sandboxed code neither sees the cache nor chooses what is in it" {
    expect 0 9 call --sandbox
    run -1 headers
    expect 0 9 call
    printf '#include <climits>\nextern "C" int access(const char *, int);
        int f(int) { return access("%s", 0); }\n' "$PWD/cache/gauntlet" >s.cpp
    expect 0 -1 call --sandbox
    expect 0 0 call
}

@test "what has lain unused the longest makes room" {
    mkdir -p cache/gauntlet/000000000000000{1,2,3}
    chmod 700 cache/gauntlet
    truncate --size 500M cache/gauntlet/000000000000000{1,2}/ready
    touch -d yesterday cache/gauntlet/0000000000000001
    expect 0 9 call
    expect 0 cache/gauntlet/0000000000000002 echo cache/gauntlet/00000000*
}
