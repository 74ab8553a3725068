/* The passes that remove or move the items of lists. */
#include "judge/shrink/edit.h"

void measure_axes(const struct draft *draft, struct axis *axes) {
    for (int64_t i = 0; i < draft->lists.count; i++) {
        struct axis *axis = &axes[draft->lists.items[i].axis];
        axis->length = max64(axis->length, draft->lists.items[i].value->count);
    }
    for (int i = 0; i < draft->arguments.count; i++)
        axes[draft->problem->limits[i].positions.axis].has_positions = true;
    /* The vertices of a graph may have a number and no list. A huge one is lowered first. */
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value number = draft->arguments.items[i];
        struct axis *axis = &axes[draft->problem->limits[i].axes[0]];
        if (number.kind == VALUE_INTEGER && axis->has_positions && draft->lists.count &&
            number.integer <= 2 * draft->cell_count)
            axis->length = max64(axis->length, number.integer);
    }
}

/* ---- Removing ---- */

static bool has_number_argument(const struct draft *draft) {
    for (int i = 0; i < draft->arguments.count; i++)
        if (draft->arguments.items[i].kind == VALUE_INTEGER)
            return true;
    return false;
}

/* A number such as a target or a budget may have to fall with what is removed. */
static void take_from_numbers(struct draft *draft, uint64_t taken) {
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value *number = &draft->arguments.items[i];
        if (number->kind == VALUE_INTEGER)
            number->integer = (int64_t)((uint64_t)number->integer - taken);
    }
}

/* Removes the `cut` items before `first`. */
static uint64_t cut_run(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    int64_t count = edit->cut, first = max64(edit->first - count, 0);
    if (edit->follow_up == SHIFT_POSITIONS)
        shift_positions(draft, edit->axis, first, count);
    uint64_t sum = edit->axis ? cut_axis(draft, edit->axis, first, count, NULL)
                              : remove_run(draft->lists.items[edit->list].value, first, count);
    if (edit->follow_up >= TAKE_COUNT)
        take_from_numbers(draft, edit->follow_up == TAKE_SUM ? sum : (uint64_t)count);
    return 1;
}

/* A large case can afford few calls, so it gets only the likeliest follow-ups at first. */
static void add_cut(const struct draft *draft, struct edits *edits, struct edit edit,
                    struct axis axis) {
    bool is_frugal = draft->cell_count > MANY_CELLS && !edits->is_thorough;
    for (edit.follow_up = is_frugal && axis.has_positions ? SHIFT_POSITIONS : KEEP_REST;
         edit.follow_up <= (is_frugal && edit.first < axis.length ? SHIFT_POSITIONS : TAKE_SUM);
         edit.follow_up++)
        if (edit.follow_up == SHIFT_POSITIONS ? axis.has_positions
                                              : !edit.follow_up || has_number_argument(draft))
            add_edit(edits, edit);
}

/* Adds the cuts of `edit.cut` items. The end goes first, since cutting there moves no position.
 * Short runs of a long list are tried only near its ends. */
static void add_cuts(const struct draft *draft, struct edits *edits, struct edit edit,
                     struct axis axis) {
    enum { LONG_RUNS = 8, PLACES_AT_EACH_END = 16 };
    int64_t places = divide_up(axis.length, edit.cut);
    bool is_long = axis.length > LONG_LIST;
    if (edit.cut > axis.length || (is_long && places > LONG_RUNS && !edits->is_thorough))
        return;
    for (int64_t place = 0; place < places; place++) {
        if (place == PLACES_AT_EACH_END)
            place = max64(place, places - PLACES_AT_EACH_END);
        edit.first = axis.length - place * edit.cut;
        add_cut(draft, edits, edit, axis);
    }
}

/* Appends the row after `first` to it. */
static uint64_t join_rows(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct draft_list table = draft->lists.items[edit->list];
    struct value *row = &table.value->items[edit->first],
                 joined = new_sequence(draft->arena, row->kind, row[0].count + row[1].count);
    for (int i = 0; i < joined.count; i++)
        joined.items[i] = i < row->count ? row->items[i] : row[1].items[i - row->count];
    *row = joined;
    remove_run(table.value, edit->first + 1, 1);
    return 1;
}

/* Removes row `first` and column `second`, and takes `third` from the numbers. */
static uint64_t cut_cross(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct value *table = draft->lists.items[edit->list].value;
    remove_run(table, edit->first, 1);
    for (int row = 0; row < table->count; row++)
        remove_run(&table->items[row], edit->second, 1);
    take_from_numbers(draft, (uint64_t)edit->third);
    return 1;
}

