/* Reading lines such as "All the values in nums are unique" and "s[i] is '(' or ')'". */
#include "problem/constraints/reader.h"

/* What the words before "in" or "of" call the subject's items. */
enum noun { NO_NOUN, NOUN_VALUES, NOUN_LETTERS, NOUN_ROWS };

struct sentence {
    enum noun noun;
    struct terms subjects;
};

static enum noun read_noun(struct reader *reader) {
    if (take_words(reader, "values|value|integers|integer|numbers|number|elements|element|items"))
        return NOUN_VALUES;
    if (take_words(reader, "characters|character|letters|letter"))
        return NOUN_LETTERS;
    return take_words(reader, "strings|words|rows|pairs") ? NOUN_ROWS : NO_NOUN;
}

static bool read_subjects(struct reader *reader, struct sentence *sentence) {
    while (!is_at_argument(reader) && take_words(reader, "all of|all|each|every|both|the")) {
    }
    const char *start = reader->at;
    bool is_argument = is_at_argument(reader);
    sentence->noun = read_noun(reader);
    if (sentence->noun == NOUN_ROWS && !is_argument && (*reader->at == '[' || *reader->at == '(')) {
        sentence->noun = NO_NOUN;
        return (ARENA_PUSH(reader->arena, &sentence->subjects) = read_named_row(reader));
    }
    if (!sentence->noun || !take_words(reader, "in|of")) {
        sentence->noun = NO_NOUN;
        reader->at = start;
    }
    if (!is_at_argument(reader))
        take_words(reader, "the array|the string|the|array|string");
    do {
        struct term *subject = read_term(reader);
        if (!subject)
            return false;
        ARENA_PUSH(reader->arena, &sentence->subjects) = subject;
    } while (take_words(reader, ", and|,|and"));
    return true;
}

/* ---- Order ---- */

struct order {
    bool rises, falls, is_distinct;
};

static bool read_direction(struct reader *reader, bool is_sorted, struct order *order) {
    bool is_strict = take_words(reader, "strictly");
    /* Alone, "increasing" may or may not allow equal neighbours. */
    bool is_clear = is_strict || is_sorted;
    if (take_words(reader, "non-decreasing|nondecreasing|non decreasing|ascending") ||
        (is_clear && take_words(reader, "increasing")))
        order->rises = true;
    else if (take_words(reader, "non-increasing|nonincreasing|non increasing|descending") ||
             (is_clear && take_words(reader, "decreasing")))
        order->falls = true;
    else
        return false;
    order->is_distinct |= is_strict;
    take_words(reader, "order");
    return true;
}

static bool read_order(struct reader *reader, struct order *order) {
    do {
        if (take_words(reader, "distinct|unique|pairwise distinct|all distinct|all unique")) {
            order->is_distinct = true;
            continue;
        }
        bool is_sorted = take_words(reader, "sorted");
        const char *after = reader->at;
        take_words(reader, "in an|in a|in");
        if (read_direction(reader, is_sorted, order))
            continue;
        reader->at = after;
        if (!is_sorted)
            return false;
        order->rises = true;
    } while (take_words(reader, ", and|,|and"));
    return !*reader->at;
}

/* States the order as a comparison of neighbours, which must be numbers or letters. */
static bool order_neighbours(struct reader *reader, struct term *list, struct order order) {
    struct term *item = item_of(reader, list), *next = new_term(reader, *item);
    next->place.index[list->place.depth].offset = 1;
    if (is_sequence(reader, item) || (order.rises && order.falls))
        return set_fault(reader->fault, list->at, "this order of %s needs a Valid section",
                         place_name(reader, &list->place));
    return add_rule(reader, order.rises ? item : next, order.is_distinct ? LESS : AT_MOST,
                    order.rises ? next : item);
}

/* Whether the noun means what is deeper than the list's items, as "values" does for a table. */
static bool means_inner_items(const struct reader *reader, enum noun noun, int argument) {
    struct type type = type_of(reader, argument);
    return (noun == NOUN_VALUES && depth_of(type) > 1) ||
           (noun == NOUN_LETTERS && levels_of(type) > 1);
}

