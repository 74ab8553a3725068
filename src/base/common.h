/* Small things that every file wants. */
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define PRINTF_LIKE(pattern) __attribute__((format(printf, pattern, (pattern) + 1)))

/* -1, 0 or 1, as a comparison function returns them. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t least, int64_t most) {
    return min64(max64(value, least), most);
}

static inline int64_t divide_up(int64_t value, int64_t by) {
    return (value + by - 1) / by;
}

static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

/* <ctype.h> follows the host program's locale; an instance must read the same in all of them. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char to_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c) {
    return to_upper(c) >= 'A' && to_upper(c) <= 'Z';
}

static inline bool is_word_char(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/* The start of the word that ends at `end`, looking back no further than `first`. */
static inline const char *word_start(const char *first, const char *end) {
    while (end > first && is_word_char(end[-1]))
        end--;
    return end;
}

static inline bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

/* The playground has no flags and no commands, so a message that names one has a second wording. */
#ifdef __wasm__
#define ADVICE(in_command, in_page) in_page
#else
#define ADVICE(in_command, in_page) in_command
#endif
