/* Edits that move, add or drop a whole statement. */
#pragma once

#include "repair/editor.h"

void rearrange_statements(struct editor *editor);
void set_traps(struct editor *editor);
