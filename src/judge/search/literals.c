#include "judge/search/literals.h"

#include "value/set.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OF_A_KIND = 64, LONGEST_WORD = 40, LARGEST_COMMON = 3 };

/* Separators between digits and suffixes such as LL mean nothing here. A long double would not hold
 * 64 bits everywhere, so whole numbers are read as such. */
static int64_t number_in(const struct token *token) {
    char digits[40], *end;
    size_t length = 0;
    for (const char *at = token->text; *at && length + 1 < sizeof digits; at++)
        if (*at != '_' && *at != '\'')
            digits[length++] = *at;
    digits[length] = '\0';
    int64_t whole = strtoll(digits, &end, to_upper(digits[length > 1]) == 'X' ? 16 : 10);
    return *end == '.' || to_upper(*end) == 'E' ? (int64_t)fmin(strtod(digits, NULL), 0x1p62)
                                                : whole;
}

/* The value of what starts at a number, as in 2 * 10**9 + 7 or 1 << 20, or 0 if that is huge. */
static int64_t constant_at(const struct token *token) {
    double sum = 0, product = 1;
    for (;; token += 2) {
        double factor = (double)number_in(token);
        if (token[2].kind == TOKEN_NUMBER && is_one_of(&token[1], "** <<")) {
            double right = (double)number_in(&token[2]);
            factor = is_one_of(&token[1], "**") ? pow(factor, right) : factor * exp2(right);
            token += 2;
        }
        product *= factor;
        if (token[2].kind != TOKEN_NUMBER || !is_one_of(&token[1], "* + -"))
            return fabs(sum + product) < 0x1p53 ? (int64_t)(sum + product) : 0;
        if (!is_one_of(&token[1], "*")) {
            sum += product;
            product = is_one_of(&token[1], "+") ? 1 : -1;
        }
    }
}

/* What stands between the quotes, or an empty string if that has an escape or is long. */
static struct value word_in(struct arena *arena, const struct token *token) {
    const char *start = token->text + strcspn(token->text, "\"'`");
    size_t length = *start ? strcspn(++start, "\"'`\\") : 0;
    return string_value(arena, start, start[length] != '\\' && length <= LONGEST_WORD ? length : 0);
}

static void keep(struct arena *arena, struct value_set *seen, struct value *list,
                 struct value literal) {
    bool is_common =
        literal.kind == VALUE_STRING ? !literal.count : llabs(literal.integer) <= LARGEST_COMMON;
    if (!is_common && list->count < MOST_OF_A_KIND && add_to_set(arena, seen, literal))
        ARENA_PUSH(arena, list) = literal;
}

struct literals find_literals(struct arena *arena, const struct syntax *syntax,
                              const char *source) {
    SCOPED_ARENA scratch = {0};
    struct literals found = {{VALUE_LIST}, {VALUE_LIST}};
    struct value_set seen = {0};
    struct tokens tokens = split_tokens(&scratch, syntax, source);
    for (const struct token *token = tokens.items; token < tokens.items + tokens.count; token++) {
        if (token->kind == TOKEN_STRING)
            keep(arena, &seen, &found.words, word_in(arena, token));
        if (token->kind != TOKEN_NUMBER)
            continue;
        keep(arena, &seen, &found.numbers, integer_value(number_in(token)));
        keep(arena, &seen, &found.numbers, integer_value(constant_at(token)));
    }
    return found;
}
