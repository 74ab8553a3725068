/* The write-up: what every puzzle's explanation.md is filled in with. */
#include "puzzles/teaching.h"
#include "puzzles/testing.h"

#include <string.h>

struct step_table {
    const struct teaching *teaching;
    int64_t length;
    struct text text;
};

static void list_step(void *user, const struct walker *walker, char move) {
    struct step_table *table = user;
    const struct puzzle *puzzle = table->teaching->puzzle;
    if (!is_step_listed(walker->moves, table->length)) {
        text_add(&table->text, walker->moves == FIRST_STEPS + 1 ? "| ... | | | |\n" : "");
        return;
    }
    text_format(&table->text, "| %" PRId64 " | %s | ", walker->moves,
                move ? table->teaching->move_names[strchr(puzzle->moves, move) - puzzle->moves]
                     : "start");
    write_square(&table->text, puzzle, walker->at);
    text_format(&table->text, " | %" PRId64 " |\n", walker->tally);
}

static bool set_route(struct run *run, struct variables *variables,
                      const gauntlet_instance *instance, const char *route) {
    enum { LONGEST_SPELLED = 70, LONGEST_PLAYED = 1000000 };
    struct step_table steps = {teaching_of(instance->puzzle), (int64_t)strlen(route)};
    SCOPED_TEXT beginning = {0};
    SCOPED_REPLAY replay = {0};
    set_variable(variables, "route", "%.*s%s", LONGEST_SPELLED, route,
                 steps.length > LONGEST_SPELLED ? "..." : "");
    text_format(&steps.text, "| step | move | %s | %s |\n|-:|-|-:|-:|\n", instance->puzzle->cell,
                steps.teaching->tally_name);
    /* Listing the last steps takes playing them all, which a huge route is not worth. */
    text_format(&beginning, "%.*s", FIRST_STEPS + 1, route);
    gauntlet_play(run, instance, steps.length > LONGEST_PLAYED ? text_string(&beginning) : route,
                  list_step, &steps, &replay);
    set_text(variables, "steps", &steps.text);
    return run_ok(run);
}

/* An option that is a square only says here whether it is given, which can change the question. */
static void set_rules(struct variables *variables, const struct puzzle *puzzle,
                      const struct settings *settings) {
    set_option_variables(variables, puzzle, settings);
    for (int i = 0; puzzle->options[i].name; i++)
        if (puzzle->options[i].kind == OPTION_SQUARE)
            set_number(variables, puzzle->options[i].name, settings->of[i].given);
}

static bool write_for_instance(struct run *run, struct text *out, const gauntlet_instance *instance,
                               const struct solution *best, struct variables *variables) {
    const struct teaching *teaching = teaching_of(instance->puzzle);
    set_rules(variables, instance->puzzle, &instance->settings);
    set_number(variables, "instance", true);
    set_number(variables, "rows", instance->grid.rows);
    set_number(variables, "cols", instance->grid.cols);
    if (!teaching->explain(run, instance, best, variables))
        return false;
    expand_template(out, teaching->explanation, variables);
    return true;
}

bool write_explanation(struct run *run, struct text *out, const gauntlet_instance *instance,
                       enum option_wording wording) {
    SCOPED_SOLUTION best = {0};
    SCOPED_VARIABLES variables = {0};
    if (!instance->puzzle->solve(run, instance, true, &best) ||
        (best.route && !set_route(run, &variables, instance, best.route)))
        return false;
    set_variable(&variables, "option", "%s", wording == AS_FLAGS ? "flag" : "field");
    set_variable(&variables, "dashes", "%s", wording == AS_FLAGS ? "--" : "");
    set_number(&variables, "worked", true);
    set_number(&variables, "answer", best.answer);
    set_number(&variables, "solvable", best.answer >= 0);
    return write_for_instance(run, out, instance, &best, &variables);
}

bool write_worksheet(struct run *run, struct text *out, const gauntlet_instance *instance) {
    SCOPED_VARIABLES variables = {0};
    set_number(&variables, "blank", true);
    set_variable(&variables, "answer_boxes", "%s",
                 "| The answer | A route |\n"
                 "|--------------|--------------------------------------------------|\n"
                 "| | |");
    return write_for_instance(run, out, instance, NULL, &variables);
}

void write_general_explanation(struct text *out, const struct puzzle *puzzle,
                               const struct settings *settings) {
    SCOPED_VARIABLES variables = {0};
    set_rules(&variables, puzzle, settings);
    expand_template(out, teaching_of(puzzle)->explanation, &variables);
}

void begin_table(struct text *out, const char *corner, int64_t first, int64_t count,
                 const char *rule) {
    text_format(out, "| %s |", corner);
    for (int64_t i = 0; i < count; i++)
        text_format(out, " %" PRId64 " |", first + i);
    text_add(out, "\n|-:|");
    for (int64_t i = 0; i < count; i++)
        text_format(out, "%s|", rule);
}
