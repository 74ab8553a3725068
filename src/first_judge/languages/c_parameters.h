/* Reading a C or C++ function's parameters from its source. */
#pragma once

#include "first_judge/languages/languages.h"

/* How a function takes the cells. */
struct data_parameter {
    enum { CONTAINER, ROW_CONTAINERS, FLAT, ROW_POINTERS, ROW_ARRAYS } layout;
    struct text type;  /* of a container, or else of a cell */
    struct text width; /* of row arrays; empty if it is the grid's own */
    bool is_const, is_reference;
};

static inline void release_data_parameter(struct data_parameter *data) {
    text_release(&data->type);
    text_release(&data->width);
}

#define SCOPED_DATA_PARAMETER __attribute__((cleanup(release_data_parameter))) struct data_parameter

/* `parameters` points into the source's code, after the opening bracket. */
void read_c_parameters(const struct build *build, const char *parameters,
                       enum argument arguments[MOST_ARGUMENTS], struct data_parameter *data);
