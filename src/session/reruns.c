/* Running the smallest failure once more, to show what the solution did. */
#include "judge/inquiry/tracing.h"
#include "session/steps.h"

/* The calls that lead to the failure, in a process that keeps their prints. What is printed early
 * says enough about a call that has no end. */
static struct batch printing_batch(struct arena *arena, const struct report *report) {
    const struct failure *failure = &report->judgement.smallest;
    const int64_t count = failure->calls.count + 1;
    struct job *jobs = ARENA_NEW(arena, struct job, count);
    for (int64_t i = 0; i < failure->calls.count; i++)
        jobs[i].arguments = failure->calls.items[i].arguments;
    jobs[count - 1].arguments = failure->result.test.arguments;
    double seconds = report->seconds / (is_limit(failure->result.outcome.ending) ? 10 : 1);
    return (struct batch){THE_SUBMISSION, seconds, true, jobs, count, arena};
}

static struct batch tracing_batch(struct arena *arena, const struct report *report) {
    struct job *job = ARENA_NEW(arena, struct job, 1);
    job->arguments = is_function(report) ? tracing_request(arena, &report->judgement)
                                         : report->judgement.smallest.result.test.arguments;
    return (struct batch){
        THE_SUBMISSION, report->seconds * TRACING_SLOWDOWN, !is_function(report), job, 1, arena,
        .traces = true};
}

/* Leaves the batch, with its outcomes, in `rerun_batch`. */
static bool rerun(struct judging *judging, bool traces) {
    struct step *self = &judging->steps.rerun;
    struct batch *batch = &judging->steps.rerun_batch;
    BEGIN(self);
    *batch = (traces ? tracing_batch : printing_batch)(judging->arena, &judging->report);
    ASK(judging, self, START_ANEW);
    AWAIT(self, run_batch(judging, judging->solution, batch));
    END(self);
}

static const struct outcome *last_outcome(const struct judging *judging) {
    const struct batch *batch = &judging->steps.rerun_batch;
    return &batch->jobs[batch->count - 1].outcome;
}

bool collect_prints(struct judging *judging) {
    if (rerun(judging, false))
        return true;
    judging->report.judgement.prints = last_outcome(judging)->prints;
    return false;
}

bool trace_failure(struct judging *judging) {
    struct report *report = &judging->report;
    judging->stage = "tracing";
    if (rerun(judging, report->can_trace))
        return true;
    const char *prints = last_outcome(judging)->prints;
    report->trace =
        report->can_trace
            ? read_trace(judging->arena, last_outcome(judging), is_function(report))
            : arena_format(judging->arena, "Only Python has a trace. On this input it printed%s%s",
                           prints ? ":\n" : " nothing.", prints ? prints : "");
    return false;
}
