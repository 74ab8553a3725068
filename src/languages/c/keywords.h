/* The words that a starter in C or C++ cannot use as the name of a parameter. */
#pragma once

#include "value/cursor.h"

/* What to put after the name: an underscore if either language reserves it, or else nothing. */
static inline const char *keyword_suffix(const char *name) {
    static const char keywords[] =
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl "
        "concept const const_cast consteval constexpr constinit continue decltype default delete "
        "do double dynamic_cast else enum explicit export extern false float for friend goto if "
        "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
        "private protected public register requires restrict return short signed sizeof static "
        "static_assert static_cast string struct switch template this thread_local throw true try "
        "typedef typeid typename typeof union unix unsigned using vector virtual void volatile "
        "while xor xor_eq ";
    for (const char *at = keywords; *at; at += word_length(at) + 1)
        if (is_word(at, name))
            return "_";
    return "";
}
