/* What a trial found. */
#pragma once

#include "judge/growth.h"
#include "judge/inquiry/clues.h"
#include "judge/inquiry/diagnose.h"
#include "judge/inquiry/failure.h"
#include "judge/tally.h"

/* A string that has nothing to say is NULL. */
struct judgement {
    enum verdict verdict;
    const char *reason;         /* why it was not judged or did not build, or else a note */
    struct problem_fault fault; /* if there is one, the solution is not judged */
    int64_t cases, passed;
    int64_t searched; /* how many of the cases were the deeper search's */
    /* As in a plan, but lower if Valid ran out of time during the trial. */
    struct value compared_up_to;
    struct results results; /* of the plan's cases that ran, and of the rungs that failed */

    struct failure smallest;
    struct failure beyond_edge; /* if the smallest is a special case, the smallest that is not */
    struct {
        struct failure *items;
        int count;
    } others; /* the smallest of each further kind, from small to large */

    struct named_mistakes mistakes;
    struct clues clues;
    struct growth growth;
    struct tally tally; /* if the trial is scored */
    const char *prints; /* on cases that the person gave */
};
