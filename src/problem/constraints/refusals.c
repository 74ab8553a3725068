/* The words for what is wrong with a line. */
#include "base/spelling.h"
#include "problem/constraints/reader.h"

const char *argument_name(const struct reader *reader, int argument) {
    return argument == RESULT ? "result" : reader->signature->parameters[argument].name;
}

int argument_at(const struct reader *reader, const char *at) {
    for (int i = 0; i < reader->signature->count; i++)
        if (is_word(at, argument_name(reader, i)))
            return i;
    return is_word(at, "result") ? RESULT : -1;
}

const char *place_name(struct reader *reader, const struct path *place) {
    SCOPED_TEXT name = {0};
    text_add(&name, argument_name(reader, place->argument));
    for (int level = 0; level < place->depth; level++) {
        const struct index *index = &place->index[level];
        if (index->variable == NO_VARIABLE && !index->computed)
            text_format(&name, "[%" PRId64 "]", index->offset);
        else
            text_format(&name, "[%c]", 'i' + level);
    }
    text_add(&name, place->is_length ? ".length" : "");
    return arena_text(reader->arena, &name);
}

const char *quantity_name(struct reader *reader, const struct quantity *quantity) {
    struct path place = {quantity->argument, quantity->depth};
    place.is_length = place.depth < levels_of(type_of(reader, place.argument));
    for (int level = 0; level < place.depth; level++) {
        int64_t index = quantity->index[level];
        place.index[level] = (struct index){index == ANY_INDEX ? level : NO_VARIABLE, index};
    }
    return place_name(reader, &place);
}

const char *number_text(struct reader *reader, struct number number) {
    if (is_whole(number) && number.top == saturated(number))
        return arena_format(reader->arena, "%" PRId64, saturated(number));
    return arena_format(reader->arena, "%g", to_double(number));
}

static bool mentions(const char *line, const char *words) {
    while (*line && !after_words(line, words))
        line = after_token(line);
    return *line;
}

/* A rule like the line, about the first argument that it names. NULL if there is none, or if only
 * a Valid section will do, since a form that is near would mislead. */
static const char *nearest_form(struct reader *reader) {
    static const struct {
        const char *words, *before, *after;
        bool is_about_cells, needs_letters;
    } forms[] = {
        {"exists|rotated|permutation|matches", NULL},
        {"sum|total", "sum(", ") <= 10^5", true},
        {"%|mod|even|odd|divisible|multiple", "", " % 2 == 0", true},
        {"sorted|increasing|decreasing|ascending|descending", "", " is sorted"},
        {"unique|distinct|different|duplicate|duplicates|repeated", "", " is distinct"},
        {"consists|consist|contains|contain|letters|letter|digits|digit|characters|lowercase", "",
         " consists of \"a-z0-9\"", .needs_letters = true},
        {"or|either", "", " is 0, 1 or 2", true},
        {"<|>|=|positive|negative|least|most|range|between|exceed", "1 <= ", " <= 10^5", true},
    };
    const char *at = reader->formal.text;
    while (*at && argument_at(reader, at) < 0)
        at = after_token(at);
    for (size_t i = 0; *at && i < COUNT_OF(forms); i++) {
        if (!mentions(reader->line, forms[i].words))
            continue;
        struct term *whole = &(struct term){TERM_PLACE, .place = {argument_at(reader, at)}};
        struct term *subject = forms[i].is_about_cells ? cells_in(reader, whole) : whole;
        bool fits = forms[i].is_about_cells  ? !subject->is_letter
                    : forms[i].needs_letters ? cells_in(reader, whole)->is_letter
                                             : is_sequence(reader, whole);
        return forms[i].before && fits
                   ? arena_format(reader->arena, "%s%s%s", forms[i].before,
                                  place_name(reader, &subject->place), forms[i].after)
                   : NULL;
    }
    return NULL;
}

bool refuse_line(struct reader *reader) {
    if (argument_at(reader, "calls") == 0 && mentions(reader->line, "call|called|calling|valid"))
        return set_fault(reader->fault, reader->line,
                         "this constraint is not understood; say when a method may be called as in "
                         "`median needs add` or `pop needs more push than pop`, or use a Valid "
                         "section");
    const char *form = nearest_form(reader);
    if (!form)
        return set_fault(reader->fault, reader->line,
                         "this constraint is not understood; move it to the statement, and test it "
                         "with code in a Valid section");
    return REFUSE(reader, reader->at,
                  "this constraint %s; the nearest form is `%s`, and code in a Valid section can "
                  "say anything else",
                  *reader->at ? "is not understood from here on" : "ends too soon", form);
}

static const char *nearest_name(const struct reader *reader, const char *name) {
    const char *best = NULL;
    int count = reader->signature->count;
    int64_t least = min64((int64_t)strlen(name), strlen(name) > 4 ? 3 : 2);
    for (int i = 0; i <= count + reader->rules->names.count; i++) {
        const char *known = i > count ? reader->rules->names.items[i - count - 1].name
                                      : argument_name(reader, i < count ? i : RESULT);
        int64_t distance = edit_distance(name, known);
        if (distance < least) {
            least = distance;
            best = known;
        }
    }
    return best;
}

bool refuse_unknown_name(struct reader *reader, const char *at, const char *name) {
    const char *nearest = nearest_name(reader, name);
    if (nearest)
        return set_fault(reader->fault, at, "there is no '%.40s'; did you mean '%s'?", name,
                         nearest);
    return set_fault(reader->fault, at,
                     "there is no '%.40s'; use the function's arguments, name a length or the "
                     "columns of a table on another line, or write a Valid section",
                     name);
}

bool refuse_sequence(struct reader *reader, const struct term *term) {
    const char *name = place_name(reader, &term->place);
    return set_fault(reader->fault, term->at,
                     "%s is not one number or letter; write %s.length or %s[%c], or test the whole "
                     "of it in a Valid section",
                     name, name, name, 'i' + term->place.depth);
}

bool looks_flattened(const char *digits, int128 number) {
    if (starts_with(digits, "10-") && is_digit(digits[3]))
        return true;
    return (number >= 104 && number <= 109) || (number >= 1010 && number <= 1018) ||
           number == 231 || number == 263;
}

bool check_flattened(struct reader *reader) {
    const char *at = reader->flattened;
    if (!at)
        return true;
    int base = *at == '1' ? 2 : 1, length = base + 1 + (int)strspn(at + base + 1, "0123456789");
    return REFUSE(reader, at,
                  "%.*s looks like a power that was flattened by copying; write %.*s^%.*s, or "
                  "(%.*s) for the number itself",
                  length, at, base, at, length - base, at + base, length, at);
}
