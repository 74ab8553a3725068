/* A function as its author declared it, in terms that every language shares.
 *
 * A description comes from source text, from a compiler, or from a driver's reflection. It says
 * only what is there: how to call the function is for value/binding.h to decide. A field that a
 * language knows nothing about is left zero. */
#pragma once

#include "base/common.h"

enum declared_kind {
    DECLARED_UNKNOWN, /* not declared, or one such as Object that takes anything */
    DECLARED_INT,     /* an integer of up to 32 bits */
    DECLARED_LONG,    /* any wider integer */
    DECLARED_FLOAT,
    DECLARED_BOOL,
    DECLARED_LETTER,
    DECLARED_BYTE,      /* serves as a letter or as an integer: C's char, u8, Go's byte and rune */
    DECLARED_LIST_NODE, /* with whatever pointer, Optional or Rc its language holds a node by */
    DECLARED_TREE_NODE,
    DECLARED_STRING,   /* whose changes the caller cannot see */
    DECLARED_BUFFER,   /* a string that is changed in place: string &, StringBuilder */
    DECLARED_SEQUENCE, /* an array or a container that knows its length */
    DECLARED_POINTER,  /* C's pointer or array, which does not */
    DECLARED_VOID,
    DECLARED_OTHER, /* one that the judge cannot make */
    DECLARED_KINDS,
};

struct declared_type {
    enum declared_kind kind;
    const char *spelling;             /* in its own language, for messages and literals */
    const struct declared_type *item; /* of a sequence or a pointer; NULL if it is unknown */
    const char *length;               /* the text between an array's brackets, as in grid[n] */
    const void *detail;               /* whatever else its language needs to write a literal */
};

struct declared_parameter {
    const char *name; /* "" if it has none */
    struct declared_type type;
    bool has_default;
};

enum function_trait {
    IS_PRIVATE = 1 << 0,      /* it can be called, but is more likely to be a helper */
    IS_IMPORTED = 1 << 1,     /* the file does not define it itself */
    LACKS_OBJECT = 1 << 2,    /* it is a method of a class that cannot be made without arguments */
    TYPES_ARE_HINTS = 1 << 3, /* nothing enforces them, so one that does not fit is ignored */
    TAKES_MORE = 1 << 4,      /* it accepts more arguments than it lists */
    TAKES_FEWER = 1 << 5,     /* any parameter may be left out, as in JavaScript */
    NEEDS_TYPES = 1 << 6,     /* its driver converts each value by the problem's type */
    IS_CONSTRUCTOR = 1 << 7,  /* it makes an object of its owner */
    TAKES_OBJECT = 1 << 8,    /* before the parameters that it lists, as C's cacheGet(obj, key) */
};

struct declared_function {
    const char *name;
    const char *owner;  /* its class or module, such as "Solution" or "mine::Solution", or "" */
    const char *callee; /* what stands before the bracket in a call: "new Solution().search" */
    struct declared_type result;
    struct declared_parameter *parameters; /* without any `self` */
    int count;
    unsigned traits;
    const char *body; /* its code, or just the names in it, to tell which functions it calls */
    int line;         /* for a constructor, that of its class */
};

struct declared_functions {
    struct declared_function *items;
    int count;
};

static inline bool is_declared_text(const struct declared_type *type) {
    return type->kind == DECLARED_STRING || type->kind == DECLARED_BUFFER;
}

static inline bool is_declared_node(const struct declared_type *type) {
    return type->kind == DECLARED_LIST_NODE || type->kind == DECLARED_TREE_NODE;
}

static inline bool has_declared_items(const struct declared_type *type) {
    return type->kind == DECLARED_SEQUENCE || type->kind == DECLARED_POINTER;
}

static inline const struct declared_type *declared_item(const struct declared_type *type) {
    static const struct declared_type unknown = {DECLARED_UNKNOWN};
    return type->item ? type->item : &unknown;
}
