/* Reading the rules that are not comparisons:
 *
 *     [values of | letters of | rows of] SUBJECT, ...  is sorted | descending | distinct, ...
 *                                                      is search tree
 *                                                      is in any order [at every level]
 *                                                      is in any case | is within NUMBER
 *                                                      [is] [not] in LIST
 *                                                      is | in | consists of  CHOICES
 */
#include "problem/constraints/reader.h"
#include "problem/structures/structure.h"

/* What the words before "of" call the subject's items. */
enum noun { NO_NOUN, NOUN_VALUES, NOUN_LETTERS, NOUN_ROWS };

struct order {
    bool rises, falls, is_distinct, is_search_tree;
};

static bool read_order(struct reader *reader, struct order *order) {
    do {
        bool *property = take(&reader->at, "sorted")        ? &order->rises
                         : take(&reader->at, "descending")  ? &order->falls
                         : take(&reader->at, "distinct")    ? &order->is_distinct
                         : take(&reader->at, "search tree") ? &order->is_search_tree
                                                            : NULL;
        if (!property)
            return refuse_line(reader);
        *property = true;
    } while (take(&reader->at, ","));
    /* A flat tree has its numbers from left to right. */
    order->rises |= order->is_search_tree;
    order->is_distinct |= order->is_search_tree;
    return true;
}

/* States the order as a comparison of neighbours, which must be numbers or letters. */
static bool order_neighbours(struct reader *reader, struct term *list, struct order order) {
    bool is_column = !is_sequence(reader, list);
    struct term *item = is_column ? list : item_of(reader, list), *next = new_term(reader, *item);
    next->place.index[is_column ? 0 : list->place.depth].offset = 1;
    if (is_sequence(reader, item) || (order.rises && order.falls))
        return set_fault(reader->fault, list->at, "this order of %s needs a Valid section",
                         place_name(reader, &list->place));
    return add_rule(reader, order.rises ? item : next, order.is_distinct ? LESS : AT_MOST,
                    order.rises ? next : item);
}

static bool add_order(struct reader *reader, enum noun noun, struct term *list,
                      struct order order) {
    if (list->kind == TERM_NAME)
        return refuse_unknown_name(reader, list->at, list->name);
    bool has_direction = order.rises || order.falls;
    /* "nums[i] is distinct" is about nums. */
    if (is_general_place(list) && list->place.depth == 1 && !list->place.is_length &&
        (!is_sequence(reader, list) || (!noun && !has_direction)))
        list->place.depth = 0;
    if (is_plain_place(list) && variables_in(list) && !is_sequence(reader, list)) {
        if (!has_direction)
            return forbid_repeats(reader, list, NULL);
        if (variables_in(list) == 1 && list->place.index[0].variable == 0 && !order.is_search_tree)
            return order_neighbours(reader, list, order);
    }
    if (!is_sequence(reader, list))
        return set_fault(reader->fault, list->at,
                         "only an array or a string is sorted or distinct; write != between two "
                         "numbers, or use a Valid section");
    if (has_direction && order.is_search_tree != is_tree(reader, list))
        return set_fault(reader->fault, list->at,
                         "an array or a linked list is sorted, and a TreeNode is a search tree; "
                         "write `%s is %s`",
                         place_name(reader, &list->place),
                         order.is_search_tree ? "sorted" : "a search tree");
    if (order.falls || (list->place.depth && has_direction))
        return order_neighbours(reader, list, order);
    struct type item = item_type(type_of(reader, list->place.argument));
    if (list->place.depth || (noun == NOUN_VALUES && is_array(item)) ||
        (noun == NOUN_LETTERS && levels_of(item))) {
        if (has_direction)
            return set_fault(reader->fault, list->at, "to sort each row, write `%s[i] is sorted`",
                             place_name(reader, &list->place));
        struct term *items = item_of(reader, list);
        while (is_sequence(reader, items) &&
               (noun == NOUN_LETTERS ||
                (noun == NOUN_VALUES &&
                 items->place.depth < depth_of(type_of(reader, list->place.argument)))))
            items = item_of(reader, items);
        return forbid_repeats(reader, items, list);
    }
    list->place.is_length = true;
    return (!order.rises || add_rule(reader, list, SORTED, NULL)) &&
           (!order.is_distinct || add_rule(reader, list, DISTINCT, NULL));
}

