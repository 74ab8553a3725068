/* From a course site's download to a folder for each student. Nothing in the download is changed.
 */
#pragma once

#include "grading/roster.h"

/* Reads a folder, or a zip, which it unpacks in `scratch`. */
bool open_download(struct arena *arena, const char *path, const char *scratch,
                   struct roster *roster, struct text *why_not);

/* Copies a student's files into a new folder, under the names that the student gave them. Each zip
 * among them becomes a folder of the same name. One that cannot be opened is left out: the result
 * is still true, and `why_not` tells of it. */
bool gather_work(const struct student *student, const char *folder, struct text *why_not);
