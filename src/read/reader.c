/* Deciding what each line is, and taking literals and the prose around them. */
#include "read/steps.h"

void gauntlet_open_reader(struct reader *reader, struct run *run, const struct puzzle *puzzle,
                          const struct settings *overrides, gauntlet_source *source, void *user) {
    *reader = (struct reader){
        .lines = {run, {run, source, user}},
        .draft = {run, puzzle, &reader->lines, .instance = gauntlet_empty_instance(puzzle)},
        .scanner = {.draft = &reader->draft},
        .overrides = overrides,
        .required = gauntlet_required_option(puzzle),
    };
    gauntlet_spell_cells(puzzle, reader->draft.value_of);
}

void gauntlet_close_reader(struct reader *reader) {
    release_instance(&reader->draft.instance);
    gauntlet_grid_release(&reader->singles);
    gauntlet_release(reader->draft.row_places);
    gauntlet_release(reader->draft.scratch);
    gauntlet_release(reader->lines.buffer);
    *reader = (struct reader){0};
}

static bool refuse_expression(struct reader *reader, const char *at) {
    return REFUSE(&reader->draft, at,
                  "an expression cannot be read: write the %s out in full, in one piece",
                  reader->draft.puzzle->key);
}

static bool take_literal(struct reader *reader, const char *at) {
    struct scanner *scanner = &reader->scanner;
    if (rows_read(reader))
        return gauntlet_end_draft(reader);
    struct span before = trimmed((struct span){scanner->rest.at, at});
    struct span argument = gauntlet_argument_before(before);
    bool is_string = is_quote(*at), at_prompt = peek(reader->lines.line) == '>';
    if (gauntlet_ends_in_operator(before))
        return refuse_expression(reader, at);
    /* If examples name it after the literal, a mention in the last one's output is not it. */
    if (reader->context == IN_OUTPUT && reader->pending_follows)
        reader->pending.given = false;
    if (!is_empty(argument) &&
        !(reader->required >= 0 ? gauntlet_parse_required(reader, argument)
                                : *at == '(' || gauntlet_check_argument(&reader->draft, argument)))
        return false;
    scanner->rest.at = at;
    reader->context = AFTER_LITERAL;
    reader->titles = 0;
    if (!gauntlet_read_literal(scanner))
        return false;
    reader->complete = reader->mid_line = true;
    reader->ready = scanner->depth > 0;
    if (reader->ready)
        return true;

    struct span after = after_blanks(scanner->rest);
    if (peek(after) == ']')
        return REFUSE(&reader->draft, after.at, "this bracket closes nothing");
    if (gauntlet_starts_with_operator(after) || (is_string && is_quote(peek(after))))
        return refuse_expression(reader, after.at);
    reader->string_line = is_string && is_empty(after) ? reader->lines.number + 1 : 0;
    reader->result_line = !is_string && at_prompt ? reader->lines.number + 1 : 0;
    if (reader->required < 0)
        return peek(after) != ',' || gauntlet_check_argument(&reader->draft, after_first(after));
    argument = gauntlet_argument_after(after);
    scanner->rest.at = argument.end;
    return is_empty(argument) || gauntlet_parse_required(reader, argument);
}

static bool take_finding(struct reader *reader, const struct finding *finding) {
    if (finding->kind == FOUND_LITERAL)
        return take_literal(reader, finding->text.at);
    if (finding->kind == FOUND_OUTPUT && (rows_read(reader) || reader->draft.stated_rows))
        return gauntlet_end_draft(reader);
    bool leads = !reader->mid_line && finding->text.at == reader->scanner.rest.at;
    reader->scanner.rest.at = finding->text.end;
    reader->mid_line = true;
    if (finding->kind == FOUND_OUTPUT && reader->context != BEFORE_DATA)
        reader->context = IN_OUTPUT;
    else if (finding->kind == FOUND_OUTPUT && !reader->titles++)
        reader->first_title = place_of(&reader->lines, reader->lines.line.at);
    if (finding->kind != FOUND_SETTING)
        return true;
    if (finding->option->required)
        return gauntlet_parse_required(reader, finding->value);
    /* It could be meant for the next instance or for all of them. */
    reader->mention = leads ? place_of(&reader->lines, finding->text.at) : reader->mention;
    return reader->context == IN_OUTPUT ||
           REFUSE(&reader->draft, finding->text.at, NO_OPTION_HERE, finding->option->name);
}

