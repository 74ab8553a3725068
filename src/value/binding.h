/* The binder decides, for every language, which of a file's functions to call and what each of its
 * parameters gets: one of the problem's arguments, or a size of one. */
#pragma once

#include "value/declaration.h"
#include "value/type.h"

enum passing {
    PASS_NOTHING,
    PASS_VALUE,
    PASS_FLAT, /* a table's rows, joined */
    PASS_LENGTH,
    PASS_WIDTH, /* the length of a table's first row */
    PASS_ROW_LENGTHS,
    PASS_RESULT_LENGTH,      /* a place for it, as in int *returnSize */
    PASS_RESULT_ROW_LENGTHS, /* likewise, as in int **returnColumnSizes */
};

/* A parameter, and what it gets. A binding has a slot for each. */
struct bound_parameter {
    const struct declared_parameter *parameter;
    enum passing passing;
    int argument; /* the index of the signature's argument that it gets, or gets a size of */
};

/* Why there is no call. Each has one message, in value/choice.c. */
enum misfit {
    FITS,
    NO_CANDIDATE, /* no function has the name, and none could be guessed */
    TOO_FEW_PARAMETERS,
    SPARE_PARAMETER,
    WRONG_PARAMETER,
    UNCHANGEABLE_PARAMETER,
    WRONG_RESULT,
    NO_RESULT,
    NO_RESULT_SIZES,
    NO_OBJECT,
    LIKELY_HELPER,
    NO_METHOD, /* `function` is the constructor of the class that lacks it */
};

struct binding {
    const struct signature *signature;
    const struct declared_function *function;
    int index;       /* of the function among the candidates */
    bool is_guessed; /* it has none of the signature's names */
    struct bound_parameter *slots;
    int count;       /* of the parameters that are passed; any others are left to their defaults */
    int answer;      /* the slot whose value after the call is the answer, or RETURNS */
    int conversions; /* how far the declared types are from the usual ones */

    enum misfit misfit;
    const struct bound_parameter *culprit; /* if the misfit is a parameter's */

    /* A class is bound method by method, and has no slots of its own. If one of them does not fit,
     * the class's binding is that method's. */
    const struct binding *methods;
    const struct declared_function *destructor; /* as C's cacheFree, or NULL */
};

/* One level of one argument in a call, from the outside in: a table, then a row, then a number. */
struct level {
    const struct declared_type *type;  /* never unknown: it then has the kind of the value */
    const struct declared_type *outer; /* of the level around it, or NULL */
    enum type_kind element;            /* of the problem's argument; TYPE_INT for a size */
    const struct bound_parameter *slot;
    const struct binding *binding;
    bool is_letter; /* the value at this level is one char, whatever its declared type */
};

/* What stands around that level's items, or around its number, letter or quoted string. In the
 * opening, # stands for the length of the first row. For a bool, the two are the words for true and
 * false, and for a place for a result's size they are all that is written. If `opening` is NULL, a
 * list gets [ and ], and anything else stands bare. */
struct literal {
    const char *opening, *closing;
    bool is_quoted; /* this sequence of letters is written as a string */
};

/* How a language writes literals. */
typedef struct literal literal_style(struct arena *arena, const struct level *level);

/* What is to be called. */
struct target {
    const struct signature *signature;
    const char *owner;    /* if not NULL, only the functions of this class are candidates */
    bool may_guess;       /* if no function has one of the names, the one that fits may be taken */
    literal_style *style; /* NULL for the defaults of struct literal */
    const char *construction; /* as struct syntax has it */
};

/* Chooses among all of a file's functions. Where two are equally good, the earlier is taken. The
 * result is never NULL, and points into the signature and the functions. */
const struct binding *choose_binding(struct arena *arena, const struct target *target,
                                     struct declared_functions functions);

/* For any misfit but NO_CANDIDATE: a sentence that says what is wrong and what to do. */
const char *explain_misfit(struct arena *arena, const struct binding *binding);

/* Binds this function, whatever its name. */
struct binding bind_function(struct arena *arena, const struct signature *signature,
                             const struct declared_function *function);

/* Whether each parameter that gets a size is named like one. A recursive helper's index would fit
 * as a length, were it not for its name. */
bool are_sizes_named(const struct binding *binding);

/* The slot that gets that of that argument, or NULL. */
const struct bound_parameter *slot_for(const struct binding *binding, enum passing passing,
                                       int argument);
