/* What a C or C++ compiler makes, as products of the cache. */
#pragma once

#include "languages/toolchain.h"

/* A product's `maker`, for the tool with the person's own flags. NULL if nothing may be cached. */
const char *identify_compiler(struct arena *arena, struct build *build, const struct words *tool);

/* Starts a product's command, to which the caller adds what is to be compiled. */
void begin_product(struct product *product, const char *maker, const struct words *compiler);

/* Copies the object of that name into the build's folder, if the cache has it. */
bool fetch_object(const struct build *build, const struct product *product, const char *name);
