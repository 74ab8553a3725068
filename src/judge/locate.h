/* Which file of a submission to run. */
#pragma once

#include "judge/source.h"
#include "system/words.h"

/* The first of the names that the source defines, or NULL. */
const char *defined_name(const struct source *source, const struct words *names);

/* In a folder: the file with the function, or else with a program, and the other files and headers
 * of its language. `folder` is absolute. False if there is no such file. */
bool search_folder(const char *folder, const struct words *names, struct text *main_file,
                   struct words *neighbours);
