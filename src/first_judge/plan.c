#include "first_judge/plan.h"

#include "read/reader.h"

#include <stdlib.h>
#include <string.h>

void release_cases(struct cases *cases) {
    keep_first_cases(cases, 0);
    gauntlet_release(cases->items);
    *cases = (struct cases){0};
}

bool add_case(struct run *run, struct cases *cases, const gauntlet_instance *instance,
              const char *shape) {
    const struct grid *grid = &instance->grid;
    struct solution solution;
    if (!instance->puzzle->solve(run, instance, false, &solution) ||
        !RESERVE(run, cases->items, cases->count + 1))
        return false;
    gauntlet_disown(cases->items);
    uint64_t *words = NEW(run, uint64_t, grid->rows * grid->stride);
    if (!words)
        return false;
    gauntlet_disown(words);
    struct test_case *added = &cases->items[cases->count++];
    *added = (struct test_case){*instance, solution.answer, shape};
    added->instance.grid.words =
        memcpy(words, grid->words, (size_t)(grid->rows * grid->stride) * sizeof *words);
    return true;
}

static int64_t sum_of_cells(const struct grid *grid) {
    int64_t sum = 0;
    for (int64_t row = 0; row < grid->rows; row++)
        for (int64_t col = 0; col < grid->cols; col++)
            sum = min64(sum + grid_at(grid, row, col), INT64_MAX / 2);
    return sum;
}

int compare_instances(const gauntlet_instance *a, const gauntlet_instance *b) {
    int required = gauntlet_required_option(a->puzzle);
    int64_t difference =
        size_of(a) != size_of(b) ? size_of(a) - size_of(b) : a->grid.rows - b->grid.rows;
    if (!difference)
        difference = a->grid.cols - b->grid.cols;
    if (!difference)
        difference = sum_of_cells(&a->grid) - sum_of_cells(&b->grid);
    if (!difference && required >= 0)
        difference = a->settings.of[required].number - b->settings.of[required].number;
    for (int64_t i = 0; !difference && i < a->grid.rows * a->grid.cols; i++)
        difference = grid_at(&a->grid, i / a->grid.cols, i % a->grid.cols) -
                     grid_at(&b->grid, i / a->grid.cols, i % a->grid.cols);
    return (difference > 0) - (difference < 0);
}

static int compare_cases(const void *a, const void *b) {
    const struct test_case *first = a, *second = b;
    int order = compare_instances(&first->instance, &second->instance);
    return order ? order : strcmp(first->shape, second->shape);
}

void sort_cases(struct cases *cases) {
    if (cases->count)
        qsort(cases->items, (size_t)cases->count, sizeof *cases->items, compare_cases);
}

void keep_first_cases(struct cases *cases, int64_t count) {
    while (cases->count > count)
        release_instance(&cases->items[--cases->count].instance);
}

bool add_examples(struct run *run, const struct plan_options *options, struct cases *cases) {
    for (const char *const *text = options->testing->examples; *text; text++) {
        SCOPED_INSTANCE instance = {0};
        if (!gauntlet_read_text(run, options->testing->puzzle, &options->rules, *text, &instance) ||
            (size_of(&instance) <= options->most_size &&
             !add_case(run, cases, &instance, "example")))
            return false;
    }
    return true;
}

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

/* Every tiny instance, size by size, for as long as a whole size fits `most` cases. */
static bool add_tiny(struct run *run, const struct plan_options *options, int64_t most,
                     struct cases *cases) {
    const struct testing *testing = options->testing;
    for (int64_t size = testing->limits.least_size;
         size <= min64(testing->tiny_size, options->most_size); size++) {
        SCOPED_INSTANCE instance = {0};
        if (!new_instance(run, testing->puzzle, &options->rules, size, &instance))
            return false;
        int64_t before = cases->count;
        do {
            if (within_contest_limits(testing, &instance) &&
                !add_case(run, cases, &instance, "tiny"))
                return false;
        } while (next_tiny(testing, &instance));
        if (cases->count > most) {
            keep_first_cases(cases, before);
            break;
        }
    }
    return true;
}

