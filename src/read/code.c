/* Numbers, arguments and operators in the code around a literal. */
#include "read/prose.h"

struct span gauntlet_leading_number(struct span text) {
    const char *end = text.at + (peek(text) == '-' || peek(text) == '+');
    if (!is_digit(peek(rest_after(text, end))))
        return (struct span){text.at, text.at};
    while (end < text.end && (is_word_char(*end) || (end + 1 < text.end && is_digit(end[1]) &&
                                                     (strchr(".,+-", *end) || is_quote(*end)))))
        end++;
    return (struct span){text.at, end};
}

bool gauntlet_continues_number(struct span rest) {
    bool enclosed = peek(rest) == MARKUP;
    rest = after_blanks(rest);
    struct span word = leading_word(rest);
    if (is_letter(peek(word)) || enclosed)
        return gauntlet_spells(word, "x k hundred thousand million billion trillion");
    char next = peek(after_first(rest));
    if (peek(rest) == '/' && next == '/') /* a comment, unless it is Python's division */
        return is_number(trimmed(after_first(after_first(rest))));
    return is_digit(peek(rest)) || peek(rest) == FOREIGN ||
           (peek(rest) && strchr("*^+-/%<>", peek(rest)) && next != '/' &&
            !(peek(rest) == '/' && next == '*'));
}

bool gauntlet_ends_in_operator(struct span before) {
    if (length_of(before) < 2)
        return false;
    if (before.end[-1] == '=')
        return before.end[-2] == '+' || before.end[-2] == '*';
    struct span factor = trimmed((struct span){before.at, before.end - 1});
    return before.end[-1] == '*' && !is_empty(factor) &&
           (is_digit(factor.end[-1]) || (is_word_char(factor.end[-1]) && is_blank(*factor.end)));
}

bool gauntlet_starts_with_operator(struct span after) {
    struct span rest = after_first(after);
    return peek(after) == '+' || (peek(after) == '*' && peek(rest) != '*') ||
           (peek(after) == '\\' && is_empty(rest)) ||
           (peek(after) == '.' && gauntlet_spells(leading_word(rest), "repeat"));
}

/* Whether a number in the outer call still goes with a literal in the inner one. It does in
 * `f(12, np.array(` and `answer(12, to_grid(`, but not in `assertEquals(1, answer(`. */
static bool reaches_into(struct span outer, struct span inner) {
    return gauntlet_spells(outer, "answer solution remains solve") || is_empty(inner) ||
           gauntlet_spells(inner, "array asarray matrix list tuple deepcopy");
}

struct span gauntlet_argument_before(struct span text) {
    struct span argument = {text.at, text.at}, callee = argument;
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == ',' && at > after_blanks(rest_after(text, argument.end)).at)
            argument.at = argument.end; /* it was not the argument next to the literal */
        if (*at == '(' && !reaches_into(callee, (struct span){word_start(text.at, at), at}))
            argument.at = argument.end;
        if (at > text.at && at[-1] != '(' && at[-1] != ':')
            continue;
        struct span number = gauntlet_leading_number(after_blanks(nearby(rest_after(text, at))));
        struct span rest = after_blanks(rest_after(text, number.end));
        if (!is_empty(number) && peek(rest) == ',' &&
            is_empty(gauntlet_leading_number(after_first(rest)))) {
            argument = number;
            callee.end = at - (at > text.at);
            callee.at = word_start(text.at, callee.end);
        }
    }
    return argument;
}

struct span gauntlet_argument_after(struct span text) {
    text = after_blanks(text);
    bool has_comma = peek(text) == ',';
    struct span number = gauntlet_leading_number(has_comma ? after_first(text) : text);
    char next = peek(after_blanks(rest_after(text, number.end)));
    bool is_last = !next || (has_comma && next == ')');
    return is_last ? number : (struct span){text.at, text.at};
}
