/* Array literals and JSON objects. */
#pragma once

#include "read/tokens.h"

/* Reads the literal that the scanner stands on into its draft. Of a list of objects it reads
 * only the first, and the scanner stays inside the list. */
bool gauntlet_read_literal(struct scanner *scanner);

/* Inside a list of objects: reads the next one, or leaves the list and the draft empty. */
bool gauntlet_read_next_object(struct scanner *scanner);
