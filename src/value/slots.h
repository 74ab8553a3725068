/* What the steps of the binder share. */
#pragma once

#include "value/binding.h"

#define EACH_SLOT(slot, binding)                             \
    for (struct bound_parameter * (slot) = (binding)->slots; \
         (slot) < (binding)->slots + (binding)->count; (slot)++)

/* The type that the language holds a caller to. */
static inline const struct declared_type *enforced(const struct binding *binding,
                                                   const struct declared_type *type) {
    static const struct declared_type unknown = {DECLARED_UNKNOWN};
    return binding->function->traits & TYPES_ARE_HINTS ? &unknown : type;
}

static inline enum declared_kind kind_in(const struct binding *binding,
                                         const struct bound_parameter *slot) {
    return enforced(binding, &slot->parameter->type)->kind;
}

static inline struct type argument_type(const struct binding *binding, int argument) {
    return binding->signature->parameters[argument].type;
}

static inline bool refuse(struct binding *binding, enum misfit misfit,
                          const struct bound_parameter *culprit) {
    binding->misfit = misfit;
    binding->culprit = culprit;
    return false;
}

static inline bool takes_size(const struct bound_parameter *slot) {
    return slot->passing == PASS_LENGTH || slot->passing == PASS_WIDTH;
}

/* Gives each slot that is still free a size of an argument, or refuses the binding. */
bool bind_sizes(struct arena *arena, struct binding *binding);
