#include "judge/inquiry/diagnose.h"

#include "base/coroutine.h"
#include "judge/inquiry/matching.h"
#include "problem/cases/cases.h"

#include <math.h>

enum { ENOUGH_CASES = 30 };

const struct known_mistake keeps_state = {
    "keeps-state", "It answers this case correctly on its own, but not after the calls before it. "
                   "Something outlives a call, such as a global memo, a static field, a default "
                   "argument or memory that is used without being set; start it afresh each time."};

static const struct known_mistake recursion_depth = {
    "recursion-depth", "On large cases its recursion gets deeper than the language allows. "
                       "Use a loop with your own stack or queue, or raise the limit."};

const struct known_mistake no_route_value = {
    "no-route-value", "Code with this mistake returns its own mark for \"none\" where there is no "
                      "answer. Turn that mark into -1 before returning."};

bool rests_on_answers(const struct known_mistake *mistake) {
    return mistake != &keeps_state && mistake != &recursion_depth &&
           mistake != mistake_of_shape(CROWDED_MAP) && mistake != mistake_of_shape(CROWDED_DICT);
}

/* ---- Mistakes that run as jobs ---- */

/* The smallest failures come first, since a mistake that is not the one differs there at once. */
static struct results choose_sample(struct arena *arena, struct results results) {
    enum { MOST_OF_A_KIND = 150 };
    struct results sample = {0};
    for (int failed = 1; failed >= 0; failed--)
        for (int64_t i = 0, taken = 0; i < results.count && taken < MOST_OF_A_KIND; i++)
            if (has_failed(&results.items[i]) == failed) {
                ARENA_PUSH(arena, &sample) = results.items[i];
                taken++;
            }
    return sample;
}

static bool fared_alike(const struct problem *problem, const struct result *a,
                        const struct result *b) {
    return a->verdict == b->verdict &&
           (a->verdict != WRONG_ANSWER ||
            are_same_answer(problem, a->outcome.answer, b->outcome.answer));
}

static bool line_up_sample(struct diagnosis *diagnosis, struct arena *arena) {
    __auto_type self = &diagnosis->mimicry;
    int64_t end = min64(2 * self->done + 4, self->sample.count);
    for (self->trial = (struct results){0}; self->done + self->trial.count < end;) {
        struct result result = {self->sample.items[self->done + self->trial.count].test};
        ARENA_PUSH(arena, &self->trial) = result;
    }
    return self->trial.count > 0;
}

/* A mistake may be slow too. The cases that it does not get to say nothing either way. */
static void compare_sample(struct diagnosis *diagnosis, const struct problem *problem) {
    __auto_type self = &diagnosis->mimicry;
    for (int64_t i = 0; i < self->trial.count && self->agrees; i++, self->done++) {
        if (!has_run(&self->trial.items[i]) || is_limit(self->trial.items[i].outcome.ending)) {
            self->agrees = self->done >= ENOUGH_CASES;
            self->done = self->sample.count;
            return;
        }
        self->agrees = fared_alike(problem, &self->trial.items[i], &self->sample.items[self->done]);
    }
}

/* Finds whether the next mistake fares as the solution did. */
static bool mimic(struct diagnosis *diagnosis, struct examiner *examiner) {
    __auto_type self = &diagnosis->mimicry;
    BEGIN(self);

    examiner->solution = FIRST_MISTAKE + diagnosis->next;
    examiner->seconds /= 8;
    for (self->agrees = true, self->done = 0;
         self->agrees && line_up_sample(diagnosis, examiner->arena);) {
        AWAIT(self, run_cases(examiner, self->trial.items, self->trial.count));
        compare_sample(diagnosis, examiner->problem);
    }
    examiner->seconds *= 8;
    examiner->solution = THE_SUBMISSION;
    END(self);
}

/* ---- Mistakes whose answers a kit has stored ---- */

static bool fared_as_stored(const struct problem *problem, struct results results, int variant) {
    int64_t compared = 0, failures = 0;
    for (const struct result *it = results.items; it < results.items + results.count; it++) {
        struct value mark =
            it->test.mistaken.count ? it->test.mistaken.items[variant] : (struct value){VALUE_NONE};
        if (mark.kind == VALUE_NONE || is_limit(it->outcome.ending) ||
            (it->test.state != SOLVED && !has_failed(it)))
            continue;
        struct result stored = {.verdict = mark.count                        ? WRONG_ANSWER
                                           : mark.integer == MISTAKE_CRASHES ? RUNTIME_ERROR
                                                                             : ACCEPTED};
        if (!mark.count && mark.integer == MISTAKE_FAILS)
            continue;
        stored.outcome.answer = mark.count ? mark.items[0] : mark;
        if (!fared_alike(problem, &stored, it))
            return false;
        compared++;
        failures += has_failed(it);
    }
    return compared >= ENOUGH_CASES && failures;
}

static void match_stored(struct diagnosis *diagnosis, const struct kit *kit) {
    for (int i = 0, variant = 0; i < kit->mistake_count; i++) {
        bool agrees = false;
        for (int end = variant + kit->mistakes[i].variants; variant < end; variant++)
            agrees |= fared_as_stored(diagnosis->plan->problem, diagnosis->results, variant);
        if (agrees)
            diagnosis->named = (struct named_mistakes){{&kit->mistakes[i]}, !diagnosis->matches++};
    }
}

