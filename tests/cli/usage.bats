#!/usr/bin/env bats
load common

list_commands() {
    gauntlet --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | grep .
}

@test "help has examples at each level" {
    expect 0 'gauntlet [0-9]*' gauntlet --version
    expect 2 '*Commands:*' gauntlet
    expect 0 '*Commands:*Examples:*' gauntlet --help
    expect 0 '*For mario:*--overshoot*Examples:*' gauntlet solve mario -h
    for command in $(list_commands); do
        expect 0 "Usage: gauntlet $command *Examples:*" gauntlet "$command" --help
    done
}

@test "the man page has every command and flag" {
    for command in $(list_commands); do
        for word in "$command" $(gauntlet "$command" --help | grep -oE -- '^  (-., )?--[a-z-]+' | sed 's/.*--/--/'); do
            grep -qF -- "*$word*" "$SOURCE/docs/gauntlet.1.scd" || { echo "no $word" && false; }
        done
    done
}

@test "mistyped names get a suggestion" {
    expect 2 "*did you mean 'solve'?" gauntlet slove mines
    expect 2 "*did you mean 'bears'?" gauntlet solve bear
    expect 2 '*choose from mines, bears, mario' gauntlet solve chess
    expect 2 '*gauntlet solve mario' gauntlet mario
}

@test "flags are never abbreviated, and belong to their command and puzzle" {
    expect 2 "*did you mean '--route'?" gauntlet solve mario --example --rou
    expect 2 '*mario has no option --food' gauntlet solve mario --example --food 1
    expect 2 '*check does not take --route*--moves ROUTE' gauntlet check mario --route
    expect 2 '*--text needs a value' gauntlet solve mario --text
    expect 2 '*--json takes no value' gauntlet solve mario --json=1
    expect 2 '*--jump is given twice' gauntlet solve mario --jump 1 --jump 2
    expect 2 '*--max-memory must be a size*' gauntlet solve mario --example --max-memory lots
}

complete_in_bash() {
    # shellcheck disable=SC2016
    bash -c 'source <(gauntlet completions bash); COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
             _gauntlet; echo "${COMPREPLY[*]}"' bash gauntlet "$@"
}

@test "completions" {
    expect 0 solve complete_in_bash so
    expect 0 'mines mario' complete_in_bash solve m
    expect 0 --food complete_in_bash solve --json bears --fo
    expect 0 '--boost*' fish -c 'gauntlet completions fish | source; complete -C "gauntlet solve mario --b"'
    # shellcheck disable=SC2016
    expect 0 '-- mines bears mario' zsh -c 'compdef() {}; compadd() { print -r -- "$@" }
        eval "$(gauntlet completions zsh)"; words=(gauntlet check "") CURRENT=3; _gauntlet'
}
