/* The required option, which may stand before or after its rows. */
#include "read/steps.h"

/* Keeps the value until its instance is complete. */
static bool hold_required(struct reader *reader, struct setting setting, struct place place) {
    if (reader->context != IN_OUTPUT) {
        if (reader->pending.given && reader->pending.number != setting.number)
            return REFUSE_AT(&reader->draft, place, "line %" PRId64 " has already given another %s",
                             reader->pending_place.line,
                             reader->draft.puzzle->options[reader->required].name);
        reader->pending_follows = rows_read(reader) > 0;
    }
    reader->pending = setting;
    reader->pending_place = place;
    return true;
}

bool gauntlet_parse_required(struct reader *reader, struct span value) {
    const struct puzzle_option *option = &reader->draft.puzzle->options[reader->required];
    struct place place = place_of(&reader->lines, value.at);
    struct setting setting;
    return gauntlet_parse_setting(reader->lines.run, option, value.at, value.end, place,
                                  &setting) &&
           hold_required(reader, setting, place);
}

bool gauntlet_hand_over(struct reader *reader, gauntlet_instance *instance) {
    struct draft *draft = &reader->draft;
    /* What seemed to explain the last example stands right above this one. */
    if (reader->mention.line && rows_read(reader) &&
        first_row_place(draft).line <= reader->mention.line + 2)
        return REFUSE_AT(draft, reader->mention, NO_OPTION_HERE, draft->puzzle->options->name);
    if (reader->pending.given) {
        struct setting *own = &draft->instance.settings.of[reader->required];
        if (own->given && !hold_required(reader, *own, first_row_place(draft)))
            return false;
        *own = reader->pending;
    }
    reader->pending.given = reader->ready = reader->complete = false;
    reader->found_any = true;
    return gauntlet_finish_draft(draft, reader->overrides, instance);
}
