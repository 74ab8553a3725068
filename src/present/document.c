#include "embedded.h"
#include "present/document_parts.h"
#include "present/escape.h"
#include "present/template.h"
#include "present/web_page.h"

#include <string.h>

enum { WIDTH = 80 };

/* What opens and closes each kind of thing in HTML and in TeX. */
static const struct markup {
    const char *code[2], *bold[2], *paragraph[2], *block[2], *bullets[2], *numbers[2], *item[2];
} markups[] = {
    [FORMAT_HTML] = {{"<code>", "</code>"},
                     {"<strong>", "</strong>"},
                     {"<p>", "</p>\n"},
                     {"<pre tabindex=\"0\">", "</pre>\n"},
                     {"<ul>\n", "</ul>\n"},
                     {"<ol>\n", "</ol>\n"},
                     {"<li>", "</li>\n"}},
    [FORMAT_TEX] = {{"\\texttt{", "}"},
                    {"\\textbf{", "}"},
                    {"", "\n"},
                    {"\\begin{verbatim}\n", "\\end{verbatim}\n"},
                    {"\\begin{itemize}\n", "\\end{itemize}\n"},
                    {"\\begin{enumerate}\n", "\\end{enumerate}\n"},
                    {"\\item ", "\n"}},
};

/* Of TeX's own fonts, only the typewriter has all of ASCII in its usual places. */
static void add_tex_char(struct text *out, char c, bool in_code) {
    static const char named[] = "\\^~<>|";
    static const char *const names[] = {"backslash", "asciicircum", "asciitilde",
                                        "less",      "greater",     "bar"};
    const char *found = strchr(named, c);
    if (in_code && (found || c == '{' || c == '}'))
        text_format(out, "\\symbol{%d}", c);
    else if (found)
        text_format(out, "\\text%s{}", names[found - named]);
    else
        text_format(out, "%s%c", strchr("#$%&_{}", c) ? "\\" : "", c);
}

void write_inline_markup(struct text *out, struct piece piece, enum format format) {
    bool code = false, bold = false;
    for (const char *at = piece.at, *end = at + piece.length; at < end;) {
        size_t plain = (size_t)min64((int64_t)strcspn(at + 1, "`*") + 1, end - at);
        if (*at == '`') {
            text_add(out, markups[format].code[code]);
            code = !code;
            plain = 1;
        } else if (!code && strncmp(at, "**", 2) == 0) {
            text_add(out, markups[format].bold[bold]);
            bold = !bold;
            plain = 2;
        } else if (format == FORMAT_HTML) {
            escape_markup(out, at, plain);
        } else {
            for (size_t i = 0; i < plain; i++)
                add_tex_char(out, at[i], code);
        }
        at += plain;
    }
}

static void write_filled(struct text *out, struct piece piece, int64_t indent) {
    SCOPED_TEXT words = {0};
    text_add_bytes(&words, piece.at, piece.length);
    text_add_wrapped(out, text_string(&words), indent, WIDTH);
    text_add_char(out, '\n');
    out->failed |= words.failed;
}

static void write_between(struct text *out, const char *const tags[2], struct piece piece,
                          enum format format) {
    text_add(out, tags[0]);
    write_inline_markup(out, piece, format);
    text_add(out, tags[1]);
}

static void write_heading(struct text *out, struct piece block, enum format format) {
    int level = (int)strspn(block.at, "#");
    struct piece title = {block.at + level + 1, block.length - (size_t)level - 1};
    if (format == FORMAT_HTML)
        text_format(out, "<h%d>", level);
    else
        text_add(out, level == 1 ? "\\problemname{" : "\\section*{");
    write_inline_markup(out, title, format);
    if (format == FORMAT_HTML)
        text_format(out, "</h%d>\n", level);
    else
        text_add(out, "}\n");
}

/* The length of "- " or "12. " if the line starts with one. */
static size_t marker_length(const char *line) {
    size_t digits = strspn(line, "0123456789");
    return line[digits] == (digits ? '.' : '-') && line[digits + 1] == ' ' ? digits + 2 : 0;
}

