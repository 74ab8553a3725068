/* Edits that remove or move the items of lists. */
#include "judge/shrink/edit.h"

#include <string.h>

/* ---- Cutting ---- */

/* Sums wrap round rather than overflow. A wrong one only makes a useless candidate. */
static uint64_t sum_of(struct value value) {
    uint64_t sum = value.kind == VALUE_INTEGER ? (uint64_t)value.integer : 0;
    for (int i = 0; i < value.count; i++)
        sum += sum_of(value.items[i]);
    return sum;
}

uint64_t remove_run(struct value *list, int64_t first, int64_t count) {
    count = min64(count, list->count - first);
    if (count <= 0)
        return 0;
    uint64_t sum = sum_of((struct value){VALUE_LIST, (int32_t)count, .items = list->items + first});
    list->count -= (int32_t)count;
    memmove(list->items + first, list->items + first + count,
            (size_t)(list->count - first) * sizeof *list->items);
    return sum;
}

static uint64_t remove_columns(struct value *table, int64_t first, int64_t count) {
    uint64_t sum = 0;
    for (int row = 0; row < table->count; row++)
        sum += remove_run(&table->items[row], first, count);
    return sum;
}

static int64_t width_of(struct value table) {
    return table.count ? table.items[0].count : 0;
}

/* Lengths that are equal may well have to be: the sides of a square, or two parallel arrays. */
static uint64_t remove_from_equal_lengths(struct value arguments, int64_t length,
                                          const struct edit *edit) {
    uint64_t sum = 0;
    for (int i = 0; i < arguments.count; i++) {
        struct value *argument = &arguments.items[i];
        if (width_of(*argument) == length)
            sum += remove_columns(argument, edit->first, edit->cut);
        if (argument->count == length)
            sum += remove_run(argument, edit->first, edit->cut);
    }
    return sum;
}

static uint64_t remove_items(const struct edit *edit, struct value arguments) {
    struct value *list = &arguments.items[edit->argument];
    switch (edit->axis) {
    case COLUMNS:
        return remove_columns(list, edit->first, edit->cut);
    case ONE_ROW:
        return remove_run(&list->items[edit->row], edit->first, edit->cut);
    case EQUAL_LENGTHS:
        return remove_from_equal_lengths(arguments, edit->second, edit);
    case ROW_AND_COLUMN:
        remove_columns(list, edit->second, 1);
        return remove_run(list, edit->first, 1);
    default:
        return remove_run(list, edit->first, edit->cut);
    }
}

/* Keeps numbers that are lengths or indices pointing at what they did. */
static void shift_indices(struct value *value, const struct edit *edit) {
    if (value->kind == VALUE_INTEGER && value->integer > edit->first)
        value->integer = max64(value->integer - edit->cut, edit->first);
    for (int i = 0; edit->follow_up == SHIFT_ALL && i < value->count; i++)
        shift_indices(&value->items[i], edit);
}

static uint64_t cut(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    uint64_t sum = remove_items(edit, draft->arguments);
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value *argument = &draft->arguments.items[i];
        if (edit->follow_up == SHIFT_ARGUMENTS || edit->follow_up == SHIFT_ALL)
            shift_indices(argument, edit);
        else if (edit->follow_up != KEEP_REST && argument->kind == VALUE_INTEGER)
            argument->integer =
                (int64_t)((uint64_t)argument->integer -
                          (edit->follow_up == TAKE_SUM ? sum : (uint64_t)edit->taken));
    }
    draft->problem->methods->mend(draft->problem, draft->arguments);
    return 1;
}

static bool has_number_argument(const struct draft *draft) {
    for (int i = 0; i < draft->arguments.count; i++)
        if (draft->arguments.items[i].kind == VALUE_INTEGER)
            return true;
    return false;
}

static bool items_may_be_indices(const struct draft *draft, int64_t length) {
    for (int64_t i = 0; i < draft->cell_count; i++) {
        struct cell cell = draft->cells[i];
        if (!cell.is_argument && cell.value->kind == VALUE_INTEGER &&
            (cell.value->integer < -1 || cell.value->integer > length + 1))
            return false;
    }
    return true;
}

static int count_lengths(struct value arguments, int64_t length) {
    int count = 0;
    for (int i = 0; i < arguments.count; i++)
        count += (arguments.items[i].count == length) + (width_of(arguments.items[i]) == length);
    return count;
}

