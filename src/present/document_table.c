/* A document's tables: lining them up, marking them up, and splitting those that are too wide. */
#include "present/document_parts.h"

#include <string.h>

enum { MOST_COLUMNS = 48, HEADINGS = 0, RULE = 1 };

/* In characters of lined-up Markdown. As TeX, a table that wide still fits the paper. */
enum { WIDEST_TABLE = 96, AROUND_A_CELL = 3 };

struct row {
    int count;
    struct piece cells[MOST_COLUMNS];
};

struct columns {
    int count, rows;
    int64_t width[MOST_COLUMNS];
    bool to_right[MOST_COLUMNS];
    bool to_write_in; /* a rule is wider than anything in its column */
};

/* Takes the line at *at. */
static struct row take_row(const char **at) {
    const char *end = *at + strcspn(*at, "\n");
    struct row row = {0};
    for (const char *cell = *at + 1; cell < end && row.count < MOST_COLUMNS;) {
        const char *bar = cell + strcspn(cell, "|\n"), *last = bar;
        cell += strspn(cell, " ");
        while (last > cell && last[-1] == ' ')
            last--;
        row.cells[row.count++] = (struct piece){cell, (size_t)(last - cell)};
        cell = bar + 1;
    }
    *at = end + (*end == '\n');
    return row;
}

static struct columns measure(struct piece block) {
    struct columns columns = {0};
    struct row rule = {0};
    const char *at = block.at;
    for (int index = 0; at < block.at + block.length; columns.rows = ++index) {
        struct row row = take_row(&at);
        columns.count = (int)max64(columns.count, row.count);
        if (index == RULE)
            rule = row;
        for (int i = 0; index != RULE && i < row.count; i++)
            columns.width[i] =
                max64(columns.width[i], text_width(row.cells[i].at, row.cells[i].length));
    }
    for (int i = 0; i < rule.count; i++) {
        int64_t length = (int64_t)rule.cells[i].length, asked = length - 2;
        columns.to_right[i] = length && rule.cells[i].at[length - 1] == ':';
        columns.to_write_in |= asked > columns.width[i];
        columns.width[i] = max64(columns.width[i], asked);
    }
    return columns;
}

typedef void row_writer(struct text *out, const struct columns *columns, int index,
                        const struct row *row);

static void write_rows(struct text *out, struct piece block, const struct columns *columns,
                       row_writer *write_row) {
    for (int index = 0; index < columns->rows; index++) {
        struct row row = take_row(&block.at);
        write_row(out, columns, index, &row);
    }
}

static void write_markdown_row(struct text *out, const struct columns *columns, int index,
                               const struct row *row) {
    text_add_char(out, '|');
    for (int i = 0; i < row->count; i++) {
        struct piece cell = row->cells[i];
        int64_t padding = columns->width[i] - text_width(cell.at, cell.length);
        if (index == RULE) {
            text_repeat(out, "-", columns->width[i] + 1);
            text_add(out, columns->to_right[i] ? ":|" : "-|");
            continue;
        }
        text_repeat(out, " ", 1 + (columns->to_right[i] ? padding : 0));
        text_add_bytes(out, cell.at, cell.length);
        text_repeat(out, " ", 1 + (columns->to_right[i] ? 0 : padding));
        text_add_char(out, '|');
    }
    text_add_char(out, '\n');
}

static void write_html_row(struct text *out, const struct columns *columns, int index,
                           const struct row *row) {
    if (index == RULE)
        return;
    text_add(out, "<tr>");
    for (int i = 0; i < row->count; i++) {
        const char *tag = index == HEADINGS && row->cells[i].length ? "th" : "td";
        text_format(out, "<%s%s", tag, columns->to_right[i] ? " class=\"number\"" : "");
        if (index == HEADINGS && columns->to_write_in)
            text_format(out, " style=\"width: %" PRId64 "ch\"", columns->width[i]);
        text_add_char(out, '>');
        write_inline_markup(out, row->cells[i], FORMAT_HTML);
        text_format(out, "</%s>", tag);
    }
    text_add(out, "</tr>\n");
}

