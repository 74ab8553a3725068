/* Course sites and browsers rename a file that they have met before, which breaks imports of it. */
#pragma once

/* Gives helper-1.py, "helper (1).py" or helper-UUID.py the name helper.py again, if another of the
 * folder's sources imports that. The highest number wins, and the first copy becomes helper-0.py.
 */
void restore_names(const char *folder);
