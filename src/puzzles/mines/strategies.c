#include "puzzles/mines/teaching.h"

#include "puzzles/instance.h"

#include <stdlib.h>

/* ---- The soldier, as the statement tells it ---- */

bool detector_beeps(const struct grid *layout, struct square from, enum direction direction,
                    struct square *mine) {
    for (*mine = step(from, direction); grid_has(layout, *mine); *mine = step(*mine, direction))
        if (grid_at(layout, mine->row, mine->col) == MINE)
            return true;
    return false;
}

struct soldier {
    struct run *run;
    const gauntlet_instance *instance;
    struct square at;
    int32_t *known; /* for each square: one more than the steps that he has needed for it, or 0 */
    char *way_back, *walked;
    int64_t depth, walked_count, seen;
};

static int32_t *known_at(const struct soldier *soldier, struct square at) {
    return &soldier->known[at.row * soldier->instance->grid.cols + at.col];
}

/* With a goal, a known square is worth another visit if this way to it is shorter. */
static bool is_worth_a_step(struct soldier *soldier, enum direction direction) {
    const struct grid *layout = &soldier->instance->grid;
    struct square to = step(soldier->at, direction), mine;
    count_reads(soldier->run, 1);
    if (!grid_has(layout, to) ||
        (*known_at(soldier, to) &&
         !(has_goal(soldier->instance) && soldier->depth + 2 < *known_at(soldier, to))))
        return false;
    bool beeps = detector_beeps(layout, soldier->at, direction, &mine);
    int64_t passed = llabs(mine.row - to.row + mine.col - to.col);
    count_reads(soldier->run, passed + beeps);
    return spend(soldier->run, passed / 8) && !beeps;
}

static bool walk(struct soldier *soldier, enum direction direction) {
    soldier->at = step(soldier->at, direction);
    if (has_goal(soldier->instance))
        return true;
    if (!RESERVE(soldier->run, soldier->walked, soldier->walked_count + 1))
        return false;
    soldier->walked[soldier->walked_count++] = move_letter(direction);
    return true;
}

static bool stand(struct soldier *soldier, struct solution *best, bool with_route) {
    const gauntlet_instance *instance = soldier->instance;
    soldier->seen += !*known_at(soldier, soldier->at);
    *known_at(soldier, soldier->at) = (int32_t)soldier->depth + 1;
    if (!enter(soldier->run, soldier->at, soldier->seen))
        return false;
    if (has_goal(instance) && same_square(soldier->at, goal_square(instance))) {
        gauntlet_release(best->route);
        *best = (struct solution){
            soldier->depth,
            with_route ? copy_route(soldier->run, soldier->way_back, soldier->depth) : NULL};
        tell(soldier->run, FOUND_BEST, soldier->at, best->answer);
    }
    return run_ok(soldier->run);
}

static void explore(struct soldier *soldier, struct solution *best, bool with_route) {
    for (enum direction direction = 0; run_ok(soldier->run);) {
        if (direction < DIRECTIONS && !is_worth_a_step(soldier, direction)) {
            direction++;
        } else if (direction < DIRECTIONS) {
            soldier->way_back[soldier->depth++] = move_letter(direction);
            direction =
                walk(soldier, direction) && stand(soldier, best, with_route) ? 0 : DIRECTIONS;
        } else if (soldier->depth > 0) {
            tell(soldier->run, BACKED_OUT, soldier->at, soldier->seen);
            direction = direction_of(soldier->way_back[--soldier->depth]);
            walk(soldier, opposite(direction++));
        } else {
            return;
        }
    }
}

static bool soldier(struct run *run, const gauntlet_instance *instance, bool with_route,
                    struct solution *solution) {
    int64_t area = instance->grid.rows * instance->grid.cols;
    SCOPED int32_t *known = NEW(run, int32_t, area);
    SCOPED char *way_back = NEW(run, char, area);
    struct soldier soldier = {run, instance, start_square(instance), known, way_back};
    *solution = (struct solution){-1};
    if (run_ok(run) && stand(&soldier, solution, with_route))
        explore(&soldier, solution, with_route);
    if (run_ok(run) && !has_goal(instance))
        *solution = (struct solution){
            soldier.seen,
            with_route ? copy_route(run, soldier.walked, soldier.walked_count) : NULL};
    gauntlet_release(soldier.walked);
    if (!run_ok(run))
        release_solution(solution);
    return run_ok(run);
}

