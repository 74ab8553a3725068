/* How mario is judged: its known mistakes, its plain solutions and its limits. */
#include "puzzles/testing.h"
#include "embedded.h"
#include "puzzles/mario/mario.h"

#include "puzzles/mario/plain/right.h"

#include "puzzles/mario/plain/exhaustive.h"
#include "puzzles/mario/plain/forgetful.h"
#include "puzzles/mario/plain/greedy.h"
#include "puzzles/mario/plain/minus_one.h"
#include "puzzles/mario/plain/slips.h"

#include <string.h>

#define SLIP(slip) PLAIN_SLIPS(search_with_slips, embedded_puzzles_mario_plain_slips_h, slip, slip)
#define FORGETFUL(first, last) \
    PLAIN_SOLUTION(forgetful, embedded_puzzles_mario_plain_forgetful_h, first, last)

static const struct plain_solution mario_right =
    PLAIN_SOLUTION(right_answer, embedded_puzzles_mario_plain_right_h, 0, 0);
static const struct plain_solution mario_exhaustive =
    PLAIN_SOLUTION(exhaustive, embedded_puzzles_mario_plain_exhaustive_h, 0, 0);

/* One call for each sequence of actions, which a table can count. */
static double mario_exhaustive_calls(const struct plain *land) {
    double now[MOST_SPACES + 1], fed[MOST_SPACES + 1] = {0}, calls = 0;
    fed[land->options[START]] = 1;
    for (int eaten = 0; eaten < land->cols; eaten++) {
        memcpy(now, fed, sizeof now);
        memset(fed, 0, sizeof fed);
        for (int space = 0; space < land->cols; space++)
            for (int jumps = 0; jumps < 2; jumps++) {
                int end = now[space] > 0 ? action_end(land, space, eaten, jumps) : 0;
                if (!end)
                    continue;
                (holds_mushroom(land, end) ? fed : now)[end] += now[space];
                calls += now[space];
            }
    }
    return calls;
}

static const struct mistake mario_mistakes[] = {
    {"greedy",
     "Code with this mistake takes the action that looks best now, and settles for the first route "
     "that this gives. An advance to a mushroom or to a better take-off can pay later, so both "
     "actions must be tried.",
     PLAIN_SOLUTION(greedy, embedded_puzzles_mario_plain_greedy_h, ALWAYS_JUMPS,
                    BACKS_UP_WHEN_STUCK)},
    {"one-state-per-space",
     "Code with this mistake keeps one way of standing on each space, and forgets those with "
     "another jump length. What he can do next depends on J, so a state is the space and J "
     "together.",
     FORGETFUL(FIRST_VISIT_ADVANCE_FIRST, FEWEST_KEEP_LONGER)},
    {"longer-is-better",
     "Code with this mistake drops a way of standing on a space when it knows one with a longer "
     "jump. Jumps are exact, so the longer one can end on a spike or past the end where the "
     "shorter one lands safely.",
     FORGETFUL(LONGER_VISIT_ADVANCE_FIRST, LONGEST_OF_ALL)},
    {"jumps-up-to",
     "Code with this mistake lets a jump be any length up to J. A jump is exactly J spaces, and "
     "the only shorter move is an advance of one.",
     SLIP(JUMPS_UP_TO)},
    {"overshoots",
     "Code with this mistake counts a jump past the last space as arriving. Under these rules he "
     "must land exactly on the last space.",
     SLIP(MAY_OVERSHOOT), ADVICE("`--overshoot`", "overshoot switched on, under Edit")},
    {"starts-before",
     "Code with this mistake starts him just before the landscape, so getting onto it takes an "
     "action. Under these rules he starts on space 1.",
     SLIP(STARTS_BEFORE), ADVICE("`--start 0`", "a start of 0, under Edit")},
    {"eats-in-mid-air",
     "Code with this mistake lengthens the jump for mushrooms that he jumps over. Only a mushroom "
     "on which an action ends is eaten.",
     SLIP(EATS_IN_MID_AIR)},
    {"no-route-wins",
     "Code with this mistake marks a dead end with -1 and then takes the minimum, so a dead end "
     "beats every real route. Count one as infinity, and turn that into -1 only at the very end.",
     PLAIN_SOLUTION(minus_one_wins, embedded_puzzles_mario_plain_minus_one_h, 0, ALL_MINUS_ONE)},
    {0},
};

const struct testing mario_testing = {
    .puzzle = &gauntlet_mario,
    .statement = embedded_puzzles_mario_statement_md,
    .class_name = "Solution",
    .function_names = (const char *const[]){"minActions", "min_actions", NULL},
    .examples = (const char *const[]){"NMMNN", "NMNMSN", "NMNNNNN", "NMSN", "N", NULL},
    .limits = {.least_size = 1, .most_size = 500, .most_cell = SPIKE, .last_cell_is_zero = true},
    .edge_size = 1,
    .tiny_size = 7,
    .tiny_most_cell = SPIKE,
    .small_size = 18,
    .usual_size = 30,
    .shapes = mario_shapes,
    .mistakes = mario_mistakes,
    .right = &mario_right,
    .exhaustive = &mario_exhaustive,
    .exhaustive_calls = mario_exhaustive_calls,
};
