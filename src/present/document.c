#include "present/document.h"

#include "present/escape.h"

#include <string.h>

enum { WIDTH = 80, MOST_COLUMNS = 40 };

struct piece {
    const char *at;
    size_t length;
};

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

static void add_tex_char(struct text *out, char c) {
    if (strchr("#$%&_{}", c))
        text_format(out, "\\%c", c);
    else if (strchr("\\^~<>|", c))
        text_format(out, "\\symbol{%d}", c);
    else
        text_add_char(out, c);
}

static void write_inline(struct text *out, struct piece piece, enum format format) {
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
                add_tex_char(out, at[i]);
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
    write_inline(out, piece, format);
    text_add(out, tags[1]);
}

static void write_heading(struct text *out, struct piece block, enum format format) {
    int level = (int)strspn(block.at, "#");
    struct piece title = {block.at + level + 1, block.length - (size_t)level - 1};
    if (format == FORMAT_HTML)
        text_format(out, "<h%d>", level);
    else
        text_add(out, level == 1 ? "\\problemname{" : "\\section*{");
    write_inline(out, title, format);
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

/* Takes the line at *at, and returns how many cells it has. */
static int split_row(const char **at, struct piece cells[MOST_COLUMNS]) {
    const char *end = *at + strcspn(*at, "\n");
    int count = 0;
    for (const char *cell = *at + 1; cell < end && count < MOST_COLUMNS; count++) {
        const char *bar = cell + strcspn(cell, "|\n"), *last = bar;
        cell += strspn(cell, " ");
        while (last > cell && last[-1] == ' ')
            last--;
        cells[count] = (struct piece){cell, (size_t)(last - cell)};
        cell = bar + 1;
    }
    *at = end + (*end == '\n');
    return count;
}

struct columns {
    int64_t width[MOST_COLUMNS];
    bool to_right[MOST_COLUMNS];
};

static void write_lined_up(struct text *out, const struct columns *columns, int column,
                           struct piece cell, bool is_rule) {
    int64_t padding = columns->width[column] - text_width(cell.at, cell.length);
    bool to_right = columns->to_right[column];
    if (is_rule) {
        text_repeat(out, "-", columns->width[column] + 1);
        text_add(out, to_right ? ":|" : "-|");
        return;
    }
    text_repeat(out, " ", 1 + (to_right ? padding : 0));
    text_add_bytes(out, cell.at, cell.length);
    text_repeat(out, " ", 1 + (to_right ? 0 : padding));
    text_add_char(out, '|');
}

static void write_row(struct text *out, const struct columns *columns, int row,
                      const struct piece *cells, int count, enum format format) {
    if (row == 1 && format != FORMAT_MARKDOWN)
        return;
    text_add(out, format == FORMAT_HTML ? "<tr>" : "|");
    for (int i = 0; i < count; i++) {
        const char *tag = row == 0 && cells[i].length ? "th" : "td";
        if (format == FORMAT_MARKDOWN) {
            write_lined_up(out, columns, i, cells[i], row == 1);
            continue;
        }
        text_format(out, "<%s%s>", tag, columns->to_right[i] ? " class=\"number\"" : "");
        write_inline(out, cells[i], format);
        text_format(out, "</%s>", tag);
    }
    text_add(out, format == FORMAT_HTML ? "</tr>\n" : "\n");
}

static void write_table(struct text *out, struct piece block, enum format format) {
    struct columns columns = {0};
    struct piece cells[MOST_COLUMNS];
    const char *at = block.at, *end = at + block.length;
    for (int row = 0; at < end; row++)
        for (int i = 0, count = split_row(&at, cells); i < count; i++) {
            if (row == 1)
                columns.to_right[i] = cells[i].at[cells[i].length - 1] == ':';
            else
                columns.width[i] =
                    max64(columns.width[i], text_width(cells[i].at, cells[i].length));
        }

    /* TeX gets the lined-up text as it is. */
    text_add(out, format == FORMAT_HTML  ? "<table tabindex=\"0\">\n"
                  : format == FORMAT_TEX ? markups[format].block[0]
                                         : "");
    at = block.at;
    for (int row = 0; at < end; row++) {
        int count = split_row(&at, cells);
        write_row(out, &columns, row, cells, count,
                  format == FORMAT_TEX ? FORMAT_MARKDOWN : format);
    }
    text_add(out, format == FORMAT_HTML  ? "</table>\n"
                  : format == FORMAT_TEX ? markups[format].block[1]
                                         : "");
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
        write_table(out, block, format);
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
