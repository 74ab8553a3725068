/* What the compiler tells the judge about a function's types, and what the judge tells the driver.
 *
 * An adapter holds one description for each function that could be the one. The judge finds them in
 * the executable by their mark, and so learns the types without running anything. This file comes
 * before the person's, so it includes nothing and its names have a prefix. */
#pragma once

/* The type that is left when all pointers, arrays and containers are taken away. */
enum gauntlet_cell {
    GAUNTLET_OTHER,
    GAUNTLET_BOOL,
    GAUNTLET_CHAR,
    GAUNTLET_SCHAR,
    GAUNTLET_UCHAR,
    GAUNTLET_SHORT,
    GAUNTLET_USHORT,
    GAUNTLET_INT,
    GAUNTLET_UINT,
    GAUNTLET_LONG,
    GAUNTLET_ULONG,
    GAUNTLET_LLONG,
    GAUNTLET_ULLONG,
    GAUNTLET_FLOAT,
    GAUNTLET_DOUBLE,
    GAUNTLET_LDOUBLE,
    GAUNTLET_LIST_NODE, /* the pointer to a node is the cell */
    GAUNTLET_TREE_NODE
};

#define GAUNTLET_NUMBERS(X)                \
    X(GAUNTLET_CHAR, char)                 \
    X(GAUNTLET_SCHAR, signed char)         \
    X(GAUNTLET_UCHAR, unsigned char)       \
    X(GAUNTLET_SHORT, short)               \
    X(GAUNTLET_USHORT, unsigned short)     \
    X(GAUNTLET_INT, int)                   \
    X(GAUNTLET_UINT, unsigned)             \
    X(GAUNTLET_LONG, long)                 \
    X(GAUNTLET_ULONG, unsigned long)       \
    X(GAUNTLET_LLONG, long long)           \
    X(GAUNTLET_ULLONG, unsigned long long) \
    X(GAUNTLET_FLOAT, float)               \
    X(GAUNTLET_DOUBLE, double)             \
    X(GAUNTLET_LDOUBLE, long double)

#ifdef __cplusplus
#define GAUNTLET_CELLS(X) X(GAUNTLET_BOOL, bool) GAUNTLET_NUMBERS(X)
#else
#define GAUNTLET_CELLS(X) X(GAUNTLET_BOOL, _Bool) GAUNTLET_NUMBERS(X)
#endif

struct gauntlet_shape {
    int cell;
    int levels;          /* how many indices lead to a cell */
    int has_inline_rows; /* as in int (*)[20], where int ** has pointers to them */
    int width;           /* of such rows, or 0 if other parameters decide it */
    int is_const;        /* of the cells */
    int containers;      /* how many of the innermost levels are C++ containers */
    int is_string;       /* of the innermost container */
    int needs_variable;  /* it is a reference that does not bind to a temporary */
};

/* Twelve tables with their sizes, and the sizes of the result. */
enum { GAUNTLET_MOST_PARAMETERS = 38 };

#define GAUNTLET_MARK "gauntlet:shapes"

struct gauntlet_description {
    char mark[sizeof GAUNTLET_MARK];
    int candidate;
    struct gauntlet_shape result, parameters[GAUNTLET_MOST_PARAMETERS];
};

/* What the driver must know of a parameter besides its value. */
enum gauntlet_note {
    GAUNTLET_RESULT_SIZES = 1,  /* as in int *returnSize and int **returnColumnSizes */
    GAUNTLET_IS_FREED = 2,      /* the function frees or reallocates it, so we must not */
    GAUNTLET_ENDS_WITH_NULL = 4 /* no length is passed, so a null pointer follows the last row */
};
