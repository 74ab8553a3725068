#include "problem/constraints/phrases.h"

#include "embedded.h"
#include "value/cursor.h"

/* These bound the memory and the time that a line takes, whatever it holds. */
enum { LONGEST_LINE = 1000, LONGEST_REWRITTEN = 8000, MOST_STEPS = 200000 };

struct span {
    const char *start, *end;
};

struct draft {
    char text[LONGEST_REWRITTEN + 1];
    const char *origins[LONGEST_REWRITTEN + 1];
    size_t length;
};

struct rewriter {
    const struct signature *signature;
    struct draft line, replacement;
    const char *row;
    struct span holes['Z' - 'A' + 1];
    int steps_left;
};

/* ---- Matching ---- */

static bool is_quote(const char *at) {
    return *at == '"' || *at == '\'';
}

const char *after_token(const char *at) {
    const char *end = at + max64(word_length(at), 1);
    /* No number starts with 0, so the comma of 1,000 is no separator. */
    while (is_digit(*at) && starts_with(end, ",0") && strspn(end + 1, "0123456789") == 3)
        end += 4;
    if (!is_quote(at))
        return end;
    while (*end && *end != *at)
        end += *end == '\\' && end[1] ? 2 : 1;
    return *end ? end + 1 : at + 1;
}

static const char *after_word(const char *at, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (word[i] == '~' && is_space(*at))
            at = skip_space(at);
        else if (to_upper(*at++) != to_upper(word[i]))
            return NULL;
    }
    /* A LaTeX command may run into what follows it. */
    return length && *word != '\\' && is_word_char(word[length - 1]) && is_word_char(*at) ? NULL
                                                                                          : at;
}

const char *after_words(const char *at, const char *words) {
    for (;; words++) {
        const char *word = words;
        while (*words && *words != '|' && *words != '?' && *words != ' ')
            words++;
        const char *end = after_word(at, word, (size_t)(words - word));
        if (end || *words != '|')
            return end;
    }
}

static bool is_argument(const struct signature *signature, const char *at) {
    for (int i = 0; i < signature->count; i++)
        if (is_word(at, signature->parameters[i].name))
            return true;
    return false;
}

static bool is_hole(const char *at) {
    return *at >= 'A' && *at <= 'Z' && word_length(at) == 1;
}

static bool starts_rule(const struct draft *line, const char *at) {
    while (at > line->text && is_space(at[-1]))
        at--;
    return at == line->text || at[-1] == ';';
}

static bool is_repeated_hole(const char *row, const char *hole) {
    while (row < hole && !(*row == *hole && is_hole(row)))
        row = skip_space(strchr(row, ' '));
    return row < hole;
}

/* Whether a hole may hold the token there, outside any brackets. */
static bool may_hold_token(const struct rewriter *rewriter, char hole, const char *start,
                           const char *at) {
    switch (hole) {
    case 'L':
        return is_argument(rewriter->signature, at) || (at > start && after_words(at, "[|,|and"));
    case 'M':
    case 'N':
        return at == start ? is_argument(rewriter->signature, at) : *at == '[';
    case 'U':
    case 'V':
    case 'W':
        return at == start && is_word_char(*at);
    default:
        return true;
    }
}

