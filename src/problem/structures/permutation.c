/* `p is a permutation of 1..n`, and `b is a permutation of a`. */
#include "problem/structures/structure.h"

#include <stdlib.h>

static bool read_source(struct reader *reader, struct structure *structure, struct term *list) {
    const char *start = reader->at;
    const struct term *source = structure->source = read_term(reader);
    struct type type = type_of(reader, structure->argument);
    if (source->place.depth || source->place.argument == RESULT ||
        source->place.argument == structure->argument || levels_of(type) != 1 ||
        levels_of(type_of(reader, source->place.argument)) != 1 ||
        kind_of(item_type(type)) != kind_of(item_type(type_of(reader, source->place.argument))))
        return REFUSE(reader, start,
                      "these must be two arguments that hold the same kind of numbers or letters; "
                      "use a Valid section for others");
    reader->at = start;
    return add_rule(reader, length_term(reader, list), EQUAL, length_term(reader, source)) &&
           read_membership(reader, (struct terms){(struct term *[]){item_of(reader, list)}, 1},
                           AMONG);
}

static bool read_permutation(struct reader *reader, struct structure *structure,
                             struct term *list) {
    take_words(reader, permutation_kind.words);
    const char *start = reader->at;
    bool is_bare = !*start || *start == ';';
    const struct term *first = is_bare ? NULL : read_term(reader);
    if (!is_bare && !first)
        return false;
    reader->at = start;
    if (first && is_sequence(reader, first))
        return read_source(reader, structure, list);
    if (!has_whole_numbers(reader, list, 1))
        return set_fault(reader->fault, list->at,
                         "only an array of whole numbers is a permutation of a range");
    if (is_bare && !infer_span(reader, structure))
        return set_fault(reader->fault, list->at,
                         "say of what, as in `%s is a permutation of 1..n`",
                         place_name(reader, &list->place));
    return (is_bare || read_span(reader, structure)) &&
           add_rule(reader, length_term(reader, list), EQUAL, count_term(reader, structure, 0)) &&
           imply_span(reader, structure, item_of(reader, list));
}

struct ranked_item {
    struct value value;
    uint32_t tie_break;
    int32_t position;
};

static int compare_items(const void *first, const void *second) {
    const struct ranked_item *a = first, *b = second;
    int order = compare_values(a->value, b->value);
    order = order ? order : ORDER(a->tie_break, b->tie_break);
    return order ? order : ORDER(a->position, b->position);
}

/* Equal items are ranked so that the shape stays what it is. A constant list becomes a falling one,
 * and after a dead end they stay in order, which keeps an end that the rules have fixed. */
static struct ranked_item *rank_items(struct arena *arena, const struct builder *builder,
                                      struct value list) {
    enum pattern pattern = builder && builder->attempt % 2 == 0 ? builder->pattern : PATTERN_SORTED;
    struct ranked_item *ranked = ARENA_NEW(arena, struct ranked_item, list.count);
    for (int i = 0; i < list.count; i++) {
        ranked[i] = (struct ranked_item){list.items[i], 0, i};
        if (pattern == PATTERN_REVERSED || pattern == PATTERN_CONSTANT)
            ranked[i].tie_break = (uint32_t)(list.count - i);
        else if (pattern != PATTERN_SORTED && pattern != PATTERN_NEARLY_CONSTANT)
            ranked[i].tie_break = (uint32_t)random_bits(builder->random);
    }
    qsort(ranked, (size_t)list.count, sizeof *ranked, compare_items);
    return ranked;
}

static struct value source_of_instance(struct instance instance) {
    return instance.arguments.items[instance.structure->source->place.argument];
}

static bool is_permutation(struct instance instance) {
    SCOPED_ARENA scratch = {0};
    struct value list = *instance.list;
    if (instance.structure->source) {
        struct value mine = copy_value(&scratch, list),
                     theirs = copy_value(&scratch, source_of_instance(instance));
        sort_items(mine);
        sort_items(theirs);
        mine.kind = theirs.kind;
        return compare_values(mine, theirs) == 0;
    }
    struct range span = span_in(instance);
    if (count_values(span) != list.count)
        return false;
    bool *is_seen = ARENA_NEW(&scratch, bool, list.count);
    for (int i = 0; i < list.count; i++) {
        if (!is_in_range(list.items[i].integer, span) ||
            is_seen[list.items[i].integer - span.least])
            return false;
        is_seen[list.items[i].integer - span.least] = true;
    }
    return true;
}

/* Drops from both rankings the items that they have in common, and returns how many are left. */
static int drop_common(struct ranked_item *mine, struct ranked_item *theirs, int count) {
    int left = 0;
    for (int a = 0, b = 0, kept = 0; a < count || b < count;) {
        int order = a == count   ? 1
                    : b == count ? -1
                                 : compare_values(mine[a].value, theirs[b].value);
        if (order < 0)
            mine[left++] = mine[a];
        else if (order > 0)
            theirs[kept++] = theirs[b];
        a += order <= 0;
        b += order >= 0;
    }
    return left;
}

/* The least item becomes the least that it should be, and so on upwards. */
static void mend_permutation(const struct builder *builder, struct instance instance) {
    SCOPED_ARENA scratch = {0};
    struct value list = *instance.list;
    struct ranked_item *mine = rank_items(&scratch, builder, list);
    if (!instance.structure->source) {
        int64_t least = span_in(instance).least;
        for (int i = 0; i < list.count; i++)
            list.items[mine[i].position] = integer_value(capped_sum(least, i));
    } else if (source_of_instance(instance).count == list.count) {
        struct ranked_item *theirs = rank_items(&scratch, NULL, source_of_instance(instance));
        for (int i = builder ? list.count : drop_common(mine, theirs, list.count); i-- > 0;)
            list.items[mine[i].position] = theirs[i].value;
    }
}

const struct structure_kind permutation_kind = {"permutation|permutations", read_permutation,
                                                .check = is_permutation, .mend = mend_permutation};
