/* Prints a Markdown table of how many evaluations the shrinker takes on properties from Johannes
 * Link's Shrinking Challenge, as means over many seeds. */
#include "judge/shrink/shrink.h"
#include "problem/cases/schedule.h"
#include "problem/file/file.h"
#include "value/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 100 };

static bool is_no_palindrome(const struct value *arguments) {
    struct value list = arguments[0];
    for (int i = 0; i < list.count; i++)
        if (list.items[i].integer != list.items[list.count - 1 - i].integer)
            return true;
    return false;
}

static bool reaches_900(const struct value *arguments) {
    for (int i = 0; i < arguments[0].count; i++)
        if (arguments[0].items[i].integer >= 900)
            return true;
    return false;
}

static bool has_twin(const struct value *arguments) {
    struct value list = arguments[0];
    for (int i = 0; i < list.count; i++)
        if (i != arguments[1].integer &&
            list.items[i].integer == list.items[arguments[1].integer].integer)
            return true;
    return false;
}

static bool has_couple(const struct value *arguments) {
    const struct value *items = arguments[0].items;
    for (int i = 0; i < arguments[0].count; i++)
        if (items[i].integer != i && items[items[i].integer].integer == i)
            return true;
    return false;
}

static bool are_equal(const struct value *arguments) {
    return arguments[0].integer >= 10 && arguments[0].integer == arguments[1].integer;
}

static bool differ_by_one(const struct value *arguments) {
    return arguments[0].integer >= 10 && llabs(arguments[0].integer - arguments[1].integer) == 1;
}

static const struct property {
    const char *name, *published, *parameters, *constraints, *smallest;
    bool (*fails)(const struct value *arguments);
} properties[] = {
    {"reverse", "46 (Hypothesis)", "a: int[]", "a.length <= 100\n-10^6 <= a[i] <= 10^6", "[[0, 1]]",
     is_no_palindrome},
    {"length list", "85 (Hypothesis)", "a: int[]", "1 <= a.length <= 100\n0 <= a[i] <= 1000",
     "[[900]]", reaches_900},
    {"deletion", "133 (jqwik)", "a: int[], k: int",
     "0 <= k < a.length <= 100\n-10^6 <= a[i] <= 10^6", "[[0, 0], 0]", has_twin},
    {"coupling", "140 (jqwik)", "a: int[]", "a.length <= 10\n0 <= a[i] < a.length", "[[1, 0]]",
     has_couple},
    {"difference of 0", "386 (jqwik)", "a: int, b: int", "1 <= a, b <= 10^9", "[10, 10]",
     are_equal},
    {"difference of 1", "386 (jqwik)", "a: int, b: int", "1 <= a, b <= 10^9", "[10, 9]",
     differ_by_one},
};

struct tally {
    int evaluations, smallest;
};

static void shrink_from(const struct problem *problem, const struct property *property,
                        struct value failing, struct tally *tally) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT reached = {0};
    struct shrinker shrinker = new_shrinker(problem, &arena, failing, 0);
    for (; next_candidate(&shrinker); tally->evaluations++)
        shrinker.still_fails = property->fails(shrinker.candidate.items);
    write_value(&reached, shrinker.best.test.arguments);
    tally->smallest += strcmp(text_string(&reached), property->smallest) == 0;
    release_shrinker(&shrinker);
}

/* The judge starts from the smallest failure of its plan. Starting from the largest shows what the
 * shrinker does with no such help. */
static bool measure(const struct problem *problem, const struct property *property, uint64_t seed,
                    struct tally tallies[2]) {
    SCOPED_ARENA arena = {0};
    struct cases plan = {0}, failing = {0};
    plan_cases(problem, &arena, &(struct plan_options){seed, 2000, problem->most_size}, &plan);
    sort_cases(problem, &plan);
    for (int64_t i = 0; i < plan.count; i++)
        if (property->fails(plan.items[i].arguments.items))
            ARENA_PUSH(&arena, &failing) = plan.items[i];
    if (!failing.count)
        return false;
    shrink_from(problem, property, failing.items[0].arguments, &tallies[0]);
    shrink_from(problem, property, failing.items[failing.count - 1].arguments, &tallies[1]);
    return true;
}

static bool print_row(const struct property *property) {
    SCOPED_ARENA arena = {0};
    const char *text = arena_format(&arena, "## Function\nf(%s) -> bool\n## Constraints\n%s\n",
                                    property->parameters, property->constraints);
    const struct problem_file *file =
        read_problem_file(&arena, "", text, strlen(text), &(struct file_fault){0});
    struct tally tallies[2] = {{0}};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        if (!file || !measure(&file->problem, property, seed, tallies))
            return false;
    printf("| %s | %s | %.0f | %.0f | %d%% |\n", property->name, property->published,
           (double)tallies[0].evaluations / SEEDS, (double)tallies[1].evaluations / SEEDS,
           100 * (tallies[0].smallest + tallies[1].smallest) / (2 * SEEDS));
    return true;
}

int main(void) {
    puts("| Property | Published | From the plan's smallest failure | From its largest | Smallest "
         "reached |\n"
         "|---|---|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (!print_row(&properties[i])) {
            fprintf(stderr, "no case fails the property %s\n", properties[i].name);
            return 1;
        }
    return 0;
}
