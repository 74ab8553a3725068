#include "problem/file/markdown.h"

#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdio.h>

void locate_fault(const char *source, const struct fault *fault, struct file_fault *located) {
    const char *line = source;
    *located = (struct file_fault){.line = 1, .is_joint = fault->is_joint};
    for (const char *at = source; at < fault->at; at++)
        if (*at == '\n') {
            located->line++;
            line = at + 1;
        }
    located->column = 1 + text_width(line, (size_t)(fault->at - line));
    snprintf(located->message, sizeof located->message, "%s", fault->message);
}

char *clean_source(struct arena *arena, const char *bytes, size_t length,
                   struct file_fault *fault) {
    SCOPED_TEXT text = {0};
    const char *cause = text_add_decoded(&text, bytes, length);
    char *source = memcpy(ARENA_NEW(arena, char, text.length + 2), text_string(&text), text.length);
    if (cause || text.failed) {
        struct fault unread = {0};
        set_fault(&unread, source + text.length, "%s",
                  cause ? cause : "the system is out of memory");
        locate_fault(source, &unread, fault);
        return NULL;
    }
    if (!text.length || source[text.length - 1] != '\n')
        source[text.length] = '\n';
    return source;
}

struct line trimmed(struct line line) {
    while (line.start < line.end && is_space(*line.start))
        line.start++;
    while (line.end > line.start && is_space(line.end[-1]))
        line.end--;
    return line;
}

int quoted_length(const char *at) {
    int length = 0;
    while (at[length] && at[length] != '\n' && (length < 60 || (at[length] & 0xc0) == 0x80))
        length++;
    return length;
}

/* ---- Lines ---- */

struct fence {
    const char *marks, *info;
    int64_t length, indent; /* the length is 0 if the line is no fence */
};

static struct fence fence_on(struct line line) {
    const char *marks = trimmed(line).start;
    int64_t length = (int64_t)strspn(marks, *marks == '~' ? "~" : "`");
    const char *info = marks + length + strspn(marks + length, " \t");
    bool is_inline_code = *marks == '`' && memchr(info, '`', (size_t)(line.end - info));
    return (struct fence){marks, info, length < 3 || is_inline_code ? 0 : length,
                          marks - line.start};
}

const char *fence_language(struct arena *arena, struct line opening) {
    const char *info = fence_on(opening).info;
    size_t length = strcspn(info, " \t\n,{");
    char *language = ARENA_NEW(arena, char, length + 1);
    for (size_t i = 0; i < length; i++)
        language[i] = (char)(is_letter(info[i]) ? info[i] | 0x20 : info[i]);
    return language;
}

/* A comment may run on past the line's end. What is in backticks or double quotes is no comment. */
static bool erase_comments(char *at, struct fault *fault) {
    for (char quote = 0; *at != '\n'; at++) {
        if (*at == quote || (!quote && (*at == '`' || *at == '"')))
            quote = (char)(quote ? 0 : *at);
        if (quote || !starts_with(at, "<!--"))
            continue;
        const char *closer = strstr(at + 2, "-->");
        if (!closer)
            return set_fault(fault, at, "this comment never ends; close it with -->");
        for (char *inside = at; inside < closer + 3; inside++)
            *inside = *inside == '\n' ? '\n' : ' ';
    }
    return true;
}

static bool is_heading(struct line line) {
    const char *marks = trimmed(line).start;
    size_t level = strspn(marks, "#");
    return marks - line.start < 4 && level >= 1 && level <= 6 &&
           (is_space(marks[level]) || (level > 1 && is_letter(marks[level])));
}

static bool is_settled(struct arena *arena, const char *source, struct fault *fault) {
    const char *first = strstr(source, UNSETTLED_MARK);
    for (const char *at = first; at; fault = fault->next) {
        const char *rest = skip_space(at + strlen(UNSETTLED_MARK));
        set_fault(fault, at, "'%.*s' needs you; reword or remove this line, mark and all",
                  quoted_length(rest), rest);
        at = strstr(next_line(at), UNSETTLED_MARK);
        fault->next = at ? ARENA_NEW(arena, struct fault, 1) : NULL;
    }
    return !first;
}

bool split_lines(struct arena *arena, char *source, struct lines *lines, struct fault *fault) {
    if (!is_settled(arena, source, fault))
        return false;
    struct fence open = {0};
    for (char *at = source; *at; at = strchr(at, '\n') + 1) {
        struct line line = {FENCED, at, strchr(at, '\n'), lines->count + 1};
        struct fence fence = fence_on(line);
        if (!open.length && fence.length) {
            line.kind = FENCE_OPENING;
            open = fence;
        } else if (!open.length) {
            if (!erase_comments(at, fault))
                return false;
            line.kind = is_heading(line) ? HEADING : PROSE;
        } else if (fence.length >= open.length && *fence.marks == *open.marks &&
                   fence.indent < open.indent + 4) {
            /* Another block opens here. Reading on would swallow the sections in between. */
            if (fence.info < line.end)
                break;
            line.kind = FENCE_CLOSING;
            open.length = 0;
        }
        ARENA_PUSH(arena, lines) = line;
    }
    return !open.length ||
           set_fault(fault, open.marks, "this block is never closed; end it with a line of %.*s",
                     (int)min64(open.length, 20), open.marks);
}

