/* Guessing what the usual rooms of a box are like, from a sample. */
#include "base/random.h"
#include "puzzles/bears/bounds.h"

#include <stdlib.h>

enum { SAMPLES = 128, RARE = 16 /* one room in this many, or fewer */ };

struct sample {
    int64_t count, costs[SAMPLES];
};

static void keep_up_to(struct sample *sample, int64_t ceiling) {
    int64_t kept = 0;
    for (int64_t i = 0; i < sample->count; i++)
        if (sample->costs[i] <= ceiling)
            sample->costs[kept++] = sample->costs[i];
    sample->count = kept;
}

static int by_cost(const void *a, const void *b) {
    return ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

/* Heavy rooms lie beyond the first wide gap above the median. But rooms that are common, and that
 * the food pays for many times over, would make too many families. */
static int64_t ceiling_of(struct sample sample, int64_t food) {
    enum { WIDE_GAP = 8 };
    qsort(sample.costs, (size_t)sample.count, sizeof *sample.costs, by_cost);
    int64_t ceiling = WIDE_GAP * (sample.costs[sample.count / 2] + 1);
    for (int64_t i = sample.count / 2; i < sample.count; i++) {
        bool common = sample.count - i > sample.count / RARE;
        if (sample.costs[i] > ceiling && !(common && sample.costs[i] < food / MOST_FAMILIES))
            break;
        ceiling = WIDE_GAP * (sample.costs[i] + 1);
    }
    return ceiling;
}

static bool nearly_all_fit(const struct sample *sample, int64_t step, int64_t usual) {
    struct divisor divisor = divisor_of((uint64_t)step);
    int64_t strays = 0;
    for (int64_t i = 0; i < sample->count; i++)
        strays += !divides(&divisor, sample->costs[i] - usual);
    return strays <= sample->count / RARE;
}

/* Each group of rooms proposes the step that it shares, so a stray spoils only its own group. */
static void find_step(const struct sample *sample, struct pattern *pattern) {
    enum { GROUP = 12 };
    const int64_t beyond_any_total = INT64_C(1) << 61;
    for (int64_t first = 0; first + GROUP <= sample->count; first += GROUP) {
        int64_t usual = sample->costs[first], step = 0;
        for (int64_t i = first + 1; i < first + GROUP; i++)
            step = gcd(step, sample->costs[i] - usual);
        if (step == 0) /* the rooms are all the same */
            step = beyond_any_total;
        if (step > pattern->step && nearly_all_fit(sample, step, usual)) {
            pattern->step = step;
            pattern->remainder = usual % step;
        }
    }
}

struct pattern gauntlet_bears_pattern(const struct box *box, int64_t food) {
    struct sample sample = {.count = min64(SAMPLES, box->rows * box->cols)};
    struct random random = {0};
    for (int64_t i = 0; i < sample.count; i++) {
        int64_t row = random_between(&random, 0, box->rows - 1);
        int64_t col = random_between(&random, 0, box->cols - 1);
        sample.costs[i] = cost_on_diagonal(box, row + col, row);
    }
    struct pattern pattern = {.ceiling = food, .step = 1};
    keep_up_to(&sample, food);
    if (sample.count > 0)
        pattern.ceiling = min64(food, ceiling_of(sample, food));
    keep_up_to(&sample, pattern.ceiling);
    find_step(&sample, &pattern);
    return pattern;
}
