/* A page whose problem is a function or a class, laid out as LeetCode's are. */
#pragma once

#include "import/parts.h"

/* Whether its first example is written as `Input: nums = [1]`, or as a class's calls. */
bool has_named_arguments(const char *page);

/* Returns false if the page has no example with an input and an output. */
bool read_function_page(struct parts *parts, const char *page, const struct syntax *syntax,
                        const char *code);
