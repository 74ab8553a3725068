/* From the types that the compiler left in an executable to those that the binder takes. */
#pragma once

#include "base/arena.h"
#include "base/text.h"
#include "value/declaration.h"

/* `functions` are the adapter's candidates, with their types as the source text has them. This
 * replaces those with what the compiler made of them, so that typedefs and macros are resolved. */
void read_compiled_types(struct arena *arena, const struct text *executable, bool is_cpp,
                         struct declared_functions functions);
