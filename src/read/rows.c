#include "read/rows.h"

struct tally gauntlet_tally(const struct draft *draft, struct span text) {
    bool letters = draft->puzzle->alphabet != NULL;
    struct tally tally = {0};
    for (const char *at = text.at; at < text.end; at++) {
        if (ends_field(*at) || is_quote(*at))
            continue;
        tally.characters++;
        /* A sign or a point counts only as a part of a number. */
        bool in_number = (*at == '.' && at > text.at && is_digit(at[-1])) ||
                         ((*at == '-' || *at == '+') && at + 1 < text.end && is_digit(at[1]));
        tally.cells +=
            letters ? draft->value_of[(uint8_t)*at] != NOT_A_CELL : is_digit(*at) || in_number;
    }
    return tally;
}

bool gauntlet_is_comment(const struct draft *draft, struct span text) {
    if (starts_with(text, "//") || starts_with(text, "``"))
        return true;
    if (peek(text) != '#')
        return false;
    text = after_any(text, "#");
    return is_blank(peek(text)) || !mostly_cells(gauntlet_tally(draft, text));
}

bool gauntlet_next_field(struct span *rest, struct line_field *field) {
    *field = (struct line_field){.separator = ' '};
    const char *close = NULL;
    int64_t tabs = 0;
    for (;; rest->at++) {
        for (; is_blank(peek(*rest)); rest->at++)
            tabs += *rest->at == '\t';
        close = is_quote(peek(*rest)) ? gauntlet_closing_quote(*rest) : NULL;
        if (close == rest->at + 1) {
            rest->at++; /* "" is how some programs save an empty cell */
        } else if (ends_field(peek(*rest))) {
            field->separator = *rest->at;
            field->gaps++;
        } else {
            break;
        }
    }
    if (is_empty(*rest))
        return false;
    field->gaps = field->gaps ? field->gaps : tabs; /* as a spreadsheet copies its cells */
    /* A spreadsheet marks text with one apostrophe, which the next cell's does not close. */
    bool marks_text =
        *rest->at == '\'' &&
        (!close || (ends_field(close[-1]) && close + 1 < rest->end && !ends_field(close[1])));
    rest->at += marks_text;
    if (close && !marks_text) {
        field->text = trimmed((struct span){rest->at + 1, close});
        field->quoted = true;
        rest->at = close + 1;
        return true;
    }
    field->text.at = rest->at;
    while (!is_empty(*rest) && !ends_field(*rest->at))
        rest->at++;
    field->text.end = rest->at;
    return true;
}

/* The fields of a row, looked over before any is read. */
struct layout {
    struct line_field first;
    int64_t count, long_fields;
};

static bool look_over(struct draft *draft, struct span text, struct layout *layout) {
    *layout = (struct layout){.first.text = {text.at, text.at}};
    char separator = 0;
    for (struct line_field field; gauntlet_next_field(&text, &field); layout->count++) {
        layout->long_fields += length_of(field.text) > 1;
        if (layout->count == 0) {
            layout->first = field;
            continue;
        }
        if (field.gaps > 1)
            return REFUSE(draft, field.text.at, "a %s is missing before this one",
                          draft->puzzle->cell);
        /* This is what keeps "1,000" and "2,5" from passing for two cells. */
        if (separator && field.separator != separator)
            return REFUSE(draft, field.text.at,
                          "this row separates its %ss with both '%c' and '%c'; use one kind",
                          draft->puzzle->cell, separator, field.separator);
        separator = field.separator;
    }
    return true;
}

static bool add_fields(struct draft *draft, struct span text, const struct layout *layout) {
    if (draft->puzzle->alphabet && layout->count == 1)
        return gauntlet_add_letters(draft, layout->first.text);
    if (!gauntlet_begin_row(draft, layout->first.text.at))
        return false;
    for (struct line_field field; gauntlet_next_field(&text, &field);)
        if (!gauntlet_add_cell(draft, field.text))
            return false;
    return gauntlet_end_row(draft, layout->first.text.at);
}

bool gauntlet_add_row(struct draft *draft, struct span text) {
    struct layout layout;
    return gauntlet_add_usual_row(draft, text) ||
           (run_ok(draft->run) && look_over(draft, text, &layout) &&
            add_fields(draft, text, &layout));
}

struct place gauntlet_indent(const struct lines *lines) {
    struct span line = nearby(lines->line);
    struct line_field first;
    gauntlet_next_field(&line, &first);
    return (struct place){lines->number, first.gaps};
}

/* Empty columns on the left are fine if every row has as many. A first row that lacks a cell looks
 * like a narrow one, or like a size line, until the next line shows it. */
static bool check_margin(struct draft *draft, const struct layout *layout) {
    struct place indent = gauntlet_indent(draft->lines), first = {draft->indent.line, 1};
    int64_t rows = draft->instance.grid.rows;
    if (rows + !!draft->stated_rows == 1 && indent.column < draft->indent.column &&
        layout->count > 1 && layout->count != known_width(draft))
        return REFUSE_AT(draft, first, "a %s is missing here", draft->puzzle->cell);
    draft->indent = indent;
    draft->margin = rows ? draft->margin : layout->first.gaps;
    return layout->first.gaps == draft->margin ||
           REFUSE(draft, layout->first.text.at,
                  "this row starts in another column than the first: is a %s missing?",
                  draft->puzzle->cell);
}

bool gauntlet_add_line(struct draft *draft, struct span text) {
    const struct puzzle *puzzle = draft->puzzle;
    struct layout layout;
    if (!look_over(draft, text, &layout) || !check_margin(draft, &layout))
        return false;
    if (layout.count == 1 && layout.first.quoted)
        return gauntlet_add_row(draft, layout.first.text);
    if (!puzzle->alphabet || layout.count == 1 || layout.long_fields < layout.count)
        return add_fields(draft, text, &layout);

    for (struct line_field field; gauntlet_next_field(&text, &field);) {
        if (puzzle->linear && draft->instance.grid.rows)
            return REFUSE(draft, field.text.at,
                          "is this the same %s or another? Write it in one piece, and each on a "
                          "line of its own",
                          puzzle->key);
        if (!gauntlet_add_row(draft, field.text))
            return false;
    }
    return true;
}
