/* Pages of AtCoder, and of contests that set theirs out alike. */
#pragma once

#include "import/parts.h"

/* `text` is as import_page gets it. Leaves the statement NULL if it has no problem. */
void read_contest_page(struct parts *parts, const char *text);
