#include "first_judge/growth.h"

#include "base/logarithm.h"

#include <string.h>

const char *reading_name(enum reading reading) {
    static const char *const names[] = {NULL, "too quick to tell", "polynomial", "exponential"};
    return names[reading];
}

enum reading read_growth(const struct growth *growth) {
    /* The slowest sensible solutions go as the fourth or fifth power of the size. */
    const double steepest_polynomial = 6.5, noise = 0.002, enough_change = 6;
    if (growth->count == 0)
        return NOT_TIMED;
    struct rung last = growth->rungs[growth->count - 1];
    double overhead = last.seconds;
    for (int i = 0; i < growth->count; i++)
        overhead = growth->rungs[i].seconds < overhead ? growth->rungs[i].seconds : overhead;
    double work = last.seconds - overhead, smallest_signal = noise / 20 + overhead / 4;
    if (work < noise + overhead)
        return TOO_QUICK;

    for (int i = growth->count - 2; i >= 0; i--) {
        double earlier = growth->rungs[i].seconds - overhead;
        if (earlier * enough_change > work)
            continue;
        /* From nothing to the limit in one step is a stall, and says nothing about growth. */
        if (earlier < smallest_signal && i == growth->count - 2 && last.timed_out)
            return TOO_QUICK;
        double power = binary_log(work / (earlier > smallest_signal ? earlier : smallest_signal)) /
                       binary_log((double)last.size / (double)growth->rungs[i].size);
        /* And a search that is still quick at full size is not exponential: that was a hiccup. */
        return power > steepest_polynomial && work > 25 * noise ? EXPONENTIAL : POLYNOMIAL;
    }
    return TOO_QUICK;
}

static void time_rung(struct worker *worker, const struct test_case *test, double previous,
                      struct outcome *outcome) {
    /* If this one may well reach the limit, a new process saves reaching it twice. */
    if (previous > worker->contest->limits.seconds / 100)
        release_process(&worker->process);
    run_fairly(worker, test, outcome);
}

void measure_growth(struct worker *worker, struct growth *growth, struct failure *failure) {
    enum { MOST_SHAPES = 8 };
    const struct cases *ladder = &worker->contest->ladder;
    struct growth shapes[MOST_SHAPES] = {0}, *worst = shapes;
    for (int64_t i = 0; i < ladder->count; i++) {
        const struct test_case *test = &ladder->items[i];
        struct growth *own = shapes;
        while (own->shape && strcmp(own->shape, test->shape) != 0 && own + 1 < shapes + MOST_SHAPES)
            own++;
        time_rung(worker, test, own->count ? own->rungs[own->count - 1].seconds : 0,
                  &failure->outcome);
        own->shape = test->shape;
        if (own->count < (int)COUNT_OF(own->rungs))
            own->rungs[own->count++] =
                (struct rung){size_of(&test->instance), failure->outcome.seconds,
                              failure->outcome.verdict == TIME_LIMIT};
        if (failure->outcome.verdict != ACCEPTED) {
            struct run run = new_run();
            add_case(&run, &failure->cases, &test->instance, test->shape);
            worst = own;
            break;
        }
        if (own->count > worst->count ||
            own->rungs[own->count - 1].seconds > worst->rungs[worst->count - 1].seconds)
            worst = own;
    }
    *growth = *worst;
    growth->reading = read_growth(growth);
}
