/* Rows without brackets, and the size lines before them. */
#include "base/number.h"
#include "read/steps.h"

#include <stdio.h>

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

bool gauntlet_end_draft(struct reader *reader) {
    struct draft *draft = &reader->draft;
    struct grid *grid = &draft->instance.grid;
    const struct puzzle *puzzle = draft->puzzle;
    reader->ready = true;
    if (reader->complete || draft->stated_rows || puzzle->linear || grid->rows == grid->cols)
        return true;
    /* On its own, ["-", "M"] is a list of rows like any other. */
    if (reader->bracketed && grid->rows == 1 && puzzle->alphabet)
        return gauntlet_transpose_draft(draft);
    int option = reader->required;
    char amount[48] = "";
    if (option >= 0) {
        const struct setting *known =
            reader->overrides->of[option].given ? &reader->overrides->of[option] : &reader->pending;
        snprintf(amount, sizeof amount, known->given ? " %" PRId64 : " N", known->number);
    }
    return REFUSE_AT(&reader->draft, first_row_place(draft),
                     "bare rows must make a square, and these make %" PRId64 " x %" PRId64
                     ". If that is meant, put the size line '%" PRId64 " %" PRId64
                     "%s' first%s%s; several instances need one each",
                     grid->rows, grid->cols, grid->rows, grid->cols, amount,
                     option < 0 ? "" : ", which ends with the ",
                     option < 0 ? "" : puzzle->options[option].name);
}

bool gauntlet_count_row(struct reader *reader) {
    const struct draft *draft = &reader->draft;
    note_titles(reader);
    reader->context = draft->stated_rows ? AFTER_SIZED_ROWS : AFTER_BARE_ROWS;
    reader->saw_whole_line |=
        !draft->stated_rows && draft->puzzle->linear && draft->instance.grid.cols > 1;
    reader->complete =
        draft->stated_rows ? rows_read(reader) >= draft->stated_rows : reader->saw_whole_line;
    return drop_rest_of_line(reader);
}

bool gauntlet_take_row(struct reader *reader, struct span text, struct tally tally) {
    struct draft *draft = &reader->draft;
    if (reader->complete)
        return gauntlet_end_draft(reader);
    if (reader->context == AFTER_SIZED_ROWS && !draft->stated_rows)
        return REFUSE(draft, text.at,
                      "the instance of line %" PRId64 " is complete, so this should be a size line",
                      draft->size_line.line);
    /* A longer line shows that the single letters before it were not one instance, downwards. */
    if (draft->puzzle->linear && !draft->stated_rows && rows_read(reader) &&
        !reader->singles.rows && tally.characters > 1 && mostly_cells(tally)) {
        reader->singles = draft->instance.grid;
        draft->instance.grid = empty_grid(reader->singles.bits);
        return true;
    }
    return gauntlet_add_line(draft, text) && gauntlet_count_row(reader);
}

bool gauntlet_hand_over_single(struct reader *reader, gauntlet_instance *instance) {
    struct draft *draft = &reader->draft;
    int64_t row = reader->singles_done++;
    draft->row_places[0] = draft->row_places[row];
    if (!gauntlet_grid_push(draft->run, &draft->instance.grid, grid_at(&reader->singles, row, 0)))
        return false;
    gauntlet_grid_close_row(&draft->instance.grid);
    return gauntlet_hand_over(reader, instance);
}

/* ---- Size lines ---- */

bool gauntlet_is_size_line(const struct reader *reader, struct span text) {
    bool first = true;
    for (struct line_field field; gauntlet_next_field(&text, &field); first = false) {
        int64_t number = 1;
        if (gauntlet_parse_number(field.text.at, field.text.end, &number) == NUMBER_INVALID ||
            (first && number == 0 && !reader->draft.puzzle->alphabet))
            return false;
    }
    return true;
}

static bool parse_side(const struct draft *draft, struct span text, int64_t *side) {
    *side = INT64_MAX; /* which stays if the number is huge */
    enum number_kind kind = gauntlet_parse_number(text.at, text.end, side);
    if (kind != NUMBER_HUGE && (kind != NUMBER_WHOLE || *side == 0))
        return REFUSE(draft, text.at, "this reads as a size line, but %s is not a size",
                      gauntlet_excerpt(text).text);
    return gauntlet_check_side(draft->run, draft->puzzle, *side, place_of(draft->lines, text.at));
}

bool gauntlet_take_size_line(struct reader *reader, struct span text) {
    struct draft *draft = &reader->draft;
    const struct puzzle *puzzle = reader->draft.puzzle;
    if (reader->complete)
        return gauntlet_end_draft(reader);
    note_titles(reader);
    int most = 1 + !puzzle->linear + (reader->required >= 0), count = 0;
    struct span numbers[3] = {{0}}, rest = text;
    for (struct line_field field; gauntlet_next_field(&rest, &field); count++) {
        if (count == most)
            return REFUSE(draft, text.at,
                          "a size line has at most %d number%s, and a %s starts with %s", most,
                          plural(most), puzzle->key, puzzle->alphabet ? "no number" : "0");
        numbers[count] = field.text;
    }
    if (reader->required >= 0 && count > 1 && !gauntlet_parse_required(reader, numbers[--count]))
        return false;
    draft->indent = gauntlet_indent(draft->lines);
    draft->size_line = place_of(&reader->lines, text.at);
    if (!parse_side(draft, numbers[0], &draft->stated_rows) ||
        !parse_side(draft, numbers[count - 1], &draft->stated_cols))
        return false;
    draft->stated_rows = puzzle->linear ? 1 : draft->stated_rows;
    return gauntlet_reserve_stated_rows(draft) && drop_rest_of_line(reader);
}
