#include "read/prose.h"

#include "read/rows.h"
#include "read/tokens.h"

/* Bounds each look ahead, so that a line of a million brackets is searched in linear time. */
static struct span nearby(struct span text) {
    enum { LOOK_AHEAD = 256 };
    return (struct span){text.at, text.at + min64(text.end - text.at, LOOK_AHEAD)};
}

static struct span after_first(struct span text) {
    return after_blanks(rest_after(text, text.at + !is_empty(text)));
}

/* What looks like a number, well formed or not. */
static struct span leading_number(struct span text) {
    const char *end = text.at + (peek(text) == '-' || peek(text) == '+');
    if (!is_digit(peek(rest_after(text, end))))
        return (struct span){text.at, text.at};
    while (end < text.end &&
           (is_word_char(*end) || (end + 1 < text.end && is_digit(end[1]) &&
                                   (*end == '.' || *end == ',' || *end == '+' || *end == '-'))))
        end++;
    return (struct span){text.at, end};
}

static bool is_string_of_cells(const struct draft *draft, struct span text) {
    if (!is_quote(peek(text)) || !draft->instance.puzzle->alphabet)
        return false;
    text = nearby(text);
    const char *close = gauntlet_closing_quote(text);
    return mostly_cells(gauntlet_tally(draft, (struct span){text.at, close ? close : text.end}));
}

/* The brackets in `int grid[3][3]` or `L[1..n]`. */
static bool is_declarator(struct span text, char before) {
    struct span rest = nearby(after_first(text));
    if (*text.at != '[' || peek(rest) == ']')
        return *text.at == '[';
    while (is_word_char(peek(rest)) || peek(rest) == '.' || peek(rest) == FOREIGN)
        rest.at++;
    return peek(rest) == ']' && (is_word_char(before) || before == ']');
}

/* `text` starts with an opening bracket; `before` is the last character that is not blank. */
static bool opens_literal(const struct draft *draft, struct span text, char before,
                          bool in_output) {
    struct span inside = nearby(after_first(text));
    if (*text.at == '(')
        return is_string_of_cells(draft, inside) ||
               (peek(inside) == '(' && !in_output && is_digit(peek(after_first(inside))));
    if (is_declarator(text, before))
        return false;
    if (is_empty(inside) || gauntlet_is_comment(draft, inside) || peek(inside) == '/')
        return *text.at == '[' || !(before == ')' || is_word_char(before)); /* not a code block */
    if (peek(inside) == '(' && in_output)
        return false;
    if (before != ')' && is_opener(peek(gauntlet_after_type(inside))))
        return true;
    if (is_quote(peek(inside)) ||
        (*text.at == '{' &&
         peek(after_blanks(rest_after(inside, leading_word(inside).end))) == ':'))
        return true;

    struct span content = {inside.at, inside.at};
    while (content.end < inside.end && !is_closer(*content.end))
        content.end++;
    return mostly_cells(gauntlet_tally(draft, content)) &&
           (draft->instance.puzzle->alphabet || !in_output);
}

static bool announces_output(struct span word) {
    return spells(word, "output") || spells(word, "outputs") || spells(word, "returns");
}

/* `text` starts with a word that names an option. */
static struct span value_after(struct span text, struct span word) {
    struct span rest = rest_after(text, word.end), none = {word.end, word.end};
    bool assigned = false;
    for (char c;
         (c = peek(rest)) == '=' || c == ':' || is_blank(c) || is_separator(c) || is_quote(c);
         rest.at++)
        assigned |= c == '=' || c == ':';
    struct span number = leading_number(rest), after = rest_after(text, number.end);
    struct line_field field;
    after.at += is_quote(peek(after));
    /* Without a sign it is a setting only at the end of a line: "Food 3 ways" is a title. */
    return assigned || !gauntlet_next_field(&after, &field) ? number : none;
}

