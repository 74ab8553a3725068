/* Objects, as JSON and Python write them. No value is an object, so they are read in place. */
#pragma once

#include "value/type.h"

/* Is given a member's name, with `at` on its value, and must move past that. */
typedef bool member_reader(void *user, const char *name, const char **at);

/* Calls the reader for each member, and moves past the object and the space after it. */
bool read_object(struct arena *arena, const char **at, member_reader *read, void *user,
                 struct fault *fault);

/* Moves past a value of any kind, size or depth, without checking what is in it. */
void skip_value(const char **at);

/* Where that member's value starts. NULL if the object lacks it, is damaged, or is NULL. */
const char *find_member(const char *object, const char *name);