static bool read_orders(struct reader *reader, enum noun noun, struct terms subjects) {
    struct order order = {0};
    if (!read_order(reader, &order))
        return false;
    for (int i = 0; i < subjects.count; i++)
        if (!add_order(reader, noun, subjects.items[i], order))
            return false;
    if (subjects.count == 1 || !order.is_distinct || (!noun && (order.rises || order.falls)))
        return true;
    const char *first = argument_name(reader, subjects.items[0]->place.argument);
    const char *second = argument_name(reader, subjects.items[1]->place.argument);
    return set_fault(reader->fault, subjects.items[1]->at,
                     "this has two readings; if neither repeats an item, write `%s is distinct` "
                     "and `%s is distinct`, and if %s and %s must differ from each other, test "
                     "that in a Valid section",
                     first, second, first, second);
}

static bool allow_any_order(struct reader *reader, struct terms subjects) {
    const struct term *subject = subjects.items[0];
    if (subjects.count > 1 || !is_sequence(reader, subject) || subject->place.argument != RESULT ||
        subject->place.depth || is_tree(reader, subject) || !is_array(type_of(reader, RESULT)))
        return set_fault(reader->fault, subject->at,
                         "only a result that is an array can be in any order; for more, write a "
                         "Checker section");
    reader->constraints->in_any_order = true;
    reader->constraints->in_any_inner_order |= take_words(reader, "at~every~level");
    return true;
}

static bool is_result_of(struct reader *reader, struct terms subjects, bool fits,
                         const char *what) {
    const struct term *subject = subjects.items[0];
    return (fits && subjects.count == 1 && subject->kind == TERM_PLACE &&
            subject->place.argument == RESULT && !subject->place.depth) ||
           set_fault(reader->fault, subject->at, "this can be said only of a result that has %s",
                     what);
}

static bool read_tolerance(struct reader *reader, struct terms subjects) {
    enum type_kind element = element_of(type_of(reader, RESULT));
    if (!is_result_of(reader, subjects, element == TYPE_FLOAT || element == TYPE_STRING, "floats"))
        return false;
    const struct term *term = read_term(reader);
    if (!term || !check_flattened(reader))
        return false;
    double tolerance = term->kind == TERM_CONSTANT ? to_double(term->constant) : 0;
    reader->constraints->leeway.tolerance = tolerance;
    return (tolerance > 0 && tolerance < 1) ||
           set_fault(reader->fault, term->at,
                     "a tolerance is between 0 and 1, as in `result is within 10^-5`");
}

static enum noun take_noun(struct reader *reader) {
    return take(&reader->at, "values of")    ? NOUN_VALUES
           : take(&reader->at, "letters of") ? NOUN_LETTERS
           : take(&reader->at, "rows of")    ? NOUN_ROWS
                                             : NO_NOUN;
}

bool read_statement(struct reader *reader) {
    const char *verb = reader->at;
    while (*verb && !after_words(verb, ";|is|in|consists|matches"))
        verb = after_token(verb);
    if (is_structure_verb(verb))
        return read_structure(reader);
    enum noun noun = take_noun(reader);
    struct terms subjects = {0};
    do {
        struct term *subject = *reader->at == '[' ? read_named_row(reader) : read_term(reader);
        if (!subject)
            return false;
        ARENA_PUSH(reader->arena, &subjects) = subject;
    } while (take_words(reader, ",|and"));

    bool consists = take(&reader->at, "consists of");
    if (!consists && !take(&reader->at, "is") && !after_words(reader->at, "in|not~in"))
        return refuse_line(reader);
    bool had_statement = reader->has_statement;
    reader->has_statement = true;
    if (!consists && take_words(reader, "within"))
        return read_tolerance(reader, subjects);
    if (!consists && take_words(reader, "in~any~case"))
        return reader->constraints->leeway.ignores_case = is_result_of(
                   reader, subjects, element_of(type_of(reader, RESULT)) >= TYPE_CHAR, "letters");
    if (!consists && take_words(reader, "in~any~order"))
        return allow_any_order(reader, subjects);
    bool is_negated = take_words(reader, "not~in"), is_in = is_negated || take_words(reader, "in");
    if (!consists && after_words(reader->at, "sorted|descending|distinct|search~tree"))
        return read_orders(reader, noun, subjects);
    reader->has_statement = had_statement || consists || noun;
    bool has_list = is_negated || (is_in && argument_at(reader, reader->at) >= 0);
    for (int i = 0; i < subjects.count && (consists || noun); i++)
        if (!has_list || noun == NOUN_LETTERS)
            subjects.items[i] = cells_in(reader, subjects.items[i]);
        else if (is_sequence(reader, subjects.items[i]))
            subjects.items[i] = item_of(reader, subjects.items[i]);
    if (has_list)
        return read_membership(reader, subjects, is_negated ? NOT_AMONG : AMONG);
    return read_choices(reader, subjects, !consists && noun && noun != NOUN_LETTERS);
}
