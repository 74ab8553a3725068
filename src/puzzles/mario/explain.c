#include "present/document.h"
#include "puzzles/instance.h"
#include "puzzles/mario/teaching.h"

enum { MOST_SPACES = 42 };

/* The jump that the route has on each of the first spaces, or 0 where it does not stand. */
static void follow(const struct landscape *land, const char *route,
                   int64_t jumps[MOST_SPACES + 1]) {
    for (int64_t space = land->start, jump = land->jump; route && space <= MOST_SPACES; route++) {
        jumps[space] = jump;
        if (!*route)
            return;
        space = landing(land, space, jump, *route);
        jump += boost_at(land, space);
    }
}

/* `best` is NULL to leave the entries out. */
static void write_table(struct text *out, const struct landscape *land,
                        const struct action_table *table, const struct solution *best) {
    int64_t route_jumps[MOST_SPACES + 1] = {0};
    follow(land, best ? best->route : NULL, route_jumps);
    begin_table(out, "i", land->start, table->last_space - land->start + 1, best ? "-:" : "----:");
    text_add(out, "\n| holds |");
    for (int64_t space = land->start; space <= table->last_space; space++)
        text_format(out, " %c |", space ? gauntlet_mario.alphabet[on_space(land, space)] : ' ');
    for (int64_t row = 0; row < table->rows; row++) {
        int64_t jump = land->jump + row * land->boost;
        text_format(out, "\n| J = %" PRId64 " |", jump);
        for (int64_t space = land->start; space <= table->last_space; space++) {
            int32_t actions = *actions_at(table, row, space);
            if (!best || actions == UNREACHED)
                text_add(out, " |");
            else
                text_format(out, route_jumps[space] == jump ? " [%d] |" : " %d |", actions);
        }
    }
    split_table(out);
}

bool mario_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables) {
    struct landscape land = landscape_of(instance);
    SCOPED_TABLE table = {min64(land.length, MOST_SPACES)};
    SCOPED_TEXT text = {0};
    if (!best && land.length > MOST_SPACES)
        return FAIL(run, GAUNTLET_TOO_LARGE,
                    "a worksheet has room for %d spaces, and this landscape has %" PRId64,
                    MOST_SPACES, land.length);
    if (!fill_action_table(run, &land, &table))
        return false;
    write_table(&text, &land, &table, best);
    set_text(variables, "table", &text);
    set_number(variables, "cut", land.length > MOST_SPACES ? MOST_SPACES : 0);
    for (int64_t space = 1; space <= table.last_space; space++)
        text_add_char(&text, gauntlet_mario.alphabet[on_space(&land, space)]);
    set_text(variables, "landscape", &text);

    SCOPED_SOLUTION furthest = {0};
    bool complete = false;
    if (best && !best->route)
        find_furthest(run, &land, &furthest, &complete);
    set_variable(variables, "furthest", "%sas far as space %" PRId64, complete ? "" : "at least ",
                 furthest.answer);
    return run_ok(run);
}
