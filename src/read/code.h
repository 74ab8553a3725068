/* Numbers, arguments and operators in the code around a literal. */
#pragma once

#include "read/lines.h"

/* Bounds each look ahead, so that a line of a million brackets is searched in linear time. */
static inline struct span nearby(struct span text) {
    enum { LOOK_AHEAD = 256 };
    return (struct span){text.at, text.at + min64(text.end - text.at, LOOK_AHEAD)};
}

/* What looks like a number, well formed or not. */
struct span gauntlet_leading_number(struct span text);

static inline bool is_number(struct span text) {
    return !is_empty(text) && gauntlet_leading_number(text).end == text.end;
}

/* Whether what follows a number changes it, as in `10**9` or `2 million`. */
bool gauntlet_continues_number(struct span rest);

/* Whether what precedes or follows a literal changes it, as `3 *` or `.repeat(3)` does. */
bool gauntlet_ends_in_operator(struct span before);
bool gauntlet_starts_with_operator(struct span after);

/* The number in `f(12, ` when `text` is what precedes a literal, or else an empty span. */
struct span gauntlet_argument_before(struct span text);

/* The number in `, 12)` when `text` is what follows a literal, or else an empty span. */
struct span gauntlet_argument_after(struct span text);
