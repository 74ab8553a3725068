#include "puzzles/instance.h"
#include "puzzles/mario/teaching.h"

enum { MOST_SPACES = 42, PER_TABLE = 14 };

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

static void write_row(struct text *out, const struct landscape *land,
                      const struct action_table *table, const int64_t *route_jumps, int64_t row,
                      int64_t first, int64_t last) {
    int64_t jump = land->jump + row * land->boost;
    size_t start = out->length;
    bool any = row == 0;
    text_format(out, "| J = %" PRId64 " |", jump);
    for (int64_t space = first; space <= last; space++) {
        int32_t actions = *actions_at(table, row, space);
        any |= actions != UNREACHED;
        if (actions == UNREACHED)
            text_add(out, " |");
        else
            text_format(out, route_jumps[space] == jump ? " [%d] |" : " %d |", actions);
    }
    text_add_char(out, '\n');
    if (!any)
        text_truncate(out, start);
}

static void write_tables(struct text *out, const struct landscape *land,
                         const struct action_table *table, const char *route) {
    int64_t route_jumps[MOST_SPACES + 1] = {0};
    follow(land, route, route_jumps);
    int64_t spaces = table->last_space - land->start + 1;
    int64_t per_table = divide_up(
        spaces, divide_up(spaces, table->last_space > PER_TABLE ? PER_TABLE - 3 : PER_TABLE));
    for (int64_t first = land->start; first <= table->last_space; first += per_table) {
        int64_t last = min64(first + per_table - 1, table->last_space);
        text_add(out, "| i |");
        for (int64_t space = first; space <= last; space++)
            text_format(out, " %" PRId64 " |", space);
        text_add(out, "\n|-|");
        text_repeat(out, "-:|", last - first + 1);
        text_add(out, "\n| holds |");
        for (int64_t space = first; space <= last; space++)
            text_format(out, " %c |", space ? gauntlet_mario.alphabet[on_space(land, space)] : ' ');
        text_add_char(out, '\n');
        for (int64_t row = 0; row < table->rows; row++)
            write_row(out, land, table, route_jumps, row, first, last);
        text_add_char(out, '\n');
    }
}

bool mario_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables) {
    struct landscape land = landscape_of(instance);
    SCOPED_TABLE table = {min64(land.length, MOST_SPACES)};
    SCOPED_TEXT tables = {0};
    if (fill_action_table(run, &land, &table))
        write_tables(&tables, &land, &table, best->route);

    set_text(variables, "table", &tables);
    set_number(variables, "cut", land.length > MOST_SPACES ? MOST_SPACES : 0);

    SCOPED_SOLUTION furthest = {0};
    bool complete = false;
    if (!best->route && run_ok(run))
        find_furthest(run, &land, &furthest, &complete);
    set_variable(variables, "furthest", "%sas far as space %" PRId64, complete ? "" : "at least ",
                 furthest.answer);
    return run_ok(run);
}
