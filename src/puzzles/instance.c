#include "puzzles/instance.h"

#include "base/number.h"

#include <string.h>

int gauntlet_find_option(const struct puzzle *puzzle, const char *name) {
    for (int i = 0; puzzle->options[i].name; i++)
        if (strcmp(puzzle->options[i].name, name) == 0)
            return i;
    return -1;
}

int gauntlet_required_option(const struct puzzle *puzzle) {
    for (int i = 0; puzzle->options[i].name; i++)
        if (puzzle->options[i].required)
            return i;
    return -1;
}

static bool parse_switch(const char *text, const char *end, int64_t *on) {
    static const char *const words[] = {"FALSE", "TRUE", "0", "1", "OFF", "ON", "NO", "YES"};
    char word[8] = "";
    for (size_t i = 0; i + 1 < sizeof word && text + i < end; i++)
        word[i] = to_upper(text[i]);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(word, words[i]) == 0) {
            *on = (int64_t)(i % 2);
            return true;
        }
    return false;
}

static bool parse_coordinate(const char *text, const char *end, int64_t *index) {
    while (text < end && *text == ' ')
        text++;
    int64_t number = 0;
    if (gauntlet_parse_number(text, end, &number) != NUMBER_WHOLE)
        return false;
    *index = number - 1;
    return number >= 1;
}

static bool parse_square(const char *text, const char *end, struct square *square) {
    const char *comma = memchr(text, ',', (size_t)(end - text));
    return comma && parse_coordinate(text, comma, &square->row) &&
           parse_coordinate(comma + 1, end, &square->col);
}

bool gauntlet_parse_setting(struct run *run, const struct puzzle_option *option, const char *text,
                            const char *end, struct place place, struct setting *setting) {
    gauntlet_status wrong = place.line ? GAUNTLET_BAD_INPUT : GAUNTLET_BAD_ARGUMENT;
    struct setting parsed = {.given = true};
    if (option->kind == OPTION_SWITCH && !parse_switch(text, end, &parsed.number))
        return FAIL_AT(run, wrong, place, "%s must be true or false", option->name);
    if (option->kind == OPTION_SQUARE && !parse_square(text, end, &parsed.square))
        return FAIL_AT(run, wrong, place, "%s must be a row and a column, from 1, such as 5,2",
                       option->name);
    if (option->kind == OPTION_NUMBER) {
        enum number_kind kind = gauntlet_parse_number(text, end, &parsed.number);
        bool too_large = kind == NUMBER_HUGE || parsed.number > option->most;
        if (kind == NUMBER_AMBIGUOUS)
            return FAIL_AT(run, wrong, place, "%s %s", option->name, gauntlet_number_fault(kind));
        /* A bound of 1 marks a choice, which is not a limit that one can reach. */
        if (too_large && option->most > 1)
            return FAIL_AT(run, GAUNTLET_TOO_LARGE, place, "%s is past the limit of %" PRId64,
                           option->name, option->most);
        if (too_large || kind != NUMBER_WHOLE || parsed.number < option->least)
            return FAIL_AT(run, wrong, place,
                           "%s must be a whole number from %" PRId64 " to %" PRId64
                           ", in plain digits",
                           option->name, option->least, option->most);
    }
    *setting = parsed;
    return true;
}

void gauntlet_spell_cells(const struct puzzle *puzzle, uint8_t value_of[256]) {
    memset(value_of, NOT_A_CELL, 256);
    const char *spellings[] = {puzzle->alphabet, puzzle->aliases};
    for (size_t i = 0; i < COUNT_OF(spellings) && spellings[i]; i++)
        for (uint8_t value = 0; spellings[i][value]; value++) {
            char letter = spellings[i][value];
            value_of[(uint8_t)letter] = value;
            if (is_letter(letter))
                value_of[(uint8_t)(letter - 'A' + 'a')] = value;
        }
}

gauntlet_instance gauntlet_empty_instance(const struct puzzle *puzzle) {
    return (gauntlet_instance){.puzzle = puzzle, .grid = empty_grid(puzzle->max_value > 1 ? 8 : 1)};
}

bool gauntlet_check_side(struct run *run, const struct puzzle *puzzle, int64_t side,
                         struct place place) {
    return side <= puzzle->max_side ||
           FAIL_AT(run, GAUNTLET_TOO_LARGE, place, "the %s is past the limit of %" PRId64 " %ss%s",
                   puzzle->key, puzzle->max_side, puzzle->cell, puzzle->linear ? "" : " a side");
}

bool gauntlet_complete_instance(struct run *run, gauntlet_instance *instance,
                                const struct settings *overrides, struct square *fault) {
    const struct puzzle *puzzle = instance->puzzle;
    *fault = (struct square){-1, -1};
    for (int i = 0; puzzle->options[i].name; i++) {
        const struct puzzle_option *option = &puzzle->options[i];
        struct setting *setting = &instance->settings.of[i];
        if (overrides->of[i].given)
            *setting = overrides->of[i];
        if (!setting->given && option->required)
            return FAIL(run, GAUNTLET_BAD_INPUT,
                        "the %s is missing: try " ADVICE(
                            "--%s %s", "setting %s to %s") ", or a line '%s = %s' before the %s",
                        option->name, option->name, option->placeholder, option->name,
                        option->placeholder, puzzle->key);
        if (!setting->given)
            setting->number = option->fallback;
        if (option->kind == OPTION_SQUARE && !grid_has(&instance->grid, setting->square))
            return FAIL(run, GAUNTLET_BAD_INPUT,
                        "%s %" PRId64 ",%" PRId64 " is outside this %s of %" PRId64 " x %" PRId64,
                        option->name, setting->square.row + 1, setting->square.col + 1, puzzle->key,
                        instance->grid.rows, instance->grid.cols);
    }
    return puzzle->validate(run, instance, fault);
}
