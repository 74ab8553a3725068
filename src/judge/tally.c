#include "judge/tally.h"

#include "base/coroutine.h"
#include "judge/judgement.h"
#include "judge/reach.h"

#include <math.h>

/* How many of a group's cases are run for the tally alone. Beyond the least, they get one time
 * limit together. */
enum { LEAST_RUNS = 4, MOST_RUNS = 100 };

/* ---- The groups ---- */

bool is_tiniest(const struct problem *problem, struct value arguments) {
    return case_size(problem, arguments) <= tiniest_size(problem);
}

/* The size by which the cases above `floor` have had two answers, so that no constant passes them.
 */
static int64_t size_with_two_answers(const struct plan *plan, int64_t floor) {
    const struct test_case *first = NULL;
    for (int64_t i = 0; i < plan->cases.count; i++) {
        const struct test_case *test = &plan->cases.items[i];
        if (test->state != SOLVED || case_size(plan->problem, test->arguments) <= floor)
            continue;
        first = first ? first : test;
        if (!are_same_answer(plan->problem, first->expected, test->expected))
            return case_size(plan->problem, test->arguments);
    }
    return floor;
}

static void set_sizes(struct tally *tally, const struct plan *plan) {
    const struct problem *problem = plan->problem;
    int64_t tiniest = tiniest_size(problem);
    int64_t tiny = max64(tiniest + (problem->small_size - tiniest + 1) / 2,
                         size_with_two_answers(plan, tiniest));
    int64_t small = max64(problem->small_size, tiny);
    int64_t medium = max64((int64_t)sqrt((double)small * (double)plan->most_size), small);
    const int64_t bounds[] = {problem->least_size - 1, tiniest, tiny, small, medium,
                              plan->most_size};
    for (int group = GROUP_TINIEST; group < GROUPS; group++) {
        tally->groups[group].least_size = min64(bounds[group - 1], INT64_MAX - 1) + 1;
        tally->groups[group].most_size = min64(bounds[group], plan->most_size);
    }
}

static enum group group_by_size(const struct tallying *tallying, const struct test_case *test) {
    int64_t size = case_size(tallying->plan->problem, test->arguments);
    enum group group = GROUP_TINIEST;
    while (group < GROUP_LARGE && size > tallying->judgement->tally.groups[group].most_size)
        group++;
    return group;
}

/* An example that is one of the tiniest cases costs no more than that group. */
static enum group group_of(const struct tallying *tallying, const struct test_case *test) {
    enum group group = group_by_size(tallying, test);
    return test->is_example && group != GROUP_TINIEST ? GROUP_EXAMPLES : group;
}

/* A short case with a large number is not small for a search that counts up to that number. */
static bool only_looks_small(const struct tallying *tallying, const struct test_case *test) {
    enum group group = group_by_size(tallying, test);
    struct extent extent = extent_of(test->arguments);
    for (int i = 0; i < test->arguments.count; i++)
        if (extent.of[i * MEASURES_OF_AN_ARGUMENT + MAGNITUDE] >
            2 * tallying->plan->problem->small_size)
            return group == GROUP_TINY || group == GROUP_SMALL;
    return false;
}

/* ---- Failures ---- */

static void blame(struct group_tally *group, const struct result *result) {
    group->fault = group->fault == ACCEPTED ? result->verdict : group->fault;
    group->has_limit |= is_limit(result->outcome.ending);
}

/* Most large cases are easy, and few have a worst shape, so their share says little of a slow
 * solution. A limit therefore forfeits the medium and large groups, from its own upwards. */
static void charge(struct tallying *tallying, const struct result *result) {
    struct group_tally *groups = tallying->judgement->tally.groups;
    if (!has_failed(result))
        return;
    enum group group = group_by_size(tallying, &result->test);
    bool at_limit = is_limit(result->outcome.ending);
    if (group_of(tallying, &result->test) == GROUP_EXAMPLES)
        blame(&groups[GROUP_EXAMPLES], result);
    if (at_limit && only_looks_small(tallying, &result->test))
        group = GROUP_MEDIUM;
    blame(&groups[group], result);
    groups[GROUP_MEDIUM].is_forfeit |= at_limit && group > GROUP_TINIEST && group < GROUP_LARGE;
    groups[GROUP_LARGE].is_forfeit |= at_limit && group > GROUP_TINIEST;
}

/* The shrinker and the checked build find failures that are not among the plan's results. */
static void charge_known_failures(struct tallying *tallying) {
    const struct judgement *judgement = tallying->judgement;
    for (int64_t i = 0; i < judgement->results.count; i++)
        charge(tallying, &judgement->results.items[i]);
    charge(tallying, &judgement->smallest.result);
    charge(tallying, &judgement->beyond_edge.result);
    for (int i = 0; i < judgement->others.count; i++)
        charge(tallying, &judgement->others.items[i].result);
}

