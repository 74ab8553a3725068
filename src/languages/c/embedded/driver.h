/* What the driver and an adapter ask of each other. `index` counts the function's parameters. */
#pragma once

#include "shapes.h"

/* The namespace that the person's file is in, and what closes it. There is usually none. */
#define GAUNTLET_FILE
#define GAUNTLET_END_OF_FILE

#ifdef __cplusplus
#define GAUNTLET_EXTERN extern "C"
extern "C" {
#else
#define GAUNTLET_EXTERN
#endif

enum gauntlet_kind {
    GAUNTLET_INTEGER,
    GAUNTLET_REAL,
    GAUNTLET_STRING,
    GAUNTLET_LIST,
    GAUNTLET_NULL
};

struct gauntlet_value {
    enum gauntlet_kind kind;
    int count;
    union {
        long long integer;
        double real;
        struct gauntlet_value *items;
    };
};

/* The adapter's: makes the arguments, calls one of the candidates, and offers what came of it. */
void gauntlet_call(int candidate);

/* Sets a parameter that is made of cells and pointers. `row_size` is that of an inline row. */
void gauntlet_supply(int index, const struct gauntlet_shape *form, void *parameter,
                     __SIZE_TYPE__ row_size);

/* For an adapter that fills containers itself. */
const struct gauntlet_value *gauntlet_argument(int index);
void gauntlet_store(int cell, void *place, const struct gauntlet_value *given);

/* How the adapter makes a node with null links, and how it finds a node's value and links. */
struct gauntlet_node_form {
    void *(*make)(int value);
    long long (*open)(void *node, void **links[2]);
};

/* It must come before any cell of that kind is stored or written. */
void gauntlet_introduce(int cell, struct gauntlet_node_form form);

/* For a class: the rest of the case's calls, and the object that they are made on. */
void gauntlet_call_methods(void *made);
void *gauntlet_this(void);

void gauntlet_start_clock(void);
void gauntlet_stop_clock(void);

/* The index of the value that the function returns. */
enum { GAUNTLET_RETURNED = -1 };

/* Writes it if it is the answer. It is made of cells and pointers. */
void gauntlet_offer(int index, const struct gauntlet_shape *form, const void *place,
                    __SIZE_TYPE__ row_size);

/* For an adapter that writes containers itself. `levels` counts those of the one being written. */
int gauntlet_is_answer(int index);
void gauntlet_open(int levels);
void gauntlet_write(int cell, const void *place);
void gauntlet_close(int levels);

#ifdef __cplusplus
}
#endif
