/* The simplest cases, in order.
 *
 * The options for a slot are ranked from the simplest, and a case costs the sum of its ranks. The
 * search finds every case within a budget, and then starts again with a larger one. */
#include "problem/cases/planner.h"

struct search {
    struct case_planner *planner;
    const struct constraints *constraints;
    struct value partial;
    struct coding codings[MOST_PARAMETERS];
    int64_t wanted;     /* the plan's count at which to stop */
    int64_t steps_left; /* since the constraints may refuse nearly everything */
    bool was_cut;       /* by the budget, so that a larger one may find more */
};

static void search_from(struct search *search, struct slot slot, int64_t budget, int depth);

static bool goes_on(const struct search *search) {
    return search->steps_left > 0 && search->planner->plan->count < search->wanted;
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
static bool keeps_order(const struct search *search, struct slot slot) {
    const struct limits *limits = &search->constraints->limits[slot.argument];
    const struct value *cells = search->partial.items[slot.argument].items;
    for (int i = 0; slot.depth == 1 && i < slot.index[0]; i++) {
        int order = compare_values(cells[i], cells[slot.index[0]]);
        if ((limits->is_sorted && order > 0) || (limits->is_distinct && order == 0))
            return false;
    }
    return true;
}

static struct range options_for(const struct search *search, struct slot slot, bool is_length) {
    const struct coding *coding = &search->codings[slot.argument];
    int64_t most_size = search->planner->sizes.most;
    if (is_length)
        return overlap_of(lengths_for(search->constraints, search->partial, slot),
                          (struct range){0, most_size});
    struct range codes = codes_for(search->constraints, coding, search->partial, slot);
    return has_lengths(search->constraints) ? codes
                                            : overlap_of(codes, codes_up_to(coding, most_size));
}

static void try_options(struct search *search, struct slot slot, int64_t budget, int depth) {
    enum { MOST_REFUSALS = 100 };
    const struct constraints *constraints = search->constraints;
    bool is_length = slot.depth < levels_in(constraints, slot.argument);
    struct range options = options_for(search, slot, is_length);
    struct value *value = value_in_slot(search->partial, slot);
    for (int64_t rank = 0, cost = 0; rank < count_values(options) && goes_on(search); rank++) {
        if (cost > budget || rank - cost > MOST_REFUSALS) {
            search->was_cut = true;
            break;
        }
        search->steps_left--;
        SCOPED_ARENA items = {0};
        int64_t option = number_of_rank(options, rank);
        if (!is_length)
            *value = decode_cell(&search->codings[slot.argument], option);
        if (is_length
                ? put_length(constraints, &items, search->partial, slot, option)
                : keeps_order(search, slot) && fits_so_far(constraints, search->partial, slot))
            search_from(search, next_slot(search->partial, slot), budget - cost++, depth + 1);
        *value = (struct value){VALUE_NONE};
    }
}

static void search_from(struct search *search, struct slot slot, int64_t budget, int depth) {
    enum { MOST_SLOTS = 200 };
    if (slot.argument < search->partial.count) {
        if (depth < MOST_SLOTS)
            try_options(search, slot, budget, depth);
    } else if (!broken_constraint(search->constraints, search->partial)) {
        offer_case(search->planner, search->partial, "tiny");
    }
}

void add_tiny_cases(struct case_planner *planner, int64_t count) {
    enum { LEAST_STEPS = 5000, STEPS_FOR_A_CASE = 60, FLOAT_SCALE = 2 };
    const struct constraints *constraints = planner->constraints;
    struct search search = {
        planner,
        constraints,
        .partial = new_sequence(planner->lasting, VALUE_LIST, constraints->signature->count),
        .wanted = count,
        .steps_left = LEAST_STEPS + STEPS_FOR_A_CASE * count,
        .was_cut = true};
    for (int argument = 0; argument < search.partial.count; argument++)
        search.codings[argument] = coding_of(constraints, argument, FLOAT_SCALE);
    for (int64_t budget = 0; search.was_cut && goes_on(&search);
         budget = capped_sum(budget, 1 + budget / 16)) {
        search.was_cut = false;
        search_from(&search, (struct slot){0}, budget, 0);
    }
}
