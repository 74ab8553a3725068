#include "cli/arguments.h"

#include "base/number.h"
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "languages/syntax.h"
#include "system/files.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const struct flag_description flags[FLAG_TOTAL] = {
#define FLAG(id, name, letter, placeholder, help) {name, letter, placeholder, help},
#include "cli/flags.def"
#undef FLAG
};

enum { MOST_NAMES = FLAG_TOTAL + PUZZLE_COUNT * MAX_OPTIONS, FIRST_CODE = 256 };

/* Flags may come before the puzzle, so every puzzle's options are parsed and sorted out later. */
struct parser {
    struct option names[MOST_NAMES + 1];
    const char *values[MOST_NAMES];
    int count;
    char letters[2 * FLAG_TOTAL + 3];
    int words, words_before_dashes;
};

static int find_name(const struct parser *parser, const char *name) {
    for (int i = 0; i < parser->count; i++)
        if (strcmp(parser->names[i].name, name) == 0)
            return i;
    return -1;
}

static void add_name(struct parser *parser, const char *name, bool has_value) {
    parser->names[parser->count] = (struct option){
        name, has_value ? required_argument : no_argument, NULL, FIRST_CODE + parser->count};
    parser->count++;
}

static void list_names(struct parser *parser) {
    /* '-' keeps operands in their order, and ':' leaves the messages to us. */
    char *letters = stpcpy(parser->letters, "-:");
    for (enum flag flag = 0; flag < FLAG_TOTAL; flag++) {
        add_name(parser, flags[flag].name, flags[flag].placeholder);
        if (flags[flag].letter)
            *letters++ = flags[flag].letter;
        if (flags[flag].letter && flags[flag].placeholder)
            *letters++ = ':';
    }
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++)
        for (const struct puzzle_option *option = (*puzzle)->options; option->name; option++)
            if (find_name(parser, option->name) < 0)
                add_name(parser, option->name, option->placeholder);
}

static const struct command *command_named(const char *name) {
    const struct command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

/* Two flags may share a name, and differ in whether they take a value. The command's own wins. */
static void prefer_own_flags(struct parser *parser, const struct command *command) {
    for (enum flag flag = 0; command && flag < FLAG_TOTAL; flag++) {
        int first = find_name(parser, flags[flag].name);
        if (takes_flag(command, flag) && first != (int)flag && !parser->values[first])
            parser->names[first].name = " ";
    }
}

static enum exit_status refuse_flag(const struct parser *parser, const char *word,
                                    const char *name) {
    if (strspn(word, "-") > 2 || !is_letter(word[strspn(word, "-")]))
        return complain("'%s' is not a flag; to give an instance here, write --text='%s'", word,
                        word);
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; i < parser->count; i++)
        consider_name(&suggestion, parser->names[i].name);
    if (word[1] != '-' && !(suggestion.best && name[1])) {
        text_release(&suggestion.choices);
        return complain("there is no flag '%s'; --help lists them, and --text gives an instance",
                        word);
    }
    return refuse_name(&suggestion, "flag", "--");
}

/* `code` is what getopt_long made of the word. */
static enum exit_status take_flag(struct parser *parser, const char *word, int code) {
    char name[48];
    const char *start = word + 1 + (word[1] == '-');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    /* getopt_long accepts abbreviations, which a later flag could break. */
    int index = word[1] == '-' ? find_name(parser, name) : -1;
    for (enum flag flag = 0; word[1] != '-' && flag < FLAG_TOTAL; flag++)
        if (flags[flag].letter == word[1] && (flags[flag].placeholder || !word[2]))
            index = (int)flag;
    if (index < 0)
        return refuse_flag(parser, word, name);
    if (index == FLAG_OUTPUT && code != ':' && !*optarg)
        return complain("--output needs a path");
    if (code == ':' || code == '?')
        return complain("--%s %s", parser->names[index].name,
                        code == ':' ? "needs a value" : "takes no value");
    const char *value = parser->names[index].has_arg ? optarg : "";
    if (parser->values[index] && strcmp(parser->values[index], value) != 0)
        return complain("--%s is given twice", parser->names[index].name);
    parser->values[index] = value;
    return EXIT_DONE;
}

