/* Reading lists such as "0, 1, or 2" and "lowercase English letters, digits and '_'". */
#include "problem/constraints/reader.h"

struct list {
    struct choices *choices;
    bool has_letters, has_numbers;
    bool takes_strings; /* "abc" stands for three choices */
    bool names_case;    /* so "letters" adds nothing to "lowercase" or "uppercase" */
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

#define LOWER_CASE "lowercase|lower-case|lower case"
#define UPPER_CASE "uppercase|upper-case|upper case|capital"

static bool names_case(struct reader reader) {
    for (; *reader.at; reader.at++)
        if (take_words(&reader, LOWER_CASE "|" UPPER_CASE))
            return true;
    return false;
}

/* Reads a word for some letters, and gives the first and last of each span of them. */
static const char *read_class(struct reader *reader, const struct list *list) {
    if (take_words(reader, LOWER_CASE))
        return "az";
    if (take_words(reader, UPPER_CASE))
        return "AZ";
    if (take_words(reader, "letters (lower-case and upper-case)|letters (lowercase and uppercase)"))
        return "azAZ";
    if (take_words(reader, "letters|letter"))
        return list->names_case ? "" : "azAZ";
    if (take_words(reader, "digits (0-9)|digits|digit"))
        return "09";
    if (take_words(reader, "spaces|space"))
        return "  ";
    if (take_words(reader, "symbols|punctuation"))
        return "!/:@[`{~";
    return take_words(reader, "printable ASCII") ? "azAZ09 ~" : NULL;
}

static bool read_letters(struct reader *reader, struct list *list) {
    const char *start = reader->at, *letters = read_quoted(reader);
    if (!letters)
        return false;
    if (!*letters || (letters[1] && !list->takes_strings))
        return REFUSE(reader, start,
                      "a choice is one letter or one number; for whole strings, give their "
                      "letters with \"consists of\" and the rest in a Valid section");
    list->has_letters = true;
    if (!letters[1] && take_words(reader, "-|to")) {
        const char *last = *reader->at == *start ? read_quoted(reader) : "";
        if (!last || strlen(last) != 1 || *last < *letters)
            return last && refuse_line(reader);
        add_span(reader, list->choices, *letters, *last);
    }
    for (; *letters; letters++)
        add_span(reader, list->choices, *letters, *letters);
    return true;
}

static bool read_number_choice(struct reader *reader, struct list *list) {
    const char *start = reader->at;
    const struct term *term = read_term(reader);
    if (!term)
        return false;
    if (reader->grouped)
        return REFUSE(reader, reader->grouped,
                      "this may be one number or several; leave out the comma, or put a space "
                      "after it");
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

/* Reads up to the next comma, "and" or "or". */
static bool read_item(struct reader *reader, struct list *list) {
    SCOPED_TEXT spans = {0};
    for (const char *class;;) {
        if (take_words(reader, "one of|in"))
            list->takes_strings = true;
        else if ((class = read_class(reader, list)))
            text_add(&spans, class);
        else if (!take_words(reader, "a|an|the|only|either|of|both|English|Latin|characters|"
                                     "character|parentheses|brackets|integers|values"))
            break;
    }
    /* In "the letters 'a' and 'b'", the words only introduce what is quoted. */
    bool is_quoted = *reader->at == '\'' || *reader->at == '"';
    if (is_quoted || !spans.length) {
        if (!(is_quoted ? read_letters(reader, list) : read_number_choice(reader, list)))
            return false;
    } else {
        list->has_letters = true;
        for (size_t i = 0; i < spans.length; i += 2)
            add_span(reader, list->choices, spans.bytes[i], spans.bytes[i + 1]);
    }
    take_words(reader, "characters|only");
    return true;
}

static bool add_choice_rule(struct reader *reader, struct term *subject, const struct list *list) {
    if (subject->kind != TERM_PLACE && subject->kind != TERM_NAME)
        return set_fault(reader->fault, subject->at,
                         "choices are for a number, a letter or a length; use a Valid section");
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

bool read_choices(struct reader *reader, struct terms subjects, bool of_cells) {
    struct list list = {ARENA_NEW(reader->arena, struct choices, 1), .takes_strings = of_cells,
                        .names_case = names_case(*reader)};
    const char *closing = take_words(reader, "in (|one of (")   ? ")"
                          : take_words(reader, "in [|one of [") ? "]"
                                                                : NULL;
    do {
        if (!read_item(reader, &list))
            return false;
    } while (take_words(reader, ", and/or|, and|, or|,|and/or|and|or"));
    if ((closing && !take(&reader->at, closing)) || *reader->at)
        return refuse_line(reader);
    for (int i = 0; i < subjects.count; i++) {
        struct term *subject = subjects.items[i];
        while (of_cells && is_sequence(reader, subject))
            subject = item_of(reader, subject);
        if (!add_choice_rule(reader, subject, &list))
            return false;
    }
    return true;
}
