/* How bears is judged: its known mistakes, its plain solutions and its limits. */
#include "puzzles/testing.h"
#include "embedded.h"

#include "puzzles/bears/plain/right.h"

#include "puzzles/bears/plain/exhaustive.h"
#include "puzzles/bears/plain/forgetful.h"
#include "puzzles/bears/plain/greedy.h"
#include "puzzles/bears/plain/hasty.h"
#include "puzzles/bears/plain/slips.h"

#define SLIPS(first, last) \
    PLAIN_SLIPS(table_with_slips, embedded_puzzles_bears_plain_slips_h, first, last)

static const struct plain_solution bears_right =
    PLAIN_SOLUTION(right_answer, embedded_puzzles_bears_plain_right_h, 0, 0);
static const struct plain_solution bears_exhaustive =
    PLAIN_SOLUTION(exhaustive, embedded_puzzles_bears_plain_exhaustive_h, 0, 0);

static const struct mistake bears_mistakes[] = {
    /* First, since it is also the edge_mistake. */
    {"single-room",
     "Code with this mistake fails on a grid of one room. There the trainer has arrived before he "
     "moves, so all the food is left.",
     SLIPS(ONE_ROOM_HAS_NO_ROUTE, ONE_ROOM_LEAVES_NOTHING)},
    {"greedy",
     "Code with this mistake chooses each door by looking only at the next room, and never goes "
     "back. The best door depends on the whole route, so keep every amount of food that is "
     "possible in each room.",
     PLAIN_SOLUTION(greedy, embedded_puzzles_bears_plain_greedy_h, 0, ALL_GREEDY)},
    {"cheapest-route",
     "Code with this mistake finds the route that costs least, which leaves the most food. The "
     "question asks for the least food left, which takes the dearest route that he can pay for.",
     SLIPS(CHEAPEST_ROUTE, CHEAPEST_ROUTE)},
    {"skips-last-room",
     "Code with this mistake stops on reaching the last room, before paying for it. The bear in "
     "that room eats like any other.",
     SLIPS(LAST_ROOM_IS_FREE, LAST_ROOM_IS_ONLY_CHECKED)},
    {"owes-food",
     "Code with this mistake lets routes that cost more than the food decide the answer. He may "
     "never owe food, so drop a route as soon as it would go below 0, and answer -1 only if none "
     "is left.",
     SLIPS(OWES_ANY_AMOUNT, OWES_AND_DROPS_THE_SIGN)},
    {"needs-leftover",
     "Code with this mistake treats arriving with no food as a failure. Leaving exactly 0 is "
     "allowed, and is the best answer there can be.",
     SLIPS(NEEDS_ONE_LEFT, ZERO_MEANS_NO_ROUTE)},
    {"one-state-per-room",
     "Code with this mistake keeps one result for each room, however much food is left there. What "
     "a route can still pay for depends on that food, so a state is the room and the food "
     "together.",
     PLAIN_SOLUTION(one_state_for_each_room, embedded_puzzles_bears_plain_forgetful_h, 0,
                    PICKS_BEFORE_PAYING)},
    {"first-arrival",
     "Code with this mistake returns as soon as its search gets to the last room. No order of "
     "searching makes the first arrival the best one here, so go on, and keep the least food of "
     "all the arrivals.",
     PLAIN_SOLUTION(first_arrival, embedded_puzzles_bears_plain_hasty_h, RIGHT_BEFORE_DOWN,
                    LEAST_FOOD_AND_EACH_ROOM_QUEUED_ONCE)},
    {"no-route-wins",
     "Code with this mistake takes a minimum in which a route that fails counts as -1, or as its "
     "debt, so one failure beats every real route. Leave those routes out, and answer -1 only if "
     "none is left.",
     SLIPS(ANY_WALL_MEANS_NO_ROUTE, ANY_DEBT_MEANS_NO_ROUTE)},
    {0},
};

const struct testing bears_testing = {
    .puzzle = &gauntlet_bears,
    .statement = embedded_puzzles_bears_statement_md,
    .class_name = "Solution",
    .function_names = (const char *const[]){"answer", "solution", "remains", NULL},
    .examples = (const char *const[]){"3 7\n0 2 5\n1 1 3\n2 1 1", "3 12\n0 2 5\n1 1 3\n2 1 1",
                                      "3 3\n0 2 5\n1 1 3\n2 1 1", NULL},
    .limits = {.least_size = 1,
               .most_size = 20,
               .least_cell = 1,
               .most_cell = 10,
               .least_required = 1,
               .most_required = 200},
    .edge_size = 1,
    .tiny_size = 2,
    .tiny_most_cell = 3,
    .tiny_most_required = 7,
    .small_size = 6,
    .usual_size = 6,
    .shapes = bears_shapes,
    .mistakes = bears_mistakes,
    .edge_mistake = &bears_mistakes[0],
    .right = &bears_right,
    .exhaustive = &bears_exhaustive,
};
