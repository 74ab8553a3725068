/* A case written as a call that can be pasted into the solution's own file. */
#pragma once

#include "value/binding.h"

/* How to write calls to one function. It points into no binding and no description, so that a
 * report can keep it, and needs to know no language. */
struct call_form {
    const char *callee;
    const struct call_entry *entries; /* one for each parameter; NULL to pass each argument bare */
    int count;
    bool takes_object;  /* as its first argument */
    const char *ending; /* what follows the closing bracket, or NULL */

    const struct signature *class;   /* or NULL */
    const struct call_form *methods; /* of that class */
};

const struct call_form *call_form_of(struct arena *arena, const struct binding *binding,
                                     const struct target *target);

/* A class's calls are written as statements, each on a line of its own. */
void write_call(struct text *out, const struct call_form *form, struct value arguments);
