#include "value/words.h"

#include "value/cursor.h"

#include <math.h>
#include <stdlib.h>

/* Moves on from a word of the text, which starts as an empty one at its beginning. */
static void next_word(struct value text, struct word *word) {
    struct value *at = word->letters.items + word->letters.count, *end = text.items + text.count;
    for (word->number++; at < end && is_space((char)at->integer); at++)
        if (at->integer == '\n')
            *word = (struct word){.line = word->line + 1, .number = 1};
    word->letters = (struct value){VALUE_STRING, .items = at};
    while (at < end && !is_space((char)at++->integer))
        word->letters.count++;
}

/* NAN, which agrees with nothing, unless the word is a decimal number. */
static double number_in(struct value word, bool *has_point) {
    char digits[128] = "", *end;
    if (word.count >= (int)sizeof digits)
        return NAN;
    for (int i = 0; i < word.count; i++)
        digits[i] = (char)word.items[i].integer;
    *has_point = strchr(digits, '.');
    double number = strtod(digits, &end);
    return end == digits || *end || digits[strspn(digits, "0123456789+-.eE")] ? NAN : number;
}

static bool words_agree(struct value got, struct value expected, struct leeway leeway) {
    bool same = got.count == expected.count, has_point = false;
    for (int i = 0; same && i < got.count; i++) {
        char a = (char)got.items[i].integer, b = (char)expected.items[i].integer;
        same = a == b || (leeway.ignores_case && to_upper(a) == to_upper(b));
    }
    if (same)
        return true;
    double given = number_in(got, &has_point), right = number_in(expected, &has_point);
    return (leeway.tolerance > 0 || has_point) &&
           fabs(given - right) <=
               (leeway.tolerance > 0 ? leeway.tolerance : 1e-6) * fmax(1, fabs(right));
}

bool words_differ(struct value got, struct value expected, struct leeway leeway,
                  struct word difference[2]) {
    static struct value nothing;
    got.items = got.count ? got.items : &nothing;
    expected.items = expected.count ? expected.items : &nothing;
    difference[0] = (struct word){{.items = got.items}, .line = 1};
    difference[1] = (struct word){{.items = expected.items}, .line = 1};
    do {
        next_word(got, &difference[0]);
        next_word(expected, &difference[1]);
        if (!words_agree(difference[0].letters, difference[1].letters, leeway))
            return true;
    } while (difference[0].letters.count);
    return false;
}
