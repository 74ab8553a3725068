/* The problem that `stress` judges by. All that is known of it is in a person's own programs and
 * samples, so a case is just the text of an input, and its size is that text's length. */
#pragma once

#include "problem/file/file.h"

struct problem_file *open_opaque_problem(struct arena *arena);
