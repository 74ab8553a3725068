/* A problem file's constraints: reading them, testing a case against them, and saying what a case
 * that is still being built may have next. */
#pragma once

#include "base/random.h"
#include "problem/problem.h"

struct constraints {
    const struct signature *signature;
    struct limits limits[MOST_PARAMETERS];
    const struct structure *structures[MOST_PARAMETERS]; /* of each argument, or NULL */
    bool has_promise;                                    /* some line is about the result's value */
    bool has_validator; /* code will refuse some cases that meet every line; the caller sets it */
    bool in_any_order;  /* of the result's outermost items */
    bool in_any_inner_order;
    struct leeway leeway;
    const char *note;                 /* what was capped, as a sentence; or NULL */
    struct rules *rules;              /* the lines, in a form that is private to this folder */
    const struct signature *declared; /* of which `signature` is the flat form, with no nodes */
};

/* One line of the section, without list marks or backticks. */
struct constraint_line {
    const char *text;
};

/* There is a fault for each line that cannot be read, and its `at` points into that line. If it is
 * about something that no line says, such as a missing bound, `at` is in the nearest line that
 * names the argument, or else NULL. The examples, or NULL, show which tables are rectangles. */
bool read_constraints(struct arena *arena, const struct signature *signature,
                      const struct constraint_line *lines, int count, const struct cases *examples,
                      struct constraints *constraints, struct fault *fault);

/* The text of a line that these arguments break, or NULL if they meet them all. They must have the
 * signature's types. The cap is not a line, so an example may pass it. */
const char *broken_constraint(const struct constraints *constraints, struct value arguments);

/* The same for the rules about the result. It may be of any kind, and a number may be a huge float.
 * A rule that cannot be applied to such a result is not broken. */
const char *broken_result_rule(const struct constraints *constraints, struct value arguments,
                               struct value result);

/* The argument and level whose length a name such as n stands for. False if it stands for none. */
bool find_length_name(const struct constraints *constraints, const char *name, int *argument,
                      int *level);

/* ---- For building a case ----
 *
 * In a partial case, whatever has not been chosen yet is VALUE_NONE: a number, a letter, or a whole
 * list or string whose length is still open. Things may be chosen in any order. */

/* A place in a case. It stands for a length if a list or a string belongs there. */
struct slot {
    int argument, depth;
    int index[MOST_LEVELS];
};

/* What the comparisons leave for the length or the whole number in that slot, given all that has
 * been chosen and the limits of all that has not. It never shuts out a value that could still lead
 * to a valid case, and is exact for a comparison in which the slot stands once and all else is
 * known. It does not mind !=, choices, sorted or distinct. */
struct range range_for(const struct constraints *constraints, struct value partial,
                       struct slot slot);

/* The whole number that a line `name == term` gives that argument, or 0 if the term has no value.
 */
int64_t defined_value(const struct constraints *constraints, struct value partial, int argument);

/* Whether what was just put in the slot breaks no comparison, != or choice whose terms are all
 * known by now. */
bool fits_so_far(const struct constraints *constraints, struct value partial, struct slot slot);

/* The most that the lengths of an argument's rows may add up to, or 0 if no line says. */
int64_t most_row_total(const struct constraints *constraints, int argument);

/* Whether the number is in a remainder or an alternative with cells, as k is in a[i] % k == 0. */
bool governs_cells(const struct constraints *constraints, int argument);

/* The value of `range` nearest to the wish that the remainders and alternatives allow in the slot,
 * or the wish if none is found. */
int64_t nearest_fit(const struct constraints *constraints, struct value partial, struct slot slot,
                    struct range range, int64_t wish);

/* Moves what has been chosen until it meets the sums, counts, memberships, remainders and
 * alternatives, if it can. With no `random`, it moves as little as it can. With an `arena`, no cell
 * has been chosen yet, and rows may grow. */
void repair_case(const struct constraints *constraints, struct value partial, struct random *random,
                 struct arena *arena);

/* Whether range_for and fits_so_far could say more about the argument's cells than its domain does.
 * If not, they need not be asked for each cell. */
bool has_linked_cells(const struct constraints *constraints, int argument);