/* Returns where the text that matches the phrase ends, or NULL. The phrase ends at its arrow. */
static const char *match(struct rewriter *rewriter, const char *phrase, const char *from) {
    if (starts_with(phrase, "=>"))
        return from;
    const char *at = skip_space(from), *gap = strchr(phrase, ' '), *rest = skip_space(gap), *end;
    if (starts_with(phrase, "START"))
        return starts_rule(&rewriter->line, at) ? match(rewriter, rest, from) : NULL;
    if (starts_with(phrase, "END"))
        return !*at || *at == ';' ? match(rewriter, rest, from) : NULL;
    if (!is_hole(phrase)) {
        bool spares_names = *phrase == '!' && is_letter(phrase[1]);
        end = after_words(at, phrase + spares_names);
        if (end && !(spares_names && is_argument(rewriter->signature, at)) &&
            (end = match(rewriter, rest, end)))
            return end;
        return gap[-1] == '?' ? match(rewriter, rest, from) : NULL;
    }
    struct span *hole = &rewriter->holes[*phrase - 'A'];
    if (is_repeated_hole(rewriter->row, phrase)) {
        size_t length = (size_t)(hole->end - hole->start);
        return strncmp(at, hole->start, length) == 0 && word_length(at) <= (int)length
                   ? match(rewriter, rest, at + length)
                   : NULL;
    }
    *hole = (struct span){at, at};
    if (*phrase == 'Q')
        return is_quote(at) ? match(rewriter, rest, hole->end = after_token(at)) : NULL;
    const char *stops = *phrase == 'Z' || *phrase == 'T' ? ";" : "<>=;";
    for (int depth = 0; *at && !strchr(stops, *at) && rewriter->steps_left-- > 0;) {
        if (!depth && !may_hold_token(rewriter, *phrase, hole->start, at))
            break;
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth < 0)
            break;
        hole->end = after_token(at);
        bool cuts_index = strchr("LMN", *phrase) && *hole->end == '[';
        if (!depth && !cuts_index && (end = match(rewriter, rest, hole->end)))
            return end;
        at = skip_space(hole->end);
    }
    return NULL;
}

/* ---- Rewriting ---- */

static void add_byte(struct draft *draft, char byte, const char *origin) {
    if (draft->length == LONGEST_REWRITTEN)
        return;
    draft->text[draft->length] = byte;
    draft->origins[draft->length++] = origin;
}

/* What the words TREES, LISTS and NODES stand for, or NULL for any other. Where the problem has no
 * such argument, the usual name makes the line's fault plain. */
static const char *name_nodes(struct arena *arena, const struct signature *signature,
                              const char *word) {
    bool trees = is_word(word, "TREES"), lists = is_word(word, "LISTS");
    if (!trees && !lists && !is_word(word, "NODES"))
        return NULL;
    SCOPED_TEXT names = {0};
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->parameters[i].type;
        int depth = 0;
        for (; is_array(type) && is_array(item_type(type)); depth++)
            type = item_type(type);
        if ((type.stands_for == TYPE_TREE_NODE && !lists) ||
            (type.stands_for == TYPE_LIST_NODE && !trees))
            text_format(&names, "%s%s%.*s", names.length ? ", " : "", signature->parameters[i].name,
                        3 * depth, "[i][j]");
    }
    return names.length ? arena_text(arena, &names) : lists ? "head" : "root";
}

/* What fills a hole keeps its origins. New text takes that of the start of what it replaces. */
static void replace(struct rewriter *rewriter, struct span old, struct span formal) {
    struct draft *line = &rewriter->line, *new = &rewriter->replacement;
    size_t start = (size_t)(old.start - line->text), end = (size_t)(old.end - line->text);
    SCOPED_ARENA scratch = {0};
    new->length = 0;
    for (const char *at = formal.start; at < formal.end; at = after_token(at)) {
        struct span piece =
            is_hole(at) ? rewriter->holes[*at - 'A'] : (struct span){at, after_token(at)};
        const char *names = name_nodes(&scratch, rewriter->signature, at);
        piece = names ? (struct span){names, strchr(names, 0)} : piece;
        for (const char *c = piece.start; c < piece.end; c++)
            add_byte(new, *c, line->origins[is_hole(at) ? (size_t)(c - line->text) : start]);
    }
    for (size_t i = end; i <= line->length; i++)
        add_byte(new, line->text[i], line->origins[i]);
    if (start + new->length >= LONGEST_REWRITTEN) {
        rewriter->steps_left = 0;
        return;
    }
    memcpy(line->text + start, new->text, new->length);
    memcpy(line->origins + start, new->origins, new->length * sizeof *new->origins);
    line->length = start + new->length - 1;
    rewriter->steps_left--;
}

static struct span formal_text_of(const char *row) {
    const char *arrow_end = strstr(row, " =>") + strlen(" =>");
    struct span formal = {arrow_end + strspn(arrow_end, " ")};
    for (const char *at = formal.end = formal.start; !strchr("#\n", *at);
         at = formal.end + strspn(formal.end, " "))
        formal.end = after_token(at);
    return formal;
}

