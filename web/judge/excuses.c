/* The command gives a solution a stack of hundreds of megabytes, and a browser about one. The
 * browser's Python also has words of 32 bits. A case that needs more of either is left out, and the
 * trial goes on. */
#include "judge.h"

#include "problem/cases/cases.h"

static bool has_large_number(struct value value) {
    for (int i = 0; value.kind == VALUE_LIST && i < value.count; i++)
        if (has_large_number(value.items[i]))
            return true;
    return value.kind == VALUE_INTEGER && (value.integer > 100 || value.integer < -100);
}

/* Recursion that has no end fails on a short input of small numbers too. */
static bool is_tiny(const struct problem *problem, struct value arguments) {
    return case_size(problem, arguments) <= 2 * problem->small_size && !has_large_number(arguments);
}

void weigh_shortfall(struct judge *judge, struct job *job, enum shortfall cause) {
    const struct problem *problem = judge->session.problem;
    struct excuses *excuses = &judge->excuses;
    if (cause && job->outcome.failed_to_load) {
        const char *text =
            arena_format(&judge->arena,
                         "this browser's %s too small for loading it, so it cannot be judged here",
                         cause == WORD_SIZE ? "32-bit words are" : "stack is");
        job->outcome = (struct outcome){NOT_CALLABLE, .text = text, .failed_to_load = true};
    }
    if (!cause || job->outcome.failed_to_load || judge->task.batch->solution != THE_SUBMISSION ||
        judge->task.batch->traces)
        return;
    job->outcome.is_excused = cause != STACK_FOR_RECURSION || !is_tiny(problem, job->arguments);
    excuses->seems_endless |= !job->outcome.is_excused;
    if (!job->outcome.is_excused || judge->task.step != judge_solution || !judge->solution.is_ready)
        return;
    if (job->outcome.lost_process)
        ARENA_PUSH(&judge->arena, &excuses->deadly) = extent_of(job->arguments);
    if (!excuses->cause || compare_cases(problem, job->arguments, excuses->smallest) < 0) {
        excuses->cause = cause;
        excuses->smallest = copy_value(&judge->arena, job->arguments);
    }
}

/* A new interpreter takes as long as thousands of cases, so none is spent on a case that is as
 * large in every way as one that has cost one. */
bool is_hopeless(const struct judge *judge, const struct job *job) {
    const struct extents *deadly = &judge->excuses.deadly;
    if (!deadly->count || judge->task.batch->solution != THE_SUBMISSION ||
        judge->task.batch->traces)
        return false;
    const struct extent extent = extent_of(job->arguments);
    for (int64_t i = 0; i < deadly->count; i++)
        if (is_at_least(&extent, &deadly->items[i]))
            return true;
    return false;
}

void report_excuses(struct judge *judge) {
    enum { LONGEST_SHOWN = 200 };
    static const char *const causes[] = {
        [STACK_FOR_RECURSION] = "On some inputs it recurses deeper than a browser can.",
        [STACK_FOR_PYTHON] = "On some inputs the browser's stack is too small for Python itself,\n"
                             "as when that frees a long chain of tuples.",
        [WORD_SIZE] =
            "On some inputs it needs more than 32 bits for the length of a range, an index "
            "or an item of an array, and the browser's Python has no more."};
    const struct excuses *excuses = &judge->excuses;
    struct report *report = &judge->judging.report;
    if (excuses->seems_endless && report->judgement.smallest.result.outcome.overflowed_stack)
        report->judgement.reason =
            "On so small an input, this is taken for recursion that has no end.\n"
            "If it is meant to go thousands of calls deep, only the browser is at fault.";
    if (!excuses->cause || report->judgement.verdict != ACCEPTED)
        return;
    SCOPED_TEXT input = {0};
    if (is_function(report))
        write_call(&input, report->call_form, excuses->smallest);
    else
        report->problem->methods->write_input(report->problem, &input, excuses->smallest);
    report->judgement.verdict = NOT_JUDGED;
    report->judgement.reason =
        arena_format(&judge->arena,
                     "%s\nIt failed no other case, so it may well be right. Once Gauntlet is\n"
                     "installed, it can judge these too. The smallest such input found:\n\n%.*s%s",
                     causes[excuses->cause], LONGEST_SHOWN, text_string(&input),
                     input.length > LONGEST_SHOWN ? " ..." : "");
}
