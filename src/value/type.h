/* The types that a problem can use, and a function's signature. */
#pragma once

#include "value/value.h"

/* The elements come first: they are the types that are not made of another. */
enum type_kind {
    TYPE_INT,
    TYPE_LONG,
    TYPE_FLOAT,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_STRING,
    TYPE_LIST_NODE, /* its value is a list of ints */
    TYPE_TREE_NODE, /* a list of ints and nulls, level by level, with no nulls at the end */
    TYPE_ARRAY,
    TYPE_ANY, /* of the parts of a class's calls and results, which value/calls.h gives types */
};
enum { ELEMENTS = TYPE_ARRAY };

/* As a signature writes them: "int", "long" and so on. An int has 32 bits, and a long 64. */
extern const char *const element_names[ELEMENTS];

/* Whatever works on a type recurses over it. A signature limits how deep that goes. */
struct type {
    enum type_kind kind;
    const struct type *item;   /* of an array */
    enum type_kind stands_for; /* the node that an array is in place of: problem/trees/flat.h */
};

/* The first lasts as long as the arena, and the second as long as the block that it stands in. */
struct type array_of(struct arena *arena, struct type item);
#define ARRAY_OF(...) ((struct type){TYPE_ARRAY, &(const struct type)__VA_ARGS__})

static inline bool is_array(struct type type) {
    return type.kind == TYPE_ARRAY;
}

static inline bool is_node(struct type type) {
    return type.kind == TYPE_LIST_NODE || type.kind == TYPE_TREE_NODE;
}

/* A string's items are chars, and those of a linked list or a tree are ints. */
static inline struct type item_type(struct type type) {
    return type.item ? *type.item : (struct type){is_node(type) ? TYPE_INT : TYPE_CHAR};
}

/* What is left when every array is taken off, and how many there were. */
static inline enum type_kind element_of(struct type type) {
    return type.item ? element_of(*type.item) : type.kind;
}

static inline int depth_of(struct type type) {
    return type.item ? 1 + depth_of(*type.item) : 0;
}

static inline bool has_nodes(struct type type) {
    return is_node((struct type){element_of(type)});
}

/* How many indices lead to one number or letter: a string, a linked list or a tree adds one. */
static inline int levels_of(struct type type) {
    return depth_of(type) + (element_of(type) == TYPE_STRING || has_nodes(type));
}

enum value_kind kind_of(struct type type);

/* As in "int[][]". This is also the one descriptor of a type that drivers are given. */
void write_type(struct text *out, struct type type);

/* Gives an answer the type that it should have, where that loses nothing: 3.0 is the int 3, 1 is
 * true, and "a" is a char. Returns false if it cannot have that type. An int is not held to 32
 * bits here, so that a wrong answer can be shown as it came. */
bool conform_value(struct arena *arena, struct value *value, struct type type);

/* Whether every int in a value of that type has 32 bits. */
bool fits_type(struct value value, struct type type);

enum {
    MOST_PARAMETERS = 12,
    MOST_METHODS = 32,
    MOST_FUNCTION_NAMES = 4,
    RETURNS = -1,
    RETURNS_NOTHING = -2
};

struct parameter {
    const char *name;
    struct type type;
};

/* What a whole program is for, which decides how it is given its arguments. */
enum duty { SOLVES, GENERATES, CHECKS };

struct signature {
    /* The declared name and then any others that a solution may use. Ends with NULL. */
    const char *names[MOST_FUNCTION_NAMES + 1];
    const char *class_name; /* for a starter in a language that needs a class */
    struct parameter parameters[MOST_PARAMETERS];
    int count;
    struct type result;
    /* The parameter whose value after the call is the result, or RETURNS. For a constructor, and a
     * method with no result, it is RETURNS_NOTHING. */
    int changed;

    /* A class has the one parameter `calls`, and is named as its constructor is, which is the
     * first of its methods. */
    struct signature *methods;
    int method_count;
    bool may_be_refused; /* a call to this method is left out where the reference raises an error */

    enum duty duty;
};

static inline bool is_class(const struct signature *signature) {
    return signature->method_count > 0;
}

static inline bool takes_element(const struct signature *signature, enum type_kind element) {
    for (int i = 0; i < signature->count; i++)
        if (element_of(signature->parameters[i].type) == element)
            return true;
    return false;
}

/* As in "answer(food, grid)", or with `typed` as in "answer(food: int, grid: int[][]) -> int". */
void write_signature(struct text *out, const struct signature *signature, bool typed);

/* Where a text could not be read, and what to write instead. */
struct fault {
    const char *at;
    char message[320];
    struct fault *next; /* one further on in the text, from a reader that goes on; or NULL */
    bool is_joint;      /* each line can be read, but together they lack a bound or contradict */
};

/* Returns false, so that a reader can `return set_fault(...)`. */
PRINTF_LIKE(3) bool set_fault(struct fault *fault, const char *at, const char *format, ...);

/* Reads all of "name(a: int[], b: int) -> long". The name is listed in camel and in snake case.
 * A class is "class Name(a: int)", and then such a line for each method. */
bool read_signature(struct arena *arena, const char *text, struct signature *signature,
                    struct fault *fault);
