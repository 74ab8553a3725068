/* Completion scripts, written from the tables of commands, flags and puzzles. */
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "present/escape.h"

#include <string.h>

typedef void flag_writer(struct text *out, const struct command *command,
                         const struct puzzle *puzzle, struct flag_description flag);

/* The command's own flags, or those that the puzzle adds to it. */
static void write_flags(struct text *out, const struct command *command,
                        const struct puzzle *puzzle, flag_writer *write) {
    for (enum flag flag = 0; !puzzle && flag < FLAG_TOTAL; flag++)
        if (takes_flag(command, flag))
            write(out, command, NULL, flags[flag]);
    for (int i = 0; puzzle && puzzle->options[i].name; i++) {
        const struct puzzle_option *option = &puzzle->options[i];
        if (takes_option(command, option))
            write(out, command, puzzle,
                  (struct flag_description){option->name, 0, option->placeholder, option->help});
    }
}

static void write_second_words(struct text *out, const struct command *command) {
    if (command->without_puzzle)
        text_add(out, "bash zsh fish");
    for (int i = 0; !command->without_puzzle && gauntlet_puzzles[i]; i++)
        text_format(out, "%s%s", i ? " " : "", gauntlet_puzzles[i]->name);
}

static void write_flag_name(struct text *out, const struct command *command,
                            const struct puzzle *puzzle, struct flag_description flag) {
    (void)command, (void)puzzle;
    text_format(out, " --%s", flag.name);
}

/* The part that bash and zsh share: from the words in `seen`, it sets `names` and `flags`. */
static void write_chooser(struct text *out) {
    text_add(out, "    local word command='' subject='' flags='--help --version' names='");
    for (const struct command *const *command = commands; *command; command++)
        text_format(out, "%s ", (*command)->name);
    text_add(out, "'\n    for word in \"${seen[@]}\"; do\n"
                  "        case $command:$subject:$word in\n");
    for (const struct command *const *each = commands; *each; each++) {
        const struct command *command = *each;
        text_format(out, "        ::%s) command=$word names='", command->name);
        write_second_words(out, command);
        text_add(out, "' flags='");
        write_flags(out, command, NULL, write_flag_name);
        text_add(out, "' ;;\n");
        for (int i = 0; !command->without_puzzle && gauntlet_puzzles[i]; i++) {
            text_format(out, "        %s::%s) subject=$word names='' flags=\"$flags", command->name,
                        gauntlet_puzzles[i]->name);
            write_flags(out, command, gauntlet_puzzles[i], write_flag_name);
            text_add(out, "\" ;;\n");
        }
    }
    text_add(out, "        esac\n    done\n");
}

static void write_bash(struct text *out) {
    text_add(out, "_gauntlet() {\n"
                  "    local current=${COMP_WORDS[COMP_CWORD]} "
                  "seen=(\"${COMP_WORDS[@]:1:COMP_CWORD-1}\")\n");
    write_chooser(out);
    text_add(out, "    [[ $current == -* ]] && names=$flags\n"
                  "    read -ra COMPREPLY -d '' < <(compgen -W \"$names\" -- \"$current\")\n"
                  "    return 0\n"
                  "}\ncomplete -o default -F _gauntlet gauntlet\n");
}

static void write_zsh(struct text *out) {
    text_add(out, "#compdef gauntlet\n_gauntlet() {\n"
                  "    local -a seen\n    seen=(\"${(@)words[2,CURRENT-1]}\")\n");
    write_chooser(out);
    text_add(out, "    [[ $PREFIX == -* ]] && names=$flags\n"
                  "    if [[ -n $names ]]; then compadd -- ${=names}; else _files; fi\n}\n"
                  "if [[ $funcstack[1] == _gauntlet ]]; then _gauntlet \"$@\"; "
                  "else compdef _gauntlet gauntlet; fi\n");
}

static void write_fish_flag(struct text *out, const struct command *command,
                            const struct puzzle *puzzle, struct flag_description flag) {
    text_format(out, "complete -c gauntlet -n '__fish_seen_subcommand_from %s%s%s' -l %s%s -d ",
                command->name, puzzle ? "; and __fish_seen_subcommand_from " : "",
                puzzle ? puzzle->name : "", flag.name, flag.placeholder ? " -r" : "");
    escape_shell(out, flag.help);
    text_add_char(out, '\n');
}

static void write_fish(struct text *out) {
    text_add(out, "complete -c gauntlet -n __fish_use_subcommand -l help -l version\n");
    for (const struct command *const *each = commands; *each; each++) {
        const struct command *command = *each;
        text_format(out, "complete -c gauntlet -f -n __fish_use_subcommand -a %s -d ",
                    command->name);
        escape_shell(out, command->summary);
        text_format(out,
                    "\ncomplete -c gauntlet -f -n '__fish_seen_subcommand_from %s; "
                    "and not __fish_seen_subcommand_from ",
                    command->name);
        write_second_words(out, command);
        text_add(out, "' -a '");
        write_second_words(out, command);
        text_add(out, "'\n");
        write_flags(out, command, NULL, write_fish_flag);
        for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++)
            write_flags(out, command, *puzzle, write_fish_flag);
    }
}

static enum exit_status run_completions(const struct invocation *invocation) {
    static const struct {
        const char *name;
        void (*write)(struct text *out);
    } shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};

    struct suggestion suggestion = {.typed = invocation->operands[0]};
    if (!suggestion.typed)
        return complain("completions needs a shell: bash, zsh or fish");
    for (size_t i = 0; i < COUNT_OF(shells); i++)
        if (strcmp(shells[i].name, suggestion.typed) == 0) {
            SCOPED_TEXT script = {0};
            shells[i].write(&script);
            return print_text(&script);
        }
    for (size_t i = 0; i < COUNT_OF(shells); i++)
        consider_name(&suggestion, shells[i].name);
    return refuse_name(&suggestion, "shell", "");
}

const struct command completions_command = {
    .name = "completions",
    .operands = "bash|zsh|fish",
    .summary = "print a completion script for your shell",
    .description = "Prints a script that completes commands, puzzles and flags. An installed copy "
                   "already has these scripts where the shells look for them.",
    .examples = "  source <(gauntlet completions bash)\n"
                "  gauntlet completions fish | source\n",
    .most_operands = 1,
    .without_puzzle = true,
    .run = run_completions,
};