static bool add_order(struct reader *reader, enum noun noun, struct term *list,
                      struct order order) {
    if (list->kind == TERM_NAME)
        return refuse_unknown_name(reader, list->at, list->name);
    bool has_direction = order.rises || order.falls;
    /* "All nums[i] are unique" is about nums. */
    if (is_general_place(list) && list->place.depth == 1 && !list->place.is_length &&
        (!is_sequence(reader, list) || (!noun && !has_direction)))
        list->place.depth = 0;
    if (!is_sequence(reader, list))
        return set_fault(reader->fault, list->at,
                         "only an array or a string is sorted or distinct; write a != b for two "
                         "numbers, or use a Valid section");
    if (order.falls || (list->place.depth && has_direction))
        return order_neighbours(reader, list, order);
    if (list->place.depth || means_inner_items(reader, noun, list->place.argument))
        return set_fault(reader->fault, list->at,
                         "\"sorted\" and \"distinct\" are about the outermost items; for those "
                         "inside them, use a Valid section");
    list->place.is_length = true;
    return (!order.rises || add_rule(reader, list, SORTED, NULL)) &&
           (!order.is_distinct || add_rule(reader, list, DISTINCT, NULL));
}

static bool add_orders(struct reader *reader, struct sentence sentence, struct order order) {
    if (sentence.noun && order.is_distinct && sentence.subjects.count > 1)
        return set_fault(reader->fault, sentence.subjects.items[1]->at,
                         "give each array its own \"is distinct\" line; if they may share no value "
                         "either, say that in a Valid section");
    for (int i = 0; i < sentence.subjects.count; i++)
        if (!add_order(reader, sentence.noun, sentence.subjects.items[i], order))
            return false;
    return true;
}

/* ---- Other predicates ---- */

static bool allow_any_order(struct reader *reader, struct terms subjects) {
    const struct term *subject = subjects.items[0];
    if (*reader->at)
        return refuse_line(reader);
    if (subjects.count > 1 || !is_sequence(reader, subject) || subject->place.argument != RESULT ||
        subject->place.depth || !depth_of(type_of(reader, RESULT)))
        return set_fault(reader->fault, subject->at,
                         "only a result that is an array can be in any order, and only its outer "
                         "items; for more, write a Checker section");
    reader->constraints->in_any_order = true;
    return true;
}

/* Reads the rest of "in the range [1, 9]" or of "between 1 and 9". */
static bool read_range(struct reader *reader, struct sentence sentence, bool in_brackets) {
    struct term *least = read_quantity(reader), *most = NULL;
    if (!least || !(take_words(reader, in_brackets ? "," : "and") || refuse_line(reader)) ||
        !(most = read_quantity(reader)))
        return false;
    if (in_brackets && !take(&reader->at, "]"))
        return refuse_line(reader);
    take_words(reader, ", inclusive|inclusive|(inclusive)");
    if (*reader->at)
        return refuse_line(reader);
    for (int i = 0; i < sentence.subjects.count; i++) {
        struct term *subject = sentence.subjects.items[i];
        while (sentence.noun && is_sequence(reader, subject))
            subject = item_of(reader, subject);
        if (is_sequence(reader, subject))
            return refuse_sequence(reader, subject);
        if (!add_rule(reader, least, AT_MOST, subject) || !add_rule(reader, subject, AT_MOST, most))
            return false;
    }
    return check_flattened(reader);
}

static bool read_description(struct reader *reader, struct sentence sentence) {
    take_words(reader, "guaranteed to be");
    if (take_words(reader, "in any order"))
        return allow_any_order(reader, sentence.subjects);
    if (take_words(reader, "in the range [|in range ["))
        return read_range(reader, sentence, true);
    if (take_words(reader, "between"))
        return read_range(reader, sentence, false);
    const char *start = reader->at;
    struct order order = {0};
    if (read_order(reader, &order))
        return add_orders(reader, sentence, order);
    if (order.rises || order.falls || order.is_distinct)
        return refuse_line(reader);
    reader->at = start;
    return read_choices(reader, sentence.subjects, sentence.noun);
}

bool read_sentence(struct reader *reader) {
    struct sentence sentence = {0};
    if (!read_subjects(reader, &sentence))
        return false;
    if (take_words(reader, "is|are|can be|may be|must be|will be") || is_word(reader->at, "in"))
        return read_description(reader, sentence);
    const char *verb = reader->at;
    take_words(reader, "only");
    bool consists = take_words(reader, "consists|consist");
    if (!consists && !take_words(reader, "contains|contain|has|have"))
        return refuse_line(reader);
    const char *object = reader->at;
    take_words(reader, "of|only");
    if (take_words(reader, "distinct|unique") && (sentence.noun = read_noun(reader)) &&
        !*reader->at)
        return add_orders(reader, sentence, (struct order){.is_distinct = true});
    /* Without "only", the line may mean that they occur among others. */
    reader->at = consists || strstr(verb, "only") ? object : verb;
    return reader->at == verb ? refuse_line(reader) : read_choices(reader, sentence.subjects, true);
}