static void write_tex_row(struct text *out, const struct columns *columns, int index,
                          const struct row *row) {
    if (index == RULE)
        return;
    if (index != HEADINGS && columns->to_write_in)
        text_add(out, "\\rule[-1.2em]{0pt}{3em}");
    for (int i = 0; i < row->count; i++) {
        text_add(out, i ? " & " : "");
        if (index == HEADINGS && columns->to_write_in)
            text_format(out, "\\makebox[%" PRId64 "ex]", columns->width[i] + 2);
        text_add(out, index == HEADINGS ? "{\\bfseries " : "");
        write_inline_markup(out, row->cells[i], FORMAT_TEX);
        text_add(out, index == HEADINGS ? "}" : "");
    }
    text_add(out, " \\\\ \\hline\n");
}

/* In a table that is too wide, the last column wraps within what the others leave it. Only a table
 * that may be taller than a page is allowed to break across pages. */
static void write_tex_table(struct text *out, struct piece block, const struct columns *columns) {
    enum { MOST_ROWS_KEPT_TOGETHER = 22 };
    int last = columns->count - 1;
    int64_t room = WIDEST_TABLE - 1 - AROUND_A_CELL;
    for (int i = 0; i < last; i++)
        room -= columns->width[i] + AROUND_A_CELL;
    bool wraps = last > 0 && columns->width[last] > room;
    const char *kind = wraps || columns->rows > MOST_ROWS_KEPT_TOGETHER ? "longtable" : "tabular";
    text_format(out, "\\begin{%s}{|", kind);
    for (int i = 0; i < columns->count - wraps; i++)
        text_add(out, columns->to_right[i] ? "r|" : "l|");
    if (wraps)
        text_format(out, "p{%.2f\\linewidth}|", (double)room / WIDEST_TABLE);
    text_add(out, "}\n\\hline\n");
    write_rows(out, block, columns, write_tex_row);
    text_format(out, "\\end{%s}\n", kind);
}

void write_table_block(struct text *out, struct piece block, enum format format) {
    struct columns columns = measure(block);
    if (format == FORMAT_MARKDOWN) {
        write_rows(out, block, &columns, write_markdown_row);
    } else if (format == FORMAT_TEX) {
        write_tex_table(out, block, &columns);
    } else {
        text_format(out, "<table tabindex=\"0\"%s>\n",
                    columns.to_write_in ? " class=\"blank\"" : "");
        write_rows(out, block, &columns, write_html_row);
        text_add(out, "</table>\n");
    }
}

/* ---- Splitting ---- */

/* One past the last column of the part that starts at `first`. A part has at least one. */
static int end_of_part(const struct columns *columns, int first, int64_t room) {
    int end = first + 1;
    room -= 1 + columns->width[0] + AROUND_A_CELL + columns->width[first] + AROUND_A_CELL;
    while (end < columns->count && (room -= columns->width[end] + AROUND_A_CELL) >= 0)
        end++;
    return end;
}

static int count_parts(const struct columns *columns, int64_t room) {
    int parts = 0;
    for (int first = 1; first < columns->count; first = end_of_part(columns, first, room))
        parts++;
    return parts;
}

static void write_part(struct text *out, const char *table, const struct columns *columns,
                       int first, int end) {
    for (const char *at = table; *at;) {
        struct row row = take_row(&at);
        size_t start = out->length;
        bool is_wanted = columns->to_write_in;
        text_format(out, "|%.*s|", (int)row.cells[0].length, row.cells[0].at);
        for (int i = first; i < end && i < row.count; i++) {
            text_format(out, "%.*s|", (int)row.cells[i].length, row.cells[i].at);
            is_wanted |= row.cells[i].length > 0;
        }
        text_add_char(out, '\n');
        if (!is_wanted)
            text_truncate(out, start);
    }
    text_add_char(out, '\n');
}

void split_table(struct text *table) {
    SCOPED_TEXT whole = *table;
    *table = (struct text){.failed = whole.failed};
    struct columns columns = measure((struct piece){text_string(&whole), whole.length});
    /* The least room that needs no more parts makes them even. */
    int64_t room = WIDEST_TABLE;
    while (room > 0 && count_parts(&columns, room - 1) == count_parts(&columns, WIDEST_TABLE))
        room--;
    for (int first = 1, end; first < columns.count; first = end) {
        end = end_of_part(&columns, first, room);
        write_part(table, text_string(&whole), &columns, first, end);
    }
}
