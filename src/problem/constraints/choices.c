/* Reading lists such as `0, 1, or 2` and `"a-z", '_'`. */
#include "problem/constraints/reader.h"

struct list {
    struct choices *choices;
    bool has_letters, has_numbers;
    const char *word; /* where several letters are first listed in one quote, or NULL */
};

static void add_span(struct reader *reader, struct choices *choices, int64_t first, int64_t last) {
    for (int128 value = first; value <= last; value++) {
        if (is_chosen(choices, (int64_t)value))
            continue;
        ARENA_PUSH(reader->arena, choices) = (int64_t)value;
        if ((uint64_t)value < COUNT_OF(choices->has_byte))
            choices->has_byte[value] = true;
    }
}

const char *read_quoted(struct reader *reader) {
    const char *start = reader->at, *at = start + 1;
    char *letters = ARENA_NEW(reader->arena, char, strlen(start)), *end = letters;
    for (; *at != *start; at++) {
        if (!*at) {
            REFUSE(reader, start, "this quote is never closed; a backslash is written \\\\");
            return NULL;
        }
        if (!is_printable(*at) || (*at == '\\' && (!at[1] || !strchr("\\'\"", at[1])))) {
            REFUSE(reader, at, "letters must be printable ASCII, from the space to ~");
            return NULL;
        }
        at += *at == '\\';
        *end++ = *at;
    }
    reader->at = skip_space(at + 1);
    return letters;
}

/* A dash among signs is itself, as in "+-/", unless it spans them all. */
static bool is_range(const char *at) {
    return at[1] == '-' &&
           (((is_letter(*at) || is_digit(*at)) && (is_letter(at[2]) || is_digit(at[2]))) ||
            (*at <= '!' && at[2] == '~'));
}

static bool read_letters(struct reader *reader, struct list *list) {
    const char *start = reader->at, *at = read_quoted(reader);
    if (!at || !*at)
        return at && REFUSE(reader, start, "these quotes hold no letter");
    list->has_letters = true;
    if (!at[1] && take(&reader->at, "-")) {
        const char *last = *reader->at == *start ? read_quoted(reader) : "";
        if (!last || strlen(last) != 1 || *last < *at)
            return last && refuse_line(reader);
        add_span(reader, list->choices, *at, *last);
    }
    const char *end = at;
    bool has_range = false;
    while (*end)
        has_range |= is_range(end++);
    if (at[1] && !has_range && !list->word)
        list->word = start;
    if (has_range && *at == '[' && at[1] != ']' && (*--end != ']' || *++at == '^'))
        return REFUSE(reader, start, "this looks like a pattern; list only the letters and ranges");
    for (; at < end; at += is_range(at) ? 3 : 1) {
        char last = at[is_range(at) ? 2 : 0];
        if (last < *at || (last != '~' && last >> 5 != *at >> 5))
            return REFUSE(reader, start,
                          "%.3s is no range of digits or of letters in one case; for these three "
                          "letters, put the - last",
                          at);
        add_span(reader, list->choices, *at, last);
    }
    return true;
}

static bool read_number_choice(struct reader *reader, struct list *list) {
    const char *start = reader->at;
    const struct term *term = read_term(reader);
    if (!term)
        return false;
    /* The 1-9 of "a digit 1-9" is not meant to be -8. */
    const char *dash = memchr(start + 1, '-', reader->at - start - 1);
    if (term->kind != TERM_CONSTANT || !is_whole(term->constant) ||
        term->constant.top != saturated(term->constant) || (dash && is_digit(dash[-1]))) {
        reader->at = start;
        return refuse_line(reader);
    }
    list->has_numbers = true;
    add_span(reader, list->choices, saturated(term->constant), saturated(term->constant));
    return true;
}

static bool add_choice_rule(struct reader *reader, struct term *subject, const struct list *list) {
    if (subject->kind != TERM_PLACE && subject->kind != TERM_NAME &&
        (list->has_letters || subject->kind == TERM_CONSTANT))
        return set_fault(reader->fault, subject->at,
                         "these choices do not suit what comes before them");
    if (subject->kind == TERM_NAME && list->has_letters)
        return refuse_unknown_name(reader, subject->at, subject->name);
    if (subject->kind == TERM_PLACE) {
        const char *name = place_name(reader, &subject->place);
        if (is_sequence(reader, subject))
            return refuse_sequence(reader, subject);
        if (subject->is_letter ? list->has_numbers : list->has_letters)
            return set_fault(reader->fault, subject->at,
                             subject->is_letter ? "%s is a letter, so its choices need quotes: '0'"
                                                : "%s is a number, so its choices are numbers",
                             name);
        if (!subject->place.is_length &&
            element_of(type_of(reader, subject->place.argument)) == TYPE_FLOAT)
            return set_fault(reader->fault, subject->at,
                             "%s is a float; give it bounds, and its choices in a Valid section",
                             name);
    }
    if (!add_rule(reader, subject, ONE_OF, NULL))
        return false;
    reader->rules->all.items[reader->rules->all.count - 1]->choices = list->choices;
    return true;
}

bool read_choices(struct reader *reader, struct terms subjects, bool of_whole_items) {
    struct list list = {ARENA_NEW(reader->arena, struct choices, 1)};
    const char *start = reader->at;
    const char *closing = take(&reader->at, "(") ? ")" : take(&reader->at, "[") ? "]" : NULL;
    reader->comma = closing && !has_spaced_comma(reader) ? SEPARATES_NUMBERS : MAY_DO_EITHER;
    do {
        bool is_quoted = *reader->at == '\'' || *reader->at == '"';
        if (!(is_quoted ? read_letters : read_number_choice)(reader, &list))
            return false;
    } while ((!precedes_rule(reader) && take_words(reader, ",~or|,|or")) || *reader->at == '"');
    reader->comma = GROUPS_DIGITS;
    if (closing && !take(&reader->at, closing))
        return refuse_line(reader);
    const int64_t *ends = list.choices->items;
    if (*start == '[' && list.has_numbers && list.choices->count == 2 &&
        (int128)ends[0] + 1 < ends[1])
        return REFUSE(reader, start,
                      "this has two readings; write `is %" PRId64 " or %" PRId64
                      "`, or `is between %" PRId64 " and %" PRId64 "`",
                      ends[0], ends[1], ends[0], ends[1]);
    for (int i = 0; i < subjects.count; i++) {
        struct term *subject = subjects.items[i];
        if (list.word && (of_whole_items || is_sequence(reader, subject)) &&
            subject->kind == TERM_PLACE && subject->place.depth + !of_whole_items > 1)
            return REFUSE(reader, list.word,
                          "a choice is one letter or one number; for whole strings, give their "
                          "letters with \"consists of\" and the rest in a Valid section");
        if (!add_choice_rule(reader, subject, &list))
            return false;
    }
    return true;
}
