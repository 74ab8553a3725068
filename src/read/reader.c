#include "read/reader.h"

#include "base/number.h"
#include "read/literal.h"
#include "read/prose.h"
#include "read/rows.h"

#include <stdio.h>
#include <string.h>

#define REFUSE_AT(reader, place, ...) \
    FAIL_AT((reader)->lines.run, GAUNTLET_BAD_INPUT, place, __VA_ARGS__)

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

static const struct puzzle *puzzle_of(const struct reader *reader) {
    return reader->draft.instance.puzzle;
}

static int64_t rows_read(const struct reader *reader) {
    return reader->draft.instance.grid.rows;
}

static bool is_taking_rows(const struct reader *reader) {
    return !reader->complete && (rows_read(reader) || reader->draft.stated_rows);
}

static void drop_rest_of_line(struct reader *reader) {
    reader->scanner.rest.at = reader->scanner.rest.end;
}

/* ---- The required option, which may stand before or after the rows ---- */

static bool take_loose(struct reader *reader, struct setting setting, struct place place) {
    const struct puzzle *puzzle = puzzle_of(reader);
    if (reader->loose.given && reader->loose.number != setting.number &&
        reader->context != IN_OUTPUT)
        return REFUSE_AT(reader, place, "line %" PRId64 " has already given another %s",
                         reader->loose_place.line,
                         puzzle->options[gauntlet_required_option(puzzle)].name);
    reader->loose = setting;
    if (reader->context != IN_OUTPUT)
        reader->loose_follows = rows_read(reader) > 0;
    reader->loose_place = place;
    return true;
}

static bool parse_loose(struct reader *reader, struct span value) {
    const struct puzzle *puzzle = puzzle_of(reader);
    struct place place = place_of(&reader->lines, value.at);
    struct setting setting;
    return gauntlet_parse_setting(reader->lines.run,
                                  &puzzle->options[gauntlet_required_option(puzzle)], value.at,
                                  value.end, place, &setting) &&
           take_loose(reader, setting, place);
}

static bool lacks_required(const struct reader *reader) {
    int option = gauntlet_required_option(puzzle_of(reader));
    return option >= 0 && !reader->loose.given && !reader->overrides->of[option].given &&
           !reader->draft.instance.settings.of[option].given;
}

static bool hand_over(struct reader *reader, gauntlet_instance *instance) {
    int option = gauntlet_required_option(puzzle_of(reader));
    if (reader->loose.given) {
        struct setting *own = &reader->draft.instance.settings.of[option];
        if (own->given && !take_loose(reader, *own, first_row_place(&reader->draft)))
            return false;
        *own = reader->loose;
    }
    reader->loose.given = reader->ready = reader->complete = false;
    reader->found_any = true;
    return gauntlet_finish_draft(&reader->draft, reader->overrides, instance);
}

/* ---- Rows without brackets ---- */

static void note_titles(struct reader *reader) {
    struct run *run = reader->lines.run;
    char message[64] = "skipped this line as a title";
    if (reader->titles > 1)
        snprintf(message, sizeof message, "skipped %" PRId64 " lines as titles, from this one on",
                 reader->titles);
    if (reader->titles && run->note)
        run->note(run->user, reader->first_title, message);
    reader->titles = 0;
}

/* Ends the draft where something other than a row begins. */
static bool end_draft(struct reader *reader) {
    struct draft *draft = &reader->draft;
    struct grid *grid = &draft->instance.grid;
    const struct puzzle *puzzle = puzzle_of(reader);
    reader->ready = true;
    if (reader->complete || draft->stated_rows || puzzle->linear || grid->rows == grid->cols)
        return true;
    /* On its own, ["-", "M"] is a list of rows like any other. */
    if (reader->bracketed && grid->rows == 1 && puzzle->alphabet)
        return gauntlet_transpose_draft(draft);
    int option = gauntlet_required_option(puzzle);
    char amount[48] = "";
    if (option >= 0) {
        const struct setting *known =
            reader->overrides->of[option].given ? &reader->overrides->of[option] : &reader->loose;
        snprintf(amount, sizeof amount, known->given ? " %" PRId64 : " N", known->number);
    }
    return REFUSE_AT(reader, first_row_place(draft),
                     "bare rows must make a square, and these make %" PRId64 " x %" PRId64
                     ". If that is meant, put the size line '%" PRId64 " %" PRId64
                     "%s' first%s%s; several instances need one each",
                     grid->rows, grid->cols, grid->rows, grid->cols, amount,
                     option < 0 ? "" : ", which ends with the ",
                     option < 0 ? "" : puzzle->options[option].name);
}

