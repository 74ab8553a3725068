#include "session/trace.h"

#include "judge/inquiry/tracing.h"

const char *trace_failure(const struct workspace *workspace, struct arena *arena,
                          const struct recipe *recipe, const struct judgement *judgement) {
    struct job job = {judgement->smallest.result.test.arguments};
    struct batch batch = {THE_SUBMISSION, workspace->limits.seconds, true, &job, 1, arena};
    if (recipe->can_trace) {
        batch.traces = true;
        batch.seconds *= TRACING_SLOWDOWN;
        batch.keeps_prints = !recipe->is_function;
        job.arguments = recipe->is_function ? tracing_request(arena, judgement) : job.arguments;
    }
    SCOPED_WORKER worker = {workspace, recipe};
    run_job(&worker, &batch, &job);

    const char *prints = job.outcome.prints;
    if (!recipe->can_trace)
        return arena_format(arena, "Only Python has a trace. On this input it printed%s%s",
                            prints ? ":\n" : " nothing.", prints ? prints : "");
    return read_trace(arena, &job.outcome, recipe->is_function);
}