/* With `scope`, the row applies only after one of those words. */
static void apply_row(struct rewriter *rewriter, const char *row, const char *scope) {
    bool applies = !scope;
    rewriter->row = row;
    for (const char *at = rewriter->line.text;
         *(at = skip_space(at)) && rewriter->steps_left > 0;) {
        const char *end = applies ? match(rewriter, row, at) : after_words(at, scope);
        if (end && !applies) {
            applies = true;
            at = end;
            continue;
        }
        if (end) {
            struct span formal = formal_text_of(row);
            replace(rewriter, (struct span){at, end}, formal);
            if (formal.start == formal.end)
                continue;
        }
        applies &= !scope || *at != ';';
        /* An apostrophe, as in "it's", opens no quote. */
        const char *next = after_token(at);
        at = next + (is_letter(*at) && *next == '\'' && is_letter(next[1]) && next[2] != '\'');
    }
}

const char *after_pattern(const char *line, const char *at) {
    const char *verb = at;
    while (*at == '/' && verb > line && strchr(" `*", verb[-1]))
        verb--;
    if (verb == at || !after_words(word_start(line, verb), "matches|match"))
        return NULL;
    const char *end = next_line(at), *closing = at;
    while (++at < end && (at <= closing || *at != '/')) {
        if (*at == '[' && memchr(at, ']', (size_t)(end - at)))
            closing = strchr(at, ']');
        at += *at == '\\';
    }
    return at < end ? at + 1 : NULL;
}

/* No row rewrites what is in quotes. */
static void quote_pattern(struct draft *draft, const char *start, const char *closing) {
    add_byte(draft, '"', start);
    for (const char *at = start + 1; at < closing; at++) {
        if (*at == '"' || *at == '\\')
            add_byte(draft, '\\', at);
        add_byte(draft, *at, at);
    }
    add_byte(draft, '"', closing);
}

/* Typographic spaces and quotes are made plain first, since the table needs to see the quotes. */
static void copy_plainly(struct draft *draft, const char *at) {
    static const struct {
        const char *written, *plain;
    } marks[] = {{"\u00a0|\u2009|\u202f", " "},
                 {"\u200b|\u200c|\u200d|\u2060|\ufeff", ""},
                 {"‘|’", "'"},
                 {"“|”", "\""}};
    for (const char *line = at; *at;) {
        const char *end = after_pattern(line, at), *plain = "";
        if (end)
            quote_pattern(draft, at, end - 1);
        for (size_t i = 0; !end && i < COUNT_OF(marks); i++) {
            end = after_words(at, marks[i].written);
            plain = end ? marks[i].plain : at;
        }
        if (*plain)
            add_byte(draft, *plain, at);
        at = end ? end : at + 1;
    }
    draft->origins[draft->length] = at;
}

bool reword(struct arena *arena, const char *table, const struct signature *signature,
            const char *line, struct formal_line *formal, struct fault *fault) {
    if (strlen(line) > LONGEST_LINE)
        return set_fault(fault, line, "a constraint may have at most %d bytes; split it up",
                         LONGEST_LINE);
    SCOPED_ARENA scratch = {0};
    struct rewriter *rewriter = ARENA_NEW(&scratch, struct rewriter, 1);
    rewriter->signature = signature;
    rewriter->steps_left = MOST_STEPS;
    copy_plainly(&rewriter->line, line);
    const char *scope = NULL;
    for (const char *row = table; *row; row = skip_space(next_line(row)))
        if (*row == '@')
            scope = arena_bytes(&scratch, row + 2, strcspn(row + 2, "\n"));
        else if (!starts_with(row, "//"))
            apply_row(rewriter, row, scope);
    if (rewriter->steps_left <= 0)
        return set_fault(fault, line, "this constraint is too involved; split it up");
    const struct draft *done = &rewriter->line;
    formal->text = arena_bytes(arena, done->text, done->length);
    formal->origins = memcpy(ARENA_NEW(arena, const char *, done->length + 1), done->origins,
                             (done->length + 1) * sizeof *done->origins);
    return true;
}

bool make_formal(struct arena *arena, const struct signature *signature, const char *line,
                 struct formal_line *formal, struct fault *fault) {
    return reword(arena, embedded_problem_constraints_embedded_phrases_txt, signature, line, formal,
                  fault);
}
