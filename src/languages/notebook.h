/* The code in a Jupyter notebook. */
#pragma once

#include "languages/syntax.h"

bool is_notebook(const char *path);

/* Adds the code cells one after another, with the lines that are the notebook's own commands left
 * blank. Returns their language, or NULL if it is none of ours or this is no notebook's JSON. */
const struct syntax *read_notebook(const char *json, struct text *code);
