/* Trying edited copies of a solution that has failed, for REPAIR_SECONDS at most. */
#include "judge/inquiry/inquiry.h"
#include "session/steps.h"

#include <math.h>
#include <stdatomic.h>

/* Threads may share a round's edits among them. */
struct shared_search {
    struct repair_search repair;
    double began;
    _Atomic int next;
    _Atomic int found; /* the index of the likeliest edit that works, or the number of edits */
    _Atomic bool lacks_schemata; /* the compiler refused one, and blamed no edit */
};

static double share_spent(const struct judging *judging) {
    return (judging->now - judging->search->began) / REPAIR_SECONDS;
}

static bool has_time(const struct judging *judging) {
    return share_spent(judging) < 1 && !judging->is_cancelled;
}

static bool discard(struct judging *judging) {
    struct step *self = &judging->steps.discarding;
    BEGIN(self);
    ASK(judging, self, DISCARD);
    release_arena(&judging->steps.edited.arena);
    judging->steps.edited.runnable = (struct runnable){0};
    END(self);
}

/* ---- Screening ---- */

/* The edits that the schema has, or is to have. */
static struct source_edits schema_edits(const struct shared_search *search,
                                        const struct edit_in_trial *work) {
    return (struct source_edits){search->repair.edits.items + work->first, work->end - work->first};
}

static void set_up_draft(const struct shared_search *shared, struct edit_in_trial *work) {
    const struct repair_search *search = &shared->repair;
    const char *source = search->report->source;
    work->first = work->index;
    work->is_schema &= !shared->lacks_schemata;
    if (work->is_schema)
        work->schema = write_schema(&work->arena, search->syntax, source, search->bodies,
                                    schema_edits(shared, work));
    work->runnable =
        (struct runnable){.signature = search->report->problem->signature,
                          .syntax = search->syntax,
                          .code = work->is_schema ? work->schema.code
                                                  : apply_edit(&work->arena, source,
                                                               &search->edits.items[work->index]),
                          .original = search->report,
                          .is_draft = !shared->lacks_schemata,
                          .skips_checked_build = !search->needs_sanitizers};
    /* With no answer to hold the rehearsal against, no second way of running the file is tried. */
    work->examples = (struct cases){0};
    ARENA_PUSH(&work->arena, &work->examples) =
        (struct test_case){search->cases.items->test.arguments};
}

/* Gets the draft to run the edit, unless that does not build. */
static bool load_edit(struct judging *judging, struct edit_in_trial *work) {
    struct step *self = &judging->steps.loading;
    struct shared_search *search = judging->search;
    const struct source_edit *edit = &search->repair.edits.items[work->index];
    BEGIN(self);
    if (work->runnable.takes_other_code) {
        work->runnable.code = apply_edit(&work->scratch, search->repair.report->source, edit);
    } else if (!work->is_schema || !work->runnable.is_ready) {
        while (edit->count && has_time(judging)) {
            AWAIT(self, discard(judging));
            set_up_draft(search, work);
            ASK(judging, self, PREPARE, &work->runnable, .examples = &work->examples,
                .arena = &work->arena);
            ASK(judging, self, START_ANEW);
            if (work->runnable.is_ready || !work->is_schema)
                break;
            if (!drop_refused(&work->schema, work->runnable.report.judgement.reason,
                              schema_edits(search, work)))
                search->lacks_schemata = true;
        }
    }
    work->runnable.copy = work->is_schema ? work->index - work->first + 1 : 0;
    if (work->runnable.is_ready)
        ASK(judging, self, SWITCH_EDIT, &work->runnable);
    END(self);
}

static void set_up_screening(struct judging *judging, struct edit_in_trial *work) {
    const struct repair_search *search = &judging->search->repair;
    work->examiner = ARENA_NEW(&work->scratch, struct examiner, 1);
    set_up_examiner(work->examiner, &work->scratch, search->report->problem, search->seconds);
    work->examiner->oracle.seconds = search->report->seconds;
    work->examiner->oracle.lacks_reference = !has_reference(judging->session);
    work->examiner->patience.has_failure = true; /* so that none is repeated in a new process */
    work->examiner->solution = search->needs_sanitizers ? THE_CHECKED_BUILD : THE_SUBMISSION;
    work->results = (struct results){0};
    judging->fault = (struct problem_fault){0};
}

/* Adds the cases that are to run next, and returns how many. */
static int64_t add_cases(const struct repair_search *search, struct edit_in_trial *work) {
    int64_t count = take_screening(search, &search->edits.items[work->index], work->results.items,
                                   work->results.count);
    for (int64_t end = work->results.count + count, i = end - count; i < end; i++)
        ARENA_PUSH(&work->scratch, &work->results) = (struct result){
            search->cases.items[i].test, .fresh = !i && !work->runnable.rereads_code};
    return count;
}

