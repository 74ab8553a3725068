#include "first_judge/shrink.h"

#include "base/clock.h"
#include "system/signals.h"

#include <string.h>

struct shrinker {
    struct worker *worker;
    const struct testing *testing;
    struct run run;
    double deadline;
    struct failure best;
};

static const gauntlet_instance *current(const struct shrinker *shrinker) {
    return &failing_case(&shrinker->best)->instance;
}

static bool has_time(const struct shrinker *shrinker) {
    return clock_seconds() < shrinker->deadline && run_ok(&shrinker->run) && !was_interrupted();
}

/* Keeps the candidate if it fails in the same way. */
static bool try_candidate(struct shrinker *shrinker, const gauntlet_instance *candidate) {
    struct failure failure = {0};
    if (has_time(shrinker) && within_contest_limits(shrinker->testing, candidate) &&
        add_case(&shrinker->run, &failure.cases, candidate, "shrunk"))
        run_case(shrinker->worker, failing_case(&failure), &failure.outcome);
    bool same = failure.outcome.ran && failure.outcome.verdict == shrinker->best.outcome.verdict;
    release_failure(same ? &shrinker->best : &failure);
    if (same)
        shrinker->best = failure;
    return same;
}

/* A smaller grid usually needs less of the required option to stay interesting. */
static bool try_with_less(struct shrinker *shrinker, gauntlet_instance *candidate,
                          int64_t most_less) {
    int required = gauntlet_required_option(candidate->puzzle);
    for (int64_t less = 0; less <= (required < 0 ? 0 : most_less); less++) {
        if (try_candidate(shrinker, candidate))
            return true;
        if (required >= 0)
            candidate->settings.of[required].number--;
    }
    return false;
}

/* The current instance without `count` rows and columns from that square on. */
static bool copy_without(struct shrinker *shrinker, struct square cut, int64_t count,
                         gauntlet_instance *copy) {
    const gauntlet_instance *from = current(shrinker);
    const struct contest_limits *limits = &shrinker->testing->limits;
    if (!new_instance(&shrinker->run, from->puzzle, &from->settings, size_of(from) - count, copy))
        return false;
    struct grid *grid = &copy->grid;
    for (int64_t i = 1; i < grid->rows * grid->cols - limits->last_cell_is_zero; i++) {
        int64_t row = i / grid->cols, col = i % grid->cols;
        int64_t cell =
            grid_at(&from->grid, row + (row >= cut.row && grid->rows < from->grid.rows ? count : 0),
                    col + (col >= cut.col ? count : 0));
        grid_put(grid, row, col, max64(cell, limits->least_cell));
    }
    return true;
}

static bool try_cut(struct shrinker *shrinker, struct square cut, int64_t count) {
    SCOPED_INSTANCE candidate = {0};
    return copy_without(shrinker, cut, count, &candidate) &&
           try_with_less(shrinker, &candidate, 2 * count * shrinker->testing->limits.most_cell);
}

/* Large cuts first; and off the diagonal only for single lines. */
static bool cut_something(struct shrinker *shrinker, int64_t least_size) {
    int64_t size = size_of(current(shrinker)), rows = current(shrinker)->grid.rows;
    for (int64_t count = min64(size / 2, size - least_size); count > 0; count /= 2)
        for (int64_t at = size - count; at >= 0 && has_time(shrinker); at -= count)
            if (try_cut(shrinker, (struct square){at, at}, count))
                return true;
    for (int64_t i = 0; size > least_size && rows > 1 && i < size * size && has_time(shrinker); i++)
        if (i / size != i % size && try_cut(shrinker, (struct square){i / size, i % size}, 1))
            return true;
    return false;
}

static bool try_cell(struct shrinker *shrinker, struct square at, int64_t value) {
    SCOPED_INSTANCE candidate = {0};
    int required = gauntlet_required_option(shrinker->testing->puzzle);
    int64_t drop = grid_at(&current(shrinker)->grid, at.row, at.col) - value;
    if (drop <= 0 || !copy_without(shrinker, at, 0, &candidate))
        return false;
    grid_put(&candidate.grid, at.row, at.col, value);
    if (try_candidate(shrinker, &candidate))
        return true;
    if (required >= 0)
        candidate.settings.of[required].number -= drop;
    return required >= 0 && try_candidate(shrinker, &candidate);
}

