/* Making a puzzle's cases. All are within the contest limits. */
#include "problem/cases/schedule.h"
#include "problem/puzzle.h"

/* Counts through the free cells and the required option. False once they have all gone round. */
static bool next_tiny(const struct testing *testing, gauntlet_instance *instance) {
    const struct contest_limits *limits = &testing->limits;
    struct grid *grid = &instance->grid;
    int required = gauntlet_required_option(testing->puzzle);
    if (required >= 0) {
        if (instance->settings.of[required].number++ < testing->tiny_most_required)
            return true;
        instance->settings.of[required].number = limits->least_required;
    }
    for (int64_t i = 1; i < grid->rows * grid->cols - limits->last_cell_is_zero; i++) {
        int64_t row = i / grid->cols, col = i % grid->cols, cell = grid_at(grid, row, col);
        grid_put(grid, row, col, cell < testing->tiny_most_cell ? cell + 1 : limits->least_cell);
        if (cell < testing->tiny_most_cell)
            return true;
    }
    return false;
}

void offer_tiny_instances(const struct problem *problem, struct schedule *schedule, int64_t count) {
    const struct puzzle_problem *puzzle = puzzle_of(problem);
    const struct testing *testing = puzzle->testing;
    struct run run = new_run();
    for (int64_t size = problem->least_size; size <= testing->tiny_size; size++) {
        SCOPED_INSTANCE instance = {0};
        for (bool has_more = new_instance(&run, testing->puzzle, &puzzle->rules, size, &instance);
             has_more && schedule->plan->count < count; has_more = next_tiny(testing, &instance)) {
            SCOPED_ARENA scratch = {0};
            if (within_contest_limits(testing, &instance))
                offer_case(schedule, arguments_of(&scratch, &instance), "tiny");
        }
    }
}

struct cases cases_at_limits(const struct problem *problem, struct arena *arena,
                             int64_t most_size) {
    const struct puzzle_problem *puzzle = puzzle_of(problem);
    const struct testing *testing = puzzle->testing;
    const struct contest_limits *limits = &testing->limits;
    const int64_t sizes[] = {limits->least_size, limits->least_size + 1, most_size};
    int required = gauntlet_required_option(testing->puzzle);
    struct run run = new_run();
    struct cases cases = {0};
    for (int i = 0; i < 4 * (int)COUNT_OF(sizes); i++) {
        SCOPED_INSTANCE instance = {0};
        if (!new_instance(&run, testing->puzzle, &puzzle->rules, sizes[i / 4], &instance))
            break;
        struct grid *grid = &instance.grid;
        for (int64_t k = 1; k < grid->rows * grid->cols - limits->last_cell_is_zero; k++)
            grid_put(grid, k / grid->cols, k % grid->cols,
                     i & 2 ? limits->most_cell : limits->least_cell);
        if (required >= 0)
            instance.settings.of[required].number =
                i & 1 ? limits->least_required : limits->most_required;
        ARENA_PUSH(arena, &cases) =
            (struct test_case){arguments_of(arena, &instance), .shape = "extreme"};
    }
    return cases;
}

/* First come the limits themselves, and then each shape at full size. */
void offer_extreme_instances(const struct problem *problem, struct schedule *schedule,
                             int64_t count) {
    SCOPED_ARENA scratch = {0};
    struct cases limits = cases_at_limits(problem, &scratch, schedule->sizes.most);
    for (int64_t i = 0; i < limits.count && schedule->plan->count < count; i++)
        offer_case(schedule, limits.items[i].arguments, limits.items[i].shape);
    for (const struct shape *shape = puzzle_of(problem)->testing->shapes; shape->name; shape++)
        offer_shaped(schedule, shape->name, schedule->sizes.most);
}

/* Half of the cases have any shape, each as likely as the next, and half the puzzle's usual mix. */
bool draw_puzzle_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test) {
    const struct puzzle_problem *puzzle = puzzle_of(problem);
    const struct shape *shapes = puzzle->testing->shapes, *shape = NULL;
    int64_t count = 1;
    while (shapes[count].name)
        count++;
    if (request.shape)
        shape = find_shape(puzzle->testing, request.shape);
    else if (random_chance(random, 50))
        shape = &shapes[random_between(random, 0, count - 1)];

    const struct pin *pin = request.pin;
    bool pins_size = pin && pin->argument == problem->signature.count - 1;
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    if (!generate_instance(&run, puzzle->testing, &puzzle->rules, &shape,
                           pins_size ? pin->value : request.size, random_bits(random), 0,
                           &instance))
        return false;
    *test = (struct test_case){arguments_of(arena, &instance), .shape = shape->name};
    if (pin && !pins_size)
        test->arguments.items[pin->argument].integer = pin->value;
    return true;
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
