/* Cases as people write them: calls, Input: and Output:, and JSON objects. */
#pragma once

#include "problem/file/markdown.h"

/* Adds the examples to the file's problem. The fault is in the passage. */
bool read_examples(struct arena *arena, const struct passage *passage, struct problem_file *file,
                   struct fault *fault);

/* Whether a text starts with a case in one of those forms, and so is not a program's input. */
bool starts_with_written_case(const struct signature *signature, const char *text);

/* Reads such cases. They may come with results, which are dropped. */
bool read_written_cases(struct arena *arena, const struct signature *signature, const char *text,
                        struct cases *cases, struct fault *fault);