/* The limits themselves, where arrays are one too short and "infinity" is a real value. */
static bool add_extremes(struct run *run, const struct plan_options *options, int64_t most,
                         struct cases *cases) {
    const struct contest_limits *limits = &options->testing->limits;
    const int64_t sizes[] = {limits->least_size, min64(limits->least_size + 1, options->most_size),
                             options->most_size};
    int required = gauntlet_required_option(options->testing->puzzle);
    for (int i = 0; i < 4 * (int)COUNT_OF(sizes) && cases->count < most;
         i += required < 0 ? 2 : 1) {
        SCOPED_INSTANCE instance = {0};
        if (!new_instance(run, options->testing->puzzle, &options->rules, sizes[i / 4], &instance))
            return false;
        struct grid *grid = &instance.grid;
        for (int64_t k = 1; k < grid->rows * grid->cols - limits->last_cell_is_zero; k++)
            grid_put(grid, k / grid->cols, k % grid->cols,
                     i & 2 ? limits->most_cell : limits->least_cell);
        if (required >= 0)
            instance.settings.of[required].number =
                i & 1 ? limits->least_required : limits->most_required;
        if (!add_case(run, cases, &instance, "extreme"))
            return false;
    }
    return true;
}

bool add_generated(struct run *run, const struct plan_options *options, const struct shape *shape,
                   int64_t size, int64_t index, struct cases *cases) {
    SCOPED_INSTANCE instance = {0};
    return generate_instance(run, options->testing, &options->rules, &shape, size, options->seed,
                             index, &instance) &&
           add_case(run, cases, &instance, shape->name);
}

/* Mostly small, where bugs show and cases are cheap; but every size can come up. */
static int64_t pick_size(const struct plan_options *options, struct random *random) {
    const struct testing *testing = options->testing;
    int64_t roll = random_between(random, 0, 99), most = options->most_size;
    int64_t small = min64(testing->small_size, most), middle = clamp64(most / 3, small, most);
    if (roll < 55)
        return random_between(random, min64(testing->tiny_size, small), small);
    if (roll < 85)
        return random_between(random, small, middle);
    return roll < 98 ? random_between(random, middle, most) : most;
}

bool make_plan(struct run *run, const struct plan_options *options, int64_t count,
               struct cases *plan) {
    const struct shape *shapes = options->testing->shapes;
    if (!add_examples(run, options, plan))
        return false;
    keep_first_cases(plan, count);
    int64_t kinds = 1;
    if (!add_tiny(run, options, count / 4, plan) || !add_extremes(run, options, count / 2, plan))
        return false;

    while (shapes[kinds].name)
        kinds++;
    struct random random = {options->seed};
    for (int64_t index = 0; plan->count < count; index++) {
        /* First each shape at full size; then by turns each shape, and the usual mix. */
        const struct shape *shape = index < kinds ? &shapes[index]
                                    : index % 2   ? &shapes[index / 2 % kinds]
                                                  : NULL;
        int64_t size = index < kinds ? options->most_size : pick_size(options, &random);
        if (!add_generated(run, options, shape, size, index, plan))
            return false;
    }
    sort_cases(plan);
    return true;
}

bool make_ladder(struct run *run, const struct plan_options *options, struct cases *ladder) {
    int64_t size =
        min64(max64(options->testing->small_size / 2, options->testing->limits.least_size),
              options->most_size);
    for (;; size = min64(size + max64(size / 4, 1), options->most_size)) {
        /* No short last step, whose time would say nothing. */
        if (size + size / 8 >= options->most_size)
            size = options->most_size;
        for (const struct shape *shape = options->testing->shapes; shape->name; shape++)
            if (shape->is_worst_case && !add_generated(run, options, shape, size, 0, ladder))
                return false;
        if (size == options->most_size)
            return true;
    }
}
