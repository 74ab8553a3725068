/* Options that are named, or passed, in the words and code around the data. */
#include "base/number.h"
#include "read/prose.h"

/* Whether a part of the name, as in `start_row` or `firstJump`, is one of the words. */
static bool has_part(struct span name, const char *words) {
    for (const char *at = name.at + 1; words && length_of(name) < 64 && at <= name.end; at++)
        if (at == name.end || *at == '_' || (*at < 'a' && at[-1] >= 'a')) {
            if (gauntlet_spells((struct span){name.at, at}, words))
                return true;
            name.at = at + (*at == '_');
        }
    return false;
}

const struct puzzle_option *gauntlet_option_named(const struct puzzle *puzzle, struct span name) {
    for (const struct puzzle_option *option = puzzle->options; option->name; option++)
        if (option->required ? gauntlet_spells(name, option->name)
                             : has_part(name, option->name) || has_part(name, option->synonyms))
            return option;
    return NULL;
}

/* Passes what stands between a name and its value, and keeps the last '=' or ':' of it. */
static struct span after_signs(struct span rest, char *sign) {
    for (char c; (c = peek(rest)); rest.at++) {
        if (gauntlet_spells(leading_word(rest), *sign ? "int bool" : "length"))
            rest.at = leading_word(rest).end - 1; /* `food: int = 12`, "Jump length: 3" */
        else if (!strchr("=:*", c) && !ends_field(c) && !is_quote(c))
            break;
        *sign = (char)(c == '=' || c == ':' ? c : *sign);
    }
    return rest;
}

/* `text` follows the name of the required option, and `rest` follows its sign. */
static struct span required_value(struct span text, struct span rest, char sign, bool in_output) {
    if (!in_output && peek(text) && strchr("+-*/", *text.at) && peek(after_first(text)) == '=')
        return text; /* which will be refused as no number */
    struct span number = gauntlet_leading_number(rest), after = rest_after(text, number.end);
    if (sign && !is_empty(number) && gauntlet_continues_number(after))
        return in_output ? (struct span){0} : rest; /* which will be refused as no number */
    struct line_field field;
    after.at += is_quote(peek(after));
    /* Without a sign it is a setting only at the end of a line: "Food 3 ways" is a title. */
    return sign || !gauntlet_next_field(&after, &field) ? number : (struct span){0};
}

/* Whether the value would change the option. Titles use the same names: "From: 1 May". */
static bool changes(const struct puzzle_option *option, struct span name, char sign,
                    struct span value) {
    struct span inside = after_any(value, "([{ "), text = gauntlet_leading_number(inside);
    struct span rest = rest_after(value, text.end), comma = after_any(inside, DIGITS " ");
    int64_t number = -1;
    gauntlet_parse_number(text.at, text.end, &number);
    if (is_empty(text))
        return gauntlet_spells(leading_word(value),
                               option->kind == OPTION_SWITCH ? "true on yes" : "true");
    if (option->kind == OPTION_SQUARE)
        return (peek(comma) == ',' && is_digit(peek(after_first(comma)))) ||
               (sign == '=' && number);
    /* A default changes nothing, and code starts its own variables at 0. */
    bool is_zero = !number && option->least && !gauntlet_spells(name, option->name);
    if (!is_empty(name) && (number == option->fallback || is_zero) &&
        !gauntlet_continues_number(rest))
        return false;
    return sign == '=' || is_empty(after_any(rest, ",;:.\" ")) || (sign && number <= option->most);
}

struct finding gauntlet_find_setting(const struct puzzle *puzzle, struct span text, bool leads,
                                     bool in_output) {
    struct span name = leading_word(text), rest = rest_after(text, name.end);
    const struct puzzle_option *option = gauntlet_option_named(puzzle, name);
    struct span link = leading_word(after_blanks(rest));
    bool is_linked = option && !option->required && gauntlet_spells(link, "is of at");
    rest.at = is_linked ? link.end : rest.at; /* "With a jump of 3", "Start at (3, 3)" */
    char sign = 0;
    struct span value = option ? after_signs(rest, &sign) : name;
    bool is_set =
        (sign == '=' || leads || ((sign || (is_linked && !in_output)) && length_of(name) > 1)) &&
        !starts_with(after_blanks(rest), "==");
    if (option && option->required)
        value = required_value(after_blanks(rest), value, sign, in_output);
    else
        value = option && is_set && changes(option, name, sign, value) ? name : (struct span){0};
    return (struct finding){
        is_empty(value) ? FOUND_NOTHING : FOUND_SETTING, {name.at, value.end}, value, option};
}

bool gauntlet_check_argument(const struct draft *draft, struct span text) {
    char sign = 0;
    struct span name = leading_word(text), value = after_signs(rest_after(text, name.end), &sign);
    const struct puzzle_option *option = gauntlet_option_named(draft->puzzle, name);
    const char *facts = "n m len length size side shape rows cols width height expected answer "
                        "result output returns";
    bool is_fact = !option && has_part(name, facts);
    name.end = option ? name.end : name.at;
    option = option ? option : draft->puzzle->options;
    return is_fact || !changes(option, name, sign == '=' ? '=' : ':', sign ? value : text) ||
           REFUSE(draft, text.at, NO_OPTION_HERE, option->name);
}
