/* Large cases beside the ladders. Each is aimed at one kind of bug, which a smaller case hides. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"

#include <string.h>

static const struct known_mistake crowded_map = {
    "hash-collisions",
    "It is too slow on numbers that were chosen to collide in g++'s unordered_map and "
    "unordered_set, as in a hack on Codeforces. A site's fixed tests may have no such case. If it "
    "keeps them in such a table, use map or set, or give the table a hash with a random seed."};

static const struct known_mistake crowded_dict = {
    "hash-collisions",
    "It is too slow on numbers that were chosen to collide in Python's dict and Counter, as in a "
    "hack on Codeforces. A site's fixed tests may have no such case. If it keeps them in such a "
    "table, make the keys strings, or XOR each key with the same random number."};

static const struct large_shape {
    const char *name;
    int64_t most_size;
    int64_t cells; /* it comes again until its cases have had this many */
    const struct known_mistake *mistake;
} large_shapes[] = {
    {"least-constant", INT64_MAX},
    {"large-mountain", INT64_MAX},
    {CROWDED_MAP, INT64_MAX, .mistake = &crowded_map},
    {CROWDED_DICT, INT64_MAX, .mistake = &crowded_dict},
    {"tiny-values", INT64_MAX, 2500},
    {"maze", 100, 10000},
    {"thue-morse", 3072, 60000},
};

const struct known_mistake *mistake_of_shape(const char *shape) {
    for (size_t i = 0; shape && i < COUNT_OF(large_shapes); i++)
        if (strcmp(large_shapes[i].name, shape) == 0)
            return large_shapes[i].mistake;
    return NULL;
}

/* Only in a contest may an opponent choose the keys. The problem's own code may use the same hash
 * table, so it is never shown such a case, and must not be needed to say that one is valid. */
static bool allows_hack(const struct problem *problem, const struct known_mistake *hack) {
    /* A dict is how anybody counts in Python, and only the sites whose inputs hold several cases
     * are known for attacking it. */
    return problem->is_contest && !problem->has_validator && !problem->methods->keeps_promises &&
           (hack != &crowded_dict || problem->each);
}

static void offer_large_shape(struct schedule *schedule, const struct large_shape *shape,
                              int64_t times) {
    enum { MOST_CELLS = 250000 };
    const struct problem *problem = schedule->problem;
    struct cases *plan = schedule->plan;
    int64_t size = size_within(&problem->signature, problem->limits,
                               min64(shape->most_size, schedule->sizes.most), NULL, MOST_CELLS);
    int64_t cells = schedule->cells, first = plan->count;
    while (times-- > 0 && schedule->cells - cells <= shape->cells)
        offer_shaped(schedule, shape->name, size);
    if (shape->mistake && plan->count > first)
        plan->items[first].state = BEYOND_REACH;
    schedule->cells = cells; /* Like the other largest cases, these take no room from small ones. */
}

void offer_large_shapes(const struct constraints *constraints, struct schedule *schedule,
                        int64_t count) {
    int64_t times = 2 + (count - schedule->plan->count) / 64;
    for (size_t i = 0; i < COUNT_OF(large_shapes); i++) {
        const struct large_shape *shape = &large_shapes[i];
        if (shape_suits(constraints, choose_shape(constraints, NULL, shape->name)) &&
            (!shape->mistake || allows_hack(schedule->problem, shape->mistake)))
            offer_large_shape(schedule, shape,
                              min64(shape->cells ? times : 1, count - schedule->plan->count));
    }
}
