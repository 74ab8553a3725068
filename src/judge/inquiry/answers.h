/* The patterns that say what the wrong answers are like. */
#pragma once

#include "judge/inquiry/patterns.h"

bool overflows(const struct evidence *evidence, struct text *sentence);
bool is_out_of_range(const struct evidence *evidence, struct text *sentence);
bool changes_nothing(const struct evidence *evidence, struct text *sentence);
bool is_in_wrong_order(const struct evidence *evidence, struct text *sentence);
bool has_constant_offset(const struct evidence *evidence, struct text *sentence);
bool is_always_high(const struct evidence *evidence, struct text *sentence);
bool is_always_low(const struct evidence *evidence, struct text *sentence);
bool lacks_items(const struct evidence *evidence, struct text *sentence);
bool has_extra_items(const struct evidence *evidence, struct text *sentence);
