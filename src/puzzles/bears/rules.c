#include "puzzles/bears/bears.h"

/* The longest route then costs under 2^61, so sums and differences of totals fit 64 bits. */
#define LARGEST_NUMBER INT64_C(100000000000000)

static bool validate(struct run *run, const gauntlet_instance *instance, struct square *fault) {
    int64_t first = grid_at(&instance->grid, 0, 0);
    if (first == 0)
        return true;
    *fault = (struct square){0, 0};
    return FAIL(run, GAUNTLET_BAD_INPUT, "the top-left room must be 0, not %" PRId64, first);
}

static bool start(struct run *run, const gauntlet_instance *instance, struct walker *walker) {
    (void)run;
    *walker = (struct walker){.tally = food_of(instance)};
    return true;
}

static bool move(const gauntlet_instance *instance, struct walker *walker, char letter,
                 struct sentence *why_not) {
    struct square to = through_door(walker->at, letter);
    if (!grid_has(&instance->grid, to))
        return gauntlet_say(why_not, "there is no room %s %" PRId64 ",%" PRId64,
                            letter == 'D' ? "below" : "to the right of", walker->at.row + 1,
                            walker->at.col + 1);
    int64_t cost = grid_at(&instance->grid, to.row, to.col);
    if (cost > walker->tally)
        return gauntlet_say(why_not,
                            "the bear in room %" PRId64 ",%" PRId64 " eats %" PRId64
                            ", and he has only %" PRId64 " left",
                            to.row + 1, to.col + 1, cost, walker->tally);
    walker->at = to;
    walker->tally -= cost;
    return true;
}

static int64_t score(const gauntlet_instance *instance, const struct walker *walker) {
    return same_square(walker->at, last_room(&instance->grid)) ? walker->tally : -1;
}

static bool appraise(const gauntlet_instance *instance, const struct walker *walker, int64_t best,
                     struct sentence *verdict) {
    if (score(instance, walker) < 0)
        return gauntlet_say(
            verdict, "it stops in room %" PRId64 ",%" PRId64 ", short of the last%s",
            walker->at.row + 1, walker->at.col + 1, best < 0 ? ", which no route reaches" : " one");
    if (walker->tally > best)
        return gauntlet_say(verdict,
                            "it leaves %" PRId64 " food, %" PRId64 " more than the best, %" PRId64,
                            walker->tally, walker->tally - best, best);
    gauntlet_say(verdict, "it leaves %" PRId64 " food", best);
    return true;
}

const struct puzzle gauntlet_bears = {
    .name = "bears",
    .summary = "the least food left after crossing a grid of hungry bears",
    .example = "3 12\n0 2 5\n1 1 3\n2 1 1\n",
    .key = "grid",
    .cell = "room",
    .max_side = 10000,
    .max_value = LARGEST_NUMBER,
    .options =
        {
            [BEARS_FOOD] = {"food", "N", "what he starts with", OPTION_NUMBER,
                            .most = LARGEST_NUMBER, .of_instance = true, .required = true},
        },
    .moves = "RD",
    .validate = validate,
    .start = start,
    .move = move,
    .score = score,
    .appraise = appraise,
    .solve = gauntlet_bears_solve,
};
