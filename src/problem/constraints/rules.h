/* Constraints as they are kept once read. A line becomes one or more rules: a chain gives one for
 * each pair of neighbours, and a statement one for each of its subjects. */
#pragma once

#include "problem/constraints/constraints.h"
#include "problem/constraints/exact.h"

/* The result is numbered as if it were one more argument. */
enum { RESULT = MOST_PARAMETERS };

/* The variables i, j and k are 0, 1 and 2. */
enum { NO_VARIABLE = -1, ANY_INDEX = -1 };

struct interval {
    struct number ends[2]; /* by side; infinite where there is no bound */
};

/* A kind of place that has bounds of its own, such as nums.length, grid[i][j] or edges[i][2]. */
struct quantity {
    int argument, depth;
    int64_t index[MOST_LEVELS]; /* a constant, or ANY_INDEX */
    bool is_real;
    struct interval bounds;
    const char *bounded_at[2]; /* the line that last narrowed each side */
    int64_t most_total;        /* of all such places together; 0 if no line bounds their sum */
    struct quantity *same;     /* a length or number that it always equals, or NULL */
};

/* It is `computed`, or else a variable plus an offset, or else the offset alone. */
struct index {
    int variable;
    int64_t offset;
    struct term *computed; /* has no variables */
};

/* The way to a place in a case: a number, a letter, or the length of a list or string. */
struct path {
    int argument, depth;
    struct index index[MOST_LEVELS];
    bool is_length;
    struct quantity *quantity;
};

enum term_kind {
    TERM_CONSTANT,
    TERM_VARIABLE,
    TERM_PLACE,
    TERM_NAME,
    TERM_OPERATION,
    TERM_AGGREGATE
};

/* What is made of a term, or of a condition, at all the positions of its own variables. */
struct aggregate {
    enum aggregate_kind {
        SUM,
        COUNT,   /* of the positions where the condition holds */
        REPEATS, /* the count of the positions whose value an earlier one has */
        MEMBERS, /* the values themselves, for `in` */
    } kind;
    struct rule *each;      /* the condition, or else a rule that has only the term, on its left */
    struct term *row;       /* its length, if each row has an aggregate, as in sum(g[i]) */
    bool takes_whole_items; /* the term is a length, which stands for its string or row */
    struct interval bounds;
};

struct term {
    enum term_kind kind;
    const char *at; /* in the line as it was written */
    bool is_letter;
    union {
        struct number constant;
        int variable;
        struct path place;
        struct aggregate *aggregate;
        const char *name; /* only until names are resolved */
        struct {
            enum operation operation;
            struct term *left, *right;
        };
    };
};

struct terms {
    struct term **items;
    int count;
};

struct rule_list {
    struct rule **items;
    int count;
};

/* The first four are comparisons. ANY_OF and ALL_OF have parts, and the next two have MEMBERS on
 * their right. The others have only a left term, which is a place. */
enum relation {
    LESS,
    AT_MOST,
    EQUAL,
    UNEQUAL,
    ONE_OF,
    ANY_OF,
    ALL_OF,
    AMONG,
    NOT_AMONG,
    SORTED,
    DISTINCT,
    STRUCTURE
};

struct choices {
    int64_t *items; /* in the order written */
    int count;
    bool has_byte[256];
};

struct rule {
    const char *line;
    enum relation relation;
    struct term *left, *right;
    const struct choices *choices;
    struct rule_list parts;
    const struct structure *structure;

    struct {
        struct path **items;
        int count;
    } places;                  /* all that it mentions outside aggregates */
    struct terms leaves;       /* those places, and the aggregates */
    const struct path *anchor; /* one that has all its variables; NULL if there are none */
    bool is_about_result, is_loose, has_aggregate;
};

struct length_name {
    const char *name;
    struct term *meaning;
};

struct rules {
    struct rule_list all;
    struct rule_list loose; /* those that no range can express, which repair.c meets */
    /* By argument, the comparisons and choices that mention it, apart from those about the result.
     */
    struct rule_list about[MOST_PARAMETERS];
    struct {
        struct length_name *items;
        int count;
    } names;
    /* An argument's first quantities are the general ones, by depth: x.length, x[i] and so on. */
    struct quantities {
        struct quantity **items;
        int count;
    } quantities[MOST_PARAMETERS];
};

static inline bool is_comparison(const struct rule *rule) {
    return rule->relation <= UNEQUAL;
}

static inline bool is_chosen(const struct choices *choices, int64_t value) {
    if ((uint64_t)value < COUNT_OF(choices->has_byte))
        return choices->has_byte[value];
    for (int i = 0; i < choices->count; i++)
        if (choices->items[i] == value)
            return true;
    return false;
}

static inline struct quantity *general_quantity(const struct rules *rules, int argument,
                                                int depth) {
    return rules->quantities[argument].items[depth];
}

/* A set of variables, as bits. */
unsigned variables_in_place(const struct path *place);
unsigned variables_in(const struct term *term);

/* Whether each index is a constant or a variable of its own with no offset, so that the term
 * stands for just what its quantity does. */
bool is_plain_place(const struct term *term);

/* Whether it is plain and has only variables, as x, x[i] and x[i][j] do. */
bool is_general_place(const struct term *term);

/* If a comparison is between a plain place and a term with no variables, the place's side. */
const struct term *bounded_side(const struct rule *rule);

static inline const struct term *other_side(const struct rule *rule, const struct term *side) {
    return side == rule->left ? rule->right : rule->left;
}

/* Whether it only gives a plain place a constant bound, which that place's quantity then has. */
bool is_constant_bound(const struct rule *rule);

/* Whether two places or aggregates always have the same value. */
bool same_leaf(const struct term *a, const struct term *b);
bool same_term(const struct term *a, const struct term *b);

/* The length or number that stands for all those that always equal this one. */
static inline struct quantity *representative(struct quantity *quantity) {
    while (quantity->same)
        quantity = quantity->same;
    return quantity;
}

unsigned variables_in_rule(const struct rule *rule);
bool same_index(const struct index *a, const struct index *b);
