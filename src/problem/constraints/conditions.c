/* Reading what joins rules, and what ranges over a list:
 *
 *     CONDITION or CONDITION    CONDITION and CONDITION    (CONDITION)
 *     sum(TERM)    count(CONDITION)    TERM in LIST
 *
 * Rules are added as they are read. Those that turn out to be parts of another are taken back. */
#include "problem/constraints/reader.h"

enum form { NO_RULE, CHAIN, STATEMENT };

/* Goes by the first sign or verb that is in no bracket, before one of the `ends`. */
static enum form form_at(const char *at, const char *ends) {
    for (int depth = 0; *at && depth >= 0; at = after_token(at)) {
        if (!depth && after_words(at, ends))
            break;
        if (!depth && strchr("<>=", *at))
            return CHAIN;
        if (!depth && after_words(at, "is|in|consists~of|matches"))
            return STATEMENT;
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    }
    return NO_RULE;
}

static bool starts_bracketed_rule(const char *at) {
    while (take(&at, "("))
        if (form_at(at, ";"))
            return true;
    return false;
}

bool precedes_rule(const struct reader *reader) {
    const char *at = after_words(reader->at, ",~or|,|or");
    return at && (starts_bracketed_rule(skip_space(at)) || form_at(at, ";|,|or"));
}

static bool read_part(struct reader *reader) {
    enum form form = form_at(reader->at, ";|or");
    const char *inside = skip_space(reader->at + (*reader->at == '('));
    bool is_bracketed = *reader->at == '(' &&
                        (form_at(inside, ";") ||
                         (starts_bracketed_rule(inside) && !form_at(reader->at, ";|or|and|,")));
    if (!is_bracketed)
        return form == CHAIN ? read_chains(reader) : read_statement(reader);
    if (++reader->nesting > MOST_NESTING)
        return REFUSE(reader, reader->at, "this line is nested too deeply; split it up");
    reader->at = inside;
    bool is_read = read_condition(reader) && (take(&reader->at, ")") || refuse_line(reader));
    reader->nesting--;
    return is_read;
}

/* Makes one rule of all those from `first` on. */
static bool join_rules(struct reader *reader, int first, enum relation relation) {
    struct rule_list *all = &reader->rules->all, parts = {0};
    if (reader->has_statement || all->count == first)
        return set_fault(
            reader->fault, reader->line,
            "`or` and `count` take comparisons, choices and `in`; give what is said of a "
            "whole list a line of its own, or use a Valid section");
    if (all->count == first + 1)
        return true;
    for (int i = first; i < all->count; i++)
        ARENA_PUSH(reader->arena, &parts) = all->items[i];
    all->count = first;
    if (!add_rule(reader, all->items[first]->left, relation, NULL))
        return false;
    all->items[first]->parts = parts;
    return true;
}

static bool read_parts(struct reader *reader) {
    do {
        if (!read_part(reader))
            return false;
    } while (take_words(reader, "and") ||
             (!after_words(reader->at, ",~or") && precedes_rule(reader) && take(&reader->at, ",")));
    return true;
}

bool read_condition(struct reader *reader) {
    int first = reader->rules->all.count;
    bool had_statement = reader->has_statement;
    reader->has_statement = false;
    if (!read_parts(reader))
        return false;
    if (after_words(reader->at, ",~or|or")) {
        if (!join_rules(reader, first, ALL_OF))
            return false;
        while (take_words(reader, ",~or|or")) {
            int next = reader->rules->all.count;
            if (!read_parts(reader) || !join_rules(reader, next, ALL_OF))
                return false;
        }
        if (!join_rules(reader, first, ANY_OF))
            return false;
    }
    reader->has_statement |= had_statement;
    return true;
}

/* ---- Aggregates ---- */

/* The list is the one whose items the term stands for, or NULL. */
static struct term *new_aggregate(struct reader *reader, enum aggregate_kind kind,
                                  struct term *term, const struct term *list) {
    struct aggregate *aggregate = ARENA_NEW(reader->arena, struct aggregate, 1);
    *aggregate = (struct aggregate){kind, ARENA_NEW(reader->arena, struct rule, 1),
                                    .takes_whole_items = is_sequence(reader, term)};
    *aggregate->each = (struct rule){reader->line, ONE_OF, term};
    if (aggregate->takes_whole_items)
        term->place.is_length = true;
    if (list && list->place.depth) {
        aggregate->row = new_term(reader, *list);
        aggregate->row->place.is_length = true;
    }
    return new_term(reader, (struct term){TERM_AGGREGATE, term->at, .aggregate = aggregate});
}

static struct term *refuse_single(struct reader *reader, const char *at) {
    set_fault(reader->fault, at,
              "this needs a list to go through, as in sum(a), sum(a[i].length) or count(a[i] > 0)");
    return NULL;
}

struct term *read_sum(struct reader *reader, const char *at) {
    struct term *term = read_term(reader), *cells = cells_in(reader, term);
    if (!term)
        return NULL;
    if (cells->kind == TERM_NAME) {
        refuse_unknown_name(reader, cells->at, cells->name);
        return NULL;
    }
    if (cells->is_letter) {
        set_fault(reader->fault, at,
                  "letters have no sum; add up lengths, as in sum(a[i].length), or count letters, "
                  "as in count(s[i] == '1')");
        return NULL;
    }
    return variables_in(cells) ? new_aggregate(reader, SUM, cells, cells == term ? NULL : term)
                               : refuse_single(reader, at);
}

struct term *read_count(struct reader *reader, const char *at) {
    struct rule_list *all = &reader->rules->all;
    int first = all->count;
    bool had_statement = reader->has_statement;
    reader->has_statement = false;
    if (!read_condition(reader) || !join_rules(reader, first, ALL_OF))
        return NULL;
    reader->has_statement = had_statement;
    struct rule *each = all->items[--all->count];
    if (!variables_in_rule(each))
        return refuse_single(reader, at);
    struct aggregate *count = ARENA_NEW(reader->arena, struct aggregate, 1);
    *count = (struct aggregate){COUNT, each};
    return new_term(reader, (struct term){TERM_AGGREGATE, at, .aggregate = count});
}

bool forbid_repeats(struct reader *reader, struct term *place, const struct term *row) {
    struct term none = {TERM_CONSTANT, place->at, .constant = whole_number(0)};
    return add_rule(reader, new_aggregate(reader, REPEATS, place, row), EQUAL,
                    new_term(reader, none));
}

/* How many levels of lists a term has within it. */
static int levels_within(const struct reader *reader, const struct term *term) {
    return is_sequence(reader, term)
               ? levels_of(type_of(reader, term->place.argument)) - term->place.depth
               : 0;
}

bool read_membership(struct reader *reader, struct terms subjects, enum relation relation) {
    struct term *list = read_term(reader);
    for (int i = 0; list && i < subjects.count; i++) {
        struct term *subject = subjects.items[i], *items = list;
        while (levels_within(reader, items) > levels_within(reader, subject))
            items = item_of(reader, items);
        if (items == list && is_tree(reader, subject))
            return set_fault(
                reader->fault, subject->at,
                "a TreeNode is a whole tree of its own, and never a node of another; "
                "declare this as an int, the node's value, and have solutions take that");
        if (items == list ||
            cells_in(reader, items)->is_letter != cells_in(reader, subject)->is_letter)
            return set_fault(
                reader->fault, list->at,
                "after `in` comes an array or a string whose items are like what comes before it");
        if (is_sequence(reader, subject))
            subject->place.is_length = true;
        if (!add_rule(reader, subject, relation, new_aggregate(reader, MEMBERS, items, list)))
            return false;
    }
    return list;
}
