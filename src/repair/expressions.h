/* Edits that take in a whole expression, and not just one token. */
#pragma once

#include "repair/editor.h"

/* Proposes those that hinge on this token. */
void reshape_expression(struct editor *editor, const struct token *token);
