/* A case of a class has one argument: a list of calls, the constructor's first. A call is a list
 * of the method's name, which is a VALUE_NAME, and then its arguments. */
#pragma once

#include "value/type.h"

static inline struct value name_value(const struct signature *method) {
    return (struct value){VALUE_NAME, .name = method->names[0]};
}

/* Its place among the class's methods. */
static inline int method_of(const struct signature *class, struct value call) {
    int index = 0;
    while (class->methods[index].names[0] != call.items[0].name)
        index++;
    return index;
}

static inline struct value arguments_of_call(struct value call) {
    return (struct value){VALUE_LIST, call.count - 1, .items = call.items + 1};
}

struct value new_call(struct arena *arena, const struct signature *method, struct value arguments);

/* The case that has these calls. */
struct value case_of_calls(struct arena *arena, struct value calls);

/* As LeetCode has them: a list of the names, and a list of their arguments. */
struct value as_two_arrays(struct arena *arena, struct value calls);

/* Whether `name` is the two parts joined, whatever its letter case and underscores. */
bool is_spelling_of(const char *name, const char *prefix, const char *rest);

/* The place of the method that has that name in any spelling, or -1. */
int method_named(const struct signature *class, const char *name);

/* Gives calls that were written as plain lists their names and types. Returns NULL, or else what
 * is wrong with them and what to write. */
const char *conform_calls(struct arena *arena, const struct signature *class, struct value *calls);

/* As conform_value, for the answer to a case. Each of a class's results gets its method's type. */
bool conform_answer(struct arena *arena, const struct signature *signature, struct value arguments,
                    struct value *answer);

/* As fits_type, for an answer that conform_answer has taken. */
bool answer_fits(const struct signature *signature, struct value arguments, struct value answer);
