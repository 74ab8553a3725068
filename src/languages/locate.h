/* Finding the solution among a folder's files. */
#pragma once

#include "languages/source.h"
#include "system/words.h"

/* The files that the person put in the folder or below it, and that some language has a use for. */
void list_sources(const char *folder, struct words *sources);

/* The likeliest to be the solution: one, or if languages tie, one in each. */
void find_candidates(const struct words *sources, const struct signature *signature,
                     struct words *candidates);

/* The others that a build of that source may need. */
void find_neighbours(const struct words *sources, const struct source *source,
                     struct words *neighbours);

/* The first of the signature's names that the source seems to define, or NULL. */
const char *defined_name(const struct source *source, const struct signature *signature);
