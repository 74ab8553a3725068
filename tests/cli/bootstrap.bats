#!/usr/bin/env bats
# A copy of ./bootstrap on a pretend release, whose package tools are scripts of ours.
load common

# pretend PROGRAM BODY
pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"tools/$1"
    chmod +x "tools/$1"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir tools
    cp "$SOURCE/bootstrap" .
    pretend sudo '"$@"'
    pretend apt-get 'case $* in *--simulate*wasm32*) exit 100 ;; *--simulate*) ;; *) echo "$@" >>asked ;; esac'
    pretend dpkg-query 'echo install ok installed'
    pretend node 'echo v18.19.0'
    pretend go 'echo go version go1.19.8 linux/amd64'
    pretend rustc 'echo rustc 1.100.0'
    pretend micromamba 'exit 0'
    pretend cmake 'echo cmake version 4.0.1; exit 7'
    PATH=$PWD/tools:$PATH
}

@test "a job names the packages that a release lacks, and installs nothing" {
    pretend dpkg-query 'exit 1'
    expect 1 $'*web needs packages*: libclang-rt-dev-wasm32\nREADME.md*' ./bootstrap web
    expect 0 'update -qq' cat asked
}

@test "a job names a tool that is too old" {
    expect 7 '*Building in*' ./bootstrap test
    pretend go 'echo go version go1.18.1 linux/amd64'
    expect 1 '*test needs Go 1.19 or later*found 1.18.1.*' ./bootstrap test
    pretend node 'echo v12.22.9'
    expect 1 '*web needs Node 18.18 or later*found 12.22.9.*' ./bootstrap web
    expect 7 'Building in*' ./bootstrap demo
}
