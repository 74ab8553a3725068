/* Comparing lists whose order does not matter. */
#pragma once

#include "value/value.h"

/* Whether the items of two lists can be paired off so that each pair agrees, as values_agree says.
 */
bool agree_in_any_order(struct value a, struct value b);
