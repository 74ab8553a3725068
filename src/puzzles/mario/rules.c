#include "puzzles/mario/mario.h"

/* Far longer than any landscape, and small enough that J fits 64 bits after every mushroom. */
#define LARGEST_JUMP INT64_C(100000000000)

static bool validate(struct run *run, const gauntlet_instance *instance, struct square *fault) {
    struct landscape land = landscape_of(instance);
    if (land.start == 0 || on_space(&land, 1) != SPIKE)
        return true;
    *fault = (struct square){0, 0};
    return FAIL(run, GAUNTLET_BAD_INPUT,
                "he would start on a spike; " ADVICE(
                    "--start 0", "a start of 0") " starts him just before space 1");
}

static bool start(struct run *run, const gauntlet_instance *instance, struct walker *walker) {
    (void)run;
    struct landscape land = landscape_of(instance);
    *walker = (struct walker){.at.col = land.start - 1, .tally = land.jump};
    return true;
}

static bool move(const gauntlet_instance *instance, struct walker *walker, char letter,
                 struct sentence *why_not) {
    struct landscape land = landscape_of(instance);
    int64_t from = walker->at.col + 1, to = landing(&land, from, walker->tally, letter);
    if (from == land.length)
        return gauntlet_say(why_not, "he is already on the last space, %" PRId64, from);
    if (to > land.length)
        return gauntlet_say(
            why_not, "a jump of %" PRId64 " from space %" PRId64 " passes the last space, %" PRId64,
            walker->tally, from, land.length);
    if (!may_land(&land, to))
        return gauntlet_say(why_not, "%s from space %" PRId64 " ends on the spike at %" PRId64,
                            letter == 'A' ? "an advance" : "a jump", from, to);
    walker->at.col = to - 1;
    walker->tally += boost_at(&land, to);
    return true;
}

static int64_t score(const gauntlet_instance *instance, const struct walker *walker) {
    return walker->at.col == instance->grid.cols - 1 ? walker->moves : -1;
}

static bool appraise(const gauntlet_instance *instance, const struct walker *walker, int64_t best,
                     struct sentence *verdict) {
    if (score(instance, walker) < 0)
        return gauntlet_say(verdict, "it stops on space %" PRId64 " of %" PRId64 "%s",
                            walker->at.col + 1, instance->grid.cols,
                            best < 0 ? ", and no route reaches the end" : "");
    if (walker->moves > best)
        return gauntlet_say(
            verdict, "it takes %" PRId64 " actions, %" PRId64 " more than the best, %" PRId64,
            walker->moves, walker->moves - best, best);
    gauntlet_say(verdict, "it takes %" PRId64 " action%s", best, plural(best));
    return true;
}

const struct puzzle gauntlet_mario = {
    .name = "mario",
    .summary = "the fewest actions past the spikes, with a jump that mushrooms lengthen",
    .example = "14\nNMNMNSNMNSSSSN\n",
    .key = "landscape",
    .cell = "space",
    .alphabet = "NMS",
    .linear = true,
    .max_side = 10000000,
    .max_value = SPIKE,
    .options =
        {
            [MARIO_JUMP] = {"jump", "J", "the first jump length (default 2)", OPTION_NUMBER,
                            .least = 1, .most = LARGEST_JUMP, .fallback = 2, .synonyms = "J"},
            [MARIO_BOOST] = {"boost", "B", "what a mushroom adds to the jump (default 1)",
                             OPTION_NUMBER, .most = LARGEST_JUMP, .fallback = 1, .synonyms = "B"},
            [MARIO_START] = {"start", "0|1", "start on space 1 (default), or just before it",
                             OPTION_NUMBER, .most = 1, .fallback = 1},
            [MARIO_OVERSHOOT] = {"overshoot", NULL, "let a jump past the last space end on it",
                                 OPTION_SWITCH},
        },
    .moves = "AJ",
    .validate = validate,
    .start = start,
    .move = move,
    .score = score,
    .appraise = appraise,
    .solve = gauntlet_mario_solve,
};
