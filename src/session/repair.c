/* Trying edited copies of a solution that has failed, for REPAIR_SECONDS at most. */
#include "session/steps.h"

#include <math.h>
#include <stdatomic.h>

/* Threads may share the edits among them. */
struct shared_search {
    struct repair_search repair;
    double began;
    _Atomic int next, tried;
    _Atomic int found; /* the index of the likeliest edit that works, or the number of edits */
};

static void set_up_hurdle(struct judging *judging, struct edit_in_trial *edit) {
    const struct repair_search *search = &judging->search->repair;
    const struct report *report = search->report;
    edit->runnable = (struct runnable){
        .syntax = judging->solution->syntax,
        .code = apply_edit(&edit->arena, report->source, &search->edits.items[edit->index]),
        .original = report};
    edit->options = (struct judging_options){.seconds = seconds_for_hurdle(search, edit->hurdle),
                                             .stops_at_failure = true,
                                             .tick = judging->options.tick};
    if (edit->hurdle == SECOND_PLAN)
        edit->options.plan = judging->plan;
    if (edit->hurdle != SCREENING_PLAN)
        return;
    /* With no answer to hold the rehearsal against, no second way of running the file is tried. */
    struct cases *unanswered = ARENA_NEW(&edit->arena, struct cases, 1);
    ARENA_PUSH(&edit->arena, unanswered) =
        (struct test_case){search->screening.cases.items->arguments};
    edit->options.examples = unanswered;
    edit->options.plan = &search->screening;
    edit->runnable.skips_checked_build = !report->judgement.smallest.result.outcome.broke_rule;
}

/* Leaves `hurdle` at the first that the edit does not clear. */
static bool try_edit(struct judging *judging, struct edit_in_trial *edit) {
    struct step *self = &judging->steps.edit;
    BEGIN(self);
    for (edit->hurdle = SCREENING_PLAN; edit->hurdle < HURDLES; edit->hurdle++) {
        if (edit->hurdle == SECOND_PLAN)
            AWAIT(self, find_plan(judging, is_quick(judging->solution), true));
        set_up_hurdle(judging, edit);
        AWAIT(self,
              reach_verdict(judging, &edit->arena, &edit->runnable, &edit->options, &edit->report));
        ASK(judging, self, DISCARD);
        release_arena(&edit->arena);
        if (edit->report.judgement.verdict != ACCEPTED || judging->is_cancelled)
            break;
    }
    END(self);
}

bool try_edits(struct judging *judging) {
    struct step *self = &judging->steps.edits;
    struct shared_search *search = judging->search;
    struct edit_in_trial *edit = &judging->steps.edited;
    const double spent = (judging->now - search->began) / REPAIR_SECONDS;
    BEGIN(self);
    while (spent < 1 && !judging->is_cancelled && (edit->index = search->next++) < search->found) {
        while (try_edit(judging, edit)) {
            judging->stage = "repairing";
            judging->fraction = fmax(spent, (double)edit->index / search->repair.edits.count);
            PAUSE(self);
        }
        search->tried++;
        for (int found = search->found; edit->hurdle == HURDLES && edit->index < found;)
            atomic_compare_exchange_weak(&search->found, &found, edit->index);
    }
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
    search->found = search->repair.edits.count;
    ASK(judging, self, SHARE_REPAIR);
    AWAIT(self, try_edits(judging));
    report->repair =
        conclude_repair_search(judging->arena, &search->repair, search->tried, search->found);
    END(self);
}
