/* The files of a folder that may be a solution, or that one may need. */
#pragma once

#include "languages/source.h"
#include "system/words.h"

/* False for what is hidden, and for what tools leave behind. */
bool is_persons_own(const char *path, bool is_a_folder);

/* The files that the person put in the folder or below it, and that some language has a use for. */
void list_sources(const char *folder, struct words *sources);

/* The others that a build of that source may need. */
void find_neighbours(const struct words *sources, const struct source *source,
                     struct words *neighbours);

/* The first of the signature's names that the source seems to define, or NULL. */
const char *defined_name(const struct source *source, const struct signature *signature);
