/* Shrinking a graph. Cutting rows alone seldom shrinks a tree, which must stay in one piece. */
#include "problem/cases/cases.h"
#include "problem/draft.h"

/* Each row is two positions on one axis, and perhaps a weight. */
static bool lists_edges(const struct problem *problem, int argument) {
    const struct limits *limits = &problem->limits[argument];
    return levels_of(problem->signature.parameters[argument].type) == 2 &&
           (limits->positions.columns & 3) == 3 && limits->lengths[1].least >= 2 &&
           limits->lengths[1].most <= 3;
}

/* Removes the edge, and makes one vertex of its two ends. */
static void contract(struct draft *draft, int argument, int64_t row) {
    struct positions vertices = draft->problem->limits[argument].positions;
    struct value *table = &draft->arguments.items[argument];
    const struct value *ends = table->items[row].items;
    int64_t kept = min64(ends[0].integer, ends[1].integer),
            gone = max64(ends[0].integer, ends[1].integer);
    if (gone < vertices.first)
        return;
    for (struct cell *cell = draft->cells; cell < draft->cells + draft->cell_count; cell++)
        if (cell->position_on == vertices.axis && cell->value->integer == gone)
            cell->value->integer = kept;
    shift_positions(draft, vertices.axis, gone - vertices.first, 1);
    cut_axis(draft, vertices.axis, gone - vertices.first, 1, table);
    if (draft->problem->limits[argument].axes[0] != vertices.axis)
        cut_axis(draft, draft->problem->limits[argument].axes[0], row, 1, table);
    remove_run(table, row, 1);
}

int64_t contract_edge(struct draft *draft, int64_t step) {
    int64_t steps = 0;
    for (int i = 0; i < draft->arguments.count; i++) {
        int64_t edges = lists_edges(draft->problem, i) ? draft->arguments.items[i].count : 0;
        if (steps <= step && step < steps + edges)
            contract(draft, i, steps + edges - 1 - step);
        steps += edges;
    }
    return steps;
}