static void add_table_edits(const struct draft *draft, struct edits *edits, int64_t list) {
    enum { MOST_TAKEN = 20, MOST_ROWS = 32 };
    struct value table = *draft->lists.items[list].value;
    if (table.count < 2 || !has_items(table.items[0]))
        return;
    bool is_ragged = draft->lists.items[list - 1].is_ragged;
    for (int64_t row = 0; is_ragged && row + 1 < min64(table.count, MOST_ROWS); row++)
        add_edit(edits, (struct edit){join_rows, row, .cut = 1, .list = list});
    if (is_ragged || !edits->is_thorough || table.count > MOST_ROWS)
        return;
    int64_t width = min64(table.items[0].count, MOST_ROWS);
    for (int64_t taken = 0; taken <= (has_number_argument(draft) ? MOST_TAKEN : 0); taken++)
        for (int64_t at = 0; at < table.count * width; at++)
            add_edit(edits,
                     (struct edit){cut_cross, at / width, at % width, taken, 1, .list = list});
}

static uint64_t take_own_step(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    draft->problem->methods->simplify(draft, edit->first);
    return 1;
}

void remove_items(struct draft *draft, struct edits *edits) {
    enum { FEW_LISTS = 24 };
    struct axis axes[AXES] = {{0}};
    measure_axes(draft, axes);
    for (int64_t count = INT64_C(1) << 23; count > 0; count /= 2) {
        struct edit edit = {cut_run, .cut = count};
        for (edit.axis = 1; edit.axis < AXES; edit.axis++)
            add_cuts(draft, edits, edit, axes[edit.axis]);
        edit.axis = NO_AXIS;
        for (; draft->lists.count <= FEW_LISTS && edit.list < draft->lists.count; edit.list++)
            if (draft->lists.items[edit.list].is_ragged)
                add_cuts(draft, edits, edit,
                         (struct axis){draft->lists.items[edit.list].value->count});
    }
    if (draft->problem->methods->simplify &&
        (draft->cell_count <= MANY_CELLS || edits->is_thorough))
        for (int64_t step = 0, steps = draft->problem->methods->simplify(draft, -1); step < steps;
             step++)
            add_edit(edits, (struct edit){take_own_step, step, .cut = 1});
    /* The last list of a class is that of its calls, which is no table. */
    for (int64_t list = 0; list < draft->lists.count - is_class(&draft->problem->signature); list++)
        add_table_edits(draft, edits, list);
}

/* ---- Reordering ---- */

/* Swaps the items `first` and `second`. On an axis, the positions follow them. */
static uint64_t swap_items(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    for (int64_t i = 0; edit->axis && i < draft->cell_count; i++) {
        struct cell cell = draft->cells[i];
        int64_t first = edit->first + cell.limits->positions.first,
                second = edit->second + cell.limits->positions.first;
        if (cell.position_on == edit->axis &&
            (cell.value->integer == first || cell.value->integer == second))
            cell.value->integer = first + second - cell.value->integer;
    }
    for (int64_t i = 0; i < draft->lists.count; i++) {
        struct value list = *draft->lists.items[i].value;
        if ((edit->axis ? draft->lists.items[i].axis == edit->axis : i == edit->list) &&
            edit->second < list.count) {
            struct value kept = list.items[edit->first];
            list.items[edit->first] = list.items[edit->second];
            list.items[edit->second] = kept;
        }
    }
    return 1;
}

static void add_swaps(struct edits *edits, struct edit edit, int64_t length) {
    enum { LONGEST_REORDERED = 16 };
    for (edit.first = 0; length <= LONGEST_REORDERED && edit.first < length; edit.first++)
        for (edit.second = edit.first + 1; edit.second < length; edit.second++)
            add_edit(edits, edit);
}

void reorder_items(struct draft *draft, struct edits *edits) {
    enum { FEW_CELLS = 500 };
    struct axis axes[AXES] = {{0}};
    if (draft->cell_count > FEW_CELLS)
        return;
    measure_axes(draft, axes);
    for (int axis = 1; axis < AXES; axis++)
        add_swaps(edits, (struct edit){swap_items, .axis = axis}, axes[axis].length);
    for (int64_t i = draft->lists.count; i-- > 0;)
        add_swaps(edits, (struct edit){swap_items, .list = i}, draft->lists.items[i].value->count);
}
