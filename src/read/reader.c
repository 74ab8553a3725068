/* Deciding what each line is, and taking literals and the prose around them. */
#include "read/reader.h"

#include "read/code.h"
#include "read/literal.h"
#include "read/prose.h"
#include "read/steps.h"

#include <string.h>

void gauntlet_open_reader(struct reader *reader, struct run *run, const struct puzzle *puzzle,
                          const struct settings *overrides, gauntlet_source *source, void *user) {
    *reader = (struct reader){
        .lines = {.run = run, .source = source, .user = user},
        .draft = {.lines = &reader->lines, .instance = gauntlet_empty_instance(puzzle)},
        .scanner = {.draft = &reader->draft},
        .overrides = overrides,
    };
    gauntlet_spell_cells(puzzle, reader->draft.value_of);
}

void gauntlet_close_reader(struct reader *reader) {
    release_instance(&reader->draft.instance);
    gauntlet_release(reader->draft.row_places);
    gauntlet_release(reader->draft.scratch);
    gauntlet_release(reader->lines.buffer);
    *reader = (struct reader){0};
}

static bool refuse_expression(struct reader *reader, const char *at) {
    return REFUSE(&reader->draft, at,
                  "an expression cannot be read: write the %s out in full, in one piece",
                  puzzle_of(reader)->key);
}

static bool take_literal(struct reader *reader, const char *at) {
    struct scanner *scanner = &reader->scanner;
    if (rows_read(reader))
        return gauntlet_end_draft(reader);
    bool has_required = gauntlet_required_option(puzzle_of(reader)) >= 0;
    struct span before = trimmed((struct span){scanner->rest.at, at});
    struct span argument = gauntlet_argument_before(before);
    bool is_string = is_quote(*at), at_prompt = peek(reader->lines.line) == '>';
    if (gauntlet_ends_in_operator(before))
        return refuse_expression(reader, at);
    /* Where the examples name it after the literal, a mention in the last one's output is not it.
     */
    if (reader->context == IN_OUTPUT && reader->loose_follows)
        reader->loose.given = false;
    if (has_required && !is_empty(argument) && !gauntlet_parse_loose(reader, argument))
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
    if (is_string ? is_empty(after) : at_prompt)
        gauntlet_expect_sequel(reader, is_string ? MORE_STRING : CALL_RESULT);
    argument = gauntlet_argument_after(scanner->rest);
    if (!has_required || is_empty(argument))
        return true;
    scanner->rest.at = argument.end;
    return gauntlet_parse_loose(reader, argument);
}

static bool take_finding(struct reader *reader, const struct finding *finding) {
    const struct puzzle_option *option = &puzzle_of(reader)->options[finding->option];
    if (finding->kind == FOUND_LITERAL)
        return take_literal(reader, finding->text.at);
    if (finding->kind == FOUND_OUTPUT && (rows_read(reader) || reader->draft.stated_rows))
        return gauntlet_end_draft(reader);
    reader->scanner.rest.at = finding->text.end;
    reader->mid_line = true;
    if (finding->kind == FOUND_COMMENT)
        return true;
    if (finding->kind == FOUND_OUTPUT) {
        if (reader->context != BEFORE_DATA)
            reader->context = IN_OUTPUT;
        else if (!reader->titles++)
            reader->first_title = place_of(&reader->lines, reader->lines.line.at);
        return true;
    }
    if (option->required)
        return gauntlet_parse_loose(reader, finding->value);
    /* It could be meant for the next instance or for all of them. */
    return reader->context == IN_OUTPUT ||
           gauntlet_refuse_option(&reader->draft, finding->text.at, option);
}

/* A line that ends with the argument before a literal, as `answer(12,` does. */
static bool is_open_call(const struct reader *reader, struct span text) {
    struct span argument = gauntlet_argument_before(text);
    return gauntlet_required_option(puzzle_of(reader)) >= 0 && !is_taking_rows(reader) &&
           !reader->complete && !is_empty(argument) && argument.end + 1 == text.end &&
           (argument.at > text.at || *argument.at != '0');
}

static bool take_open_call(struct reader *reader, struct span text) {
    drop_rest_of_line(reader);
    return gauntlet_parse_loose(reader, gauntlet_argument_before(text));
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
        if (mostly_cells(tally) || !(prose_allowed || reader->mid_line))
            return gauntlet_take_row(reader, row, tally);
        if (!reader->mid_line && !reader->titles++)
            reader->first_title = place_of(&reader->lines, text.at);
    }
    if (peek(text) == '|' && !is_taking_rows(reader))
        gauntlet_expect_sequel(reader, TABLE_RULE);
    drop_rest_of_line(reader);
    return true;
}

