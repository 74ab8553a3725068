/* What an adapter in C is made of. It asks the compiler about types, and reads no declaration.
 *
 * This comes before the person's file, but its macros are expanded after it, where `int` or `long`
 * may have been redefined. So they name types only through typedefs that are made here. */
#pragma once

#include "driver.h"

#define GAUNTLET_TYPEDEF(name, type) typedef type name##_TYPE;
GAUNTLET_CELLS(GAUNTLET_TYPEDEF)

struct gauntlet_nothing {
    char gauntlet_unused;
};

/* An expression of a type. It is evaluated only if a variable gives the type its size. */
static void *gauntlet_anywhere[1];
#define GAUNTLET_ANY(type) (*(type *)gauntlet_anywhere)

/* As a parameter has it: an array is a pointer, and nothing is const at the top. */
#define GAUNTLET_DECAYED(type) __typeof__((void)0, GAUNTLET_ANY(type))

/* The adapter declares the types gauntlet_ListNode and gauntlet_TreeNode. */
#define GAUNTLET_NODE_CELL(type) \
    _Generic(GAUNTLET_ANY(type), gauntlet_ListNode * : GAUNTLET_LIST_NODE, const gauntlet_ListNode * : GAUNTLET_LIST_NODE, gauntlet_TreeNode * : GAUNTLET_TREE_NODE, const gauntlet_TreeNode * : GAUNTLET_TREE_NODE, default : GAUNTLET_OTHER)

#define GAUNTLET_NODE(type, value, cell, first, second)                                     \
    static void *type##_make(GAUNTLET_INT_TYPE gauntlet_number) {                           \
        type *gauntlet_node = __builtin_calloc(1, sizeof(type));                            \
        gauntlet_node->value = gauntlet_number;                                             \
        return gauntlet_node;                                                               \
    }                                                                                       \
    static GAUNTLET_LLONG_TYPE type##_open(void *gauntlet_node, void **gauntlet_links[2]) { \
        gauntlet_links[0] = (void **)&((type *)gauntlet_node)->first;                       \
        gauntlet_links[1] = (void **)&((type *)gauntlet_node)->second;                      \
        return ((type *)gauntlet_node)->value;                                              \
    }                                                                                       \
    __attribute__((__constructor__)) static void type##_introduce(void) {                   \
        gauntlet_introduce(cell, (struct gauntlet_node_form){type##_make, type##_open});    \
    }

#define GAUNTLET_POINTS(type)                                          \
    _Generic(GAUNTLET_ANY(type), void * : 0, const void * : 0, default \
             : !GAUNTLET_NODE_CELL(type) &&                            \
                   __builtin_classify_type(GAUNTLET_ANY(type)) == __builtin_classify_type(""))
#define GAUNTLET_IS_ARRAY(type) \
    (GAUNTLET_POINTS(type) && !__builtin_types_compatible_p(type, GAUNTLET_DECAYED(type)))

/* What it points to, or else the type itself. */
#define GAUNTLET_INNER(type) \
    __typeof__(*__builtin_choose_expr(GAUNTLET_POINTS(type), GAUNTLET_ANY(type), (type *)0))

/* Given the type NAME, declares NAME_0 to NAME_3, each one index further in. */
#define GAUNTLET_PEEL(name)                    \
    typedef GAUNTLET_DECAYED(name) name##_0;   \
    typedef GAUNTLET_INNER(name##_0) name##_1; \
    typedef GAUNTLET_INNER(name##_1) name##_2; \
    typedef GAUNTLET_INNER(name##_2) name##_3

#define GAUNTLET_CASE(name, type) name##_TYPE : name,
#define GAUNTLET_CELL(type) \
    _Generic(GAUNTLET_ANY(type), GAUNTLET_CELLS(GAUNTLET_CASE) default : GAUNTLET_NODE_CELL(type))

#define GAUNTLET_SHAPE(name)                                                                   \
    {                                                                                          \
        GAUNTLET_IS_ARRAY(name##_2) ? GAUNTLET_OTHER : GAUNTLET_CELL(name##_3),                \
            GAUNTLET_POINTS(name##_0) + GAUNTLET_POINTS(name##_1) + GAUNTLET_POINTS(name##_2), \
            GAUNTLET_IS_ARRAY(name##_1),                                                       \
            __builtin_choose_expr(GAUNTLET_IS_ARRAY(name##_1) &&                               \
                                      __builtin_constant_p(sizeof(name##_1)),                  \
                                  sizeof(name##_1) / sizeof(name##_3), 0),                     \
            __builtin_types_compatible_p(name##_3 *, const name##_3 *)                         \
    }

/* The value of a call, even to a function that returns nothing. */
#define GAUNTLET_RESULT(call)                                                   \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), \
                          (call, (struct gauntlet_nothing){0}), call)

/* ---- The steps of a call. `type` is a typedef of the parameter as it was declared. ---- */

#define GAUNTLET_PARAMETER(index, type, name)                               \
    GAUNTLET_PEEL(type);                                                    \
    static const struct gauntlet_shape type##_shape = GAUNTLET_SHAPE(type); \
    type##_0 name;                                                          \
    gauntlet_supply(index, &type##_shape, (void *)&name, sizeof(type##_1))

/* The rest are the shapes of the parameters. */
#define GAUNTLET_CALL(candidate, call, ...)                                                   \
    typedef __typeof__(GAUNTLET_RESULT(call)) gauntlet_r;                                     \
    GAUNTLET_PEEL(gauntlet_r);                                                                \
    static const struct gauntlet_shape gauntlet_r_shape = GAUNTLET_SHAPE(gauntlet_r);         \
    __attribute__((__used__)) static const struct gauntlet_description gauntlet_described = { \
        GAUNTLET_MARK, candidate, GAUNTLET_SHAPE(gauntlet_r), {__VA_ARGS__}};                 \
    gauntlet_start_clock();                                                                   \
    gauntlet_r gauntlet_result = GAUNTLET_RESULT(call);                                       \
    gauntlet_stop_clock();                                                                    \
    GAUNTLET_OFFER(GAUNTLET_RETURNED, gauntlet_r, gauntlet_result)

#define GAUNTLET_OFFER(index, type, name) \
    gauntlet_offer(index, &type##_shape, (const void *)&name, sizeof(type##_1))
