/* Which Python a file is written for, as far as its text shows. This part is portable. */
#pragma once

#include "syntax/tokens.h"

enum dialect { EITHER_PYTHON, PYTHON_2, PYTHON_3 };

enum dialect dialect_of(struct arena *arena, const char *text, struct tokens tokens);