/* Takes the flags, and moves the other words to the front of argv. */
static enum exit_status take_words(struct parser *parser, int argc, char **argv) {
    const char *word;
    for (;;) {
        word = argv[optind];
        int code = getopt_long(argc, argv, parser->letters, parser->names, NULL);
        if (code == -1)
            break;
        if (code == 1 && !parser->words)
            prefer_own_flags(parser, command_named(optarg));
        if (code == 1)
            argv[parser->words++] = optarg;
        else if (take_flag(parser, word, code) != EXIT_DONE)
            return EXIT_TROUBLE;
    }
    parser->words_before_dashes = word ? parser->words : -1;
    while (optind < argc)
        argv[parser->words++] = argv[optind++];
    argv[parser->words] = NULL;
    return EXIT_DONE;
}

static enum exit_status find_command(const char *name, struct invocation *invocation) {
    struct suggestion suggestion = {.typed = name};
    invocation->command = command_named(name);
    if (invocation->command)
        return EXIT_DONE;
    if (gauntlet_find_puzzle(name))
        return complain("the command comes first, as in: gauntlet solve %s", name);
    for (const struct command *const *command = commands; *command; command++)
        consider_name(&suggestion, (*command)->name);
    return refuse_name(&suggestion, "command", "");
}

bool is_problem_path(const char *path) {
    return strcasecmp(extension_of(path), ".md") == 0;
}

static enum exit_status find_puzzle(const char *name, struct invocation *invocation) {
    if (name && invocation->command == &new_command && strcmp(name, "problem") == 0)
        return EXIT_DONE;
    if (name && is_problem_path(name)) {
        invocation->problem_path = name;
        return invocation->command->takes_problem_files
                   ? EXIT_DONE
                   : complain("%s works only on the built-in puzzles, and not on a problem file",
                              invocation->command->name);
    }
    invocation->puzzle = name ? gauntlet_find_puzzle(name) : NULL;
    if (invocation->puzzle)
        return EXIT_DONE;
    if (name && invocation->command == &test_command && (syntax_of(name) || path_exists(name)))
        return complain(
            "test needs a puzzle or a problem file before '%s'. Without one, use: gauntlet "
            "stress SOLUTION --against BRUTE --generator GEN",
            name);
    struct suggestion suggestion = {.typed = name ? name : ""};
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++)
        consider_name(&suggestion, (*puzzle)->name);
    if (name)
        return refuse_name(&suggestion, "puzzle", "");
    note("%s needs a puzzle: %s", invocation->command->name, text_string(&suggestion.choices));
    text_release(&suggestion.choices);
    return EXIT_TROUBLE;
}

static enum exit_status apply_option(const char *name, const char *value,
                                     struct invocation *invocation) {
    const struct puzzle *puzzle = invocation->puzzle;
    int index = puzzle ? gauntlet_find_option(puzzle, name) : -1;
    if (index < 0)
        return complain("%s has no option --%s",
                        puzzle                     ? puzzle->name
                        : invocation->problem_path ? "a problem file"
                                                   : invocation->command->name,
                        name);
    const struct puzzle_option *option = &puzzle->options[index];
    if (!takes_option(invocation->command, option))
        return complain("--%s belongs to one instance, so %s does not take it", name,
                        invocation->command->name);
    struct run run = new_run();
    if (option->kind == OPTION_SWITCH)
        value = "true";
    if (gauntlet_parse_setting(&run, option, value, value + strlen(value), (struct place){0},
                               &invocation->settings.of[index]))
        return EXIT_DONE;
    note("--%s", run.message);
    return run.status == GAUNTLET_TOO_LARGE ? EXIT_LIMIT : EXIT_TROUBLE;
}

