#include "read/prose.h"

#include "read/code.h"
#include "read/rows.h"
#include "read/tokens.h"

#include <string.h>

/* `one_letter`: whether that is enough. In a sentence, 'M' only mentions the letter. */
static bool is_string_of_cells(const struct draft *draft, struct span text, bool one_letter) {
    if (!is_quote(peek(text)) || !draft->instance.puzzle->alphabet)
        return false;
    text = nearby(text);
    const char *close = gauntlet_closing_quote(text);
    struct tally tally = gauntlet_tally(draft, (struct span){text.at, close ? close : text.end});
    /* A grid has several rows, so one string alone is something else. */
    bool alone = close && peek(after_blanks(rest_after(text, close + 1))) != ',';
    return mostly_cells(tally) && (tally.cells > 1 || one_letter) &&
           (draft->instance.puzzle->linear || !alone);
}

/* The brackets in `int grid[3][3]`, `L[1..n]` or `List[List[int]]`. */
static bool is_declarator(struct span text, char before) {
    struct span rest = nearby(after_first(text));
    if (*text.at != '[' || peek(rest) == ']')
        return *text.at == '[';
    bool named = is_letter(peek(rest));
    while (is_word_char(peek(rest)) || peek(rest) == '.' || peek(rest) == FOREIGN ||
           (named && peek(rest) == '['))
        rest.at++;
    return peek(rest) == ']' && (is_word_char(before) || before == ']');
}

/* `text` starts with an opening bracket; `before` is the last character that is not blank. */
static bool opens_literal(const struct draft *draft, struct span text, char before,
                          bool in_output) {
    struct span inside = nearby(after_first(text));
    if (*text.at == '(')
        return is_string_of_cells(draft, inside, before && is_word_char(text.at[-1])) ||
               (peek(inside) == '(' && !in_output && is_digit(peek(after_first(inside))));
    if (is_declarator(text, before))
        return false;
    /* At the end of a line, `main() {` and `class Main {` open code. */
    if (is_empty(inside) || gauntlet_is_comment(draft, inside) || peek(inside) == '/')
        return *text.at == '[' ||
               !(before == ')' || (is_word_char(before) && is_blank(text.at[-1])));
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
    return gauntlet_spells(word, "output outputs returns");
}

/* `text` starts with the word that names the required option. */
static struct span value_after(struct span text, struct span word, bool in_output) {
    struct span rest = rest_after(text, word.end), none = {word.end, word.end};
    bool assigned = false;
    struct span sign = after_blanks(rest);
    if (!in_output && peek(sign) && strchr("+-*/", *sign.at) && peek(after_first(sign)) == '=')
        return sign; /* which will be refused as no number */
    for (char c; (c = peek(rest)); rest.at++) {
        if (assigned && gauntlet_spells(leading_word(rest), "int"))
            rest.at += 2; /* food: int = 12 */
        else if (!strchr("=:*", c) && !is_blank(c) && !is_separator(c) && !is_quote(c))
            break;
        assigned |= c == '=' || c == ':';
    }
    struct span number = gauntlet_leading_number(rest), after = rest_after(text, number.end);
    if (assigned && !is_empty(number) && gauntlet_continues_number(after))
        return in_output ? none : rest; /* which will be refused as no number */
    struct line_field field;
    after.at += is_quote(peek(after));
    /* Without a sign it is a setting only at the end of a line: "Food 3 ways" is a title. */
    return assigned || !gauntlet_next_field(&after, &field) ? number : none;
}

/* `rest` follows the name of another option. Titles use those names too: "From: 1 May". */
static bool sets_option(struct span rest) {
    rest = after_blanks(rest);
    struct span value = after_first(rest);
    if (is_opener(peek(value)))
        return peek(rest) == '=' && is_digit(peek(after_first(value)));
    bool is_switch = gauntlet_spells(leading_word(value), "true false");
    return (is_switch || is_digit(peek(value))) &&
           (peek(rest) == '=' ||
            (peek(rest) == ':' && (is_switch || gauntlet_leading_number(value).end == rest.end)));
}

static struct finding look_at_word(const struct draft *draft, struct span text, struct span word,
                                   bool in_output) {
    const struct puzzle_option *options = draft->instance.puzzle->options;
    if (announces_output(word))
        return (struct finding){.kind = FOUND_OUTPUT, .text = word};
    for (int i = 0; options[i].name; i++) {
        if (!gauntlet_spells(word, options[i].name))
            continue;
        struct span value = options[i].required ? value_after(text, word, in_output) : word;
        if (options[i].required ? !is_empty(value) : sets_option(rest_after(text, word.end)))
            return (struct finding){FOUND_SETTING, {word.at, value.end}, value, i};
    }
    return (struct finding){.kind = FOUND_NOTHING};
}

/* `L[i] in {N, M, S}` lists the letters, and is no instance. `text` follows the word or sign. */
static struct span after_set(struct span text) {
    struct span inside = nearby(after_blanks(text));
    const char *close =
        peek(inside) == '{' ? memchr(inside.at, '}', (size_t)(inside.end - inside.at)) : NULL;
    return close && is_letter(peek(after_first(inside))) ? rest_after(text, close + 1) : text;
}

