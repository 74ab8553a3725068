#include "puzzles/mines/mines.h"

static bool validate(struct run *run, const gauntlet_instance *instance, struct square *fault) {
    struct square from = start_square(instance);
    if (grid_at(&instance->grid, from.row, from.col) == CLEAR)
        return true;
    *fault = from;
    return FAIL(run, GAUNTLET_BAD_INPUT,
                "the soldier would start on a mine, at %" PRId64
                ",%" PRId64 ADVICE("; --from ROW,COL starts him elsewhere", ""),
                from.row + 1, from.col + 1);
}

static void note_in_trail(struct walker *walker, struct square square, int64_t flags) {
    struct grid *trail = &walker->trail;
    grid_put(trail, square.row, square.col, grid_at(trail, square.row, square.col) | flags);
}

static bool start(struct run *run, const gauntlet_instance *instance, struct walker *walker) {
    *walker = (struct walker){.at = start_square(instance), .tally = 1};
    if (!gauntlet_grid_new(run, &walker->trail, instance->grid.rows, instance->grid.cols, STOOD))
        return false;
    note_in_trail(walker, walker->at, STOOD);
    return true;
}

/* The first mine that way, found without looking past a square that is known to be silent. */
static bool hears_mine(const struct grid *layout, struct walker *walker, enum direction direction,
                       struct square *mine) {
    int64_t silent = 1 << direction;
    struct square end = walker->at;
    for (; grid_has(layout, end); end = step(end, direction)) {
        *mine = end;
        if (grid_at(layout, end.row, end.col) == MINE)
            return true;
        if (grid_at(&walker->trail, end.row, end.col) & silent)
            break;
    }
    for (struct square at = walker->at; !same_square(at, end); at = step(at, direction))
        note_in_trail(walker, at, silent);
    return false;
}

static bool move(const gauntlet_instance *instance, struct walker *walker, char letter,
                 struct sentence *why_not) {
    enum direction direction = direction_of(letter);
    struct square from = walker->at, to = step(from, direction), mine = {0};
    if (!grid_has(&instance->grid, to))
        return gauntlet_say(why_not, "a step %s from %" PRId64 ",%" PRId64 " leaves the field",
                            direction_name(direction), from.row + 1, from.col + 1);
    if (!(grid_at(&walker->trail, to.row, to.col) & STOOD)) {
        if (hears_mine(&instance->grid, walker, direction, &mine))
            return gauntlet_say(why_not,
                                "aimed %s from %" PRId64 ",%" PRId64
                                ", the detector beeps for the mine at %" PRId64 ",%" PRId64,
                                direction_name(direction), from.row + 1, from.col + 1, mine.row + 1,
                                mine.col + 1);
        note_in_trail(walker, to, STOOD);
        walker->tally++;
    }
    walker->at = to;
    return true;
}

static int64_t score(const gauntlet_instance *instance, const struct walker *walker) {
    if (!has_goal(instance))
        return walker->tally;
    return same_square(walker->at, goal_square(instance)) ? walker->moves : -1;
}

static bool appraise_tour(const struct walker *walker, int64_t best, struct sentence *verdict) {
    if (walker->tally < best)
        return gauntlet_say(verdict,
                            "it visits %" PRId64 " of the %" PRId64 " squares that he can reach",
                            walker->tally, best);
    if (walker->moves > 2 * (best - 1))
        return gauntlet_say(verdict,
                            "it visits all %" PRId64 " squares, but in %" PRId64
                            " steps where %" PRId64 " are allowed",
                            best, walker->moves, 2 * (best - 1));
    gauntlet_say(verdict, "it visits every square that he can reach, %" PRId64 " in all", best);
    return true;
}

static bool appraise(const gauntlet_instance *instance, const struct walker *walker, int64_t best,
                     struct sentence *verdict) {
    if (!has_goal(instance))
        return appraise_tour(walker, best, verdict);
    struct square goal = goal_square(instance);
    if (score(instance, walker) < 0)
        return gauntlet_say(verdict,
                            "it ends at %" PRId64 ",%" PRId64 ", not at %" PRId64 ",%" PRId64 "%s",
                            walker->at.row + 1, walker->at.col + 1, goal.row + 1, goal.col + 1,
                            best < 0 ? ", which no route reaches" : "");
    if (walker->moves > best)
        return gauntlet_say(verdict,
                            "it takes %" PRId64 " steps, %" PRId64 " more than the best, %" PRId64,
                            walker->moves, walker->moves - best, best);
    gauntlet_say(verdict, "it takes %" PRId64 " step%s", best, plural(best));
    return true;
}

const struct puzzle gauntlet_mines = {
    .name = "mines",
    .summary = "how many squares a soldier with a directional mine detector can reach",
    .example = "5\n-----\n--M-M\n-----\n-M---\n---M-\n",
    .key = "layout",
    .cell = "square",
    .alphabet = "-M",
    .aliases = ".*",
    .max_side = 32768,
    .max_value = MINE,
    .options =
        {
            [MINES_FROM] = {"from", "ROW,COL", "where the soldier starts (default 1,1)",
                            OPTION_SQUARE, .of_instance = true,
                            .synonyms = "start source src origin"},
            [MINES_TO] = {"to", "ROW,COL", "answer with the fewest steps to this square",
                          OPTION_SQUARE, .of_instance = true,
                          .synonyms = "end goal target destination dest dst"},
        },
    .moves = "NSEW",
    .validate = validate,
    .start = start,
    .move = move,
    .score = score,
    .appraise = appraise,
    .solve = gauntlet_mines_solve,
};
