#include "session/repair.h"

#include "base/clock.h"
#include "repair/search.h"
#include "run/parallel.h"
#include "system/signals.h"

struct search {
    struct session *session;
    const struct entry *entry;
    struct repair_search repair;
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
            request.options.count =
                usual_case_count(session->problem, is_function(search->repair.report));
        search->second_plan = serve_planner(session, entry, request);
    }
    pthread_mutex_unlock(&session->lock);
    return &search->second_plan;
}

static bool is_accepted(struct session *session, const struct entry *entry) {
    SCOPED_ARENA arena = {0};
    return judge_entry(session, &arena, entry).judgement.verdict == ACCEPTED && !was_interrupted();
}

static bool clears(struct search *search, const char *edited, enum hurdle hurdle) {
    const struct report *report = search->repair.report;
    const struct plan *screening = &search->repair.screening;
    struct entry entry = {search->entry->submission, 1,
                          .seconds = seconds_for_hurdle(&search->repair, hurdle),
                          .sanitizes = search->entry->sanitizes, .stops_at_failure = true};
    entry.submission.role = is_function(report) ? AS_FUNCTION : AS_PROGRAM;
    entry.submission.edited = (struct edited_file){report->file, edited};

    /* With no answer to hold the rehearsal against, no second way of running the file is tried. */
    struct cases unanswered = {&(struct test_case){screening->cases.items->arguments}, 1};
    if (hurdle == SCREENING_PLAN) {
        entry.submission.examples = &unanswered;
        entry.plan = screening;
        entry.sanitizes = report->judgement.smallest.result.outcome.broke_rule;
    } else if (hurdle == SECOND_PLAN) {
        entry.plan = second_plan(search, &entry);
    }
    return is_accepted(search->session, &entry);
}

static bool works(struct search *search, const char *edited) {
    enum hurdle hurdle = SCREENING_PLAN;
    while (hurdle < HURDLES && clears(search, edited, hurdle))
        hurdle++;
    return hurdle == HURDLES;
}

static void try_edit(void *user, int64_t index) {
    struct search *search = user;
    double spent = (clock_seconds() - search->began) / REPAIR_SECONDS;
    if (index > search->found || spent > 1 || was_interrupted())
        return;
    SCOPED_ARENA arena = {0};
    bool is_repair = works(search, apply_edit(&arena, search->repair.report->source,
                                              &search->repair.edits.items[index]));
    pthread_mutex_lock(&search->lock);
    double done = (double)++search->tried / search->repair.edits.count;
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
    struct search search = {session, entry, open_repair_search(arena, syntax, report),
                            clock_seconds(), PTHREAD_MUTEX_INITIALIZER};
    search.found = search.repair.edits.count;
    run_in_parallel(search.repair.edits.count, entry->jobs, try_edit, &search);
    return conclude_repair_search(arena, &search.repair, search.tried, search.found);
}
