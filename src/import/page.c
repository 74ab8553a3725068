#include "import/page.h"

#include "problem/constraints/phrases.h"
#include "value/cursor.h"

static bool is_tag(const char *tag, const char *list) {
    size_t length = strlen(tag);
    for (const char *at = list; length && (at = strstr(at, tag)); at++)
        if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static char last_of(const struct text *text) {
    return (char)(text->length ? text->bytes[text->length - 1] : '\n');
}

static void trim_end(struct text *text) {
    while (last_of(text) == ' ' || last_of(text) == '\t')
        text_truncate(text, text->length - 1);
}

static const struct {
    const char *written, *plain;
} marks[] = {
    {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "},  {"\u200b", ""}, {"\u200c", ""},
    {"\ufeff", ""},  {"“", "\""},     {"”", "\""},      {"‘", "'"},     {"’", "'"},
    {"−", "-"},      {"&nbsp;", " "}, {"&lt;", "<"},    {"&gt;", ">"},  {"&quot;", "\""},
    {"&#39;", "'"},  {"&amp;", "&"},  {"<sup>", "^"},   {"</sup>", ""}, {"<sub>", "_"},
    {"</sub>", ""},  {"<code>", "`"}, {"</code>", "`"}, {"ᵗʰ", "-th"},  {"ᵢ", "_i"},
    {"ⱼ", "_j"},     {"\r", ""},
};

static const char *add_character(struct text *out, const char *at) {
    for (size_t i = 0; (!is_printable(*at) || strchr("&<", *at)) && i < COUNT_OF(marks); i++)
        if (starts_with(at, marks[i].written)) {
            text_add(out, marks[i].plain);
            return at + strlen(marks[i].written);
        }
    text_add_char(out, *at);
    return at + 1;
}

/* ---- From elements ---- */

static const char blocks[] = "p div section article ul ol li table tr blockquote pre hr dt dd "
                             "h1 h2 h3 h4 h5 h6 title";

/* A paragraph that opens a list item stays on the item's line. */
static void end_line(struct text *text) {
    if (text->length >= 3 && strcmp(text->bytes + text->length - 3, "\n- ") == 0)
        return;
    trim_end(text);
    if (last_of(text) != '\n')
        text_add_char(text, '\n');
}

bool enter_element(struct page_writer *writer, const char *tag, const char *classes) {
    /* KaTeX gives a formula three times: as MathML, as it is drawn, and as its source. */
    if (is_tag(tag, "script style noscript template svg nav footer button select textarea mrow") ||
        is_tag("katex-html", classes) || is_tag("lang-ja", classes) || is_tag("btn", classes))
        return false;
    struct text *text = &writer->text;
    if (is_tag(tag, "br"))
        text_add_char(text, '\n');
    if (is_tag(tag, blocks))
        end_line(text);
    if (is_tag(tag, "pre") && !writer->blocks++)
        text_add(text, "\n```\n");
    if (is_tag(tag, "sup sub")) {
        text_add_char(text, is_tag(tag, "sup") ? '^' : '_');
        writer->script = text->length;
    }
    if (writer->blocks)
        return true;
    if (is_tag(tag, "code var") && !writer->spans++)
        text_add_char(text, *tag == 'c' ? '`' : '$');
    if (is_tag(tag, "li"))
        text_add(text, "- ");
    if (is_tag(tag, "td th"))
        text_add(text, " | ");
    if (is_tag(tag, "title h1 h2 h3 h4 h5 h6")) {
        text_repeat(text, "#", *tag == 'h' ? tag[1] - '0' : 1);
        text_add_char(text, ' ');
    }
    return true;
}

void add_characters(struct page_writer *writer, const char *characters) {
    for (const char *at = characters; *at;)
        if (!is_space(*at))
            at = add_character(&writer->text, at);
        else if (writer->blocks)
            text_add_char(&writer->text, *at++);
        else if (at++, !is_space(last_of(&writer->text)))
            text_add_char(&writer->text, ' ');
}

/* Brackets go around more than one word, and the th of "ith" is not raised at all. */
static void end_script(struct page_writer *writer) {
    struct text *text = &writer->text;
    if (!writer->script || writer->script > text->length)
        return;
    SCOPED_ARENA scratch = {0};
    const char *script = copy_line(&scratch, text->bytes + writer->script);
    size_t length = strlen(script);
    bool has_comma = length && script[length - 1] == ',';
    script = arena_bytes(&scratch, script, length - has_comma);
    const char *after = has_comma ? ", " : last_of(text) == ' ' ? " " : "";
    bool is_ordinal = is_tag(script, "th st nd rd");
    bool is_simple = !script[word_length(script + (*script == '-')) + (*script == '-')];
    text_truncate(text, writer->script - (!*script || is_ordinal));
    text_format(text, is_ordinal ? "-%s%s" : is_simple ? "%s%s" : "(%s)%s", script, after);
    writer->script = 0;
}

void leave_element(struct page_writer *writer, const char *tag) {
    struct text *text = &writer->text;
    if (is_tag(tag, "sup sub"))
        end_script(writer);
    if (is_tag(tag, "code var") && !writer->blocks && !--writer->spans)
        text_add_char(text, *tag == 'c' ? '`' : '$');
    if (is_tag(tag, blocks))
        end_line(text);
    if (is_tag(tag, "pre") && !--writer->blocks)
        text_add(text, "```\n");
    if (is_tag(tag, "p ul ol table pre h1 h2 h3 h4 h5 h6") && !writer->blocks)
        text_add_char(text, '\n');
}

bool is_html(const char *page) {
    for (const char *at = page; (at = strstr(at, "</")); at += 2)
        if (after_words(at + 2, "p>|div>|li>|pre>|html>"))
            return true;
    return false;
}

bool may_hold_problem(const char *page) {
    return strcasestr(page, "input") && strcasestr(page, "output");
}

/* ---- From text ---- */

/* The digit or the sign that a superscript stands for, or 0. */
static char raised(const char *at) {
    static const char *const signs[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
    for (size_t i = 0; !is_printable(*at) && i < COUNT_OF(signs); i++)
        if (starts_with(at, signs[i]))
            return "0123456789-"[i];
    return 0;
}

static const char *add_power(struct text *out, const char *at) {
    text_add_char(out, '^');
    while (raised(at)) {
        text_add_char(out, raised(at));
        at += (uint8_t)*at >= 0xe0 ? 3 : 2;
    }
    return at;
}

/* Stars and underscores mark emphasis where they touch a word on one side only. */
static size_t emphasis_at(const char *line, const char *at) {
    size_t length = strspn(at, "*_");
    char before = (char)(at > line ? at[-1] : ' '), after = at[length];
    bool opens = strchr(" (", before) &&
                 (is_letter(after) || after == '`' || (length > 1 && !is_space(after)));
    bool closes = !strchr(" '", before) &&
                  (is_letter(before) || strchr("`.", before) || length > 1 || *at == '_') &&
                  (strchr(" \n.,:;)", after) || strchr(":.", before));
    return opens || closes ? length : 0;
}

static void add_line(struct text *out, const char *line, bool is_fenced) {
    bool is_code = is_fenced, is_quoted = false;
    for (const char *at = line; *at && *at != '\n';) {
        is_code ^= (*at == '`' || *at == '$') && !is_fenced;
        is_quoted ^= *at == '"';
        bool is_prose = !is_code && !is_quoted;
        if (is_prose && emphasis_at(line, at))
            at += emphasis_at(line, at);
        else if (raised(at))
            at = add_power(out, at);
        else
            at = add_character(
                out, at + (is_prose && *at == '\\' && at[1] && strchr("[]*_<>-.", at[1])));
    }
    trim_end(out);
}

const char *plain_page(struct arena *arena, const char *page) {
    SCOPED_TEXT out = {0};
    bool is_fenced = false, wants_gap = false;
    for (const char *at = page; *at; at = next_line(at)) {
        const char *first = at + strspn(at, " \t");
        bool is_fence = starts_with(first, "```");
        bool is_item = !is_fenced && (starts_with(first, "* ") || starts_with(first, "+ "));
        size_t before = out.length;
        text_add(&out, wants_gap ? "\n" : "");
        size_t start = out.length;
        text_add(&out, is_item ? "-" : "");
        add_line(&out, is_fence ? "```" : is_fenced ? at : first + is_item, is_fenced);
        /* A run of empty lines becomes one, and a block starts with none. */
        bool is_empty = out.length == start;
        if (is_empty)
            text_truncate(&out, before);
        else
            text_add_char(&out, '\n');
        wants_gap = is_empty && before &&
                    !(is_fenced && before >= 4 && starts_with(out.bytes + before - 4, "```\n"));
        is_fenced ^= is_fence;
    }
    text_add(&out, is_fenced ? "```\n" : "");
    return arena_text(arena, &out);
}

const char *copy_line(struct arena *arena, const char *at) {
    at += strspn(at, " \t");
    size_t length = strcspn(at, "\n");
    while (length && is_space(at[length - 1]))
        length--;
    return arena_bytes(arena, at, length);
}
