#include "session/repair.h"

#include "base/clock.h"
#include "repair/edits.h"
#include "run/parallel.h"
#include "system/signals.h"

struct search {
    struct session *session;
    const struct entry *entry;
    const struct report *report;
    struct source_edits edits;
    struct plan screening;
    double began;

    pthread_mutex_t lock; /* over the progress bar and all that follows */
    struct plan second_plan;
    int tried;
    _Atomic int found; /* the index of the likeliest edit that works, or the number of edits */
};

/* The same kind of plan as the solution's own, from the next seed. */
static const struct plan *second_plan(struct search *search, const struct entry *entry) {
    struct session *session = search->session;
    pthread_mutex_lock(&session->lock);
    if (!search->second_plan.problem) {
        struct plan_request request = {FOR_A_TRIAL, session->options};
        request.options.seed++;
        if (!request.options.count)
            request.options.count = usual_case_count(session->problem, is_function(search->report));
        search->second_plan = serve_planner(session, entry, request);
    }
    pthread_mutex_unlock(&session->lock);
    return &search->second_plan;
}

static bool is_accepted(struct session *session, const struct entry *entry) {
    SCOPED_ARENA arena = {0};
    return judge_entry(session, &arena, entry).judgement.verdict == ACCEPTED && !was_interrupted();
}

static bool works(struct search *search, const char *edited) {
    const struct report *report = search->report;
    const struct result *failure = &report->judgement.smallest.result;
    struct entry whole = {search->entry->submission, 1, .sanitizes = search->entry->sanitizes,
                          .stops_at_failure = true};
    whole.submission.role = is_function(report) ? AS_FUNCTION : AS_PROGRAM;
    whole.submission.edited = (struct edited_file){report->file, edited};

    /* Edits make endless loops, so screening has a short time limit. With no answer to hold the
     * rehearsal against, no second way of running the file is tried either. */
    struct entry screening = whole;
    screening.submission.examples =
        &(struct cases){&(struct test_case){search->screening.cases.items->arguments}, 1};
    screening.plan = &search->screening;
    screening.sanitizes = failure->outcome.broke_rule;
    screening.seconds = report->seconds / (failure->verdict == TIME_LIMIT ? 4 : 10);
    if (!is_accepted(search->session, &screening) || !is_accepted(search->session, &whole))
        return false;
    whole.plan = second_plan(search, &whole);
    return is_accepted(search->session, &whole);
}

static void try_edit(void *user, int64_t index) {
    struct search *search = user;
    double spent = (clock_seconds() - search->began) / REPAIR_SECONDS;
    if (index > search->found || spent > 1 || was_interrupted())
        return;
    SCOPED_ARENA arena = {0};
    bool is_repair =
        works(search, apply_edit(&arena, search->report->source, &search->edits.items[index]));
    pthread_mutex_lock(&search->lock);
    double done = (double)++search->tried / search->edits.count;
    if (is_repair && index < search->found)
        search->found = (int)index;
    if (search->entry->progress)
        search->entry->progress("repairing", done > spent ? done : spent);
    pthread_mutex_unlock(&search->lock);
}

struct repair look_for_repair(struct session *session, struct arena *arena,
                              const struct entry *entry, const struct report *report,
                              const struct syntax *syntax) {
    if (!has_run(&report->judgement.smallest.result) || !report->source)
        return (struct repair){.note = "It takes a source file that runs and has a failing case."};
    struct search search = {session,
                            entry,
                            report,
                            list_source_edits(arena, syntax, report->source,
                                              report->judgement.smallest.result.outcome.line,
                                              is_function(report)),
                            screening_plan(arena, report),
                            clock_seconds(),
                            PTHREAD_MUTEX_INITIALIZER};
    search.found = search.edits.count;
    run_in_parallel(search.edits.count, entry->jobs, try_edit, &search);
    if (search.found < search.edits.count)
        return describe_edit(arena, report->source, &search.edits.items[search.found]);
    if (search.tried == search.edits.count)
        return (struct repair){
            .note = arena_format(arena,
                                 "None of %d small edits makes every case pass, so the fault is "
                                 "likely to lie in the method, or in more than one place.",
                                 search.tried)};
    return (struct repair){.note = arena_format(arena,
                                                "In %d seconds it tried the likeliest %d of %d "
                                                "small edits, and none makes every case pass.",
                                                REPAIR_SECONDS, search.tried, search.edits.count)};
}