/* ---- Counting ---- */

/* Where a checker allows several answers, the solution's own shows another that is right. */
static bool is_known_right(const struct problem *problem, const struct result *result,
                           struct value answer) {
    return are_same_answer(problem, answer, result->test.expected) ||
           (problem->has_checker && !has_failed(result) &&
            are_same_answer(problem, answer, result->outcome.answer));
}

/* An answer that is often right is sure to be among a few that are taken from all over. */
static struct answer_counts count_answers(const struct problem *problem, struct result_list list) {
    enum { CONSTANTS_TRIED = 40 };
    struct answer_counts counts = {list.count};
    for (int64_t i = 0; i < list.count; i++) {
        const struct result *result = list.items[i];
        counts.right += !has_failed(result);
        if (i % (list.count / CONSTANTS_TRIED + 1))
            continue;
        struct value constant = has_failed(result) ? result->test.expected : result->outcome.answer;
        int64_t guessed = 0;
        for (int64_t j = 0; j < list.count; j++)
            guessed += is_known_right(problem, list.items[j], constant);
        counts.guessed = max64(counts.guessed, guessed);
    }
    return counts;
}

static void count_result(struct tallying *tallying, struct arena *arena, struct result *result) {
    struct group_tally *group = &tallying->judgement->tally.groups[tallying->group];
    if (!has_run(result) || result->verdict == NOT_JUDGED)
        return;
    charge(tallying, result);
    group->tried++;
    group->passed += !has_failed(result);
    if (result->test.state != SOLVED)
        return;
    ARENA_PUSH(arena, &tallying->counted) = result;
    if (tallying->group >= GROUP_TINY && !is_limit(result->outcome.ending))
        ARENA_PUSH(arena, &tallying->answered) = result;
}

/* ---- Sampling ---- */

/* Starts at the largest case and steps by the golden section, so that however soon the walk ends,
 * it has been all over the group. */
static void line_up_group(struct tallying *tallying, struct arena *arena) {
    struct result_list members = {0};
    for (int64_t i = tallying->plan->cases.count - 1; i >= 0; i--)
        if (group_of(tallying, &tallying->results[i].test) == tallying->group)
            ARENA_PUSH(arena, &members) = &tallying->results[i];
    tallying->order = tallying->counted = (struct result_list){0};
    tallying->runs = 0;
    for (int64_t i = 0, at = 0; i < members.count; i++) {
        while (!members.items[at])
            at = (at + 1) % members.count;
        ARENA_PUSH(arena, &tallying->order) = members.items[at];
        members.items[at] = NULL;
        at = (at + members.count * 618 / 1000) % members.count;
    }
}

/* Once a small case has used up the whole limit, a short one tells which others hang too. */
static double limit_for_group(const struct tallying *tallying, const struct examiner *examiner) {
    const struct group_tally *groups = tallying->judgement->tally.groups;
    double limit = examiner->patience.limit;
    if (!groups[tallying->group].has_limit && !groups[GROUP_TINY].has_limit)
        return limit;
    return fmin(limit, fmax(limit / 20, 0.05) + 2 * examiner->patience.start_up[THE_SUBMISSION]);
}

/* The medium group has already paid for a limit on such a case. */
static bool is_excused(const struct tallying *tallying, const struct result *result) {
    return tallying->judgement->tally.groups[GROUP_MEDIUM].has_limit &&
           tallying->group != GROUP_EXAMPLES && only_looks_small(tallying, &result->test);
}

bool take_tally(struct tallying *self, struct examiner *examiner) {
    struct tally *tally = &self->judgement->tally;
    struct patience *patience = &examiner->patience;
    BEGIN(self);
    set_sizes(tally, self->plan);
    if (self->judgement->verdict == ACCEPTED)
        FINISH(self);
    charge_known_failures(self);
    for (self->group = 0; self->group < GROUPS; self->group++) {
        line_up_group(self, examiner->arena);
        patience->deadline = patience->spent + patience->limit;
        for (self->next = 0;
             self->next < self->order.count && !tally->groups[self->group].is_forfeit;
             self->next++) {
            if (is_excused(self, self->order.items[self->next]))
                continue;
            if (!has_run(self->order.items[self->next])) {
                if (++self->runs > (is_exhausted(patience) ? LEAST_RUNS : MOST_RUNS))
                    break;
                examiner->seconds = limit_for_group(self, examiner);
                AWAIT(self, (examiner->seconds < patience->limit ? run_cases : run_cases_fairly)(
                                examiner, self->order.items[self->next], 1));
            }
            count_result(self, examiner->arena, self->order.items[self->next]);
        }
        tally->groups[self->group].answers = count_answers(examiner->problem, self->counted);
    }
    tally->answers = count_answers(examiner->problem, self->answered);
    END(self);
}
