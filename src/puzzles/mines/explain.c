#include "present/document.h"
#include "puzzles/mines/teaching.h"

enum { MOST_SIDE = 20, MOST_GUARDED = 30, LARGEST_FLOOD = 1 << 24 };

struct facts {
    const gauntlet_instance *instance;
    struct field field;
    int32_t *steps; /* NULL if the field is too large to flood for a table */
    struct square corner;
    bool on_route[MOST_SIDE][MOST_SIDE];
};

static bool can_stand(const struct facts *facts, struct square at) {
    return is_reached(&facts->field, at) || same_square(at, start_square(facts->instance));
}

static void mark_route(struct facts *facts, const char *route) {
    for (struct square at = start_square(facts->instance); route;
         at = step(at, direction_of(*route++))) {
        int64_t row = at.row - facts->corner.row, col = at.col - facts->corner.col;
        if (min64(row, col) >= 0 && max64(row, col) < MOST_SIDE)
            facts->on_route[row][col] = true;
        if (!*route)
            return;
    }
}

static void write_table(struct text *out, const struct facts *facts) {
    const struct grid *layout = &facts->instance->grid;
    struct square corner = facts->corner;
    int64_t rows = min64(layout->rows, MOST_SIDE), cols = min64(layout->cols, MOST_SIDE);
    begin_table(out, "r \\ c", corner.col + 1, cols, "-:");
    for (int64_t i = 0; i < rows * cols; i++) {
        struct square at = {corner.row + i / cols, corner.col + i % cols};
        if (i % cols == 0)
            text_format(out, "\n| %" PRId64 " |", at.row + 1);
        if (!can_stand(facts, at))
            text_add(out, grid_at(layout, at.row, at.col) == MINE ? " M |" : " - |");
        else if (facts->steps)
            text_format(out, facts->on_route[i / cols][i % cols] ? " [%d] |" : " %d |",
                        facts->steps[at.row * layout->cols + at.col] - 1);
        else
            text_add(out, " . |");
    }
    split_table(out);
}

static void write_empty_table(struct text *out, const struct grid *layout) {
    begin_table(out, "r \\ c", 1, layout->cols, "----:");
    for (int64_t row = 0; row < layout->rows; row++) {
        text_format(out, "\n| %" PRId64 " |", row + 1);
        for (int64_t col = 0; col < layout->cols; col++)
            text_add(out, grid_at(layout, row, col) == MINE ? " M |" : " |");
    }
    split_table(out);
}

/* Names the mine that stops each step into a clear square from one that he reaches. Returns
 * whether there is any such step. */
static bool write_guards(struct text *out, const struct facts *facts, struct square at) {
    const struct grid *layout = &facts->instance->grid;
    int listed = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        struct square from = step(at, opposite(direction)), mine;
        if (!grid_has(layout, from) || !can_stand(facts, from) ||
            !detector_beeps(layout, from, direction, &mine))
            continue;
        if (!listed++)
            text_format(out, "- **%" PRId64 ",%" PRId64 "**", at.row + 1, at.col + 1);
        text_format(out,
                    "%c aiming %s from %" PRId64 ",%" PRId64 ", he hears the mine at %" PRId64
                    ",%" PRId64,
                    listed > 1 ? ';' : ':', direction_name(direction), from.row + 1, from.col + 1,
                    mine.row + 1, mine.col + 1);
    }
    text_add(out, listed ? ".\n" : "");
    return listed > 0;
}

/* Whether he reaches every clear square of the row. Only between its two runs can he fail to. */
static bool reaches_whole_row(const struct facts *facts, int64_t row) {
    const struct field *field = &facts->field;
    const struct grid *layout = &facts->instance->grid;
    int64_t first = field->edges[WEST].reached[row] + 1,
            end = field->cols - 1 - field->edges[EAST].reached[row], mines = 0;
    for (int64_t word = 0; word < layout->stride; word++)
        mines += __builtin_popcountll(grid_row(layout, row)[word]);
    return first >= end ||
           PICK_KERNEL(field->run, gauntlet_mines_cover)(field, row, first, end) + mines ==
               end - first;
}

