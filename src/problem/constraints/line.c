/* Turning a pasted line into plain signs, and reading its words. */
#include "problem/constraints/reader.h"

struct spelling {
    const char *written, *plain;
};

/* These apply inside quotes too. */
static const struct spelling spaces_and_quotes[] = {
    {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u200b", ""},
    {"\u200c", ""},  {"\u200d", ""},  {"\u2060", ""},  {"\ufeff", ""},
    {"‘", "'"},      {"’", "'"},      {"“", "\""},     {"”", "\""},
};

static const struct spelling signs[] = {
    {"≤", "<="},     {"⩽", "<="},     {"≥", ">="},     {"⩾", ">="},     {"≠", "!="},
    {"−", "-"},      {"–", "-"},      {"×", "*"},      {"·", "*"},      {"⋅", "*"},
    {"**", "^"},     {"`", ""},       {"$", ""},       {"{", "("},      {"}", ")"},
    {"\\leq", "<="}, {"\\le", "<="},  {"\\geq", ">="}, {"\\ge", ">="},  {"\\neq", "!="},
    {"\\ne", "!="},  {"\\lt", "<"},   {"\\gt", ">"},   {"\\cdot", "*"}, {"\\times", "*"},
    {"<sup>", "^("}, {"</sup>", ")"}, {"&lt;", "<"},   {"&gt;", ">"},   {"_{i}", "_i"},
    {"ᵢ", "_i"},
};

static const struct spelling superscripts[] = {
    {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"⁵", "5"},
    {"⁶", "6"}, {"⁷", "7"}, {"⁸", "8"}, {"⁹", "9"}, {"⁻", "-"},
};

static const struct spelling *find_spelling(const char *at, const struct spelling *table,
                                            size_t count) {
    for (size_t i = 0; i < count; i++)
        if (starts_with(at, table[i].written))
            return &table[i];
    return NULL;
}

#define FIND_SPELLING(at, table) find_spelling(at, table, COUNT_OF(table))

/* Returns the length of the plain line. */
static size_t make_plain(struct reader *reader, char *plain) {
    size_t length = 0;
    char quote = 0;
    bool was_raised = false, is_escaped = false;
    for (const char *at = reader->line; *at;) {
        const struct spelling *raised = quote ? NULL : FIND_SPELLING(at, superscripts);
        const struct spelling *found = raised ? raised : FIND_SPELLING(at, spaces_and_quotes);
        if (!found && !quote)
            found = FIND_SPELLING(at, signs);
        const char itself[] = {*at, 0};
        if (raised && !was_raised) {
            reader->sources[length] = at;
            plain[length++] = '^';
        }
        for (const char *c = found ? found->plain : itself; *c; c++) {
            reader->sources[length] = at;
            plain[length++] = *c;
            was_raised = raised;
            reader->has_relation |= !quote && strchr("<>=", *c);
            if (!quote && strchr("'\"", *c))
                quote = *c;
            else if (*c == quote && !is_escaped)
                quote = 0;
            is_escaped = *c == '\\' && !is_escaped;
        }
        at += found ? strlen(found->written) : 1;
        reader->sources[length] = at;
    }
    return length;
}

bool start_line(struct reader *reader, const char *line) {
    size_t length = strlen(line);
    if (length > LONGEST_CONSTRAINT)
        return set_fault(reader->fault, line, "a constraint may have at most %d bytes; split it up",
                         LONGEST_CONSTRAINT);
    /* No plain spelling is longer than the written one. */
    char *plain = ARENA_NEW(reader->arena, char, length + 1);
    reader->sources = ARENA_NEW(reader->arena, const char *, length + 1);
    reader->sources[0] = reader->line = line;
    reader->has_relation = false;
    length = make_plain(reader, plain);
    while (length && is_space(plain[length - 1]))
        plain[--length] = 0;
    if (length && strchr(".,;", plain[length - 1]))
        plain[length - 1] = 0;
    reader->plain = plain;
    reader->at = skip_space(plain);
    reader->nesting = reader->terms = 0;
    reader->flattened = reader->grouped = NULL;
    return true;
}

static const char *after_phrase(const char *at, const char *phrase, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (phrase[i] == ' ' && is_space(*at))
            at = skip_space(at);
        else if (to_upper(*at++) != to_upper(phrase[i]))
            return NULL;
    }
    return is_word_char(phrase[length - 1]) && is_word_char(*at) ? NULL : skip_space(at);
}

bool take_words(struct reader *reader, const char *phrases) {
    for (;;) {
        size_t length = strcspn(phrases, "|");
        const char *after = after_phrase(reader->at, phrases, length);
        if (after)
            reader->at = after;
        if (after || !phrases[length])
            return after;
        phrases += length + 1;
    }
}

bool is_at_argument(const struct reader *reader) {
    for (int i = 0; i < reader->signature->count; i++)
        if (is_word(reader->at, reader->signature->parameters[i].name))
            return true;
    return false;
}

const char *read_quoted(struct reader *reader) {
    const char *start = reader->at, *at = start + 1;
    char *letters = ARENA_NEW(reader->arena, char, strlen(start)), *end = letters;
    for (; *at != *start; at++) {
        if (!*at) {
            REFUSE(reader, start, "this quote is never closed; a backslash is written \\\\");
            return NULL;
        }
        if (!is_printable(*at) || (*at == '\\' && (!at[1] || !strchr("\\'\"", at[1])))) {
            REFUSE(reader, at, "letters must be printable ASCII, from the space to ~");
            return NULL;
        }
        at += *at == '\\';
        *end++ = *at;
    }
    reader->at = skip_space(at + 1);
    return letters;
}
