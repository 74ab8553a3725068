# Loaded by every test file. CTest sets BUILD; each test runs in an empty folder of its own.
bats_require_minimum_version 1.5.0

SOURCE=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
PATH=${BUILD:=$SOURCE/build}:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# expect STATUS PATTERN COMMAND...: the pattern is a glob for standard output and error together.
expect() {
    local wanted=$1 pattern=$2
    shift 2
    run "$@"
    # shellcheck disable=SC2053,SC2154
    if [[ $status != "$wanted" || $output != $pattern ]]; then
        printf 'wanted %s: %s\ngot %s: %s\n' "$wanted" "$pattern" "$status" "$output"
        return 1
    fi
}

# on_terminal COMMAND: runs a command line with a terminal for all three of its streams.
on_terminal() {
    TERM=xterm script --quiet --return --command "$1" /dev/null
}