/* ---- Passages ---- */

const char *skip_block_marks(struct line line) {
    const char *at = line.start;
    if (line.end - at >= 3 && at + strspn(at, "-*_= ") >= line.end)
        return line.end;
    at += strspn(at, "#> \t");
    const char *after = at + strspn(at, "0123456789");
    if (after > at)
        after = *after == '.' || *after == ')' ? after + 1 : at;
    else if (starts_with(at, "•"))
        after += strlen("•");
    else if (*at == '-' || *at == '*' || *at == '+')
        after++;
    return is_space(*after) ? after + strspn(after, " \t") : at;
}

/* Two stars are a power if they have an operand on each side, or a space on each side. */
static bool is_bold_mark(const char *first, const char *at) {
    if (!starts_with(at, "**"))
        return false;
    char before = (char)(at > first ? at[-1] : '\0'), after = at[2];
    bool has_base = is_word_char(before) || before == ')' || before == ']';
    return !(has_base && (is_word_char(after) || after == '(' || after == '-')) &&
           !(before == ' ' && after == ' ');
}

/* What a word processor or a web page puts in place of plain characters. */
static const struct lookalike {
    const char *written;
    char plain; /* 0 if it is invisible */
} lookalikes[] = {{"“", '"'},      {"”", '"'},      {"‘", '\''},   {"’", '\''},  {"−", '-'},
                  {"\u00a0", ' '}, {"\u202f", ' '}, {"\u200b", 0}, {"\ufeff", 0}};

static const struct lookalike *lookalike_at(const char *at) {
    for (size_t i = 0; !is_printable(*at) && i < COUNT_OF(lookalikes); i++)
        if (starts_with(at, lookalikes[i].written))
            return &lookalikes[i];
    return NULL;
}

struct passage_writer {
    char *text;
    const char **origins;
    size_t length;
};

static void put(struct passage_writer *writer, char c, const char *origin) {
    writer->origins[writer->length] = origin;
    writer->text[writer->length++] = c;
}

/* Copies a string that opens at `at`, and returns where it ends. Only its quotes are changed, and
 * a straight quote is closed only by another. */
static const char *put_string(struct passage_writer *writer, char quote, const char *at,
                              const char *end) {
    const struct lookalike *opener = lookalike_at(at);
    put(writer, quote, at);
    for (at += opener ? strlen(opener->written) : 1; at < end; at++) {
        const struct lookalike *closer = opener ? lookalike_at(at) : NULL;
        if (*at == quote || (closer && closer->plain == quote)) {
            put(writer, quote, at);
            return at + (closer ? strlen(closer->written) : 1);
        }
        if (*at == '\\' && at + 1 < end)
            put(writer, '\\', at++);
        put(writer, *at, at);
    }
    return end;
}

static void put_line(struct passage_writer *writer, struct line line) {
    const char *first = skip_block_marks(line);
    for (const char *at = first; at < line.end;) {
        const struct lookalike *lookalike = lookalike_at(at);
        char c = (char)(lookalike ? lookalike->plain : *at);
        const char *pattern_end = after_pattern(first, at);
        if (pattern_end) {
            for (; at < pattern_end; at++)
                put(writer, *at, at);
        } else if (c == '"' || c == '\'') {
            at = put_string(writer, c, at, line.end);
        } else if (is_bold_mark(first, at)) {
            at += 2;
        } else {
            bool is_escape = c == '\\' && strchr("[]*_<>-\n", at[1]);
            if (c && c != '`' && !is_escape)
                put(writer, c, at);
            at += lookalike ? strlen(lookalike->written) : 1;
        }
    }
}

struct passage read_passage(struct arena *arena, struct lines lines) {
    const char *end = lines.items[lines.count - 1].end;
    int64_t room = end - lines.items[0].start + 2;
    struct passage_writer writer = {ARENA_NEW(arena, char, room),
                                    ARENA_NEW(arena, const char *, room)};
    for (int64_t i = 0; i < lines.count; i++) {
        struct line line = lines.items[i];
        if (line.kind != FENCE_OPENING && line.kind != FENCE_CLOSING)
            put_line(&writer, trimmed(line));
        put(&writer, '\n', line.end);
    }
    put(&writer, '\0', end);
    return (struct passage){writer.text, writer.origins, lines.items[0].number, lines};
}

const char *code_in(struct arena *arena, struct lines lines) {
    SCOPED_TEXT code = {0};
    for (const struct line *line = lines.items; line < lines.items + lines.count; line++)
        for (const char *at =
                 line->start + 2 * (line->kind == PROSE && starts_with(line->start, "- "));
             at <= line->end && (line->kind == PROSE || line->kind == FENCED); at++)
            text_add_bytes(&code, at, *at != '`');
    return arena_text(arena, &code);
}

bool trace_fault(const struct passage *passage, struct fault *fault) {
    /* What is missing at the end is missing after the last thing that was written. */
    const char *at = fault->at;
    if (!*skip_space(at))
        while (at > passage->text && is_space(at[-1]))
            at--;
    fault->at = passage->origins[at - passage->text];
    return false;
}
