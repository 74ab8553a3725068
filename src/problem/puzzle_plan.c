/* The cases that a solution of a puzzle is tried on. All are within the contest limits. */
#include "problem/puzzle.h"

struct planner {
    const struct puzzle_problem *puzzle;
    const struct testing *testing;
    const struct plan_options *options;
    struct arena *arena;
    struct cases *plan;
    struct run run;

    int required;      /* the option's index, or -1 */
    bool *is_covered;  /* for each value of that option, from the least */
    int64_t uncovered; /* how many are not */
};

static bool has_room(const struct planner *planner) {
    return planner->plan->count < planner->options->count && run_ok(&planner->run);
}

static void add_case(struct planner *planner, struct value arguments, const char *shape) {
    ARENA_PUSH(planner->arena, planner->plan) = (struct test_case){arguments, .shape = shape};
}

static void add_instance(struct planner *planner, const gauntlet_instance *instance,
                         const char *shape) {
    add_case(planner, arguments_of(planner->arena, instance), shape);
}

/* Counts through the free cells and the required option. False once they have all gone round. */
static bool next_tiny(const struct planner *planner, gauntlet_instance *instance) {
    const struct testing *testing = planner->testing;
    const struct contest_limits *limits = &testing->limits;
    struct grid *grid = &instance->grid;
    if (planner->required >= 0) {
        if (instance->settings.of[planner->required].number++ < testing->tiny_most_required)
            return true;
        instance->settings.of[planner->required].number = limits->least_required;
    }
    for (int64_t i = 1; i < grid->rows * grid->cols - limits->last_cell_is_zero; i++) {
        int64_t row = i / grid->cols, col = i % grid->cols, cell = grid_at(grid, row, col);
        grid_put(grid, row, col, cell < testing->tiny_most_cell ? cell + 1 : limits->least_cell);
        if (cell < testing->tiny_most_cell)
            return true;
    }
    return false;
}

/* Adds every tiny instance, size by size, for as long as a whole size leaves at most `most` cases.
 */
static void add_tiny(struct planner *planner, int64_t most) {
    const struct testing *testing = planner->testing;
    for (int64_t size = testing->limits.least_size;
         size <= min64(testing->tiny_size, planner->options->most_size); size++) {
        SCOPED_INSTANCE instance = {0};
        if (!new_instance(&planner->run, testing->puzzle, &planner->puzzle->rules, size, &instance))
            return;
        int64_t before = planner->plan->count;
        do {
            if (within_contest_limits(testing, &instance))
                add_instance(planner, &instance, "tiny");
        } while (planner->plan->count <= most && next_tiny(planner, &instance));
        if (planner->plan->count > most) {
            planner->plan->count = before;
            return;
        }
    }
}

/* Adds the limits themselves, where arrays are one too short and "infinity" is a real value. */
static void add_extremes(struct planner *planner, int64_t most) {
    const struct contest_limits *limits = &planner->testing->limits;
    const int64_t most_size = planner->options->most_size;
    const int64_t sizes[] = {limits->least_size, min64(limits->least_size + 1, most_size),
                             most_size};
    for (int i = 0; i < 4 * (int)COUNT_OF(sizes) && planner->plan->count < most;
         i += planner->required < 0 ? 2 : 1) {
        SCOPED_INSTANCE instance = {0};
        if (!new_instance(&planner->run, planner->testing->puzzle, &planner->puzzle->rules,
                          sizes[i / 4], &instance))
            return;
        struct grid *grid = &instance.grid;
        for (int64_t k = 1; k < grid->rows * grid->cols - limits->last_cell_is_zero; k++)
            grid_put(grid, k / grid->cols, k % grid->cols,
                     i & 2 ? limits->most_cell : limits->least_cell);
        if (planner->required >= 0)
            instance.settings.of[planner->required].number =
                i & 1 ? limits->least_required : limits->most_required;
        add_instance(planner, &instance, "extreme");
    }
}

