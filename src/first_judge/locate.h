/* Which file of a submission to run. */
#pragma once

#include "first_judge/source.h"
#include "system/words.h"

/* The first of the names that the source defines, or NULL. */
const char *defined_name(const struct source *source, const struct words *names);

/* Every source file and header below a folder, which is absolute. */
void list_sources(const char *folder, struct words *sources);

/* The file with the function, or else with a program. Where languages tie, as when a site hands out
 * a stub in each, one of each: never two of one, lest a reference file pass for the solution. */
void find_candidates(const struct words *sources, const struct words *names,
                     struct words *candidates);

/* The other files and headers in that file's language. */
void find_neighbours(const struct words *sources, const char *path, struct words *neighbours);
