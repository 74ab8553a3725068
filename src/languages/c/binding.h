/* Which of a problem's arguments, or which of their sizes, each parameter of a function takes. */
#pragma once

#include "languages/c/definitions.h"
#include "run/worker.h"

/* This is being replaced by value/binding.h, which has the same name for its struct. */
#define binding c_binding

struct slot {
    const struct declaration *declaration;
    struct gauntlet_shape shape;
    enum gauntlet_role role; /* 0 until it is known */
    int argument;
};

struct binding {
    const struct signature *signature;
    const struct definition *function;
    struct gauntlet_shape result;
    struct slot slots[GAUNTLET_MOST_PARAMETERS];
    int count; /* of the parameters that are passed; any others keep their default values */
};

/* Gives each slot its role. Returns NULL, or else why the function does not fit, as a clause. */
const char *bind_parameters(struct arena *arena, struct binding *binding);

/* The slot with that role for that argument, or NULL. */
const struct slot *find_slot(const struct binding *binding, enum gauntlet_role role, int argument);

/* Whether each parameter that is given a size has a name that sizes have. */
bool sizes_are_named(const struct binding *binding);

/* Adds the call form of value/call.h. */
void write_bound_call(struct text *out, const struct binding *binding, bool is_cpp);