static void add_generated(struct planner *planner, const struct shape *shape, int64_t size) {
    SCOPED_INSTANCE instance = {0};
    if (generate_instance(&planner->run, planner->testing, &planner->puzzle->rules, &shape, size,
                          planner->options->seed, planner->plan->count, &instance))
        add_instance(planner, &instance, shape->name);
}

/* A special case does not count, since a solution may treat it apart. */
static void note_coverage(struct planner *planner, struct value arguments) {
    const struct problem *problem = &planner->puzzle->problem;
    if (!planner->uncovered || case_size(problem, arguments) <= problem->edge_size)
        return;
    bool *is_covered = &planner->is_covered[arguments.items[0].integer - problem->domains[0].least];
    planner->uncovered -= !*is_covered;
    *is_covered = true;
}

/* Sizes are mostly small, where bugs show and cases are cheap. Each band is gone through in a
 * stride that visits all of its sizes before any comes again. */
static void add_shapes(struct planner *planner) {
    enum { PRIME_STRIDE = 7919 };
    const struct testing *testing = planner->testing;
    int64_t most = planner->options->most_size, small = min64(testing->small_size, most),
            middle = clamp64(most / 3, small, most), shapes = 1;
    struct {
        int64_t percent, least, most, taken;
    } bands[] = {{55, min64(testing->tiny_size, small), small},
                 {30, small, middle},
                 {13, middle, most},
                 {2, most, most}};
    while (testing->shapes[shapes].name)
        shapes++;

    struct random random = {planner->options->seed};
    for (int64_t i = 0; has_room(planner); i++) {
        if (i >= shapes && planner->plan->count + planner->uncovered >= planner->options->count)
            return;
        int band = 0;
        for (int64_t roll = random_between(&random, 0, 99); roll >= bands[band].percent; band++)
            roll -= bands[band].percent;
        int64_t span = bands[band].most - bands[band].least + 1;
        /* First comes each shape at full size; then by turns each shape, and the usual mix. */
        if (i < shapes)
            add_generated(planner, &testing->shapes[i], most);
        else
            add_generated(planner, i % 2 ? &testing->shapes[i / 2 % shapes] : NULL,
                          bands[band].least + bands[band].taken++ * PRIME_STRIDE % span);
        note_coverage(planner, planner->plan->items[planner->plan->count - 1].arguments);
    }
}

/* Gives each value of the required option that has had no case one, of a size that suits it. */
static void add_uncovered(struct planner *planner) {
    const struct problem *problem = &planner->puzzle->problem;
    int64_t most = planner->options->most_size, least = min64(problem->edge_size + 1, most);
    for (int64_t i = 0; i < problem->swept_values && has_room(planner); i++) {
        if (planner->is_covered[i])
            continue;
        add_generated(planner, NULL, least + (most - least) * i / problem->swept_values);
        planner->plan->items[planner->plan->count - 1].arguments.items[0].integer =
            problem->domains[0].least + i;
    }
}

void plan_puzzle(const struct problem *problem, struct arena *arena,
                 const struct plan_options *options, struct cases *plan) {
    const struct puzzle_problem *puzzle = puzzle_of(problem);
    struct planner planner = {puzzle, puzzle->testing, options, arena, plan, new_run()};
    planner.required = gauntlet_required_option(puzzle->testing->puzzle);
    planner.is_covered = ARENA_NEW(arena, bool, problem->swept_values);
    planner.uncovered = problem->swept_values < options->count ? problem->swept_values : 0;

    int64_t spare = options->count - planner.uncovered;
    add_tiny(&planner, spare / 4);
    add_extremes(&planner, spare / 2);
    add_shapes(&planner);
    add_uncovered(&planner);
}

bool make_puzzle_case(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    const struct puzzle_problem *puzzle = puzzle_of(problem);
    const struct shape *found = shape ? find_shape(puzzle->testing, shape) : NULL;
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    if (!generate_instance(&run, puzzle->testing, &puzzle->rules, &found, size, seed, index,
                           &instance))
        return false;
    *arguments = arguments_of(arena, &instance);
    return true;
}
