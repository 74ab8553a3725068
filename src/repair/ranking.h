/* Ranking edits by what others did on the cases that they were screened on. */
#pragma once

#include "repair/splices.h"

/* Puts off the edits of lines that passing cases reach, and still more of those that no failing
 * case does. The line of a crash goes first. */
void rank_by_reach(const struct report *report, struct results cases, struct source_edits probes,
                   struct source_edits edits);

/* The likeliest pairs, with ranks that compare with the singles' own. */
struct source_edits list_pairs(struct arena *arena, const char *source, struct results cases,
                               struct source_edits singles);
