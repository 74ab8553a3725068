/* Small edits that might mend a solution. None changes an import, a string, or the name of a
 * function that is called, other than by a fixed list such as min for max. */
#pragma once

#include "repair/splices.h"
#include "syntax/syntax.h"

/* The likeliest first. In a function's file, what follows the start of main comes last. */
struct source_edits list_source_edits(struct arena *arena, const struct syntax *syntax,
                                      const char *source, bool is_function);

/* A probe is an edit that sets a trap where a block starts or resumes. The cases that then crash
 * are those that reach it. They are in the file's order, and each has its column as its rank. */
struct source_edits list_probes(struct arena *arena, const struct syntax *syntax,
                                const char *source);