/* ---- Flood fill, knowing each line's outermost mines ---- */

static bool may_go(const struct field *field, struct square from, enum direction direction,
                   const struct grid *stood) {
    struct square to = step(from, direction);
    return may_step(field, from, direction) ||
           (stood && grid_has(stood, to) && grid_at(stood, to.row, to.col) & STOOD);
}

int32_t *flood_field(struct run *run, const struct field *field, struct square from,
                     const struct grid *stood) {
    SCOPED int32_t *queue = NEW(run, int32_t, field->rows * field->cols);
    int32_t *steps = queue ? NEW(run, int32_t, field->rows * field->cols) : NULL;
    if (!steps)
        return NULL;
    queue[0] = (int32_t)(from.row * field->cols + from.col);
    steps[queue[0]] = 1;
    for (int64_t next = 0, count = 1; next < count; next++) {
        struct square at = {queue[next] / field->cols, queue[next] % field->cols};
        if (!enter(run, at, next + 1)) {
            gauntlet_release(steps);
            return NULL;
        }
        tell(run, FILLED, at, steps[queue[next]] - 1);
        count_reads(run, DIRECTIONS);
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            int64_t to = step(at, direction).row * field->cols + step(at, direction).col;
            if (may_go(field, at, direction, stood) && !steps[to]) {
                steps[to] = steps[queue[next]] + 1;
                queue[count++] = (int32_t)to;
            }
        }
    }
    return steps;
}

enum direction last_step_to(const struct field *field, const int32_t *steps, struct square at,
                            const struct grid *stood) {
    enum direction direction = 0;
    for (; direction < DIRECTIONS - 1; direction++) {
        struct square from = step(at, opposite(direction));
        if (depth_from(field, at, opposite(direction)) > 0 &&
            may_go(field, from, direction, stood) &&
            steps[from.row * field->cols + from.col] + 1 == steps[at.row * field->cols + at.col])
            break;
    }
    return direction;
}

static bool flood(struct run *run, const gauntlet_instance *instance, bool with_route,
                  struct solution *solution) {
    SCOPED_FIELD field = {0};
    SCOPED int32_t *steps = gauntlet_mines_survey(run, &instance->grid, &field)
                                ? flood_field(run, &field, start_square(instance), NULL)
                                : NULL;
    *solution = (struct solution){0};
    if (!steps)
        return false;
    if (!has_goal(instance)) {
        for (int64_t i = 0; i < field.rows * field.cols; i++)
            solution->answer += steps[i] > 0;
        solution->route = with_route ? gauntlet_mines_tour(run, instance, solution->answer) : NULL;
        return run_ok(run);
    }
    struct square at = goal_square(instance);
    solution->answer = steps[at.row * field.cols + at.col] - 1;
    solution->route =
        with_route && solution->answer >= 0 ? NEW(run, char, solution->answer + 1) : NULL;
    for (int64_t i = solution->answer - 1; solution->route && i >= 0; i--) {
        enum direction direction = last_step_to(&field, steps, at, NULL);
        solution->route[i] = move_letter(direction);
        at = step(at, opposite(direction));
    }
    return run_ok(run);
}

const struct strategy mines_strategies[] = {
    {"soldier", "walks, aims the detector along the line, and backtracks", soldier,
     .visit = "a step forward",
     .saving = "prepares nothing, and reads only the lines that he aims along",
     .cost = "scans along the line again before each step, one square at a time"},
    {"flood", "flood fill, knowing the outermost mines of each row and column", flood,
     .visit = "a square taken from the queue",
     .saving = "knows each line's outermost mines, so it needs one read for each direction",
     .cost = "first reads the whole field, and then takes its squares one at a time",
     .entries = "the fewest steps to each square"},
    {"fast", "the default solver, which grows whole runs of squares from the edges",
     gauntlet_mines_solve, .visit = "a square in a run, along its row or its column",
     .saving = "takes in many squares with each read",
     .cost = "first reads the whole field, however little of it can be reached"},
    {0},
};
