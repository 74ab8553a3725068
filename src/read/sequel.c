/* Lines that look like rows, but belong to the line above them. */
#include "read/code.h"
#include "read/steps.h"

#include <string.h>

void gauntlet_expect_sequel(struct reader *reader, enum sequel sequel) {
    reader->sequel = sequel;
    reader->sequel_line = reader->lines.number + 1;
}

static bool expects(const struct reader *reader, enum sequel sequel) {
    return reader->sequel == sequel && reader->sequel_line == reader->lines.number;
}

/* The line under a Markdown table's header. A dash may be a cell, so |-|-| needs the header. */
static bool is_table_rule(const struct reader *reader, struct span line) {
    if (peek(line) != '|' || line.end[-1] != '|')
        return false;
    for (const char *at = line.at; at < line.end; at++)
        if (!strchr("|-: ", *at))
            return false;
    int64_t columns = 0, wide_columns = 0;
    bool padded = memchr(line.at, ' ', (size_t)(line.end - line.at));
    for (struct line_field field; gauntlet_next_field(&line, &field); columns++)
        wide_columns += field.text.end - field.text.at > 1;
    return (columns > 1 && wide_columns == columns) ||
           (columns > 0 && !padded && expects(reader, TABLE_RULE));
}

bool gauntlet_is_sequel(const struct reader *reader, struct span line) {
    return is_table_rule(reader, line) || (expects(reader, CALL_RESULT) && is_number(line));
}

bool gauntlet_continues_string(const struct reader *reader, struct span line) {
    return expects(reader, MORE_STRING) && (is_quote(peek(line)) || peek(line) == '+') &&
           mostly_cells(gauntlet_tally(&reader->draft, line));
}
