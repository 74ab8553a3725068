/* What a judge needs to know about a problem. A case is a list with one value for each parameter.
 */
#pragma once

#include "present/scene.h"
#include "value/type.h"
#include "value/words.h"

/* What the problem's own code has said about a case. */
enum case_state {
    UNSETTLED,    /* it has not been asked yet */
    SOLVED,       /* an answer to it can be marked: by `expected`, or by a checker alone */
    BEYOND_REACH, /* it is valid, but too much for the reference, or there is none */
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
    const char *path;  /* of the file that holds it alone, or NULL */
    bool was_trimmed;  /* calls that the reference refused have been left out of it */
    bool is_example;   /* the person wrote it, with its answer */
    /* In a kit or for an export, a list of what each variant of each mistake does on it. */
    struct value mistaken;
};

struct cases {
    struct test_case *items;
    int64_t count;
};

/* No case has more numbers and letters in its lists than the first. The second is the most for the
 * cases that a solution is timed on, of which there are many. */
enum { MOST_CASE_CELLS = 5000000, MOST_TIMED_CELLS = 1000000 };

/* A string[][] has three levels. */
enum { MOST_LEVELS = 3 };

struct range {
    int64_t least, most; /* empty if least > most */
};

/* The values that the numbers or letters of an argument can take, as far as that does not depend
 * on the rest of the case. */
struct domain {
    int64_t least, most; /* for a float, the whole numbers just outside its bounds */
    /* If there are choices, only they are allowed, and an earlier one is simpler. */
    const int64_t *choices;
    int choice_count;
};

/* Lengths that must be equal, and a number that must equal them, share an axis. So the two sides of
 * a square are one axis, and so are the n vertices of a graph and a list with an item for each. */
enum { NO_AXIS, AXES = 1 + MOST_PARAMETERS * MOST_LEVELS };

/* What holds of an argument in every valid case. There may be more that does. */
struct limits {
    /* For each of its levels, from the outside in. Each length can reach its bound within
     * MOST_CASE_CELLS, though perhaps not all at once. */
    struct range lengths[MOST_LEVELS];
    bool is_uniform[MOST_LEVELS]; /* all its lists at that level are equally long */
    int axes[MOST_LEVELS];        /* a whole number has one too, whose length it is */
    double most_area;             /* of a table's rows together; 0 if only the lengths limit it */

    struct domain domain;         /* letters and bools are always given as choices */
    double least_real, most_real; /* for floats */
    bool is_sorted, is_distinct;  /* of its outermost items; a string's items are its letters */

    /* Which of its numbers are positions on an axis, as indices and the ends of edges are. */
    struct positions {
        int axis, first;  /* they count from 0 or from 1 */
        unsigned columns; /* a bit for each index in an innermost list, modulo 32 */
    } positions;
};

/* A class's limits go on after that of `calls`: here start those of a method's parameters. */
static inline int limits_of_method(int method) {
    return 1 + method * MOST_PARAMETERS;
}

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

/* A length at some level, or a number, that is to have a certain value. A number with choices is
 * given by its place among them. */
struct pin {
    int argument, level;
    int64_t value;
};

struct case_request {
    const char *shape; /* NULL for any */
    int64_t size;
    const struct pin *pin; /* NULL to give the whole size to any length that can take it */
};

struct draft;
struct random;
struct schedule;

struct problem {
    const char *name;  /* as it is typed in a command, with any flags that change the rules apart */
    const char *flags; /* those flags, each with a space before it */
    const char *statement; /* in Markdown, without the examples */
    struct signature signature;
    const struct limits *limits; /* of each parameter */
    struct cases examples;       /* with their expected answers */

    /* A case's size is its longest side or length, or else its largest number. */
    int64_t least_size, most_size;
    int64_t edge_size;  /* up to this, a case is a special one that hides deeper faults */
    int64_t small_size; /* up to this, even exhaustive search is quick */

    const char *const *worst_shapes; /* a slow solution is slowest on one; ends with NULL */
    const struct known_mistake *mistakes;
    int mistake_count;
    const struct known_mistake *edge_mistake; /* failing the special cases alone; may be NULL */
    struct value no_answer; /* the result that means "there is none", or VALUE_NONE */

    /* What its own code does, beside the reference. That code runs as jobs, like a solution. */
    bool has_validator, has_checker, has_generator;
    bool in_any_order;       /* the result's outermost items are */
    bool in_any_inner_order; /* so are the items of each list within it */

    bool checks_text; /* its checker is given what a program reads and prints, and not values */

    /* Its solutions are programs, and the result is a string of all that they print. */
    bool is_contest;
    struct leeway leeway; /* between two results */
    bool is_opaque;       /* nothing says which inputs are valid, so none is made or edited */

    /* If an input holds several cases, the problem of one. Each argument is then an array of that
     * problem's argument, with an item for each case. */
    const struct problem *each;

    const struct kit *kit; /* the stored cases and answers, if the problem came with any */

    const struct problem_methods *methods;
};

/* Each of these depends on its arguments alone, and may be called from several threads at once. */
struct problem_methods {
    int64_t (*size_of)(const struct problem *problem, struct value arguments);

    /* Whether arguments of the right types meet every constraint. */
    bool (*is_valid)(const struct problem *problem, struct value arguments);

    /* These two offer valid cases to a schedule, until its plan has `count` cases in all: the
     * simplest that there are, and those whose numbers are at their bounds. */
    void (*offer_tiny)(const struct problem *problem, struct schedule *schedule, int64_t count);
    void (*offer_extreme)(const struct problem *problem, struct schedule *schedule, int64_t count);

    /* Makes one try at a valid case, and names its shape. The arena must hold nothing else, and
     * may keep much besides the case. */
    bool (*draw_case)(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test);

    /* Makes a valid case of a shape, or of any for NULL, as near to that size as it can. Another
     * `index` gives another case. Returns false if it finds none. */
    bool (*make_case)(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments);

    /* The shrinker has just made a case invalid, which shares nothing and may be changed in place.
     * This mends what editing predictably breaks, such as a cell that must be 0. It need not
     * succeed, since is_valid has the last word. */
    void (*mend)(const struct problem *problem, struct value arguments);

    /* The steps towards a smaller case that only its structure knows, such as contracting an edge
     * of a graph. Returns how many the draft allows, and takes the one with that number unless it
     * is negative. A step is held to no more than any edit in judge/shrink/edit.h. May be NULL. */
    int64_t (*simplify)(struct draft *draft, int64_t step);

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

    /* The reverse, for what a generator prints. May be NULL. */
    bool (*read_input)(const struct problem *problem, struct arena *arena, const char *text,
                       struct value *arguments);

    /* A case as a JSON object. If this is NULL, each argument stands under its name. */
    void (*write_arguments)(const struct problem *problem, struct text *out,
                            struct value arguments);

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

/* ---- For a problem that has `each` ---- */

static inline int count_cases(struct value arguments) {
    return arguments.items[0].count;
}

/* The arguments of one case, which are put in `room`. */
static inline struct value case_at(struct value arguments, int index, struct value *room) {
    for (int i = 0; i < arguments.count; i++)
        room[i] = arguments.items[i].items[index];
    return (struct value){VALUE_LIST, arguments.count, .items = room};
}

static inline void put_case(struct value arguments, int index, struct value one) {
    for (int i = 0; i < arguments.count; i++)
        arguments.items[i].items[index] = one.items[i];
}
