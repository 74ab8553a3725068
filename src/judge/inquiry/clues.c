#include "judge/inquiry/clues.h"

#include "base/coroutine.h"
#include "judge/inquiry/patterns.h"
#include "value/set.h"

/* Everything that the submission has been given counts, the shrinker's candidates too. An answer
 * that was not compared is no pass, and a limit that was not the real one is no failure. */
static struct evidence gather_evidence(struct arena *arena, const struct examiner *examiner) {
    struct evidence evidence = {examiner->problem};
    struct value_set passed = {0}, failed = {0};
    for (int64_t i = 0; i < examiner->record.count; i++) {
        const struct result *result = examiner->record.items[i];
        if (has_failed(result) && add_to_set(arena, &failed, result->test.arguments))
            ARENA_PUSH(arena, &evidence.failures) = *result;
        else if (!has_failed(result) && result->test.state == SOLVED &&
                 add_to_set(arena, &passed, result->test.arguments))
            ARENA_PUSH(arena, &evidence.passes) = *result;
    }
    return evidence;
}

/* A case that reached a limit has no answer, so it says nothing of what the answers are like. */
static struct evidence without_limits(struct arena *arena, const struct evidence *evidence) {
    struct evidence answered = {evidence->problem, evidence->passes};
    FOR_EACH (result, evidence->failures)
        if (!is_limit(result->outcome.ending))
            ARENA_PUSH(arena, &answered.failures) = *result;
    return answered;
}

static struct clues read_clues(struct arena *arena, const struct evidence *evidence) {
    SCOPED_ARENA scratch = {0};
    const struct evidence answered = without_limits(&scratch, evidence);
    struct clues clues = {0};
    bool describes_answers = false;
    for (const struct pattern *pattern = patterns;
         evidence->failures.count && pattern->id && clues.count < MOST_CLUES; pattern++) {
        SCOPED_TEXT sentence = {0};
        if ((pattern->is_of_answers && describes_answers) ||
            (evidence->problem->is_contest &&
             (pattern->is_of_answers || evidence->problem->is_opaque) && !pattern->is_of_output) ||
            !pattern->holds(pattern->is_of_answers ? &answered : evidence, &sentence))
            continue;
        clues.items[clues.count++] = (struct clue){pattern->id, arena_text(arena, &sentence)};
        describes_answers |= pattern->is_of_answers;
    }
    return clues;
}

/* ---- Further cases ---- */

static void add_probe(struct clue_search *search, struct arena *arena, struct value arguments) {
    const struct problem *problem = search->plan->problem;
    int lane = (int)(search->probes.count % 2);
    if (problem->methods->is_valid(problem, arguments))
        ARENA_PUSH(arena, &search->probes) = (struct result){{arguments, .shape = "probe"}, lane};
}

static struct value with_argument(struct arena *arena, struct value arguments, int index,
                                  struct value value) {
    struct value changed = new_sequence(arena, VALUE_LIST, arguments.count);
    for (int i = 0; i < arguments.count; i++)
        changed.items[i] = i == index ? value : arguments.items[i];
    return changed;
}

/* Tries the suspect value in cases that passed, and other values in cases that failed. */
static void probe_argument(struct clue_search *search, struct arena *arena,
                           const struct evidence *evidence, int argument, int64_t count) {
    struct value suspect = evidence->failures.items->test.arguments.items[argument];
    for (int64_t i = 0; i < count; i++) {
        struct value passing =
                         evidence->passes.items[i * evidence->passes.count / count].test.arguments,
                     failing =
                         evidence->failures.items[i % evidence->failures.count].test.arguments,
                     other = passing.items[argument];
        if (suspect.kind == VALUE_INTEGER && i < 6)
            other.integer =
                (int64_t)((uint64_t)suspect.integer + (uint64_t)(i % 2 ? -1 - i / 2 : 1 + i / 2));
        add_probe(search, arena, with_argument(arena, passing, argument, suspect));
        add_probe(search, arena, with_argument(arena, failing, argument, other));
    }
}

/* New cases: half just below the smallest failing size, and half at it and a little above. */
static void probe_sizes(struct clue_search *search, struct arena *arena,
                        const struct evidence *evidence, int64_t count) {
    enum { MOST_CELLS = 200000 };
    const struct problem *problem = evidence->problem;
    int64_t least = least_failing_size(evidence), cells = 0;
    for (int64_t i = 0; i < count && cells < MOST_CELLS; i++) {
        struct value arguments;
        int64_t size = clamp64(i % 2 ? least - 1 : least + i / 2 % 3, problem->least_size,
                               search->plan->most_size);
        if (!problem->methods->make_case(problem, arena, NULL, size, ~search->plan->seed, i,
                                         &arguments))
            continue;
        add_probe(search, arena, arguments);
        cells += count_cells(arguments);
    }
}

/* Returns false if there is nothing to test. Rare failures get a test even if they show no pattern
 * yet, since it may bring enough of them. */
static bool choose_probes(struct clue_search *search, struct examiner *examiner) {
    enum { RARE = 10 };
    SCOPED_ARENA scratch = {0};
    struct evidence evidence = gather_evidence(&scratch, examiner);
    for (int64_t i = 0; i < evidence.failures.count; i++)
        if (is_limit(evidence.failures.items[i].outcome.ending) && evidence.failures.count < RARE)
            return false;
    if (!evidence.failures.count || examiner->problem->is_opaque ||
        (evidence.failures.count >= RARE && !read_clues(&scratch, &evidence).count))
        return false;
    int64_t count = search->is_program || evidence.failures.items->outcome.lost_process ? 16 : 100;
    int argument = find_fixed_argument(&evidence);
    if (argument >= 0 && evidence.passes.count)
        probe_argument(search, examiner->arena, &evidence, argument, count / 2);
    probe_sizes(search, examiner->arena, &evidence, count);
    return true;
}

static void settle_clues(struct clue_search *search, struct examiner *examiner) {
    SCOPED_ARENA scratch = {0};
    struct evidence evidence = gather_evidence(&scratch, examiner);
    search->clues = read_clues(examiner->arena, &evidence);
}

bool find_clues(struct clue_search *search, struct examiner *examiner) {
    BEGIN(search);
    if (choose_probes(search, examiner))
        AWAIT(search, run_cases(examiner, search->probes.items, search->probes.count));
    else if (!examiner->problem->is_opaque)
        FINISH(search);
    settle_clues(search, examiner);
    END(search);
}