/* Takes what the scanner has left of its line, or the first part of that. The tests go from the
 * surest to the least sure: comments, brackets and keywords, and only then the share of cells. */
static bool take_rest_of_line(struct reader *reader) {
    struct draft *draft = &reader->draft;
    struct span text = trimmed(reader->scanner.rest);
    if (reader->context == IN_OUTPUT && gauntlet_announces_input(draft, text)) {
        reader->context = AFTER_LITERAL;
        reader->loose.given = false;
    }
    if (gauntlet_is_output_heading(text))
        return take_finding(reader, &(struct finding){.kind = FOUND_OUTPUT, .text = text});
    if (gauntlet_is_comment(draft, text) || gauntlet_is_filler(text) ||
        gauntlet_is_sequel(reader, text)) {
        drop_rest_of_line(reader);
        return true;
    }
    if (gauntlet_continues_string(reader, text))
        return refuse_expression(reader, text.at);

    bool in_output = reader->context == IN_OUTPUT;
    struct span row = gauntlet_bracketed_row(draft, text);
    if (!is_empty(row) && !in_output && !reader->mid_line) {
        reader->bracketed = true;
        return gauntlet_take_row(reader, row, gauntlet_tally(draft, row));
    }
    struct finding finding = gauntlet_search_prose(draft, text, in_output);
    if (finding.kind != FOUND_NOTHING) {
        struct tally before = gauntlet_tally(draft, (struct span){text.at, finding.text.at});
        bool follows_cells = before.cells && before.cells == before.characters;
        if (finding.kind == FOUND_LITERAL || !follows_cells || in_output)
            return take_finding(reader, &finding);
    }
    const char *closer = reader->mid_line ? NULL : gauntlet_closer_after_rows(draft, text);
    if (closer)
        return REFUSE(draft, closer, "this bracket closes nothing");
    return is_open_call(reader, text) ? take_open_call(reader, text)
                                      : take_plain_line(reader, text);
}

/* False unless a last instance is ready. */
static bool take_end(struct reader *reader) {
    const struct puzzle *puzzle = puzzle_of(reader);
    int option = gauntlet_required_option(puzzle);
    if (!run_ok(reader->lines.run))
        return false;
    if (rows_read(reader) || reader->draft.stated_rows)
        return gauntlet_end_draft(reader);
    if (!reader->found_any && reader->titles)
        return REFUSE_AT(reader, reader->first_title,
                         "no %s found: every line is mostly text, and a %s is %s%s", puzzle->key,
                         puzzle->cell, puzzle->alphabet ? "one of the characters " : "a number",
                         puzzle->alphabet ? puzzle->alphabet : "");
    if (!reader->found_any)
        return REFUSE_AT(reader, ((struct place){1, 1}), "the input holds no %s", puzzle->key);
    if (reader->loose.given && reader->context != IN_OUTPUT && !reader->overrides->of[option].given)
        return REFUSE_AT(reader, reader->loose_place, "no %s follows this %s", puzzle->key,
                         puzzle->options[option].name);
    return false;
}

static bool advance(struct reader *reader) {
    struct scanner *scanner = &reader->scanner;
    if (scanner->depth > 0) {
        if (!gauntlet_read_next_object(scanner))
            return false;
        reader->ready = rows_read(reader) > 0;
        return true;
    }
    if (is_empty(scanner->rest)) {
        if (!gauntlet_next_line(&reader->lines))
            return take_end(reader);
        scanner->rest = reader->lines.line;
        reader->mid_line = false;
        if (is_taking_rows(reader) && gauntlet_add_usual_row(&reader->draft, scanner->rest)) {
            gauntlet_count_row(reader);
            return true;
        }
    }
    scanner->rest = after_blanks(scanner->rest);
    return run_ok(reader->lines.run) && gauntlet_skip_block_comment(scanner) &&
           take_rest_of_line(reader);
}

bool gauntlet_read_instance(struct reader *reader, gauntlet_instance *instance) {
    while (!reader->singles && !reader->ready &&
           !(reader->complete && !gauntlet_lacks_required(reader)))
        if (!advance(reader))
            return false;
    return reader->singles ? gauntlet_hand_over_single(reader, instance)
                           : gauntlet_hand_over(reader, instance);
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
