/* Building a person's files as the main package of a module that has no dependencies. */
#pragma once

#include "languages/toolchain.h"
#include "present/template.h"

/* `main_file` holds the variables of embedded/main.go.in, and this adds to them. */
bool build_go_module(struct build *build, struct variables *main_file);
