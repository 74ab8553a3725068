/* The search for a repair, apart from running the trials: which edits to try, what each must pass,
 * and what to say in the end. */
#pragma once

#include "repair/edits.h"

enum { REPAIR_SECONDS = 30 };

/* An edit is a repair if it passes a trial of each of these plans, in this order. */
enum hurdle {
    SCREENING_PLAN, /* the search's own */
    USUAL_PLAN,     /* the one that the solution failed */
    SECOND_PLAN,    /* the same kind of plan, from the next seed */
    HURDLES
};

struct repair_search {
    const struct report *report;
    struct source_edits edits;
    struct plan screening;
};

/* The report must have a source and a failing case. */
struct repair_search open_repair_search(struct arena *arena, const struct syntax *syntax,
                                        const struct report *report);

/* The time limit for one case. */
double seconds_for_hurdle(const struct repair_search *search, enum hurdle hurdle);

/* `found` is the index of the edit that works, or the number of edits. */
struct repair conclude_repair_search(struct arena *arena, const struct repair_search *search,
                                     int tried, int found);
