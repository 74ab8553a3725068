/* Choosing the arguments of one call after another, so that the calls interact. */
#pragma once

#include "problem/cases/numbers.h"
#include "problem/classes/rules.h"
#include "value/set.h"

struct caller {
    const struct class_rules *rules;
    struct arena *arena;
    struct random *random;

    struct frame made;           /* the constructor's */
    struct case_request request; /* for the strings and arrays of the next call */
    int64_t builds_left;         /* after which those are only reused */
    struct pin pin;              /* what ties those to the constructor's arguments, if any does */
    int64_t calls_left;
    int reuse;   /* how often an earlier value is taken, in percent */
    bool climbs; /* each number is one more than the last of its name, as far as that goes */

    struct source_of_name {
        struct coding coding;
        struct palette palette;
        bool is_linked; /* rules say more about it than its domain does */
        int64_t unit;   /* of the steps of a number that is sorted from call to call */
        struct value earlier;
        struct value_set seen;
    } sources[MOST_PARAMETERS];
};

/* Gives each name a palette for a case of that size, or `palette` if it is not NULL. */
void choose_sources(struct caller *caller, int64_t size, const struct palette *palette);

/* Makes a valid call, and lets later ones reuse its values. Returns false if it finds none. */
bool draw_call(struct caller *caller, int method, struct value *call);

/* The same for the constructor's call, which comes first. It is built as the request says,
 * which must have a pin. The
 * length of `calls` in its frame is then how many calls are to follow. */
bool draw_constructor(struct caller *caller, struct case_request request, struct value *call);
