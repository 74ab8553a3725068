/* Reading lines such as "1 <= rows, cols <= 50". */
#include "problem/constraints/reader.h"

static const struct sign {
    const char *text;
    enum relation relation;
    bool is_reversed;
} signs[] = {
    {"<=", AT_MOST}, {">=", AT_MOST, true}, {"<", LESS},  {">", LESS, true},
    {"==", EQUAL},   {"!=", UNEQUAL},       {"=", EQUAL},
};

static const struct sign *read_sign(struct reader *reader) {
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (take(&reader->at, signs[i].text))
            return &signs[i];
    return NULL;
}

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

/* Reads terms with commas between them. After a sign, a comma beside a constant ends the chain
 * instead, as in "1 <= n <= 9, 1 <= k <= n". */
static bool read_group(struct reader *reader, bool follows_sign, struct terms *group) {
    *group = (struct terms){0};
    const char *comma = NULL;
    do {
        struct term *term = read_quantity(reader);
        if (!term)
            return false;
        if (comma && follows_sign &&
            (term->kind == TERM_CONSTANT || group->items[0]->kind == TERM_CONSTANT)) {
            reader->at = comma;
            break;
        }
        ARENA_PUSH(reader->arena, group) = term;
        comma = reader->at;
    } while (take(&reader->at, ","));
    return true;
}

static bool compare_groups(struct reader *reader, struct terms left, enum relation relation,
                           struct terms right) {
    for (int a = 0; a < left.count; a++)
        for (int b = 0; b < right.count; b++)
            if (!add_rule(reader, left.items[a], relation, right.items[b]))
                return false;
    return true;
}

static bool read_chain(struct reader *reader) {
    struct terms left, right;
    if (!read_group(reader, false, &left))
        return false;
    bool is_unequal = false;
    for (int links = 0;; links++, left = right) {
        const char *at = reader->at;
        const struct sign *sign = read_sign(reader);
        if (!sign && is_unequal)
            reader->flattened = NULL;
        if (!sign)
            return links ? check_flattened(reader) : refuse_line(reader);
        is_unequal |= sign->relation == UNEQUAL;
        if (is_unequal && links)
            return REFUSE(reader, at, "!= cannot be part of a chain; give it a line of its own");
        if (!read_group(reader, true, &right) ||
            !compare_groups(reader, sign->is_reversed ? right : left, sign->relation,
                            sign->is_reversed ? left : right))
            return false;
    }
}

bool read_chains(struct reader *reader) {
    do {
        if (!read_chain(reader))
            return false;
    } while (take_words(reader, ",|;|and|&&"));
    return !*reader->at || refuse_line(reader);
}
