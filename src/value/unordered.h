/* Comparing lists whose order does not matter. */
#pragma once

#include "value/words.h"

/* Whether the items of two lists can be paired off so that each pair agrees, as values_agree says.
 */
bool agree_in_any_order(struct value a, struct value b);

/* Whether they agree once their letters are in one case, if the leeway says so, and that many
 * levels of their lists, from the outside in, are in one order. */
bool agree_loosely(struct value a, struct value b, struct leeway leeway, int unordered_levels);
