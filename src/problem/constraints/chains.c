/* Reading comparisons such as "1 <= rows, cols <= 50, k < rows". */
#include "problem/constraints/reader.h"

static const struct sign {
    const char *text;
    enum relation relation;
    bool is_reversed;
} signs[] = {
    {"<=", AT_MOST}, {">=", AT_MOST, true}, {"<", LESS},  {">", LESS, true},
    {"==", EQUAL},   {"!=", UNEQUAL},       {"=", EQUAL},
};

/* A term, its text, and the sign after it. With no sign, a comma or the end follows. */
struct link {
    struct term *term;
    const char *start, *end;
    const struct sign *sign;
};

bool add_rule(struct reader *reader, struct term *left, enum relation relation,
              struct term *right) {
    if (reader->rules->all.count == MOST_RULES)
        return set_fault(reader->fault, reader->line,
                         "the constraints may make at most %d comparisons", MOST_RULES);
    struct rule *rule = ARENA_NEW(reader->arena, struct rule, 1);
    *rule = (struct rule){reader->line, relation, left, right};
    ARENA_PUSH(reader->arena, &reader->rules->all) = rule;
    return true;
}

/* A group is the terms that have only commas between them. This is its last. */
static const struct link *group_end(const struct link *link, const struct link *last) {
    while (link < last && !link->sign)
        link++;
    return link;
}

/* ---- What a comma between two comparisons means ---- */

enum comma { JOINS_TERMS, SEPARATES_RULES, AMBIGUOUS };
enum role { FIXED, NUMBER, SIZE, ITEM };

/* Arithmetic has the role of its main term, except that -n is taken for a fixed bound. */
static enum role role_of(const struct term *term) {
    if (term->kind == TERM_OPERATION)
        return role_of(term->operation == SUBTRACT || term->left->kind != TERM_CONSTANT
                           ? term->left
                           : term->right);
    if (term->kind == TERM_PLACE)
        return term->place.is_length ? SIZE : term->place.depth ? ITEM : NUMBER;
    return term->kind == TERM_CONSTANT ? FIXED : term->kind == TERM_NAME ? SIZE : NUMBER;
}

static bool same_text(const struct link *a, const struct link *b) {
    return a->end - a->start == b->end - b->start && !memcmp(a->start, b->start, a->end - a->start);
}

/* In "low <= a, b <= high", a and b are the ends of a group, and `first` starts the chain. */
static enum comma meaning_of_comma(const struct link *first, const struct link *a,
                                   const struct link *b) {
    const struct link *low = a - 1, *high = b + 1;
    enum role lower = role_of(low->term), left = role_of(a->term), right = role_of(b->term),
              upper = role_of(high->term);
    bool are_ordered = low->sign->relation <= AT_MOST && b->sign->relation <= AT_MOST;
    if (are_ordered && low->sign->is_reversed == b->sign->is_reversed) {
        if (lower == FIXED)
            return same_text(a, high) ? AMBIGUOUS : JOINS_TERMS;
        if (left == right && role_of(first->term) == FIXED && upper == FIXED)
            return JOINS_TERMS;
        if (left == ITEM && right == ITEM && lower != ITEM && upper != ITEM)
            return JOINS_TERMS;
        /* The two halves are alike, as in "r < n, c < m", and neither starts with a lower bound. */
        bool are_strict = low->sign->relation == LESS && b->sign->relation == LESS;
        bool is_lower_bound = after_words(low->start, "lo|low|lower|min|l|left|start");
        bool are_parallel =
            lower == right && left == upper &&
            (lower != left || after_words(a->start, "n|m") || (are_strict && !is_lower_bound));
        if (!are_parallel && !same_text(a, high) && !same_text(a, b) && !same_text(low, b))
            return AMBIGUOUS;
    } else if (!are_ordered && low->sign->relation != b->sign->relation &&
               a->term->kind == TERM_PLACE && b->term->kind == TERM_PLACE && left == right &&
               left != NUMBER) {
        return AMBIGUOUS;
    }
    return b == a + 1 ? SEPARATES_RULES : AMBIGUOUS;
}

static bool refuse_comma(struct reader *reader, const struct link *first, const struct link *a,
                         const struct link *b, const struct link *last) {
#define TEXT(from, to) (int)min64((to) - (from), 60), from
    return REFUSE(reader, a->end,
                  "this comma has two readings; write `%.*s and %.*s` for two rules, or "
                  "`%.*s%.*s and %.*s%.*s` for one rule about both",
                  TEXT(first->start, a->end), TEXT(a[1].start, last->end),
                  TEXT(first->start, a->end), TEXT(b->end, last->end), TEXT(first->start, a->start),
                  TEXT(a[1].start, last->end));
}

