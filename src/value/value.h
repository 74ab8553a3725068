/* What a solution is given and what it returns. Values live in arenas, and are not changed once
 * they are built, so two of them may share their parts. */
#pragma once

#include "base/arena.h"

enum value_kind {
    VALUE_NONE, /* there is no value here, or none yet; this is never data */
    VALUE_NULL, /* null or None, as it was written or returned */
    VALUE_INTEGER,
    VALUE_FLOAT,
    VALUE_BOOL,
    VALUE_CHAR,
    VALUE_STRING, /* its items are chars, so that it is cut and compared like a list */
    VALUE_LIST,
    VALUE_NAME, /* of a method, in a call. It is written as a string, but is never taken apart */
};

struct value {
    enum value_kind kind;
    int32_t count; /* of a string or a list; otherwise 0 */
    union {
        int64_t integer; /* also a bool as 0 or 1, and a char as its byte */
        double real;
        struct value *items;
        const char *name;
    };
};

static inline bool has_items(struct value value) {
    return value.kind == VALUE_STRING || value.kind == VALUE_LIST;
}

static inline struct value integer_value(int64_t integer) {
    return (struct value){VALUE_INTEGER, .integer = integer};
}

static inline struct value float_value(double real) {
    return (struct value){VALUE_FLOAT, .real = real};
}

static inline struct value char_value(char letter) {
    return (struct value){VALUE_CHAR, .integer = (uint8_t)letter};
}

/* A string or a list whose items the caller fills in. */
struct value new_sequence(struct arena *arena, enum value_kind kind, int64_t count);
struct value string_value(struct arena *arena, const char *bytes, size_t count);

/* Shares nothing with the original. */
struct value copy_value(struct arena *arena, struct value value);

/* Adds the bytes of a string or a char. */
void add_letters(struct text *out, struct value value);
/* The same as a C string. */
const char *letters_of(struct arena *arena, struct value value);

/* How many numbers, letters and inner lists it holds, itself included. */
int64_t count_cells(struct value value);

/* A total order, in which only identical values are equal: shorter first, then item by item. */
int compare_values(struct value a, struct value b);

/* Item by item, and only then by length, which is how every language sorts strings and rows. */
int compare_as_dictionary(struct value a, struct value b);

/* Whether they are equal, except that floats agree within 10^-6, absolute or relative. */
bool values_agree(struct value a, struct value b);

uint64_t hash_value(struct value value);