static struct finding look_at_word(const struct draft *draft, struct span text, struct span word) {
    const struct puzzle_option *options = draft->instance.puzzle->options;
    if (announces_output(word))
        return (struct finding){.kind = FOUND_OUTPUT, .text = word};
    for (int i = 0; options[i].name; i++) {
        if (!spells(word, options[i].name))
            continue;
        struct span value = value_after(text, word);
        char sign = peek(after_blanks(rest_after(text, word.end)));
        /* The other options have names that titles use too: "From: 1 May". */
        bool meant = options[i].required || sign == '=' || (sign == ':' && value.end == text.end);
        if (meant && !is_empty(value))
            return (struct finding){FOUND_SETTING, {word.at, value.end}, value, i};
    }
    return (struct finding){.kind = FOUND_NOTHING};
}

struct finding gauntlet_search_prose(const struct draft *draft, struct span text, bool in_output) {
    for (char before = 0; !is_empty(text = after_blanks(text)); before = text.at[-1]) {
        struct span word = leading_word(text);
        if (!is_empty(word)) {
            struct finding finding = look_at_word(draft, text, word);
            if (finding.kind != FOUND_NOTHING)
                return finding;
            text.at = word.end;
            continue;
        }
        if (before && is_blank(text.at[-1]) && gauntlet_is_comment(draft, nearby(text)))
            break;
        bool assigned_string = draft->instance.puzzle->linear && (before == '=' || before == ':') &&
                               is_string_of_cells(draft, text);
        if (assigned_string ||
            (is_opener(*text.at) && opens_literal(draft, text, before, in_output)))
            return (struct finding){.kind = FOUND_LITERAL, .text = {text.at, text.at + 1}};
        text.at++;
    }
    return (struct finding){.kind = FOUND_NOTHING};
}

struct span gauntlet_argument_before(struct span text) {
    struct span argument = {text.at, text.at};
    for (const char *at = text.at; at < text.end; at++) {
        if (at > text.at && at[-1] != '(' && at[-1] != ':')
            continue;
        struct span number = leading_number(after_blanks(nearby(rest_after(text, at))));
        struct span rest = after_blanks(rest_after(text, number.end));
        if (!is_empty(number) && peek(rest) == ',' && is_empty(leading_number(after_first(rest))))
            argument = number;
    }
    return argument;
}

struct span gauntlet_argument_after(struct span text) {
    text = after_blanks(text);
    struct span number = leading_number(after_first(text));
    char next = peek(after_blanks(rest_after(text, number.end)));
    return peek(text) == ',' && (next == ')' || !next) ? number : (struct span){text.at, text.at};
}

struct span gauntlet_bare_part(const struct draft *draft, struct span line) {
    struct span word = leading_word(line), rest = after_blanks(rest_after(line, word.end));
    bool label =
        spells(word, draft->instance.puzzle->key) || spells(word, "input") || spells(word, "L");
    if (label && (peek(rest) == '=' || peek(rest) == ':')) {
        struct tally tally = gauntlet_tally(draft, after_first(rest));
        if (tally.cells == tally.characters)
            line = after_first(rest);
    }
    for (const char *at = line.at + 1; at < line.end; at++) {
        if ((*at != '#' && *at != '/') || !is_blank(at[-1]))
            continue;
        /* A '#' among cells is more likely a damaged cell, so a comment must have words. */
        struct span tail = rest_after(line, at);
        struct tally tally = gauntlet_tally(draft, after_first(tail));
        if (gauntlet_is_comment(draft, tail) && tally.characters > 1 && !mostly_cells(tally))
            line.end = at;
        break;
    }
    return trimmed(line);
}

bool gauntlet_is_numbering(struct span line) {
    const char *start = line.at;
    while (is_digit(peek(line)))
        line.at++;
    char mark = peek(line);
    return line.at > start && (mark == ')' || mark == '.' || mark == ':') &&
           is_empty(after_first(line));
}

struct span gauntlet_bracketed_row(const struct draft *draft, struct span line) {
    const struct puzzle *puzzle = draft->instance.puzzle;
    struct span none = {line.at, line.at};
    line.end -= !is_empty(line) && line.end[-1] == ',';
    if (puzzle->linear || line.end - line.at < 3 || *line.at != '[' || line.end[-1] != ']')
        return none;
    struct span inside = {line.at + 1, line.end - 1}, rest = inside;
    for (struct line_field field; gauntlet_next_field(&rest, &field);)
        if (puzzle->alphabet ? field.text.end - field.text.at != 1
                             : field.quoted || leading_number(field.text).end != field.text.end)
            return none;
    return inside;
}
