#include "read/prose.h"

/* `one_letter`: whether that is enough. In a sentence, 'M' only mentions the letter. */
static bool is_string_of_cells(const struct draft *draft, struct span text, bool one_letter) {
    if (!is_quote(peek(text)) || !draft->puzzle->alphabet)
        return false;
    text = nearby(text);
    const char *close = gauntlet_closing_quote(text);
    struct tally tally = gauntlet_tally(draft, (struct span){text.at, close ? close : text.end});
    /* A grid has several rows, so one string alone is something else. */
    bool alone = close && peek(after_blanks(rest_after(text, close + 1))) != ',';
    return mostly_cells(tally) && (tally.cells > 1 || one_letter) &&
           (draft->puzzle->linear || !alone);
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

/* Up to the first closing bracket. */
static struct span content_of(struct span inside) {
    struct span content = {inside.at, inside.at};
    while (content.end < inside.end && !is_closer(*content.end))
        content.end++;
    return content;
}

/* Round brackets also hold asides, so a tuple is cells alone, and `(n, m)` needs a label. */
static bool opens_tuple(const struct draft *draft, struct span inside, bool labelled) {
    bool nested = is_opener(peek(inside));
    struct span content = content_of(nested ? after_first(inside) : inside);
    struct span row = {inside.at, content.end + (content.end < inside.end)};
    struct tally tally = gauntlet_tally(draft, content);
    return all_cells(tally) &&
           (nested ? !is_empty(gauntlet_bracketed_row(draft, row))
                   : draft->puzzle->alphabet && find(content, ',') &&
                         (labelled || tally.cells > 2 || is_quote(*content.at)));
}

/* `text` starts with an opening bracket; `before` is the last character that is not blank. */
static bool opens_literal(const struct draft *draft, struct span text, char before, bool labelled,
                          bool in_output) {
    struct span inside = nearby(after_first(text));
    if (*text.at == '(')
        return is_string_of_cells(draft, inside, before && is_word_char(text.at[-1])) ||
               (peek(inside) == '(' && !in_output && is_digit(peek(after_first(inside)))) ||
               ((before == '=' || (!in_output && (labelled || before == '('))) &&
                opens_tuple(draft, inside, labelled));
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
    return mostly_cells(gauntlet_tally(draft, content_of(inside))) &&
           (draft->puzzle->alphabet || !in_output);
}

/* `L[i] in {N, M, S}` lists the letters, and is no instance. `text` follows the word or sign. */
static struct span after_set(struct span text) {
    struct span inside = nearby(after_blanks(text));
    const char *close = peek(inside) == '{' ? find(inside, '}') : NULL;
    return close && is_letter(peek(after_first(inside))) ? rest_after(text, close + 1) : text;
}

/* Passes the ranges or indices of a name, as in `L[0 : n-1] =`, if a value follows them. */
static struct span after_indices(struct span text) {
    struct span rest = after_blanks(text);
    for (int count = 0; count < 2 && peek(rest) == '['; count++)
        rest = after_first(rest_after(text, content_of(nearby(rest)).end));
    return peek(rest) == '=' && !starts_with(rest, "==") ? rest : text;
}

static struct span after_label(const struct draft *draft, struct span line) {
    struct span word = leading_word(nearby(line)),
                rest = after_blanks(after_indices(rest_after(line, word.end)));
    bool label = gauntlet_spells(word, draft->puzzle->key) || gauntlet_spells(word, "input L");
    return label && (peek(rest) == '=' || peek(rest) == ':') ? after_first(rest) : line;
}

struct finding gauntlet_search_prose(const struct draft *draft, struct span text, bool in_output) {
    const char *at = text.at;
    /* Rows and size lines are most of the input, and hold nothing. */
    while (at < text.end &&
           (draft->value_of[(uint8_t)*at] != NOT_A_CELL || is_digit(*at) || ends_field(*at)))
        at++;
    text.at = at == text.end ? at : text.at;
    const char *unlabelled = after_label(draft, after_label(draft, text)).at;
    bool leads = true, in_loop = false; /* in a loop, j is a counter */
    for (char before = 0; !is_empty(text = after_blanks(text)); before = text.at[-1]) {
        struct span word = leading_word(text);
        if (gauntlet_spells(word, "output outputs returns"))
            return (struct finding){.kind = FOUND_OUTPUT, .text = word};
        if (!is_empty(word)) {
            struct finding finding =
                gauntlet_find_setting(draft->puzzle, text, leads || text.at[-1] == '-', in_output);
            in_loop |= gauntlet_spells(word, "for") &&
                       peek(after_blanks(rest_after(text, word.end))) == '(';
            if (finding.kind != FOUND_NOTHING && (!in_loop || length_of(word) > 1))
                return finding;
            leads = false;
            text.at = word.end;
            text = gauntlet_spells(word, "in of from") ? after_set(text) : after_indices(text);
            continue;
        }
        if (before && is_blank(text.at[-1]) && gauntlet_is_comment(draft, nearby(text)))
            break;
        if (starts_with(text, "/*"))
            return (struct finding){.kind = FOUND_COMMENT, .text = {text.at, text.at}};
        bool assigned_string = draft->puzzle->linear && (before == '=' || before == ':') &&
                               is_string_of_cells(draft, text, !in_output);
        if (assigned_string ||
            (is_opener(*text.at) &&
             opens_literal(draft, text, before, text.at == unlabelled, in_output)))
            return (struct finding){.kind = FOUND_LITERAL, .text = {text.at, text.at + 1}};
        text.at++;
        text = text.at[-1] == FOREIGN ? after_set(text) : text;
    }
    return (struct finding){.kind = FOUND_NOTHING};
}

struct span gauntlet_bare_part(const struct draft *draft, struct span line) {
    struct span unlabelled = after_label(draft, after_label(draft, line));
    if (unlabelled.at > line.at && all_cells(gauntlet_tally(draft, unlabelled)))
        line = unlabelled;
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
    struct span mark = after_any(line, DIGITS);
    if (mark.at > line.at)
        return !is_empty(mark) && strchr(").:", *mark.at) && is_empty(after_first(mark));
    return is_empty(after_any(line, ")]};"));
}

/* A heading's next word, past Markdown's marks. */
static struct span take_heading_word(struct span *line) {
    struct span word = leading_word(after_any(*line, " #*"));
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
    return is_empty(after_any(after_any(after_blanks(rest), DIGITS), " :.*#"));
}

bool gauntlet_announces_input(const struct draft *draft, struct span line) {
    struct span unlabelled = after_label(draft, line), rest = line;
    if (unlabelled.at > line.at && all_cells(gauntlet_tally(draft, unlabelled)))
        return true;
    if (gauntlet_spells(take_heading_word(&rest), "example sample test") &&
        is_digit(peek(after_blanks(rest))) && ends_heading(rest))
        return true;
    return gauntlet_spells(take_heading_topic(&line), "input inputs") &&
           !is_letter(peek(after_blanks(line)));
}

bool gauntlet_is_output_heading(struct span line) {
    return starts_with(line, "##") && gauntlet_spells(take_heading_topic(&line), "output") &&
           ends_heading(line);
}

const char *gauntlet_closer_after_rows(const struct draft *draft, struct span line) {
    while (!is_empty(line) && (line.end[-1] == ';' || line.end[-1] == ','))
        line.end--;
    bool closes = is_quote(peek(line)) && is_closer(line.end[-1]);
    return closes && mostly_cells(gauntlet_tally(draft, line)) ? line.end - 1 : NULL;
}

struct span gauntlet_bracketed_row(const struct draft *draft, struct span line) {
    line.end -= !is_empty(line) && line.end[-1] == ',';
    if (draft->puzzle->linear || length_of(line) < 3 || !is_opener(*line.at) ||
        !is_closer(line.end[-1]))
        return (struct span){0};
    struct span inside = {line.at + 1, line.end - 1}, rest = inside;
    for (struct line_field field; gauntlet_next_field(&rest, &field);)
        if (draft->puzzle->alphabet ? length_of(field.text) != 1
                                    : field.quoted || !is_number(field.text))
            return (struct span){0};
    return inside;
}