/* A line that ends with the argument before a literal, as `answer(12,` does. A number alone may
 * also be a row, or a size that a spreadsheet has padded. */
static bool is_open_call(const struct reader *reader, struct span text, struct span argument) {
    bool padded =
        find(argument, ',') || (reader->pending.given && text.at == reader->lines.line.at);
    return reader->required >= 0 && !is_taking_rows(reader) && !reader->complete &&
           !is_empty(argument) && argument.end + 1 == text.end &&
           (argument.at > text.at || (*argument.at != '0' && !padded));
}

/* A spreadsheet's row may have one long word for a cell, as in `#DIV/0!,1,3`. */
static bool is_sheet_row(const struct draft *draft, struct span text) {
    int64_t fields = 0, cells = 0;
    for (struct line_field field; gauntlet_next_field(&text, &field); fields++) {
        if (fields && !field.gaps)
            return false;
        cells += all_cells(gauntlet_tally(draft, field.text));
    }
    return 2 * cells > fields;
}

/* What holds no literal or setting is a size line, a row, or else words to pass over. */
static bool take_plain_line(struct reader *reader, struct span text) {
    struct span row = gauntlet_bare_part(&reader->draft, text);
    struct tally tally = gauntlet_tally(&reader->draft, row);
    if (tally.characters && reader->context != IN_OUTPUT) {
        if (!is_taking_rows(reader) && !reader->mid_line && gauntlet_is_size_line(reader, row))
            return gauntlet_take_size_line(reader, row);
        bool prose_allowed = !is_taking_rows(reader) &&
                             (reader->context == BEFORE_DATA || reader->context == AFTER_LITERAL);
        reader->bracketed = false;
        /* A title that lost its marks is still one, unless it is very like a row. */
        struct span line = reader->lines.line;
        bool marked = find(line, MARKUP) || (!reader->mid_line && after_blanks(line).at < text.at);
        bool is_row = marked ? 3 * tally.cells >= 2 * tally.characters : mostly_cells(tally);
        if (is_row || is_sheet_row(&reader->draft, row) || !(prose_allowed || reader->mid_line))
            return gauntlet_take_row(reader, row, tally);
        if (!reader->mid_line && !reader->titles++)
            reader->first_title = place_of(&reader->lines, text.at);
    }
    if (peek(text) == '|' && !is_taking_rows(reader))
        reader->rule_line = reader->lines.number + 1;
    return drop_rest_of_line(reader);
}

/* Takes what the scanner has left of its line, or the first part of that. The tests go from the
 * surest to the least sure: comments, brackets and keywords, and only then the share of cells. */
static bool take_rest_of_line(struct reader *reader) {
    struct draft *draft = &reader->draft;
    struct span text = trimmed(reader->scanner.rest);
    int64_t line = reader->lines.number;
    if (reader->context == IN_OUTPUT && gauntlet_announces_input(draft, text)) {
        reader->context = AFTER_LITERAL;
        reader->pending.given = false;
    }
    if (gauntlet_is_output_heading(text))
        return take_finding(reader, &(struct finding){.kind = FOUND_OUTPUT, .text = text});
    if (gauntlet_is_comment(draft, text) || gauntlet_is_filler(text) ||
        gauntlet_is_table_rule(text, reader->rule_line == line) ||
        (reader->result_line == line && is_number(text)))
        return drop_rest_of_line(reader);
    if (reader->string_line == line && (is_quote(peek(text)) || peek(text) == '+') &&
        mostly_cells(gauntlet_tally(draft, text)))
        return refuse_expression(reader, text.at);

    bool in_output = reader->context == IN_OUTPUT;
    struct span row = gauntlet_bracketed_row(draft, text);
    if (!is_empty(row) && !in_output && !reader->mid_line) {
        reader->bracketed = true;
        return gauntlet_take_row(reader, row, gauntlet_tally(draft, row));
    }
    struct finding finding = gauntlet_search_prose(draft, text, in_output);
    if (finding.kind != FOUND_NOTHING &&
        (finding.kind == FOUND_LITERAL || in_output ||
         !all_cells(gauntlet_tally(draft, (struct span){text.at, finding.text.at}))))
        return take_finding(reader, &finding);
    const char *closer = reader->mid_line ? NULL : gauntlet_closer_after_rows(draft, text);
    if (closer)
        return REFUSE(draft, closer, "this bracket closes nothing");
    struct span argument = gauntlet_argument_before(text);
    if (!is_open_call(reader, text, argument))
        return take_plain_line(reader, text);
    return gauntlet_parse_required(reader, argument) && drop_rest_of_line(reader);
}

