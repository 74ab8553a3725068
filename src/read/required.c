/* The required option, which may stand before or after its rows. */
#include "read/steps.h"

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

bool gauntlet_parse_loose(struct reader *reader, struct span value) {
    const struct puzzle *puzzle = puzzle_of(reader);
    struct place place = place_of(&reader->lines, value.at);
    struct setting setting;
    return gauntlet_parse_setting(reader->lines.run,
                                  &puzzle->options[gauntlet_required_option(puzzle)], value.at,
                                  value.end, place, &setting) &&
           take_loose(reader, setting, place);
}

bool gauntlet_lacks_required(const struct reader *reader) {
    int option = gauntlet_required_option(puzzle_of(reader));
    return option >= 0 && !reader->loose.given && !reader->overrides->of[option].given &&
           !reader->draft.instance.settings.of[option].given;
}

bool gauntlet_hand_over(struct reader *reader, gauntlet_instance *instance) {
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
