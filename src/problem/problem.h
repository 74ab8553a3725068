/* What a judge needs to know about a problem. A case is a list with one value for each parameter.
 */
#pragma once

#include "present/scene.h"
#include "value/type.h"

/* What the problem's own code has said about a case. */
enum case_state {
    UNSETTLED, /* it has not been asked yet */
    SOLVED,
    BEYOND_REACH, /* it is valid, but too much for the reference */
    LEFT_OUT,     /* it is not valid, or it breaks a promise about the answer, or may do */
};

struct test_case {
    struct value arguments;
    struct value expected; /* VALUE_NONE until the reference has answered, or if it cannot */
    const char *shape;     /* the kind of case, such as "example" or "sorted" */
    enum case_state state;
    int64_t line;      /* of an example in its file, or 0 */
    bool is_unchecked; /* it was too large for the Valid function, so it may not be valid */
    bool was_printed;  /* `expected` was read from a program's output */
};

struct cases {
    struct test_case *items;
    int64_t count;
};

/* The values that the numbers or letters of an argument can take, as far as that does not depend
 * on the rest of the case. */
struct domain {
    int64_t least, most; /* for a float, the whole numbers just outside its bounds */
    /* If there are choices, only they are allowed, and an earlier one is simpler. */
    const int64_t *choices;
    int choice_count;
};

/* A wrong algorithm that people write. It has one or more variants, any of which names it. */
struct known_mistake {
    const char *id, *explanation;
    int variants;
};

struct variant {
    int mistake, index;
};

struct plan_options {
    uint64_t seed;
    int64_t count;     /* of cases */
    int64_t most_size; /* no case is larger */
};

struct problem {
    const char *name;  /* as it is typed in a command, with any flags that change the rules apart */
    const char *flags; /* those flags, each with a space before it */
    const char *statement; /* in Markdown, without the examples */
    struct signature signature;
    struct domain domains[MOST_PARAMETERS];
    struct cases examples; /* with their expected answers */

    /* A case's size is its longest side or length, or else its largest number. */
    int64_t least_size, most_size;
    int64_t edge_size;  /* up to this, a case is a special one that hides deeper faults */
    int64_t small_size; /* up to this, even exhaustive search is quick */

    /* How many cases it takes to give every value to each number that has a small range. */
    int64_t swept_values;

    const char *const *worst_shapes; /* a slow solution is slowest on one; ends with NULL */
    const struct known_mistake *mistakes;
    int mistake_count;
    const struct known_mistake *edge_mistake; /* failing the special cases alone; may be NULL */
    struct value no_answer; /* the result that means "there is none", or VALUE_NONE */

    /* What its own code does, beside the reference. That code runs as jobs, like a solution. */
    bool has_validator, has_checker, has_generator;
    bool in_any_order; /* the result's outermost items are */

    const struct problem_methods *methods;
};

/* Each of these depends on its arguments alone, and may be called from several threads at once. */
struct problem_methods {
    int64_t (*size_of)(const struct problem *problem, struct value arguments);

    /* Whether arguments of the right types meet every constraint. */
    bool (*is_valid)(const struct problem *problem, struct value arguments);

    /* Adds valid cases to `plan`, in any order, until it has `options->count` or there are no more
     * to be had. The same options give the same cases. */
    void (*plan)(const struct problem *problem, struct arena *arena,
                 const struct plan_options *options, struct cases *plan);

    /* Makes a valid case of a shape, or of any for NULL, as near to that size as it can. Another
     * `index` gives another case. Returns false if it finds none. */
    bool (*make_case)(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments);

    /* The shrinker has just cut a case, which shares nothing and may be changed in place. This
     * mends what cutting predictably breaks, such as a cell that must be 0. It need not succeed,
     * since is_valid has the last word. */
    void (*mend)(const struct problem *problem, struct value arguments);

    /* Whether a right answer keeps the promises about it. NULL if there are none. */
    bool (*keeps_promises)(const struct problem *problem, struct value arguments,
                           struct value answer);

    /* The right answer. If this is NULL, the reference runs as a job. */
    struct value (*answer)(const struct problem *problem, struct value arguments);

    /* What a solution with all of these mistakes answers, or VALUE_NONE if they do not go together.
     * If this is NULL, each mistake runs as a job. */
    struct value (*wrong_answer)(const struct problem *problem, const struct variant *variants,
                                 int count, struct value arguments);

    /* What a whole program gets on its standard input. */
    void (*write_input)(const struct problem *problem, struct text *out, struct value arguments);

    /* Adds why an answer is right, such as ", by the route RD". May be NULL. */
    void (*justify)(const struct problem *problem, struct text *out, struct value arguments);

    /* Draws a case's solution in a scene whose page is set. May be NULL. */
    bool (*draw)(const struct problem *problem, struct run *run, struct value arguments,
                 struct scene *scene);
};

/* Cases up to this size are the smallest that the problem has. */
static inline int64_t tiniest_size(const struct problem *problem) {
    return max64(problem->edge_size, problem->least_size);
}

static inline int64_t case_size(const struct problem *problem, struct value arguments) {
    return problem->methods->size_of(problem, arguments);
}
