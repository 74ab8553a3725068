/* The simplest cases, in order.
 *
 * The options for a slot are ranked from the simplest, and a case costs the sum of its ranks. The
 * search finds every case within a budget, and then starts again with a larger one. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"
#include "problem/structures/structure.h"

struct enumeration {
    struct schedule *schedule;
    const struct constraints *constraints;
    struct value partial;
    struct coding codings[MOST_PARAMETERS];
    int64_t wanted;     /* the plan's count at which to stop */
    int64_t steps_left; /* since the constraints may refuse nearly everything */
    bool was_cut;       /* by the budget, so that a larger one may find more */
};

static void enumerate_from(struct enumeration *tiny, struct slot slot, int64_t budget, int depth);

static bool goes_on(const struct enumeration *tiny) {
    return tiny->steps_left > 0 && tiny->schedule->plan->count < tiny->wanted;
}

/* The slot that follows one that has just been filled, in the order in which a case is written. */
static struct slot next_slot(struct value partial, struct slot slot) {
    if (value_in_slot(partial, slot)->count)
        return inner_slot(slot, 0);
    while (slot.depth) {
        int next = slot.index[--slot.depth] + 1;
        if (next < value_in_slot(partial, slot)->count)
            return inner_slot(slot, next);
    }
    return (struct slot){slot.argument + 1};
}

/* The number of that rank in the order 0, 1, -1, 2 and so on, leaving out those beyond the range.
 */
static int64_t number_of_rank(struct range range, int64_t rank) {
    int64_t simplest = nearest_in(range, 0);
    int64_t paired = max64(min64(range.most, capped_negative(range.least)), 0);
    if (rank - paired <= paired)
        return simplest + (rank % 2 ? rank / 2 + 1 : -(rank / 2));
    return simplest + paired < range.most ? simplest + rank - paired : simplest - rank + paired;
}

/* Whether the last cell so far keeps its array sorted and distinct, where it must be. */
static bool keeps_order(const struct enumeration *tiny, struct slot slot) {
    const struct limits *limits = &tiny->constraints->limits[slot.argument];
    const struct value *cells = tiny->partial.items[slot.argument].items;
    for (int i = 0; slot.depth == 1 && i < slot.index[0]; i++) {
        int order = compare_values(cells[i], cells[slot.index[0]]);
        if ((limits->is_sorted && order > 0) || (limits->is_distinct && order == 0))
            return false;
    }
    return true;
}

static struct range options_for(const struct enumeration *tiny, struct slot slot, bool is_length) {
    const struct coding *coding = &tiny->codings[slot.argument];
    int64_t most_size = tiny->schedule->sizes.most;
    if (is_length)
        return overlap_of(lengths_for(tiny->constraints, tiny->partial, slot),
                          (struct range){0, most_size});
    struct range codes = codes_for(tiny->constraints, coding, tiny->partial, slot);
    return has_lengths(tiny->constraints) ? codes
                                          : overlap_of(codes, codes_up_to(coding, most_size));
}

static void try_options(struct enumeration *tiny, struct slot slot, int64_t budget, int depth) {
    enum { MOST_REFUSALS = 100 };
    const struct constraints *constraints = tiny->constraints;
    bool is_length = slot.depth < levels_in(constraints, slot.argument);
    struct range options = options_for(tiny, slot, is_length);
    struct value *value = value_in_slot(tiny->partial, slot);
    for (int64_t rank = 0, cost = 0; rank < count_values(options) && goes_on(tiny); rank++) {
        if (cost > budget || rank - cost > MOST_REFUSALS) {
            tiny->was_cut = true;
            break;
        }
        tiny->steps_left--;
        SCOPED_ARENA items = {0};
        int64_t option = number_of_rank(options, rank);
        if (!is_length)
            *value = decode_cell(&tiny->codings[slot.argument], option);
        if (is_length ? put_length(constraints, &items, tiny->partial, slot, option)
                      : keeps_order(tiny, slot) && fits_so_far(constraints, tiny->partial, slot))
            enumerate_from(tiny, next_slot(tiny->partial, slot), budget - cost++, depth + 1);
        *value = (struct value){VALUE_NONE};
    }
}

static void enumerate_from(struct enumeration *tiny, struct slot slot, int64_t budget, int depth) {
    enum { MOST_SLOTS = 200 };
    if (slot.argument < tiny->partial.count) {
        if (depth < MOST_SLOTS)
            try_options(tiny, slot, budget, depth);
        return;
    }
    SCOPED_ARENA scratch = {0};
    struct value arguments = tiny->partial;
    /* Counting upwards would never reach a sum that must be large. */
    if (broken_constraint(tiny->constraints, arguments)) {
        arguments = copy_value(&scratch, arguments);
        for (int i = 0; i < arguments.count; i++)
            if (tiny->constraints->structures[i])
                mend_structure(tiny->constraints, arguments, i);
        repair_case(tiny->constraints, arguments, NULL, NULL);
        if (broken_constraint(tiny->constraints, arguments))
            return;
    }
    offer_case(tiny->schedule, arguments, "tiny");
}

void offer_tiny_cases(const struct constraints *constraints, struct schedule *schedule,
                      int64_t count) {
    enum { LEAST_STEPS = 5000, STEPS_FOR_A_CASE = 60, FLOAT_SCALE = 2 };
    struct enumeration tiny = {
        schedule,
        constraints,
        .partial = new_sequence(schedule->lasting, VALUE_LIST, constraints->signature->count),
        .wanted = count,
        .steps_left = LEAST_STEPS + STEPS_FOR_A_CASE * count,
        .was_cut = true};
    for (int argument = 0; argument < tiny.partial.count; argument++)
        tiny.codings[argument] = coding_of(constraints, argument, FLOAT_SCALE);
    for (int64_t budget = 0; tiny.was_cut && goes_on(&tiny);
         budget = capped_sum(budget, 1 + budget / 16)) {
        tiny.was_cut = false;
        enumerate_from(&tiny, (struct slot){0}, budget, 0);
    }
}
