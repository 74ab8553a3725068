/* Building one case.
 *
 * A case is built in four steps: its lengths, the numbers that bound its cells (such as a graph's
 * n), its cells, and then its other numbers, which can so be taken from the cells. Each step has a
 * wish for a slot, and takes something else that fits if the constraints refuse it. Sums and
 * the like, which no single slot decides, are repaired between the steps. After a dead end the case
 * starts again, a few times at most. */
#pragma once

#include "problem/cases/collisions.h"

/* What a shape makes of a graph or a rooted tree. */
enum graph_form {
    ANY_GRAPH,
    GRAPH_RANDOM,
    GRAPH_PATH,
    GRAPH_REVERSED_PATH,
    GRAPH_STAR,
    GRAPH_CATERPILLAR, /* a path with leaves along it */
    GRAPH_DEEP,
    GRAPH_BINARY,
    GRAPH_SPARSE,
    GRAPH_DENSE,
    GRAPH_DISCONNECTED,
    GRAPH_FORMS,
};

/* The least that a problem must have for a shape to mean anything. */
enum need {
    NEEDS_LENGTHS,
    NEEDS_NOTHING,
    NEEDS_TABLE,
    NEEDS_GRID, /* a rectangle that has room for a maze */
    NEEDS_TWO_LISTS,
    NEEDS_NUMBERS, /* a list of them, in any order */
    NEEDS_KEYS,    /* so many and so large whole numbers that a crowded hash table is slow */
    NEEDS_LONG_TEXT,
    NEEDS_GRAPH,
    NEEDS_CYCLES,
};

struct shape_of_case {
    const char *name;
    enum pattern pattern;
    int weight;    /* how often it is drawn when any shape will do */
    bool is_worst; /* everything is as large as the size allows */
    enum graph_form form;
    enum need need;
    bool is_untimed; /* a worst shape that has no ladder, and comes in single cases */
    bool is_least;   /* a constant shape has the least value, and not the greatest */
    bool is_full;    /* every length is as near to the size as it can be */
};

/* The shape of that name, or NULL if there is none. For no name, one is drawn. */
const struct shape_of_case *choose_shape(const struct constraints *constraints,
                                         struct random *random, const char *name);

bool shape_suits(const struct constraints *constraints, const struct shape_of_case *shape);

static inline struct type type_of_argument(const struct constraints *constraints, int argument) {
    return constraints->signature->parameters[argument].type;
}

static inline int levels_in(const struct constraints *constraints, int argument) {
    return levels_of(type_of_argument(constraints, argument));
}

bool has_lengths(const struct constraints *constraints);

static inline struct slot inner_slot(struct slot slot, int index) {
    slot.index[slot.depth++] = index;
    return slot;
}

struct value *value_in_slot(struct value arguments, struct slot slot);

/* The lengths that are left for an open slot. Earlier slots of its argument must have theirs. */
struct range lengths_for(const struct constraints *constraints, struct value partial,
                         struct slot slot);

/* Puts a list or string of open items in the slot, and returns whether that fits so far. */
bool put_length(const struct constraints *constraints, struct arena *arena, struct value partial,
                struct slot slot, int64_t length);

/* ---- Shared by the steps ---- */

struct builder {
    const struct constraints *constraints;
    struct arena *arena;
    struct random *random;
    const struct shape_of_case *shape;
    int64_t size;
    struct pin pin; /* its argument is -1 if there is none */
    int attempt;    /* how many dead ends came before */

    /* A large case first takes on trust that the rules treat its cells alike. */
    enum haste { CAREFUL, MAY_HURRY, HAS_HURRIED } haste;

    struct value arguments;
    enum pattern pattern;
    struct palette palette;
    double scale;       /* of floats */
    struct twins twins; /* of no length, unless the pattern is made of them */

    /* The innermost lists that are finished and not empty. Later slots borrow from them. */
    struct {
        struct value *items;
        int64_t count;
    } lists;
};

struct sampler sampler_for(const struct builder *builder, int argument);

/* Puts the wish in an open slot, or else another code of `range` that fits there. */
bool place_code(const struct builder *builder, const struct sampler *sampler, struct slot slot,
                struct range range, int64_t wish);

bool fill_cells(struct builder *builder, int argument);
void sort_items(struct value list);

/* The codes that an argument's open cells could take, judging by its first and last few. */
struct range codes_for_cells(const struct builder *builder, const struct coding *coding,
                             int argument);

/* Chooses each open number that has only one value left. */
void settle_forced_numbers(const struct builder *builder);
bool choose_bounding_numbers(const struct builder *builder);
bool choose_other_numbers(const struct builder *builder);
