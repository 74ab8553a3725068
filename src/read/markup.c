/* Markdown's marks round the data. Stars and dashes may be cells, which come first. */
#include "read/prose.h"

/* If a run of backticks or stars starts the text and another closes it, blanks out both. */
static void blank_pair(const struct draft *draft, struct span text) {
    const char mark[] = {*text.at, '\0'};
    struct span inside = after_any(text, mark);
    const char *closer = inside.end = find(inside, *mark);
    if (!closer || is_blank(*inside.at) || is_blank(closer[-1]) || closer[-1] == '/')
        return;
    struct span after = after_any(rest_after(text, closer), mark);
    bool has_words = (is_word_char(*inside.at) || strchr("[{(`", *inside.at)) &&
                     !all_cells(gauntlet_tally(draft, inside));
    if (after.at - closer == inside.at - text.at && !is_word_char(peek(after)) &&
        peek(after) != '/' && (has_words || draft->value_of[(uint8_t)*mark] == NOT_A_CELL)) {
        memset((char *)text.at, MARKUP, (size_t)(after.at - closer));
        memset((char *)closer, MARKUP, (size_t)(after.at - closer));
    }
}

static struct span after_list_mark(const struct draft *draft, struct span line) {
    struct span mark = after_any(line, DIGITS), item = after_first(mark), rest = item;
    struct line_field first;
    if (is_empty(item) || mark.at[1] != ' ' || !gauntlet_next_field(&rest, &first) || first.gaps ||
        strchr("#/", *item.at) || !strchr(mark.at > line.at ? ".)" : "-*", *mark.at))
        return line;
    /* "- - M" and NumPy's "1. 2." are rows. */
    bool is_cell = draft->value_of[(uint8_t)*mark.at] != NOT_A_CELL && length_of(first.text) <= 1;
    return is_cell || (is_digit(*item.at) && first.text.end[-1] == '.') ? line : item;
}

struct span gauntlet_without_markup(const struct draft *draft, bool lists) {
    struct span line = after_blanks(draft->lines->line);
    while (peek(line) == '>' && !starts_with(line, ">>"))
        line = after_first(line);
    line = lists ? after_list_mark(draft, line) : line;
    bool marked = find(line, '`') || find(line, '*');
    for (const char *at = line.at; marked && at < line.end; at++)
        if ((*at == '`' || *at == '*') &&
            (at == line.at || ends_field(at[-1]) || strchr(":=", at[-1])))
            blank_pair(draft, rest_after(line, at));
    return line;
}

bool gauntlet_is_table_rule(struct span line, bool under_header) {
    if (peek(line) != '|' || line.end[-1] != '|' || !is_empty(after_any(line, "|-: ")))
        return false;
    int64_t columns = 0, wide_columns = 0;
    bool padded = find(line, ' ');
    for (struct line_field field; gauntlet_next_field(&line, &field); columns++)
        wide_columns += length_of(field.text) > 1;
    return (columns > 1 && wide_columns == columns) || (columns > 0 && !padded && under_header);
}
