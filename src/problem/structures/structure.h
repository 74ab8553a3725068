/* Rules about the whole of a list: that it is a permutation, matches a pattern, or is a graph.
 *
 * A structure states all that it can as ordinary rules, such as a tree's length and the range of
 * its vertices. Bounds, lengths and the shrinker's axes then follow as for any other rule, and only
 * the rest is left to the callbacks here. An argument has at most one kind of structure. */
#pragma once

#include "problem/cases/builder.h"
#include "problem/constraints/reader.h"

struct structure {
    const struct structure_kind *kind;
    int argument;
    int depth;               /* 0 if it is the whole argument, 1 if it is each row, and so on */
    const char *at;          /* in the line as it was written */
    struct term *low, *high; /* the first and the last vertex or value, if it has such */
    struct term *source;     /* the argument that it rearranges, or NULL */
    int columns[2];          /* of the ends of an edge */
    unsigned properties;     /* of a graph */
    bool is_tree;
    struct automaton *automaton;
};

/* One list that has the structure, in a case that may be partial. */
struct instance {
    const struct structure *structure;
    const struct constraints *constraints;
    struct value arguments;
    struct value *list;
};

/* That of a whole argument. */
static inline struct instance instance_in(const struct constraints *constraints,
                                          struct value arguments, int argument) {
    return (struct instance){constraints->structures[argument], constraints, arguments,
                             &arguments.items[argument]};
}

struct structure_kind {
    /* The words that may start it after `is`, as the table of phrases writes them. */
    const char *words;

    /* Reads from that word on, and adds the rules that it implies. If an earlier line gave the
     * argument a structure of this kind, `structure` starts as a copy, and must end by saying both.
     * Returns false once it has set the reader's fault. */
    bool (*read)(struct reader *reader, struct structure *structure, struct term *subject);

    /* Narrows the argument's lengths once its domain is known, or refuses a rule that cannot be
     * met. It may be NULL. */
    bool (*settle)(struct reader *reader, const struct structure *structure);

    /* Says whether a list has the structure, in about linear time. The case has the right types,
     * but may break any other rule, even an implied one. */
    bool (*check)(struct instance instance);

    /* Says whether some list of that length has the structure. If it is NULL, the implied rules
     * say all that there is to say. */
    bool (*allows_length)(const struct structure *structure, int64_t length);

    /* Chooses a number that goes with the lengths, such as that of a graph's vertices, before any
     * cell is chosen. It returns false at a dead end, and may be NULL. */
    bool (*choose_number)(const struct builder *builder, struct instance instance);

    /* Fills a list whose lengths and bounding numbers have been chosen, in the builder's shape, or
     * returns false at a dead end. If it is NULL, the cells are drawn as any others, and mended. */
    bool (*build)(const struct builder *builder, struct instance instance);

    /* Gives a full list the structure, in place, and keeps as much of it as it can. It may shorten
     * the list, and it need not succeed, since the whole case is checked afterwards. The shrinker
     * passes no builder, and the result must then depend on the case alone. */
    void (*mend)(const struct builder *builder, struct instance instance);
};

extern const struct structure_kind permutation_kind, regex_kind, graph_kind, parents_kind;

/* ---- For the parser, the checker, the builder and the shrinker ---- */

/* Whether the verb that starts there is that of a structure. */
bool is_structure_verb(const char *at);

/* Reads a statement whose verb is such a one. */
bool read_structure(struct reader *reader);

bool has_structure(const struct structure *structure, struct value arguments);

/* Mends each list of the argument that has a structure. Returns whether any became shorter. */
bool mend_structure(const struct constraints *constraints, struct value arguments, int argument);

bool structure_allows(const struct structure *structure, struct slot slot, int64_t length);

/* The length that the slot's structure allows, at or below the wish if the range has one there. It
 * is the wish itself if there is none. */
int64_t nearest_length(const struct constraints *constraints, struct slot slot, struct range range,
                       int64_t wish);

/* ---- For the structures ---- */

struct term *constant_term(struct reader *reader, const char *at, int64_t value);
struct term *length_term(struct reader *reader, const struct term *list);
struct term *operation_term(struct reader *reader, struct term *left, enum operation operation,
                            struct term *right);

/* The term without the whole numbers that are added to it, whose sum is added to `offset`. */
struct term *without_offset(struct term *term, int64_t *offset);

/* The number of values from `low` to `high`, plus `more`, in its simplest form. */
struct term *count_term(struct reader *reader, const struct structure *structure, int64_t more);

/* Reads LOW..HIGH. */
bool read_span(struct reader *reader, struct structure *structure);

/* Where no span is written, takes it from the lines that bound the argument's cells. Those of a
 * table must be the ends of edges. Returns false, with no fault, if there are no such lines. */
bool infer_span(struct reader *reader, struct structure *structure);

/* Adds the rules that keep a cell in the span. */
bool imply_span(struct reader *reader, const struct structure *structure, struct term *cell);

/* The span in this case. It is empty if a number in it has not been chosen. */
struct range span_in(struct instance instance);

bool has_whole_numbers(const struct reader *reader, const struct term *list, int levels);
