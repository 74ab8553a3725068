#include "cli/help.h"

#include "puzzles/teaching.h"
#include "puzzles/testing.h"

enum { WIDTH = 80, NAME_COLUMN = 15, FLAG_COLUMN = 26 };

/* Pads the line that began at `start` to a column, and adds the description. */
static void describe(struct text *out, size_t start, int64_t column, const char *description) {
    int64_t used = (int64_t)(out->length - start);
    text_add(out, used >= column ? "\n" : "");
    text_repeat(out, " ", used >= column ? column : column - used);
    text_add_wrapped(out, description, column, WIDTH);
    text_add_char(out, '\n');
}

static void list_name(struct text *out, const char *name, const char *summary) {
    size_t start = out->length;
    text_format(out, "  %s", name);
    describe(out, start, NAME_COLUMN, summary);
}

static void list_flag(struct text *out, struct flag_description flag) {
    size_t start = out->length;
    text_add(out, "  ");
    if (flag.letter)
        text_format(out, "-%c, ", flag.letter);
    text_format(out, "--%s %s", flag.name, flag.placeholder ? flag.placeholder : "");
    describe(out, start, FLAG_COLUMN, flag.help);
}

static void write_overview(struct text *out) {
    text_add(out, "Finds the bug in your solution to an algorithm problem, and solves three route\n"
                  "puzzles exactly.\n\n"
                  "Usage: gauntlet COMMAND PUZZLE [ARGUMENT...] [FLAG...]\n\nCommands:\n");
    for (const struct command *const *command = commands; *command; command++)
        list_name(out, (*command)->name, (*command)->summary);
    text_add(out, "\nPuzzles:\n");
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++)
        list_name(out, (*puzzle)->name, (*puzzle)->summary);
    text_add(out,
             "\nIn new, test, gen, grade and export, PUZZLE may also be a problem file, P.md.\n"
             "\nExamples:\n"
             "  gauntlet solve mario --text NMMNN --route\n"
             "  gauntlet show bears --example\n"
             "  gauntlet test bears my.py\n"
             "  gauntlet import page.html mine.py -o problem.md\n"
             "  gauntlet test problem.md mine.py --against accepted.cpp\n"
             "  gauntlet stress mine.cpp --against brute.py --generator gen.py\n"
             "  gauntlet grade problem.md submissions.zip -o grades\n\n"
             "'gauntlet COMMAND [PUZZLE] --help' says more, and so does 'man gauntlet'.\n"
             "'gauntlet --version' shows the version.\n");
}

static void list_options(struct text *out, const struct command *command,
                         const struct puzzle *puzzle) {
    bool any = false;
    for (const struct puzzle_option *option = puzzle->options; option->name; option++) {
        if (!takes_option(command, option))
            continue;
        if (!any)
            text_format(out, "\nFor %s:\n", puzzle->name);
        any = true;
        list_flag(out,
                  (struct flag_description){option->name, 0, option->placeholder, option->help});
    }
}

static void list_choices(struct text *out, const struct command *command,
                         const struct puzzle *puzzle) {
    if (takes_flag(command, FLAG_SHAPE)) {
        text_format(out, "\nShapes of %s:\n", puzzle->name);
        for (const struct shape *shape = testing_of(puzzle)->shapes; shape->name; shape++)
            list_name(out, shape->name, shape->summary);
    }
    if (takes_flag(command, FLAG_STRATEGY)) {
        text_format(out, "\nStrategies for %s:\n", puzzle->name);
        for (const struct strategy *each = teaching_of(puzzle)->strategies; each->name; each++)
            list_name(out, each->name, each->summary);
    }
}

static void describe_puzzle(struct text *out, const struct puzzle *puzzle) {
    text_add_char(out, '\n');
    SCOPED_TEXT words = {0};
    text_format(&words,
                "The answer to %s is %s. A route is a string of the letters %s. An instance in "
                "contest form, which --example uses:",
                puzzle->name, puzzle->summary, puzzle->moves);
    text_add_wrapped(out, text_string(&words), 0, WIDTH);
    text_format(out, "\n\n%s", puzzle->example);
}

void write_help(struct text *out, const struct command *command, const struct puzzle *puzzle) {
    if (!command) {
        write_overview(out);
        return;
    }
    text_format(out, "Usage: gauntlet %s %s\n\n", command->name, command->operands);
    text_add_wrapped(out, command->description, 0, WIDTH);
    text_add(out, "\n\nFlags:\n");
    for (enum flag flag = 0; flag < FLAG_TOTAL; flag++)
        if (takes_flag(command, flag))
            list_flag(out, flags[flag]);
    for (const struct puzzle *const *each = gauntlet_puzzles; *each; each++)
        if (!puzzle || puzzle == *each)
            list_options(out, command, *each);
    for (const struct puzzle *const *each = gauntlet_puzzles; *each; each++)
        if (!puzzle || puzzle == *each)
            list_choices(out, command, *each);
    if (puzzle)
        describe_puzzle(out, puzzle);
    text_format(out, "\nExamples:\n%s", command->examples);
}