static enum exit_status apply_flags(const struct parser *parser, struct invocation *invocation) {
    const struct command *command = invocation->command;
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < parser->count && status == EXIT_DONE; i++) {
        if (parser->values[i] && i >= FLAG_TOTAL)
            status = apply_option(parser->names[i].name, parser->values[i], invocation);
        else if (parser->values[i] && !takes_flag(command, (enum flag)i))
            status = complain("%s does not take --%s; the usage is: gauntlet %s %s", command->name,
                              parser->names[i].name, command->name, command->operands);
    }
    if (status == EXIT_DONE && (invocation->flag[FLAG_AGAINST] || invocation->flag[FLAG_CHECKER]) &&
        invocation->puzzle)
        return complain("--%s is for a problem file; %s has its own solver",
                        invocation->flag[FLAG_AGAINST] ? "against" : "checker",
                        invocation->puzzle->name);
    if (status == EXIT_DONE && invocation->operand_count > command->most_operands)
        return complain("'%s' is one argument too many: gauntlet %s %s",
                        invocation->operands[command->most_operands], command->name,
                        command->operands);
    return status;
}

enum exit_status parse_arguments(int argc, char **argv, struct invocation *invocation) {
    struct parser parser = {0};
    *invocation = (struct invocation){.program = argc ? argv[0] : "gauntlet"};
    list_names(&parser);
    if (take_words(&parser, argc, argv) != EXIT_DONE)
        return EXIT_TROUBLE;
    memcpy(invocation->flag, parser.values, sizeof invocation->flag);

    char **word = argv;
    if (*word && strcmp(*word, "help") == 0) {
        invocation->flag[FLAG_HELP] = "";
        word++;
    }
    if (!*word || invocation->flag[FLAG_VERSION])
        return EXIT_DONE;
    if (find_command(*word++, invocation) != EXIT_DONE)
        return EXIT_TROUBLE;
    bool wants_puzzle =
        !invocation->command->without_puzzle && (*word || !invocation->flag[FLAG_HELP]);
    if (wants_puzzle && find_puzzle(*word++, invocation) != EXIT_DONE)
        return EXIT_TROUBLE;

    int taken = (int)(word - argv);
    invocation->operands = word;
    invocation->operand_count = parser.words - taken;
    invocation->before_dashes =
        parser.words_before_dashes < 0 ? -1 : (int)max64(parser.words_before_dashes - taken, 0);
    return invocation->flag[FLAG_HELP] ? EXIT_DONE : apply_flags(&parser, invocation);
}

bool number_flag(const struct invocation *invocation, enum flag flag, int64_t least, int64_t most,
                 int64_t *value) {
    const char *text = invocation->flag[flag];
    if (!text)
        return true;
    enum number_kind kind = gauntlet_parse_number(text, text + strlen(text), value);
    if (kind == NUMBER_HUGE || (kind == NUMBER_WHOLE && *value > most))
        note("--%s must be at most %" PRId64 ", not '%s'", flags[flag].name, most, text);
    else if (kind != NUMBER_WHOLE || *value < least)
        note("--%s must be a whole number from %" PRId64 ", not '%s'", flags[flag].name, least,
             text);
    else
        return true;
    return false;
}

bool shape_flag(const struct invocation *invocation, const struct shape **shape) {
    struct suggestion suggestion = {.typed = invocation->flag[FLAG_SHAPE]};
    const struct testing *testing = testing_of(invocation->puzzle);
    const struct shape *found = suggestion.typed ? find_shape(testing, suggestion.typed) : NULL;
    *shape = found ? found : *shape;
    if (found || !suggestion.typed)
        return true;
    for (const struct shape *each = testing->shapes; each->name; each++)
        consider_name(&suggestion, each->name);
    refuse_name(&suggestion, "shape", "");
    return false;
}

bool size_flag(const struct invocation *invocation, enum flag flag, uint64_t *bytes) {
    const char *text = invocation->flag[flag];
    if (!text || gauntlet_parse_size(text, bytes))
        return true;
    note("--%s must be a size such as 512M or 2G, not '%s'", flags[flag].name, text);
    return false;
}

bool seconds_flag(const struct invocation *invocation, enum flag flag, double *seconds) {
    const char *text = invocation->flag[flag];
    if (!text)
        return true;
    char *end;
    *seconds = strtod(text, &end);
    if (end > text && (!*end || strcmp(end, "s") == 0) && *seconds > 0 && *seconds <= 1e9)
        return true;
    note("--%s must be a number of seconds above 0, not '%s'", flags[flag].name, text);
    return false;
}