/* False unless a last instance is ready. */
static bool take_end(struct reader *reader) {
    const struct puzzle *puzzle = reader->draft.puzzle;
    int option = reader->required;
    if (!run_ok(reader->lines.run))
        return false;
    if (rows_read(reader) || reader->draft.stated_rows)
        return gauntlet_end_draft(reader);
    if (!reader->found_any && reader->titles)
        return REFUSE_AT(&reader->draft, reader->first_title,
                         "no %s found: every line is mostly text, and a %s is %s%s", puzzle->key,
                         puzzle->cell, puzzle->alphabet ? "one of the characters " : "a number",
                         puzzle->alphabet ? puzzle->alphabet : "");
    if (!reader->found_any)
        return REFUSE_AT(&reader->draft, ((struct place){1, 1}), "the input holds no %s",
                         puzzle->key);
    if (reader->pending.given && reader->context != IN_OUTPUT &&
        !reader->overrides->of[option].given)
        return REFUSE_AT(&reader->draft, reader->pending_place, "no %s follows this %s",
                         puzzle->key, puzzle->options[option].name);
    return false;
}

/* Between instances in contest form, such a line can be nothing else. */
static bool is_next_size_line(const struct reader *reader, struct span line) {
    return reader->context == AFTER_SIZED_ROWS && !is_taking_rows(reader) && is_digit(peek(line)) &&
           peek(line) != '0' && is_empty(after_any(line, DIGITS " "));
}

static bool advance(struct reader *reader) {
    struct scanner *scanner = &reader->scanner;
    if (scanner->depth > 0) {
        reader->ready = gauntlet_read_next_object(scanner) && rows_read(reader);
        return run_ok(reader->lines.run);
    }
    if (is_empty(scanner->rest)) {
        if (!gauntlet_next_line(&reader->lines))
            return take_end(reader);
        scanner->rest = reader->lines.line;
        reader->mid_line = false;
        if (is_taking_rows(reader) && gauntlet_add_usual_row(&reader->draft, scanner->rest)) {
            gauntlet_add_contest_rows(&reader->draft);
            return gauntlet_count_row(reader);
        }
        if (is_next_size_line(reader, scanner->rest))
            return gauntlet_take_size_line(reader, trimmed(scanner->rest));
        scanner->rest = gauntlet_without_markup(&reader->draft, true);
    }
    scanner->rest = after_blanks(scanner->rest);
    return run_ok(reader->lines.run) && gauntlet_skip_block_comment(scanner) &&
           take_rest_of_line(reader);
}

static bool lacks_required(const struct reader *reader) {
    int option = reader->required;
    return option >= 0 && !reader->pending.given && !reader->overrides->of[option].given &&
           !reader->draft.instance.settings.of[option].given;
}

bool gauntlet_read_instance(struct reader *reader, gauntlet_instance *instance) {
    while (reader->singles_done == reader->singles.rows) {
        if (reader->ready || (reader->complete && !lacks_required(reader)))
            return gauntlet_hand_over(reader, instance);
        if (!advance(reader))
            return false;
    }
    return gauntlet_hand_over_single(reader, instance);
}

bool gauntlet_read_text(struct run *run, const struct puzzle *puzzle,
                        const struct settings *overrides, const char *text,
                        gauntlet_instance *instance) {
    struct span span = {text, text + strlen(text)};
    struct reader reader;
    gauntlet_open_reader(&reader, run, puzzle, overrides, gauntlet_read_span, &span);
    bool read = gauntlet_read_instance(&reader, instance);
    gauntlet_close_reader(&reader);
    return read;
}
