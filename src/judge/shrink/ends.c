/* The passes that shorten long lists from their ends, in few calls. Each way of trimming keeps
 * something that a failure may need and that removing one run would spoil. In every edit here,
 * `first` is the length of the axis, and `second` the way. */
#include "judge/shrink/edit.h"
#include "problem/cases/numbers.h"
#include "value/tree.h"

enum way {
    BACK,
    BACK_KEEPING_SUM, /* for an overflow, or two equal sums */
    BOTH_ENDS,        /* for a palindrome */
    BOTH_HALVES,      /* for a text that repeats */
    FRONT,
};

/* Up to this length, removing single runs does as well. */
enum { SHORT_LIST = 6 };

static int64_t capped_difference(int64_t a, int64_t b) {
    return capped_sum(a, capped_negative(b));
}

/* Adds the items from `kept` on to those before, as far as they have room. A letter counts from
 * the first that is allowed. */
static void fold_end(struct value list, const struct domain *domain, int64_t kept) {
    int choices = domain->choice_count;
    int64_t least = choices ? domain->choices[0] : domain->least,
            most = choices ? domain->choices[choices - 1] : domain->most, rest = 0;
    for (int64_t i = list.count - 1; i >= 0 && least < most; i--) {
        struct value *item = &list.items[i];
        if (has_items(*item) || is_gap(*item) || item->kind == VALUE_FLOAT)
            continue;
        if (i >= kept) {
            rest = capped_sum(rest, capped_difference(item->integer, choices ? least : 0));
        } else {
            int64_t filled = clamp64(capped_sum(item->integer, rest), least, most);
            rest = capped_sum(rest, capped_difference(item->integer, filled));
            item->integer = filled;
        }
    }
}

/* Leaves a draft that describes the shorter case, so that it can be cut again. */
static void cut(struct draft *draft, int axis, int64_t first, int64_t count) {
    shift_positions(draft, axis, first, count);
    cut_axis(draft, axis, first, count, NULL);
    *draft = new_draft(draft->problem, draft->arena, draft->arguments);
}

static uint64_t trim(const struct edit *edit, struct draft *draft, uint64_t amount) {
    bool is_twofold = edit->second == BOTH_ENDS || edit->second == BOTH_HALVES;
    int64_t most = is_twofold ? edit->first / 2 : edit->first,
            count = amount < (uint64_t)most ? (int64_t)amount : most;
    for (int i = 0; edit->second == BACK_KEEPING_SUM && i < draft->arguments.count; i++) {
        const struct limits *limits = &draft->problem->limits[i];
        if (limits->axes[0] == edit->axis && !limits->positions.axis)
            fold_end(draft->arguments.items[i], &limits->domain, edit->first - count);
    }
    cut(draft, edit->axis, edit->second == FRONT ? 0 : edit->first - count, count);
    if (is_twofold)
        cut(draft, edit->axis, edit->second == BOTH_ENDS ? 0 : most - count, count);
    return (uint64_t)most;
}

/* Takes as much from every long axis, for lists that must stay alike. `first` is the shortest. */
static uint64_t trim_all(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct axis axes[AXES] = {{0}};
    measure_axes(draft, axes);
    for (int axis = 1; axis < AXES; axis++)
        if (axes[axis].length > SHORT_LIST)
            trim(&(struct edit){.first = axes[axis].length, edit->second, .axis = axis}, draft,
                 amount < (uint64_t)edit->first ? amount : (uint64_t)edit->first);
    return (uint64_t)edit->first;
}

static uint64_t keep_first(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    trim(edit, draft, (uint64_t)edit->first - 1);
    return 1;
}

void collapse_axes(struct draft *draft, struct edits *edits) {
    struct axis axes[AXES] = {{0}};
    measure_axes(draft, axes);
    for (int axis = 1; draft->cell_count > MANY_CELLS && axis < AXES; axis++)
        if (axes[axis].length > SHORT_LIST)
            add_edit(edits, (struct edit){keep_first, axes[axis].length, BACK_KEEPING_SUM, .cut = 1,
                                          axis});
}

void trim_ends(struct draft *draft, struct edits *edits) {
    struct axis axes[AXES] = {{0}};
    measure_axes(draft, axes);
    int64_t shortest = INT64_MAX, long_axes = 0;
    for (int axis = 1; axis < AXES; axis++)
        if (axes[axis].length > SHORT_LIST) {
            shortest = min64(shortest, axes[axis].length);
            long_axes++;
        }
    if (!edits->is_thorough && draft->cell_count <= LONG_LIST)
        return;
    for (int64_t way = BACK; long_axes > 1 && way <= FRONT; way += FRONT)
        add_edit(edits, (struct edit){trim_all, shortest, way, .cut = 1});
    for (int64_t way = BACK; way < FRONT; way++)
        for (int axis = 1; axis < AXES; axis++)
            if (axes[axis].length > SHORT_LIST)
                add_edit(edits, (struct edit){trim, axes[axis].length, way, .cut = 1, axis});
}
