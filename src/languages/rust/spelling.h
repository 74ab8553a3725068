/* How Rust writes types and names, for starters and adapters alike. */
#pragma once

#include "value/type.h"

/* The type that LeetCode would give, such as "Vec<Vec<i32>>". */
void write_rust_type(struct text *out, struct type type);

/* "&mut ", "&" or "", as a type that is spelled so starts. */
const char *rust_borrow(const char *spelling);
