/* The search for a repair, apart from running anything: which edits to try, on which cases, and
 * what to say in the end. Each round's list of edits is made from what the one before it showed. */
#pragma once

#include "repair/edits.h"
#include "repair/schema.h"

enum { REPAIR_SECONDS = 30 };

enum round {
    PROBES,  /* find out which cases reach which lines */
    SINGLES, /* one edit at a time, first on the lines that failing cases reach most */
    PAIRS,   /* two of those that did least harm or most good, and any singles that are left */
    ROUNDS
};

struct repair_search {
    const struct report *report;
    const struct syntax *syntax;
    struct bodies bodies;

    /* Screening: an edit runs on these until it fails, and only one that passes gets a trial. */
    struct results cases;  /* with what the solution itself made of them */
    double seconds;        /* for each */
    bool needs_sanitizers; /* to see the failure at all */

    enum round round;
    struct source_edits edits; /* of this round */
    int singles, singles_tried, pairs_tried;
};

/* The report must have a source and a failing case. The first round is then ready. */
struct repair_search open_repair_search(struct arena *arena, const struct syntax *syntax,
                                        const struct report *report);

/* Makes the next round ready, if there is one. */
void end_round(struct arena *arena, struct repair_search *search);

/* How many of the edits from `first` on go into one schema. It is 0 if that one cannot. */
int count_for_schema(const struct repair_search *search, int first);

/* Takes an edit's first `done` results, and says how many more cases to run. */
int64_t take_screening(const struct repair_search *search, struct source_edit *edit,
                       const struct result *results, int64_t done);

/* What to say once the last round has found nothing. */
const char *describe_search(struct arena *arena, const struct repair_search *search);