/* Sets `passes`. */
static bool screen_edit(struct judging *judging, struct edit_in_trial *work) {
    struct step *self = &judging->steps.screening;
    const struct repair_search *search = &judging->search->repair;
    BEGIN(self);
    work->passes = false;
    AWAIT(self, load_edit(judging, work));
    if (work->runnable.is_ready && search->edits.items[work->index].count) {
        set_up_screening(judging, work);
        while (can_go_on(judging) && (work->added = add_cases(search, work)))
            while (can_go_on(judging) &&
                   run_cases(work->examiner,
                             work->results.items + work->results.count - work->added, work->added))
                AWAIT(self, run_batch(judging, &work->runnable, &work->examiner->batch));
        work->passes =
            search->round != PROBES && !smallest_failure(search->report->problem, work->results);
    }
    release_arena(&work->scratch);
    END(self);
}

/* ---- Confirming ---- */

/* An edit is a repair if it is accepted as any solution would be, and on the next seed's plan. */
static bool confirm_edit(struct judging *judging, struct edit_in_trial *work) {
    struct step *self = &judging->steps.confirming;
    const struct repair_search *search = &judging->search->repair;
    BEGIN(self);
    work->options = (struct judging_options){.stops_at_failure = true,
                                             .search_seconds = judging->options.search_seconds,
                                             .tick = judging->options.tick};
    for (;;) {
        AWAIT(self, discard(judging));
        work->runnable = (struct runnable){.syntax = search->syntax,
                                           .code = apply_edit(&work->arena, search->report->source,
                                                              &search->edits.items[work->index]),
                                           .original = search->report};
        AWAIT(self,
              reach_verdict(judging, &work->arena, &work->runnable, &work->options, &work->report));
        work->passes = work->report.judgement.verdict == ACCEPTED && !judging->is_cancelled;
        if (!work->passes || work->options.plan)
            break;
        AWAIT(self, find_plan(judging, is_quick(judging->solution), true));
        work->options.plan = judging->plan;
        work->options.search_seconds = 0;
    }
    AWAIT(self, discard(judging));
    END(self);
}

/* ---- Rounds ---- */

/* Takes the next edit for this thread, or as many as go into a schema. */
static bool claim_edits(struct judging *judging, struct edit_in_trial *work) {
    static const double ends[ROUNDS] = {[PROBES] = 0.2, [SINGLES] = 0.6, [PAIRS] = 1};
    struct shared_search *search = judging->search;
    if (share_spent(judging) >= ends[search->repair.round])
        return false;
    work->index = search->next;
    do {
        if (work->index >= search->found)
            return false;
        int count = search->lacks_schemata ? 0 : count_for_schema(&search->repair, work->index);
        work->is_schema = count > 0;
        work->end = work->index + (count ? count : 1);
    } while (!atomic_compare_exchange_weak(&search->next, &work->index, work->end));
    work->runnable.is_ready &= work->runnable.takes_other_code;
    return true;
}

static bool try_edit(struct judging *judging, struct edit_in_trial *work) {
    struct step *self = &judging->steps.edit;
    struct shared_search *search = judging->search;
    BEGIN(self);
    AWAIT(self, screen_edit(judging, work));
    if (work->passes)
        AWAIT(self, confirm_edit(judging, work));
    search->repair.edits.items[work->index].was_tried = has_time(judging);
    for (int found = search->found; work->passes && work->index < found;)
        atomic_compare_exchange_weak(&search->found, &found, work->index);
    END(self);
}

bool try_edits(struct judging *judging) {
    struct step *self = &judging->steps.edits;
    struct edit_in_trial *work = &judging->steps.edited;
    BEGIN(self);
    while (!judging->is_cancelled && claim_edits(judging, work))
        for (; work->index < min64(work->end, judging->search->found) && has_time(judging);
             work->index++)
            while (try_edit(judging, work)) {
                judging->stage = "repairing";
                judging->fraction = fmin(share_spent(judging), 1);
                PAUSE(self);
            }
    AWAIT(self, discard(judging));
    END(self);
}

bool look_for_repair(struct judging *judging) {
    struct step *self = &judging->steps.repair;
    struct report *report = &judging->report;
    struct shared_search *search = judging->search;
    BEGIN(self);
    if (!has_run(&report->judgement.smallest.result) || !report->source) {
        report->repair.note = "It takes a source file that runs and has a failing case.";
        FINISH(self);
    }
    judging->search = search = ARENA_NEW(judging->arena, struct shared_search, 1);
    search->repair = open_repair_search(judging->arena, judging->solution->syntax, report);
    search->began = judging->now;
    for (; search->repair.round < ROUNDS; end_round(judging->arena, &search->repair)) {
        search->next = 0;
        search->found = search->repair.edits.count;
        ASK(judging, self, SHARE_REPAIR);
        AWAIT(self, try_edits(judging));
        if (search->found < search->repair.edits.count) {
            report->repair = describe_edit(judging->arena, report->source,
                                           &search->repair.edits.items[search->found]);
            FINISH(self);
        }
    }
    report->repair.note = describe_search(judging->arena, &search->repair);
    END(self);
}