static void write_list(struct text *out, struct piece block, enum format format) {
    const char *const *tags = *block.at == '-' ? markups[format].bullets : markups[format].numbers;
    if (format != FORMAT_MARKDOWN)
        text_add(out, tags[0]);
    for (const char *at = block.at, *end = at + block.length; at < end;) {
        size_t marker = marker_length(at);
        const char *stop = at + marker;
        while (stop < end && !(*stop == '\n' && marker_length(stop + 1)))
            stop++;
        struct piece item = {at + marker, (size_t)(stop - at) - marker};
        if (format == FORMAT_MARKDOWN) {
            text_add_bytes(out, at, marker);
            write_filled(out, item, (int64_t)marker);
        } else {
            write_between(out, markups[format].item, item, format);
        }
        at = stop + 1;
    }
    if (format != FORMAT_MARKDOWN)
        text_add(out, tags[1]);
}

static void write_code(struct text *out, struct piece block, enum format format) {
    size_t opening = strcspn(block.at, "\n") + 1, length = block.length - opening - strlen("```");
    text_add(out, markups[format].block[0]);
    if (format == FORMAT_HTML)
        escape_markup(out, block.at + opening, length);
    else
        text_add_bytes(out, block.at + opening, length);
    text_add(out, markups[format].block[1]);
}

static void write_block(struct text *out, struct piece block, bool fenced, enum format format) {
    if (format == FORMAT_MARKDOWN && (fenced || *block.at == '#'))
        text_format(out, "%.*s\n", (int)block.length, block.at);
    else if (fenced)
        write_code(out, block, format);
    else if (*block.at == '#')
        write_heading(out, block, format);
    else if (*block.at == '|')
        write_table_block(out, block, format);
    else if (marker_length(block.at))
        write_list(out, block, format);
    else if (format == FORMAT_MARKDOWN)
        write_filled(out, block, 0);
    else
        write_between(out, markups[format].paragraph, block, format);
}

void write_document(struct text *out, const char *markdown, enum format format) {
    bool first = true;
    for (const char *at = markdown; *(at += strspn(at, "\n")); first = false) {
        const char *fence = strncmp(at, "```", 3) == 0 ? strstr(at, "\n```") : NULL;
        const char *end = fence ? fence + 4 : strstr(at, "\n\n");
        size_t length = end ? (size_t)(end - at) : strlen(at);
        if (!first && format != FORMAT_HTML)
            text_add_char(out, '\n');
        write_block(out, (struct piece){at, length - (at[length - 1] == '\n')}, fence != NULL,
                    format);
        at += length;
    }
}

static void write_whole_html(struct text *out, const char *markdown, const struct text *picture) {
    const char *heading = markdown + strspn(markdown, "# "), *section = strstr(markdown, "\n## ");
    size_t before = section ? (size_t)(section - markdown) : strlen(markdown);
    SCOPED_TEXT title = {0};
    SCOPED_TEXT opening = {0};
    SCOPED_TEXT body = {0};
    text_add_bytes(&title, heading, strcspn(heading, "\n"));
    text_add_bytes(&opening, markdown, before);
    write_document(&body, text_string(&opening), FORMAT_HTML);
    text_append(&body, picture);
    write_document(&body, markdown + before, FORMAT_HTML);
    write_web_page(out, text_string(&title), embedded_present_document_css, &body);
    out->failed |= title.failed || opening.failed;
}

static void write_whole_tex(struct text *out, const char *markdown) {
    SCOPED_VARIABLES variables = {0};
    SCOPED_TEXT body = {0};
    write_document(&body, markdown, FORMAT_TEX);
    set_text(&variables, "body", &body);
    expand_template(out, embedded_present_document_tex, &variables);
}

void write_whole_document(struct text *out, const struct text *markdown, const struct text *picture,
                          enum format format) {
    if (format == FORMAT_HTML)
        write_whole_html(out, text_string(markdown), picture);
    else if (format == FORMAT_TEX)
        write_whole_tex(out, text_string(markdown));
    else
        write_document(out, text_string(markdown), format);
    out->failed |= markdown->failed;
}
