/* Problems whose arguments have trees. Their cases are built flat, and then grown into trees. */
#pragma once

#include "problem/file/file.h"

/* If the problem has such arguments, replaces the methods that would give flat cases. */
void add_tree_methods(struct arena *arena, struct problem_file *file);