static bool lower_values(struct shrinker *shrinker) {
    const struct contest_limits *limits = &shrinker->testing->limits;
    int64_t rows = current(shrinker)->grid.rows, cols = current(shrinker)->grid.cols;
    bool lowered = false;
    for (int64_t i = rows * cols - 1; i > 0 && has_time(shrinker); i--) {
        struct square at = {i / cols, i % cols};
        int64_t cell = grid_at(&current(shrinker)->grid, at.row, at.col);
        lowered |= try_cell(shrinker, at, limits->least_cell) ||
                   (cell - 1 > limits->least_cell && try_cell(shrinker, at, cell - 1));
    }
    int required = gauntlet_required_option(shrinker->testing->puzzle);
    for (int64_t amount = limits->least_required;
         required >= 0 && amount < current(shrinker)->settings.of[required].number; amount++) {
        gauntlet_instance candidate = *current(shrinker);
        candidate.settings.of[required].number = amount;
        lowered |= try_candidate(shrinker, &candidate);
    }
    return lowered;
}

void shrink_case(struct worker *worker, int64_t least_size, struct failure *failure) {
    /* Each step towards a smaller case that reaches a limit may take as long as the time limit. */
    double budget = is_limit(failure->outcome.verdict) ? 1.5 : 4;
    struct shrinker shrinker = {worker, worker->contest->options.testing, new_run(),
                                clock_seconds() + budget};
    shrinker.best.outcome.verdict = failure->outcome.verdict;
    if (!add_case(&shrinker.run, &shrinker.best.cases, &failing_case(failure)->instance, "shrunk"))
        return;
    while (cut_something(&shrinker, least_size) || lower_values(&shrinker))
        continue;

    /* The candidates shared a process, which may have kept state from one to the next. */
    struct outcome *outcome = &shrinker.best.outcome;
    if (outcome->ran && outcome->earlier > 0)
        run_alone(worker, failing_case(&shrinker.best), outcome);
    bool holds = outcome->ran && outcome->verdict == failure->outcome.verdict;
    release_failure(holds ? failure : &shrinker.best);
    if (holds)
        *failure = shrinker.best;
}

/* Runs the calls in a new process, leaving out [first, end). If the last fails, those stay out. */
static bool fails_without(struct worker *worker, struct failure *failure, int64_t first,
                          int64_t end) {
    struct cases *calls = &failure->cases;
    struct outcome outcome = {0};
    release_process(&worker->process);
    for (int64_t i = 0; i < calls->count; i++)
        if (i < first || i >= end)
            run_case(worker, &calls->items[i], &outcome);
    bool fails = outcome.verdict != ACCEPTED && outcome.verdict != NOT_JUDGED;
    release_outcome(fails ? &failure->outcome : &outcome);
    if (!fails)
        return false;
    failure->outcome = outcome;
    for (int64_t i = first; i < end; i++)
        release_instance(&calls->items[i].instance);
    memmove(calls->items + first, calls->items + end,
            (size_t)(calls->count - end) * sizeof *calls->items);
    calls->count -= end - first;
    return true;
}

/* Several times each way, since chance could also fail once and pass once. */
bool is_due_to_state(struct worker *worker, struct failure *failure) {
    enum { REPEATS = 4 };
    SCOPED_OUTCOME alone = {0};
    for (int i = 0; i < REPEATS; i++) {
        run_alone(worker, failing_case(failure), &alone);
        if (alone.verdict != ACCEPTED || !fails_without(worker, failure, 0, 0))
            return false;
    }
    return true;
}

bool shrink_calls(struct worker *worker, struct failure *failure) {
    double deadline = clock_seconds() + 5;
    if (!is_due_to_state(worker, failure))
        return false;
    for (int64_t chunk = failure->cases.count / 2; chunk > 0;
         chunk = chunk > 1 ? (chunk + 1) / 2 : 0)
        for (int64_t first = 0; first < failure->cases.count - 1 && failure->cases.count > 2 &&
                                clock_seconds() < deadline;)
            if (!fails_without(worker, failure, first,
                               min64(first + chunk, failure->cases.count - 1)))
                first += chunk;
    return true;
}
