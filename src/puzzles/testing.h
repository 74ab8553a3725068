/* What a puzzle provides so that people's solutions of it can be judged. */
#pragma once

#include "base/random.h"
#include "present/template.h"
#include "puzzles/instance.h"
#include "puzzles/plain.h"

/* What a shape works with. The grid is all zeros, and the settings hold the rules in force. */
struct maker {
    struct run *run;
    struct random random;
    int64_t size;
    gauntlet_instance *instance;
};

/* Stored seeds depend on each shape's name, draws and weight: add shapes with weight 0, and never
 * change one. Draw in separate statements, since C leaves the order within one open. */
struct shape {
    const char *name, *summary;
    void (*make)(struct maker *maker);
    int weight;         /* its share of what `gen` makes by default */
    bool is_worst_case; /* a slow solution is slowest on one of these shapes */
};

/* A self-contained C function, compiled in and also embedded as source. Contest sizes only. */
struct plain_solution {
    long long (*answer)(const struct plain *instance, int variant);
    const char *function, *source;
    int first_variant, last_variant;
    /* The function takes a bit for each variant, so it can make the mistakes that share it
     * together. */
    bool composes;
};

/* What to pass to the function for the variant with that index. */
static inline int variant_code(const struct plain_solution *solution, int index) {
    return solution->composes ? 1 << (solution->first_variant + index)
                              : solution->first_variant + index;
}

#define PLAIN_SOLUTION(function, source, first, last) \
    { function, #function, source, first, last }

#define PLAIN_SLIPS(function, source, first, last) \
    { function, #function, source, first, last, true }

struct mistake {
    const char *id, *explanation;
    struct plain_solution solution;
    const char *right_under; /* the rules under which it is no mistake, or NULL */
};

struct contest_limits {
    int64_t least_size, most_size;
    int64_t least_cell, most_cell;
    int64_t least_required, most_required;
    bool last_cell_is_zero; /* as the first always is */
};

struct testing {
    const struct puzzle *puzzle;
    const char *statement; /* a template of a document */
    const char *class_name;
    const char *const *function_names, *const *examples; /* each ends with NULL */

    struct contest_limits limits;
    int64_t edge_size; /* a failure up to this size is a special case */
    int64_t tiny_size, tiny_most_cell,
        tiny_most_required; /* every instance within these is tried */
    int64_t small_size;     /* even exhaustive search is quick up to this */
    int64_t usual_size;

    const struct shape *shapes;         /* ends at one without a name */
    const struct mistake *mistakes;     /* ends at one without an id */
    const struct mistake *edge_mistake; /* failing the special cases and no others; may be NULL */
    const struct plain_solution *right, *exhaustive; /* the second may be NULL */
    /* How many calls that one makes; NULL if it is too slow at full size under any rules. */
    double (*exhaustive_calls)(const struct plain *instance);
};

#define PUZZLE(name)                            \
    extern const struct testing name##_testing; \
    extern const struct shape name##_shapes[];
#include "puzzles/list.def"
#undef PUZZLE

const struct testing *testing_of(const struct puzzle *puzzle);

static inline int64_t size_of(const gauntlet_instance *instance) {
    return max64(instance->grid.rows, instance->grid.cols);
}

/* The rules, with a number for every option that they leave out. */
struct settings with_defaults(const struct puzzle *puzzle, const struct settings *rules);

/* An instance of that size with a grid of zeros, under those rules. */
bool new_instance(struct run *run, const struct puzzle *puzzle, const struct settings *rules,
                  int64_t size, gauntlet_instance *instance);

/* The same seed, shape and index always give the same instance. Without a shape, they choose one
 * by weight, and *shape is set. */
bool generate_instance(struct run *run, const struct testing *testing, const struct settings *rules,
                       const struct shape **shape, int64_t size, uint64_t seed, int64_t index,
                       gauntlet_instance *instance);

const struct shape *find_shape(const struct testing *testing, const char *name);

bool within_contest_limits(const struct testing *testing, const gauntlet_instance *instance);

/* Contest form, whole or in parts. */
void write_size_line(struct text *out, const gauntlet_instance *instance);
void write_contest_row(struct text *out, const gauntlet_instance *instance, int64_t row);
void write_contest_form(struct text *out, const gauntlet_instance *instance);

/* Sets a variable for each of the puzzle's options that is a number or a switch. */
void set_option_variables(struct variables *variables, const struct puzzle *puzzle,
                          const struct settings *settings);

/* Sets one for each member, under its name. */
void set_limit_variables(struct variables *variables, const struct contest_limits *limits);

/* The rules that differ from the defaults, each as " --name value". */
void write_rule_flags(struct text *out, const struct puzzle *puzzle, const struct settings *rules);

/* The statement under those rules, as Markdown, with or without its part on input and output. */
void write_statement(struct text *out, const struct testing *testing, const struct settings *rules,
                     bool for_program);
