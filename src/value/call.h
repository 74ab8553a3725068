/* A case as a call: what the function is given, and text that can be pasted into its own file.
 *
 * A form says how, as data, so that a report needs to know no language. It is a list of the callee
 * and then one entry for each parameter of the person's function:
 *
 *     ["new Solution().answer", [0, "value"], [1, "value", "new int[][] {", "}", "{", "}"]]
 *
 * An entry holds the index of the signature's argument, what is passed of it, and then an opening
 * and a closing for each level, from the outside in. A list has [ and ] unless they are given. A
 * string's pair stands around its quotes, and a number's or a char's around it, as "" and "L" do.
 * In an opening, # stands for the length of the first row. What is passed is one of:
 *
 *     value        the argument itself
 *     letters      the same, with each string as a list of chars
 *     strings      the same, with each list of chars as a string
 *     flat         the rows joined into one list or string
 *     length       its number of items
 *     width        the length of its first row
 *     row-lengths  the list of its rows' lengths
 *     nothing      only the first opening and closing, as for a pointer to the result's size
 *
 * A char is in single quotes. A bool is true or false, but if it is given a pair, that is the two
 * words to use, as in "True", "False". */
#pragma once

#include "value/binding.h"

/* The form of a call to the bound function. */
struct value call_form_of(struct arena *arena, const struct binding *binding, literal_style *style);

/* A list of what each parameter gets, in the shape of its declared type. */
struct value bound_arguments(struct arena *arena, const struct binding *binding,
                             struct value arguments);

/* A list of the type of what each parameter gets, as write_type gives it. */
struct value bound_types(struct arena *arena, const struct binding *binding);

/* NULL, or else why the function cannot be given this case and what to do about it. */
const char *refusal_of_case(const struct binding *binding, struct value arguments);

/* Undoes for an answer what the declared types did: cuts a flat table into its rows, and joins a
 * sequence of letters where the problem has a string. */
struct value restore_answer(struct arena *arena, const struct binding *binding,
                            struct value arguments, struct value answer);

/* A form with no entries passes each argument as its value. */
void write_call(struct text *out, struct value form, struct value arguments);

/* Whether write_call can use it for arguments of that signature. */
bool is_call_form(struct value form, const struct signature *signature);