struct finding gauntlet_search_prose(const struct draft *draft, struct span text, bool in_output) {
    for (char before = 0; !is_empty(text = after_blanks(text)); before = text.at[-1]) {
        struct span word = leading_word(text);
        if (!is_empty(word)) {
            struct finding finding = look_at_word(draft, text, word, in_output);
            if (finding.kind != FOUND_NOTHING)
                return finding;
            text.at = word.end;
            text = gauntlet_spells(word, "in of from") ? after_set(text) : text;
            continue;
        }
        if (before && is_blank(text.at[-1]) && gauntlet_is_comment(draft, nearby(text)))
            break;
        if (*text.at == '/' && peek(rest_after(text, text.at + 1)) == '*')
            return (struct finding){.kind = FOUND_COMMENT, .text = {text.at, text.at}};
        bool assigned_string = draft->instance.puzzle->linear && (before == '=' || before == ':') &&
                               is_string_of_cells(draft, text, !in_output);
        if (assigned_string ||
            (is_opener(*text.at) && opens_literal(draft, text, before, in_output)))
            return (struct finding){.kind = FOUND_LITERAL, .text = {text.at, text.at + 1}};
        text.at++;
        text = text.at[-1] == FOREIGN ? after_set(text) : text;
    }
    return (struct finding){.kind = FOUND_NOTHING};
}

static struct span after_label(const struct draft *draft, struct span line) {
    struct span word = leading_word(line), rest = after_blanks(rest_after(line, word.end));
    bool label =
        gauntlet_spells(word, draft->instance.puzzle->key) || gauntlet_spells(word, "input L");
    return label && (peek(rest) == '=' || peek(rest) == ':') ? after_first(rest) : line;
}

struct span gauntlet_bare_part(const struct draft *draft, struct span line) {
    struct span unlabelled = after_label(draft, after_label(draft, line));
    if (unlabelled.at > line.at) {
        struct tally tally = gauntlet_tally(draft, unlabelled);
        line = tally.cells == tally.characters ? unlabelled : line;
    }
    for (const char *at = line.at + 1; at < line.end; at++) {
        if ((*at != '#' && *at != '/') || !is_blank(at[-1]))
            continue;
        /* A '#' among cells is more likely a damaged cell, so a comment must have words. */
        struct span tail = rest_after(line, at);
        struct tally tally = gauntlet_tally(draft, after_first(tail));
        bool block =
            line.end - at >= 4 && at[1] == '*' && line.end[-2] == '*' && line.end[-1] == '/';
        if (block ||
            (gauntlet_is_comment(draft, tail) && tally.characters > 1 && !mostly_cells(tally)))
            line.end = at;
        break;
    }
    return trimmed(line);
}

bool gauntlet_is_filler(struct span line) {
    const char *start = line.at;
    while (is_digit(peek(line)))
        line.at++;
    char mark = peek(line);
    if (line.at > start)
        return (mark == ')' || mark == '.' || mark == ':') && is_empty(after_first(line));
    while (is_closer(peek(line)) || peek(line) == ';')
        line.at++;
    return is_empty(line);
}

/* A heading's next word, past Markdown's marks. */
static struct span take_heading_word(struct span *line) {
    while (is_blank(peek(*line)) || peek(*line) == '#' || peek(*line) == '*')
        line->at++;
    struct span word = leading_word(*line);
    line->at = word.end;
    return word;
}

/* The same, but past a word that only says which input or output it is. */
static struct span take_heading_topic(struct span *line) {
    struct span word = take_heading_word(line);
    return gauntlet_spells(word, "sample example test expected") ? take_heading_word(line) : word;
}

/* Whether only a heading's number and marks are left. */
static bool ends_heading(struct span rest) {
    rest = after_blanks(rest);
    while (is_digit(peek(rest)))
        rest.at++;
    while (!is_empty(rest) && strchr(" \t:.*#", *rest.at))
        rest.at++;
    return is_empty(rest);
}

bool gauntlet_announces_input(const struct draft *draft, struct span line) {
    struct span unlabelled = after_label(draft, line), rest = line;
    struct tally tally = gauntlet_tally(draft, unlabelled);
    if (unlabelled.at > line.at && tally.cells && tally.cells == tally.characters)
        return true;
    if (gauntlet_spells(take_heading_word(&rest), "example sample test") &&
        is_digit(peek(after_blanks(rest))) && ends_heading(rest))
        return true;
    return gauntlet_spells(take_heading_topic(&line), "input inputs") &&
           !is_letter(peek(after_blanks(line)));
}

bool gauntlet_is_output_heading(struct span line) {
    return line.end - line.at > 2 && line.at[0] == '#' && line.at[1] == '#' &&
           gauntlet_spells(take_heading_topic(&line), "output") && ends_heading(line);
}

const char *gauntlet_closer_after_rows(const struct draft *draft, struct span line) {
    while (!is_empty(line) && (line.end[-1] == ';' || line.end[-1] == ','))
        line.end--;
    return is_quote(peek(line)) && is_closer(line.end[-1]) &&
                   mostly_cells(gauntlet_tally(draft, line))
               ? line.end - 1
               : NULL;
}

struct span gauntlet_bracketed_row(const struct draft *draft, struct span line) {
    const struct puzzle *puzzle = draft->instance.puzzle;
    struct span none = {line.at, line.at};
    line.end -= !is_empty(line) && line.end[-1] == ',';
    if (puzzle->linear || line.end - line.at < 3 || !is_opener(*line.at) ||
        !is_closer(line.end[-1]))
        return none;
    struct span inside = {line.at + 1, line.end - 1}, rest = inside;
    for (struct line_field field; gauntlet_next_field(&rest, &field);)
        if (puzzle->alphabet
                ? field.text.end - field.text.at != 1
                : field.quoted || gauntlet_leading_number(field.text).end != field.text.end)
            return none;
    return inside;
}
