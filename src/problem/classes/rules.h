/* The constraints of a class.
 *
 * They are read as those of one function, which takes `calls` and every name that the constructor
 * or a method has. A call is then a partial case of that function: a frame, which holds the
 * constructor's arguments and the call's own, and leaves the other names open. It is flat, as
 * problem/trees/flat.h describes. */
#pragma once

#include "problem/constraints/constraints.h"
#include "value/calls.h"

enum { CALLS }; /* the first name, which has only a length */

struct class_rules {
    struct signature *class;
    struct signature names;
    struct constraints *constraints;
    struct method_names {
        int of[MOST_PARAMETERS]; /* for each parameter, its place among the names */
        unsigned all;            /* the same as bits */
        /* Only the rules that are about these names, and about no others but the constructor's. */
        struct constraints constraints;
    } * methods;
    unsigned bounds_lists; /* the names that share a rule with a method's string or array */

    /* For a number, the lines that say how it goes on from each call that has it to the next. */
    const char *sorted[MOST_PARAMETERS], *distinct[MOST_PARAMETERS];

    /* Lines such as `pop, top need more push than pop`. Each set has a bit for each method. */
    struct {
        struct need {
            uint64_t methods, more, than;
            const char *line;
        } * items;
        int count;
    } needs;
};

/* As read_constraints. It also marks the methods that may be refused. */
struct class_rules *read_class_rules(struct arena *arena, struct signature *class,
                                     const struct constraint_line *lines, int count,
                                     const struct cases *examples, struct constraints *constraints,
                                     struct fault *fault);

static inline const struct method_names *names_in(const struct class_rules *rules,
                                                  struct value call) {
    return &rules->methods[method_of(rules->class, call)];
}

struct frame {
    struct value of[MOST_PARAMETERS];
};

static inline struct value frame_value(const struct class_rules *rules, struct frame *frame) {
    return (struct value){VALUE_LIST, rules->constraints->signature->count, .items = frame->of};
}

/* Adds a call's arguments. Returns false if one is a tree that is not written as it should be. */
bool enter_call(struct arena *arena, const struct class_rules *rules, struct value call,
                struct frame *frame);

/* A line that forbids a call to the method after so many calls to each, or NULL. */
const char *unmet_need(const struct class_rules *rules, const int64_t *counts, int method);

/* The text of a line that the calls break, or NULL. */
const char *broken_call_rule(const struct class_rules *rules, struct value calls);

/* The same for the rules about `result`, which hold of each call's. */
const char *broken_results_rule(const struct class_rules *rules, struct value calls,
                                struct value results);

/* Moves each whole number of a call to the nearest that the constructor's arguments allow. */
void mend_calls(const struct class_rules *rules, struct value calls);