static void count_row(struct reader *reader) {
    const struct draft *draft = &reader->draft;
    drop_rest_of_line(reader);
    note_titles(reader);
    reader->context = draft->stated_rows ? AFTER_SIZED_ROWS : AFTER_BARE_ROWS;
    if (draft->stated_rows) {
        reader->complete = rows_read(reader) >= draft->stated_rows;
    } else if (puzzle_of(reader)->linear) {
        reader->saw_whole_line |= draft->instance.grid.cols > 1;
        reader->complete = reader->saw_whole_line;
    }
}

static bool take_row(struct reader *reader, struct span text, struct tally tally) {
    struct draft *draft = &reader->draft;
    if (reader->complete)
        return end_draft(reader);
    if (reader->context == AFTER_SIZED_ROWS && !draft->stated_rows)
        return REFUSE(draft, text.at,
                      "the instance of line %" PRId64 " is complete, so this should be a size line",
                      draft->size_line.line);
    /* A longer line shows that the single letters before it were not one instance, downwards. */
    if (puzzle_of(reader)->linear && !draft->stated_rows && rows_read(reader) &&
        tally.characters > 1 && mostly_cells(tally)) {
        reader->singles = rows_read(reader);
        return true;
    }
    if (!gauntlet_add_line(draft, text))
        return false;
    count_row(reader);
    return true;
}

static bool hand_over_single(struct reader *reader, gauntlet_instance *instance) {
    struct draft *draft = &reader->draft;
    SCOPED_INSTANCE column = draft->instance;
    int64_t row = reader->singles_done++;
    draft->instance = gauntlet_empty_instance(column.puzzle);
    draft->row_places[0] = draft->row_places[row];
    if (!gauntlet_grid_push(reader->lines.run, &draft->instance.grid,
                            grid_at(&column.grid, row, 0)))
        return false;
    gauntlet_grid_close_row(&draft->instance.grid);
    if (!hand_over(reader, instance))
        return false;
    if (reader->singles_done == reader->singles) {
        reader->singles = reader->singles_done = 0;
    } else {
        draft->instance = column;
        column.grid.words = NULL;
    }
    return true;
}

/* ---- Size lines ---- */

/* Numbers alone. A row of numbers is told apart by its first, which is 0. */
static bool is_size_line(const struct reader *reader, struct span text) {
    bool first = true;
    for (struct line_field field; gauntlet_next_field(&text, &field); first = false) {
        int64_t number = 1;
        if (gauntlet_parse_number(field.text.at, field.text.end, &number) == NUMBER_INVALID ||
            (first && number == 0 && !puzzle_of(reader)->alphabet))
            return false;
    }
    return true;
}

static bool parse_side(struct reader *reader, struct span text, int64_t *side) {
    enum number_kind kind = gauntlet_parse_number(text.at, text.end, side);
    if (kind == NUMBER_HUGE)
        *side = INT64_MAX;
    else if (kind != NUMBER_WHOLE || *side == 0)
        return REFUSE(&reader->draft, text.at, "this reads as a size line, but %s is not a size",
                      gauntlet_excerpt(&reader->lines, text).text);
    return gauntlet_check_side(reader->lines.run, puzzle_of(reader), *side,
                               place_of(&reader->lines, text.at));
}

static bool take_size_line(struct reader *reader, struct span text) {
    struct draft *draft = &reader->draft;
    const struct puzzle *puzzle = puzzle_of(reader);
    if (reader->complete)
        return end_draft(reader);
    note_titles(reader);
    bool has_required = gauntlet_required_option(puzzle) >= 0;
    int most = 1 + !puzzle->linear + has_required, count = 0;
    struct span numbers[3] = {{0}}, rest = text;
    for (struct line_field field; gauntlet_next_field(&rest, &field); count++) {
        if (count == most)
            return REFUSE(draft, text.at,
                          "a size line has at most %d number%s, and a %s starts with %s", most,
                          plural(most), puzzle->key, puzzle->alphabet ? "no number" : "0");
        numbers[count] = field.text;
    }
    if (has_required && count > 1 && !parse_loose(reader, numbers[--count]))
        return false;
    draft->size_line = place_of(&reader->lines, text.at);
    if (!parse_side(reader, numbers[0], &draft->stated_rows) ||
        !parse_side(reader, numbers[count - 1], &draft->stated_cols))
        return false;
    if (puzzle->linear)
        draft->stated_rows = 1;
    drop_rest_of_line(reader);
    return true;
}

/* ---- Literals, and the prose around them ---- */

