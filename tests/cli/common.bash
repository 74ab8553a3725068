# Loaded by every test file. CTest sets BUILD; each test runs in an empty folder of its own.
bats_require_minimum_version 1.5.0

SOURCE=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
PATH=${BUILD:=$SOURCE/build}:$PATH

# The tests share a cache of their own. Go keeps its usual one, which takes long to fill.
export GOCACHE=${GOCACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/go-build}
export XDG_CACHE_HOME=$BUILD/tests/cache

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# The deeper search adds seconds to every right solution, so a test that wants it says --search, or
# calls `command gauntlet`.
gauntlet() {
    if [[ ${1:-} =~ ^(test|grade|stress)$ && " $* " != *" --search "* ]]; then
        command gauntlet "$1" --search 0 "${@:2}"
    else
        command gauntlet "$@"
    fi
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

# wait_for_file PATH: until it has content, for a minute at most.
wait_for_file() {
    for _ in {1..600}; do
        [ ! -s "$1" ] || return 0
        sleep 0.1
    done
    echo "nothing came in $1" && return 1
}

# on_terminal COMMAND: runs a command line with a terminal for all three of its streams.
on_terminal() {
    TERM=xterm script --quiet --return --command "$1" /dev/null
}

# judged FILTER PUZZLE ARGUMENT...: prints what a jq filter makes of the verdict, on one line.
judged() {
    local filter=$1
    shift
    gauntlet test --json "$@" | jq -r "[$filter] | map(tostring) | join(\" \")"
}

# The body of a right answer to bears, given food, the side n, and CELL for room (r - 1, c - 1).
# shellcheck disable=SC2034
BEARS_IN_C='char can[21][21][201] = {{{0}}};
    can[0][1][0] = 1;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) for (int t = CELL; t <= food; t++)
        can[r][c][t] = can[r - 1][c][t - CELL] || can[r][c - 1][t - CELL];
    for (int t = food; t >= 0; t--) if (can[n][n][t]) return food - t;
    return -1;'
