#include "report/score.h"

#include "judge/sweep.h"

#include <math.h>

static const struct score unscored = {.groups = {{"examples", 5},
                                                 {"tiniest", 5},
                                                 {"tiny", 20},
                                                 {"small", 25},
                                                 {"medium", 20},
                                                 {"large", 25}}};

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

static void set_sizes(struct score *score, const struct plan *plan) {
    const struct problem *problem = plan->problem;
    int64_t tiniest = tiniest_size(problem);
    int64_t tiny = max64(tiniest + (problem->small_size - tiniest + 1) / 2,
                         size_with_two_answers(plan, tiniest));
    int64_t small = max64(problem->small_size, tiny);
    int64_t medium = max64((int64_t)sqrt((double)small * (double)plan->most_size), small);
    const int64_t bounds[] = {problem->least_size - 1, tiniest, tiny, small, medium,
                              plan->most_size};
    for (int group = GROUP_TINIEST; group < GROUPS; group++) {
        score->groups[group].least_size = min64(bounds[group - 1], INT64_MAX - 1) + 1;
        score->groups[group].most_size = min64(bounds[group], plan->most_size);
    }
}

static enum group group_of_size(const struct score *score, int64_t size) {
    enum group group = GROUP_TINIEST;
    while (group < GROUP_LARGE && size > score->groups[group].most_size)
        group++;
    return group;
}

static void blame(struct group_score *group, enum verdict verdict) {
    group->fault = group->fault == ACCEPTED ? verdict : group->fault;
}

/* An example is also a case of its size, unless it is one of the tiniest, which then cost no more
 * than their own group. */
static void count_failure(struct score *score, const struct problem *problem,
                          const struct result *result) {
    if (!has_failed(result))
        return;
    enum group group = group_of_size(score, case_size(problem, result->test.arguments));
    if (result->test.is_example && group != GROUP_TINIEST)
        blame(&score->groups[GROUP_EXAMPLES], result->verdict);
    if (is_limit(result->outcome.ending) && group != GROUP_TINIEST && group < GROUP_MEDIUM &&
        has_large_number(problem, result->test.arguments))
        group = GROUP_MEDIUM;
    blame(&score->groups[group], result->verdict);
    /* After so early a limit, the examples may never have run. */
    if (is_limit(result->outcome.ending) && group == GROUP_TINY)
        blame(&score->groups[GROUP_EXAMPLES], result->verdict);
}

/* A limit spares a solution the larger cases. One that is charged to the tiniest group alone must
 * not let a group pass in which nothing ran. */
static void blame_unrun(struct score *score, const struct problem *problem,
                        const struct judgement *judgement) {
    const struct result *smallest = &judgement->smallest.result;
    if (!is_limit(smallest->outcome.ending) || !is_tiniest(problem, smallest->test.arguments))
        return;
    int64_t largest = 0;
    for (int64_t i = 0; i < judgement->results.count; i++)
        largest = max64(largest, case_size(problem, judgement->results.items[i].test.arguments));
    enum group last = group_of_size(score, largest);
    if (score->groups[last].most_size < score->groups[GROUP_LARGE].most_size)
        blame(&score->groups[last + 1], judgement->verdict);
}

struct score score_judgement(const struct plan *plan, const struct judgement *judgement,
                             struct scoring scoring) {
    struct score score = unscored;
    score.out_of = scoring.out_of;
    score.is_given = judgement->verdict != NOT_JUDGED;
    if (!plan || !judgement->cases) {
        for (int group = 0; group < GROUPS; group++)
            score.groups[group].fault = judgement->verdict;
        return score;
    }
    set_sizes(&score, plan);
    for (int64_t i = 0; judgement->verdict != ACCEPTED && i < judgement->results.count; i++)
        count_failure(&score, plan->problem, &judgement->results.items[i]);
    /* The shrinker and the checked build find failures that are not among the plan's results. */
    count_failure(&score, plan->problem, &judgement->smallest.result);
    count_failure(&score, plan->problem, &judgement->beyond_edge.result);
    for (int i = 0; i < judgement->others.count; i++)
        count_failure(&score, plan->problem, &judgement->others.items[i].result);

    blame_unrun(&score, plan->problem, judgement);

    /* Larger cases often have a dull answer, or none that the reference can give. So each group
     * from the small ones up counts only after the one before it. */
    for (int i = 0; i < GROUPS; i++) {
        struct group_score *group = &score.groups[i];
        group->is_passed = group->fault == ACCEPTED && (i <= GROUP_TINY || group[-1].is_passed);
        score.points = score.percent += group->is_passed ? group->weight : 0;
    }
    return score;
}

void write_group_cases(struct text *out, const struct score *score, enum group group) {
    const struct group_score *own = &score->groups[group];
    if (group == GROUP_EXAMPLES) {
        text_add(out, "those in the statement");
    } else if (!own->most_size && !own->least_size) {
        text_add(out, "not run");
    } else if (own->least_size > own->most_size) {
        text_add(out, "none in this problem");
    } else {
        text_add(out, own->least_size < own->most_size ? "sizes " : "size ");
        text_add_grouped(out, own->least_size);
        if (own->least_size < own->most_size) {
            text_add(out, " to ");
            text_add_grouped(out, own->most_size);
        }
    }
}

void write_group_outcome(struct text *out, const struct score *score, enum group group) {
    const struct group_score *own = &score->groups[group];
    if (own->is_passed)
        text_add(out, "Passed.");
    else if (own->fault != ACCEPTED)
        text_format(out, "Failed: %s.", verdict_name(own->fault));
    else
        text_format(out, "Counts only once \"%s\" is passed.", own[-1].name);
}
