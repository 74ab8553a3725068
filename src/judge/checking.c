#include "judge/checking.h"

#include "base/coroutine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void choose(struct checking *checking, struct arena *arena, const struct result *result) {
    ARENA_PUSH(arena, &checking->chosen) =
        (struct result){result->test, checking->is_program ? result->lane : result->lane % 2};
}

/* All of the tiniest, a spread of the others, and any that crashed. */
struct checking choose_small(struct arena *arena, struct results ran, bool is_program) {
    const int64_t most = is_program ? 16 : 300, stride = ran.count / most + 1;
    struct checking checking = {.is_program = is_program};
    for (int64_t i = 0; i < ran.count; i++) {
        const struct result *result = &ran.items[i];
        if (result->outcome.ending == CRASHED ||
            (result->outcome.ending == ANSWERED && (i < most || i % stride == 0)))
            choose(&checking, arena, result);
    }
    return checking;
}

struct candidate {
    const struct result *result;
    bool was_compared;
    int64_t size, place;
    double weight;
};

/* The sum of its numbers' magnitudes. The heavier a case, the likelier an overflow. */
static double weight_of(struct value value) {
    double weight = value.kind == VALUE_INTEGER ? fabs((double)value.integer) : 0;
    for (int i = 0; i < value.count; i++)
        weight += weight_of(value.items[i]);
    return weight;
}

static int compare_candidates(const void *first, const void *second) {
    const struct candidate *a = first, *b = second;
    if (a->was_compared != b->was_compared)
        return ORDER(a->was_compared, b->was_compared);
    if (a->size != b->size)
        return ORDER(b->size, a->size);
    return a->weight != b->weight ? ORDER(b->weight, a->weight) : ORDER(a->place, b->place);
}

static int count_shape(struct results results, const char *shape) {
    int count = 0;
    for (int64_t i = 0; shape && i < results.count; i++)
        count += results.items[i].test.shape && strcmp(results.items[i].test.shape, shape) == 0;
    return count;
}

/* The largest of each shape. Those beyond the reference's reach come first, and more of them are
 * taken, since nothing else can show that they went wrong. */
struct checking choose_large(const struct examiner *examiner, struct results ran,
                             struct results rungs, bool is_program) {
    enum { MOST = 32, MOST_COMPARED = 6, MOST_OF_A_SHAPE = 2, SLOWDOWN = 10 };
    SCOPED_ARENA scratch = {0};
    struct candidate *all = ARENA_NEW(&scratch, struct candidate, ran.count + rungs.count + 1);
    int64_t count = 0;
    for (int64_t i = 0; i < ran.count + rungs.count; i++) {
        const struct result *result = i < ran.count ? &ran.items[i] : &rungs.items[i - ran.count];
        struct candidate each = {result, result->test.state == SOLVED,
                                 case_size(examiner->problem, result->test.arguments), i,
                                 weight_of(result->test.arguments)};
        if (result->outcome.ending == ANSWERED &&
            (each.size > examiner->problem->small_size || !each.was_compared))
            all[count++] = each;
    }
    qsort(all, (size_t)count, sizeof *all, compare_candidates);

    struct checking checking = {.is_program = is_program, .are_large = true};
    double seconds_left = examiner->seconds / SLOWDOWN; /* so that all take about one time limit */
    for (const struct candidate *each = all; each < all + count; each++) {
        const struct result *result = each->result;
        if (checking.chosen.count < (each->was_compared ? MOST_COMPARED : MOST) &&
            result->outcome.seconds <= seconds_left &&
            count_shape(checking.chosen, result->test.shape) < MOST_OF_A_SHAPE) {
            choose(&checking, examiner->arena, result);
            seconds_left -= result->outcome.seconds;
        }
    }
    return checking;
}

/* Returns whether to go on. */
static bool take_batch(struct checking *checking) {
    for (int64_t end = checking->next + checking->count; checking->next < end; checking->next++) {
        struct result *result = &checking->chosen.items[checking->next];
        /* A global counter that is never reset is not this case's overflow. */
        if (result->outcome.broke_rule && checking->are_large && result->outcome.earlier) {
            result->fresh = true;
            return true;
        }
        if (result->outcome.broke_rule)
            checking->fault = *result;
        if (result->outcome.ending != ANSWERED)
            return false;
    }
    return true;
}

bool run_checked(struct checking *checking, struct examiner *examiner) {
    enum { LARGEST_BATCH = 8 };
    BEGIN(checking);
    examiner->solution = THE_CHECKED_BUILD;
    /* Each fault ends a process and takes long to describe, so the batches start with one case. */
    while ((checking->count = min64(min64(checking->next / 4 + 1, LARGEST_BATCH),
                                    checking->chosen.count - checking->next))) {
        AWAIT(checking,
              run_cases(examiner, checking->chosen.items + checking->next, checking->count));
        if (!take_batch(checking) || is_exhausted(&examiner->patience))
            break;
    }
    examiner->solution = THE_SUBMISSION;
    END(checking);
}