/* Those next to his reach get their guards; the others are shut in behind them. */
static void list_guarded(struct run *run, const struct facts *facts, struct variables *variables) {
    const struct grid *layout = &facts->instance->grid;
    SCOPED_TEXT guards = {0};
    SCOPED_TEXT shut_in = {0};
    int64_t left = layout->rows * layout->cols - gauntlet_mines_count(run, &facts->field) -
                   !is_reached(&facts->field, start_square(facts->instance));
    for (int64_t i = 0; i < layout->rows * layout->stride; i++)
        left -= __builtin_popcountll(layout->words[i]);
    set_number(variables, "unreached", left);
    int64_t guarded = 0, inner = 0;
    for (struct square at = {0}; left > 0 && at.row < layout->rows && guarded < MOST_GUARDED &&
                                 keep_going(run, layout->cols, at.row, layout->rows);
         at.row++)
        for (at.col = reaches_whole_row(facts, at.row) ? layout->cols : 0;
             at.col < layout->cols && guarded < MOST_GUARDED; at.col++) {
            if (grid_at(layout, at.row, at.col) == MINE || can_stand(facts, at))
                continue;
            if (write_guards(&guards, facts, at))
                guarded++;
            else if (inner < MOST_GUARDED)
                text_format(&shut_in, "%s%" PRId64 ",%" PRId64, inner++ ? "; " : "", at.row + 1,
                            at.col + 1);
        }
    set_text(variables, "guards", &guards);
    set_text(variables, "shut_in", &shut_in);
    set_number(variables, "unlisted", left - guarded - inner);
}

static void set_square(struct variables *variables, const char *name, struct square square) {
    set_variable(variables, name, "(%" PRId64 ", %" PRId64 ")", square.row + 1, square.col + 1);
}

static void describe(struct run *run, struct facts *facts, const char *route,
                     struct variables *variables) {
    const gauntlet_instance *instance = facts->instance;
    struct square from = start_square(instance);
    SCOPED_TEXT text = {0};
    facts->corner = (struct square){
        clamp64(from.row - MOST_SIDE / 2, 0, max64(instance->grid.rows - MOST_SIDE, 0)),
        clamp64(from.col - MOST_SIDE / 2, 0, max64(instance->grid.cols - MOST_SIDE, 0))};
    if (has_goal(instance)) {
        set_number(variables, "goal_is_mine",
                   grid_at(&instance->grid, goal_square(instance).row, goal_square(instance).col));
        mark_route(facts, route);
    }
    write_table(&text, facts);
    set_text(variables, "table", &text);
    set_number(variables, "cut", max64(instance->grid.rows, instance->grid.cols) > MOST_SIDE);
    set_number(variables, "counted", facts->steps != NULL);
    list_guarded(run, facts, variables);
}

static bool describe_worksheet(struct run *run, const struct grid *layout,
                               struct variables *variables) {
    SCOPED_TEXT text = {0};
    if (max64(layout->rows, layout->cols) > MOST_SIDE)
        return FAIL(run, GAUNTLET_TOO_LARGE,
                    "a worksheet has room for %d x %d squares, and this field has %" PRId64
                    " x %" PRId64,
                    MOST_SIDE, MOST_SIDE, layout->rows, layout->cols);
    write_empty_table(&text, layout);
    set_text(variables, "table", &text);
    return true;
}

bool mines_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables) {
    set_square(variables, "start", start_square(instance));
    set_square(variables, "goal", goal_square(instance));
    if (!best)
        return describe_worksheet(run, &instance->grid, variables);
    struct facts facts = {instance};
    if (gauntlet_mines_survey(run, &instance->grid, &facts.field) &&
        gauntlet_mines_grow(run, &facts.field, start_square(instance)) &&
        instance->grid.rows * instance->grid.cols <= LARGEST_FLOOD)
        facts.steps = flood_field(run, &facts.field, start_square(instance), NULL);
    if (run_ok(run))
        describe(run, &facts, best->route, variables);
    gauntlet_release(facts.steps);
    release_field(&facts.field);
    return run_ok(run);
}