/* Returns the last link of the chain that starts at `first`, or NULL. */
static const struct link *chain_end(struct reader *reader, const struct link *first,
                                    const struct link *last) {
    for (const struct link *b = group_end(first, last); b < last;) {
        const struct link *a = b + 1;
        b = group_end(a, last);
        for (const struct link *link = a; link < b; link++)
            if (link->term->kind == TERM_CONSTANT || link[1].term->kind == TERM_CONSTANT)
                return link;
        enum comma comma = a == b || b == last ? JOINS_TERMS : meaning_of_comma(first, a, b);
        if (comma == AMBIGUOUS && !refuse_comma(reader, first, a, b, last))
            return NULL;
        if (comma == SEPARATES_RULES)
            return a;
    }
    return last;
}

/* ---- From a chain to rules ---- */

/* The first term with no variables in a run of equal ones, or NULL. */
static struct term *common_value(const struct link *link, const struct link *last) {
    for (; variables_in(link->term); link++)
        if (link == last || !link->sign || link->sign->relation != EQUAL)
            return NULL;
    return link->term;
}

/* In "n == a[i] == b[i]", every b[i] is n, even where there is no a[i]. So of two equal items, the
 * one that is nearer to such a term gives way to it. */
static bool add_pair(struct reader *reader, const struct link *first, const struct link *a,
                     const struct sign *sign, const struct link *b, const struct link *last) {
    struct term *left = a->term, *right = b->term;
    if (sign->relation == EQUAL && b == a + 1 && variables_in(left) && variables_in(right)) {
        while (a > first && a[-1].sign && a[-1].sign->relation == EQUAL && variables_in(a->term))
            a--;
        if (!variables_in(a->term))
            left = a->term;
        else if (common_value(b, last))
            right = common_value(b, last);
    }
    return sign->is_reversed ? add_rule(reader, right, sign->relation, left)
                             : add_rule(reader, left, sign->relation, right);
}

static bool add_chain(struct reader *reader, const struct link *first, const struct link *last) {
    const struct link *group = first, *end = group_end(first, last);
    if (end == last) {
        reader->at = last->end;
        return refuse_line(reader);
    }
    for (const struct link *next; end < last; group = end + 1, end = next) {
        next = group_end(end + 1, last);
        if (group > first &&
            (end->sign->relation == UNEQUAL || group[-1].sign->relation == UNEQUAL))
            return REFUSE(reader, skip_space(end->end),
                          "!= cannot be part of a chain; give it a line of its own");
        for (const struct link *a = group; a <= end; a++)
            for (const struct link *b = end + 1; b <= next; b++)
                if (!add_pair(reader, first, a, end->sign, b, last))
                    return false;
    }
    return true;
}

/* Notes a line such as "1 <= g.length, g[i].length <= 20", which may well mean a rectangle. */
static void note_sides(struct reader *reader, const struct term *a, const struct term *b) {
    if (is_general_place(a) && is_general_place(b) && a->place.is_length && b->place.is_length &&
        a->place.argument == b->place.argument && a->place.depth + b->place.depth == 1)
        reader->has_paired_sides[a->place.argument] = true;
}

bool read_chains(struct reader *reader) {
    struct {
        struct link *items;
        int count;
    } links = {0};
    for (bool goes_on = true; goes_on;) {
        struct link link = {.start = reader->at};
        const char *flattened = reader->flattened;
        if (!(link.term = read_quantity(reader)))
            return false;
        for (link.end = reader->at; is_space(link.end[-1]);)
            link.end--;
        for (size_t i = 0; i < COUNT_OF(signs) && !link.sign; i++)
            link.sign = take(&reader->at, signs[i].text) ? &signs[i] : NULL;
        const struct link *previous = links.count ? &links.items[links.count - 1] : NULL;
        if (previous && !previous->sign)
            note_sides(reader, previous->term, link.term);
        /* What is only ruled out is no bound, and so does no harm if it was a power. */
        const struct sign *beside = previous && previous->sign ? previous->sign : link.sign;
        if (beside && beside->relation == UNEQUAL)
            reader->flattened = flattened;
        ARENA_PUSH(reader->arena, &links) = link;
        goes_on = link.sign || take(&reader->at, ",");
    }
    const struct link *last = &links.items[links.count - 1];
    for (const struct link *first = links.items, *end; first <= last; first = end + 1)
        if (!(end = chain_end(reader, first, last)) || !add_chain(reader, first, end))
            return false;
    return check_flattened(reader);
}