static bool take_literal(struct reader *reader, const char *at) {
    struct scanner *scanner = &reader->scanner;
    if (rows_read(reader))
        return end_draft(reader);
    bool has_required = gauntlet_required_option(puzzle_of(reader)) >= 0;
    struct span argument = gauntlet_argument_before((struct span){scanner->rest.at, at});
    /* Where the examples name it after the literal, a mention in the last one's output is not it.
     */
    if (reader->context == IN_OUTPUT && reader->loose_follows)
        reader->loose.given = false;
    if (has_required && !is_empty(argument) && !parse_loose(reader, argument))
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
    if (peek(after) == '+' || (peek(after) == '*' && peek(rest_after(after, after.at + 1)) != '*'))
        return REFUSE(&reader->draft, after.at,
                      "an expression cannot be read: write the %s out in full",
                      puzzle_of(reader)->key);
    argument = gauntlet_argument_after(scanner->rest);
    if (!has_required || is_empty(argument))
        return true;
    scanner->rest.at = argument.end;
    return parse_loose(reader, argument);
}

static bool take_finding(struct reader *reader, const struct finding *finding) {
    const struct puzzle_option *option = &puzzle_of(reader)->options[finding->option];
    if (finding->kind == FOUND_LITERAL)
        return take_literal(reader, finding->text.at);
    if (finding->kind == FOUND_OUTPUT && (rows_read(reader) || reader->draft.stated_rows))
        return end_draft(reader);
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
        return parse_loose(reader, finding->value);
    /* It could be meant for the next instance or for all of them. */
    return reader->context == IN_OUTPUT ||
           REFUSE(&reader->draft, finding->text.at,
                  "%s cannot be set here: use the flag --%s, or a key in JSON", option->name,
                  option->name);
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
    return parse_loose(reader, gauntlet_argument_before(text));
}

/* Takes what the scanner has left of its line, or the first part of that. */
static bool take_rest_of_line(struct reader *reader) {
    struct draft *draft = &reader->draft;
    struct scanner *scanner = &reader->scanner;
    struct span text = trimmed(scanner->rest);
    if (reader->context == IN_OUTPUT && gauntlet_announces_input(text)) {
        reader->context = AFTER_LITERAL;
        reader->loose.given = false;
    }
    bool in_output = reader->context == IN_OUTPUT;
    if (gauntlet_is_comment(draft, text) || gauntlet_is_filler(text)) {
        drop_rest_of_line(reader);
        return true;
    }

    struct span row = gauntlet_bracketed_row(draft, text);
    if (!is_empty(row) && !in_output && !reader->mid_line) {
        reader->bracketed = true;
        return take_row(reader, row, gauntlet_tally(draft, row));
    }
    struct finding finding = gauntlet_search_prose(draft, text, in_output);
    if (finding.kind != FOUND_NOTHING) {
        struct tally before = gauntlet_tally(draft, (struct span){text.at, finding.text.at});
        bool follows_cells = before.cells && before.cells == before.characters;
        if (finding.kind == FOUND_LITERAL || !follows_cells || in_output)
            return take_finding(reader, &finding);
    }

    row = gauntlet_bare_part(draft, text);
    struct tally tally = gauntlet_tally(draft, row);
    if (is_open_call(reader, text))
        return take_open_call(reader, text);
    if (tally.characters && !in_output) {
        if (!is_taking_rows(reader) && !reader->mid_line && is_size_line(reader, row))
            return take_size_line(reader, row);
        bool prose_allowed = !is_taking_rows(reader) &&
                             (reader->context == BEFORE_DATA || reader->context == AFTER_LITERAL);
        reader->bracketed = false;
        if (mostly_cells(tally) || !(prose_allowed || reader->mid_line))
            return take_row(reader, row, tally);
        if (!reader->mid_line && !reader->titles++)
            reader->first_title = place_of(&reader->lines, text.at);
    }
    drop_rest_of_line(reader);
    return true;
}

/* False unless a last instance is ready. */
static bool take_end(struct reader *reader) {
    const struct puzzle *puzzle = puzzle_of(reader);
    int option = gauntlet_required_option(puzzle);
    if (!run_ok(reader->lines.run))
        return false;
    if (rows_read(reader) || reader->draft.stated_rows)
        return end_draft(reader);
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
            count_row(reader);
            return true;
        }
    }
    scanner->rest = after_blanks(scanner->rest);
    return run_ok(reader->lines.run) && gauntlet_skip_block_comment(scanner) &&
           take_rest_of_line(reader);
}

bool gauntlet_read_instance(struct reader *reader, gauntlet_instance *instance) {
    while (!reader->singles && !reader->ready && !(reader->complete && !lacks_required(reader)))
        if (!advance(reader))
            return false;
    return reader->singles ? hand_over_single(reader, instance) : hand_over(reader, instance);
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
