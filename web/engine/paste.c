/* Operations that read a person's own text. They read all of it, as the command does, so that
 * damage after the first instance is refused too. */
#include "engine.h"

#include "read/reader.h"

#include <string.h>

static void add_note(void *user, struct place place, const char *message) {
    text_format(user, "Line %" PRId64 ": %s. ", place.line, message);
}

/* Keeps the first instance, and counts the cells of them all. */
static bool read_everything(struct request *request, const struct puzzle *puzzle,
                            const struct settings *overrides, gauntlet_instance *first,
                            int64_t *cells) {
    const char *text = field(request, "text");
    struct span span = {text, text + strlen(text)};
    struct reader reader;
    int64_t count = *cells = 0;
    text_truncate(&request->notes, 0);
    request->run.note = add_note;
    request->run.user = &request->notes;
    gauntlet_open_reader(&reader, &request->run, puzzle, overrides, gauntlet_read_span, &span);
    for (;; count++) {
        SCOPED_INSTANCE later = {0};
        gauntlet_instance *instance = count ? &later : first;
        if (!gauntlet_read_instance(&reader, instance))
            break;
        *cells += instance->grid.rows * instance->grid.cols;
    }
    gauntlet_close_reader(&reader);
    if (count > 1)
        text_format(&request->notes, "Only the first of its %" PRId64 " instances is used. ",
                    count);
    return run_ok(&request->run);
}

bool open_instance(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    return read_everything(request, request->puzzle, &request->options, &instance, &(int64_t){0}) &&
           reply_instance(request, &instance);
}

/* Digits within a name, as in int64_t, are no number. */
static int64_t count_numbers(const char *text) {
    int64_t count = 0;
    for (const char *at = text; *at; at++)
        count += is_digit(*at) && (at == text || !is_word_char(at[-1]));
    return count;
}

/* Tries again after a refusal, with the page's value of the required option. That is safe only if
 * every number in the text is a cell: any other could have been meant for the option. */
static bool read_with_required(struct request *request, const struct puzzle *puzzle,
                               gauntlet_instance *instance) {
    int required = gauntlet_required_option(puzzle);
    struct place place = request->run.place;
    struct settings lent = {0};
    int64_t cells;
    if (required < 0)
        return false;
    const char *name = puzzle->options[required].name;
    lent.of[required] = request->options.of[required];
    release_instance(instance);
    clear_error(&request->run);
    bool is_read = read_everything(request, puzzle, &lent, instance, &cells);
    if (!is_read && request->run.place.line == place.line &&
        request->run.place.column == place.column)
        return false;
    /* What could not be read further on may be the option too. */
    clear_error(&request->run);
    if (!is_read || count_numbers(field(request, "text")) > cells)
        return FAIL_AT(&request->run, GAUNTLET_BAD_INPUT, place,
                       "the %s is missing or unclear: give it as a line '%s = %s' before the %s",
                       name, name, puzzle->options[required].placeholder, puzzle->key);
    text_format(&request->notes, "The text gives no %s, so the page's %" PRId64 " is used. ", name,
                lent.of[required].number);
    return true;
}

static bool is_rule_changed(const struct request *request, int option) {
    const struct puzzle_option *described = &request->puzzle->options[option];
    const struct setting *setting = &request->options.of[option];
    return !described->of_instance && setting->given && setting->number != described->fallback;
}

/* The text wins over the page, so the page's rules stand in as the puzzle's defaults. */
bool paste_instance(struct request *request) {
    struct puzzle ruled = *request->puzzle;
    SCOPED_INSTANCE instance = {0};
    for (int i = 0; ruled.options[i].name; i++)
        if (is_rule_changed(request, i))
            ruled.options[i].fallback = request->options.of[i].number;
    if (!read_everything(request, &ruled, &(struct settings){0}, &instance, &(int64_t){0}) &&
        !read_with_required(request, &ruled, &instance))
        return false;
    instance.puzzle = request->puzzle;
    for (int i = 0; ruled.options[i].name; i++)
        if (is_rule_changed(request, i) && !instance.settings.of[i].given) {
            instance.settings.of[i] = request->options.of[i];
            text_format(&request->notes, "The page's rule %s = %" PRId64 " still holds. ",
                        ruled.options[i].name, ruled.options[i].fallback);
        }
    return reply_instance(request, &instance);
}
