/* The words for what is wrong with a line. */
#include "base/spelling.h"
#include "problem/constraints/reader.h"

static const char *argument_name(const struct reader *reader, int argument) {
    return argument == RESULT ? "result" : reader->signature->parameters[argument].name;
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

/* The first argument that the line names, or else x. */
static const char *first_argument(const struct reader *reader) {
    for (const char *at = reader->plain; *at; at += max64(word_length(at), 1))
        for (int i = 0; i < reader->signature->count; i++)
            if (is_word(at, argument_name(reader, i)))
                return argument_name(reader, i);
    return "x";
}

static bool mentions(struct reader reader, const char *phrases) {
    for (const char *at = reader.plain; *at; at += max64(word_length(at), 1)) {
        reader.at = at;
        if (take_words(&reader, phrases))
            return true;
    }
    return false;
}

/* Returns NULL where only a Valid section will do, since a form that is near would mislead. */
static const char *nearest_form(struct reader *reader) {
    static const struct {
        const char *words, *before, *after;
    } forms[] = {
        {"%|mod|sum|even|odd|exists|rotated", NULL},
        {"any order", "result is in any order"},
        {"answer|output", "result <= 2^31 - 1"},
        {"sorted|increasing|decreasing|ascending|descending", "", " is sorted"},
        {"unique|distinct|different|duplicate|duplicates|repeated|permutation", "", " is distinct"},
        {"consists|consist|contains|contain|letters|letter|digits|digit|characters|lowercase|"
         "uppercase",
         "", " consists of lowercase letters, digits and \"+-\""},
        {"or|either", "", " is 0, 1 or 2"},
        {"<|>|=|positive|negative|least|most|range|between|exceed", "1 <= ", " <= 10^5"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (mentions(*reader, forms[i].words))
            return forms[i].after ? arena_format(reader->arena, "%s%s%s", forms[i].before,
                                                 first_argument(reader), forms[i].after)
                                  : forms[i].before;
    return NULL;
}

bool refuse_line(struct reader *reader) {
    const char *form = nearest_form(reader);
    if (!form)
        return REFUSE(reader, skip_space(reader->plain),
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
    for (int i = 0; name[strlen(name) - 1] == 'i' && i < reader->signature->count; i++)
        if (depth_of(type_of(reader, i)) == 2)
            return set_fault(reader->fault, at,
                             "there is no '%.40s'; if it is a column, name them all on a line such "
                             "as `%s[i] = [%.40s, ...]`",
                             name, argument_name(reader, i), name);
    SCOPED_TEXT names = {0};
    for (int i = 0; i < reader->signature->count; i++)
        text_format(&names, "%s, ", argument_name(reader, i));
    return set_fault(reader->fault, at,
                     "there is no '%.40s'; use %sresult or a length named as in `n == x.length`, "
                     "or write a Valid section",
                     name, text_string(&names));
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