/* Adds the cuts of about `edit.cut` items from a list of that length. The end goes first, since
 * cutting there moves no index. In a long list only the outermost few places are tried. */
static void add_cuts(const struct draft *draft, struct edits *edits, struct edit edit,
                     int64_t length) {
    enum { PLACES_AT_EACH_END = 16 };
    if (edit.cut > length)
        return;
    const bool follows[] = {[KEEP_REST] = true,
                            [SHIFT_ARGUMENTS] = has_number_argument(draft),
                            [SHIFT_ALL] = items_may_be_indices(draft, length),
                            [TAKE_SUM] = has_number_argument(draft)};
    int64_t places = divide_up(length, edit.cut);
    edit.second = length;
    for (int64_t place = 0; place < places; place++) {
        if (place == PLACES_AT_EACH_END)
            place = max64(place, places - PLACES_AT_EACH_END);
        edit.first = max64(length - (place + 1) * edit.cut, 0);
        for (edit.follow_up = 0; edit.follow_up < COUNT_OF(follows); edit.follow_up++)
            if (follows[edit.follow_up])
                add_edit(edits, edit);
    }
}

static void add_cuts_of_argument(const struct draft *draft, struct edits *edits, int argument,
                                 int64_t count) {
    enum { MOST_ROWS_CUT_SINGLY = 8 };
    struct value list = draft->arguments.items[argument];
    struct edit edit = {cut, .cut = count, .argument = argument};
    for (edit.axis = ITEMS; edit.axis <= EQUAL_LENGTHS; edit.axis++) {
        if (edit.axis == ITEMS ||
            (edit.axis == EQUAL_LENGTHS && count_lengths(draft->arguments, list.count) > 1))
            add_cuts(draft, edits, edit, list.count);
        else if (edit.axis == COLUMNS || (edit.axis == EQUAL_LENGTHS &&
                                          count_lengths(draft->arguments, width_of(list)) > 1))
            add_cuts(draft, edits, edit, width_of(list));
        for (edit.row = 0;
             edit.axis == ONE_ROW && list.count <= MOST_ROWS_CUT_SINGLY && edit.row < list.count;
             edit.row++)
            add_cuts(draft, edits, edit, list.items[edit.row].count);
    }
}

void list_cuts(const struct draft *draft, struct edits *edits) {
    int64_t count = 1;
    while (2 * count <= draft->cell_count + draft->arguments.count)
        count *= 2;
    for (; count > 0; count /= 2)
        for (int i = 0; i < draft->arguments.count; i++)
            add_cuts_of_argument(draft, edits, i, count);
}

void list_crossings(const struct draft *draft, struct edits *edits) {
    const int64_t most_taken = has_number_argument(draft) ? 20 : 0;
    for (int64_t taken = 0; taken <= most_taken; taken++)
        for (int i = 0; i < draft->arguments.count; i++) {
            struct value table = draft->arguments.items[i];
            for (int64_t at = 0, width = width_of(table); at < table.count * width; at++)
                add_edit(edits, (struct edit){cut, at / width, at % width, 1, i, 0, ROW_AND_COLUMN,
                                              TAKE_SOME, taken});
        }
}

/* ---- Reordering ---- */

static uint64_t swap_items(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct value list = draft->arguments.items[edit->argument];
    list = edit->axis == ONE_ROW ? list.items[edit->row] : list;
    struct value first = list.items[edit->first];
    if (edit->axis == ITEMS && first.count != list.items[edit->second].count)
        return 0; /* Other edits of this pass count on each row keeping its length. */
    list.items[edit->first] = list.items[edit->second];
    list.items[edit->second] = first;
    return 1;
}

static void add_swaps(struct edits *edits, struct edit edit, int64_t length) {
    enum { LONGEST_REORDERED = 12 };
    for (edit.first = 0; length <= LONGEST_REORDERED && edit.first < length; edit.first++)
        for (edit.second = edit.first + 1; edit.second < length; edit.second++)
            add_edit(edits, edit);
}

void list_reorderings(const struct draft *draft, struct edits *edits) {
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value list = draft->arguments.items[i];
        add_swaps(edits, (struct edit){swap_items, .argument = i}, list.count);
        for (int row = 0; row < list.count; row++)
            add_swaps(edits, (struct edit){swap_items, .argument = i, .row = row, .axis = ONE_ROW},
                      list.items[row].count);
    }
}