/* ---- Mistakes that show in the pattern of failures ---- */

static bool fails_just_the_edge(const struct problem *problem, struct results results) {
    for (int64_t i = 0; i < results.count; i++)
        if (has_failed(&results.items[i]) !=
            (case_size(problem, results.items[i].test.arguments) <= problem->edge_size))
            return false;
    return true;
}

/* On a small case, running out of stack means recursion without an end, which is another mistake.
 */
static bool only_overflows_stack(const struct problem *problem, struct results results) {
    for (int64_t i = 0; i < results.count; i++) {
        const struct result *result = &results.items[i];
        if (has_failed(result) &&
            !(result->outcome.overflowed_stack &&
              case_size(problem, result->test.arguments) > 2 * problem->small_size))
            return false;
    }
    return true;
}

/* Whether two answers are the same, or differ by as much as one of their arguments does. */
static bool is_same_mark(const struct result *a, const struct result *b) {
    uint64_t difference = (uint64_t)a->outcome.answer.integer - (uint64_t)b->outcome.answer.integer;
    for (int i = 0; difference && i < a->test.arguments.count; i++) {
        struct value first = a->test.arguments.items[i], second = b->test.arguments.items[i];
        if (first.kind == VALUE_INTEGER &&
            (uint64_t)first.integer - (uint64_t)second.integer == difference)
            return true;
    }
    return !difference;
}

/* Its mark is the same every time, or moves with an argument, or is far beyond any real answer. */
static bool only_misnames_no_answer(const struct problem *problem, struct results results) {
    double largest = 0;
    for (int64_t i = 0; i < results.count; i++)
        largest = fmax(largest, fabs((double)results.items[i].test.expected.integer));
    const struct result *first = NULL;
    for (int64_t i = 0; i < results.count; i++) {
        const struct result *result = &results.items[i];
        if (result->test.state != SOLVED && !has_failed(result))
            continue;
        bool has_none = values_agree(result->test.expected, problem->no_answer);
        if (result->verdict != (has_none ? WRONG_ANSWER : ACCEPTED))
            return false;
        if (!has_none || !result->is_well_typed ||
            fabs((double)result->outcome.answer.integer) > 2 * largest)
            continue;
        first = first ? first : result;
        if (!is_same_mark(first, result))
            return false;
    }
    return true;
}

/* The special cases are named as the only fault just if cases of the full size passed. */
static const struct known_mistake *name_pattern(const struct plan *plan, struct results results) {
    const struct problem *problem = plan->problem;
    if (problem->edge_mistake && plan->most_size == problem->most_size &&
        fails_just_the_edge(problem, results))
        return problem->edge_mistake;
    if (only_overflows_stack(problem, results))
        return &recursion_depth;
    return problem->no_answer.kind == VALUE_INTEGER && only_misnames_no_answer(problem, results)
               ? &no_route_value
               : NULL;
}

/* Keeps the results that say what the solution computes, and returns whether they are enough. */
static bool choose_evidence(struct diagnosis *diagnosis, const struct examiner *examiner) {
    struct results evidence = {0};
    int64_t failures = 0;
    for (int64_t i = 0; i < diagnosis->results.count; i++) {
        const struct result *result = &diagnosis->results.items[i];
        if (is_limit(result->outcome.ending) ||
            (result->test.state != SOLVED && !has_failed(result)))
            continue;
        ARENA_PUSH(examiner->arena, &evidence) = *result;
        failures += has_failed(result);
    }
    diagnosis->mimicry.sample = examiner->problem->methods->wrong_answer
                                    ? evidence
                                    : choose_sample(examiner->arena, evidence);
    return evidence.count >= ENOUGH_CASES && failures;
}

bool diagnose(struct diagnosis *diagnosis, struct examiner *examiner) {
    const struct problem *problem = examiner->problem;
    BEGIN(diagnosis);
    if (!choose_evidence(diagnosis, examiner))
        FINISH(diagnosis);
    if (kit_of(diagnosis->plan))
        match_stored(diagnosis, problem->kit);
    if (problem->methods->wrong_answer) {
        diagnosis->matches = match_mistakes(problem, diagnosis->mimicry.sample, &diagnosis->named);
        diagnosis->named.count *= diagnosis->matches == 1;
    }
    for (diagnosis->next = 0;
         !problem->methods->wrong_answer && diagnosis->next < problem->mistake_count;
         diagnosis->next++) {
        if (is_exhausted(&examiner->patience)) {
            diagnosis->named.count = 0; /* A later mistake might have matched as well. */
            FINISH(diagnosis);
        }
        AWAIT(diagnosis, mimic(diagnosis, examiner));
        if (diagnosis->mimicry.agrees)
            diagnosis->named = (struct named_mistakes){{&problem->mistakes[diagnosis->next]},
                                                       !diagnosis->matches++};
    }
    /* A pattern says "only", which takes the whole sweep to know. */
    if (!diagnosis->matches && !diagnosis->is_partial) {
        diagnosis->named.items[0] = name_pattern(diagnosis->plan, diagnosis->results);
        diagnosis->named.count = diagnosis->named.items[0] != NULL;
    }
    END(diagnosis);
}
