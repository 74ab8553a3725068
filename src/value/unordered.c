/* Sorting both lists is not enough where they hold floats: [0.3, 1] sorts before [0.3, 2], but
 * [0.1 + 0.2, 1] after it. So the items are sorted by keys in which near floats are equal, and
 * those that share a key are paired off by augmenting paths. */
#include "value/unordered.h"

#include "value/cursor.h"

#include <math.h>
#include <stdlib.h>

struct keyed_item {
    struct value key, item;
};

struct floats {
    struct value **items;
    int64_t count;
};

static void list_floats(struct arena *arena, struct value *value, struct floats *floats) {
    if (value->kind == VALUE_FLOAT)
        ARENA_PUSH(arena, floats) = value;
    for (int i = 0; value->kind == VALUE_LIST && i < value->count; i++)
        list_floats(arena, &value->items[i], floats);
}

static int compare_floats(const void *a, const void *b) {
    return compare_values(**(struct value *const *)a, **(struct value *const *)b);
}

/* Replaces each float by the greatest that a chain of agreeing ones leads to. */
static void merge_near_floats(struct arena *arena, struct value *value) {
    struct floats floats = {0};
    list_floats(arena, value, &floats);
    if (!floats.count)
        return;
    qsort((void *)floats.items, (size_t)floats.count, sizeof(struct value *), compare_floats);
    struct value above = *floats.items[floats.count - 1];
    for (int64_t i = floats.count - 2; i >= 0; i--) {
        struct value own = *floats.items[i];
        *floats.items[i] = values_agree(own, above) ? *floats.items[i + 1] : own;
        above = own;
    }
}

static int compare_keyed(const void *a, const void *b) {
    const struct keyed_item *first = a, *second = b;
    int order = compare_values(first->key, second->key);
    return order ? order : compare_values(first->item, second->item);
}

static struct keyed_item *sort_by_keys(struct arena *arena, struct value list, struct value keys) {
    struct keyed_item *sorted = ARENA_NEW(arena, struct keyed_item, list.count);
    for (int i = 0; i < list.count; i++)
        sorted[i] = (struct keyed_item){keys.items[i], list.items[i]};
    qsort(sorted, (size_t)list.count, sizeof *sorted, compare_keyed);
    return sorted;
}

/* Items of a and of b are known by their places, and -1 is none. */
struct pairing {
    const struct keyed_item *a, *b;
    int count;
    int *partner_of_a, *partner_of_b;
};

/* Finds a partner for one item of a, breadth first, moving others to new partners as needed. */
static bool augment(const struct pairing *pairing, int start) {
    SCOPED_ARENA scratch = {0};
    int *queue = ARENA_NEW(&scratch, int, pairing->count), queued = 0;
    const int **reached_from = ARENA_NEW(&scratch, const int *, pairing->count);
    queue[queued++] = start;
    for (const int *a = queue; a < queue + queued; a++)
        for (int b = 0; b < pairing->count; b++) {
            if (reached_from[b] || !values_agree(pairing->a[*a].item, pairing->b[b].item))
                continue;
            reached_from[b] = a;
            if (pairing->partner_of_b[b] >= 0) {
                queue[queued++] = pairing->partner_of_b[b];
                continue;
            }
            while (b >= 0) {
                int taker = *reached_from[b], given_up = pairing->partner_of_a[taker];
                pairing->partner_of_a[taker] = b;
                pairing->partner_of_b[b] = taker;
                b = given_up;
            }
            return true;
        }
    return false;
}

static bool pair_off(const struct pairing *pairing) {
    for (int i = 0; i < pairing->count; i++)
        pairing->partner_of_a[i] = pairing->partner_of_b[i] =
            values_agree(pairing->a[i].item, pairing->b[i].item) ? i : -1;
    for (int i = 0; i < pairing->count; i++)
        if (pairing->partner_of_a[i] < 0 && !augment(pairing, i))
            return false;
    return true;
}

bool agree_in_any_order(struct value a, struct value b) {
    if (a.kind != b.kind || a.count != b.count || !a.count)
        return values_agree(a, b);
    SCOPED_ARENA scratch = {0};
    struct value keys =
        copy_value(&scratch, (struct value){VALUE_LIST, 2, .items = (struct value[]){a, b}});
    merge_near_floats(&scratch, &keys);
    const struct keyed_item *first = sort_by_keys(&scratch, a, keys.items[0]),
                            *second = sort_by_keys(&scratch, b, keys.items[1]);
    int *partners = ARENA_NEW(&scratch, int, 2 * (int64_t)a.count);
    for (int start = 0, end = 0; start < a.count; start = end) {
        while (end < a.count && !compare_values(first[end].key, first[start].key))
            end++;
        if (!pair_off(&(struct pairing){first + start, second + start, end - start, partners,
                                        partners + a.count}))
            return false;
    }
    return true;
}

static int compare_items(const void *a, const void *b) {
    return compare_values(*(const struct value *)a, *(const struct value *)b);
}

static void normalize(struct value *value, bool ignores_case, int unordered_levels) {
    if (value->kind == VALUE_CHAR && ignores_case && value->integer <= 'z')
        value->integer = (uint8_t)to_upper((char)value->integer);
    for (int i = 0; i < value->count; i++)
        normalize(&value->items[i], ignores_case, unordered_levels - 1);
    if (value->kind == VALUE_LIST && value->count && unordered_levels > 0)
        qsort(value->items, (size_t)value->count, sizeof *value->items, compare_items);
}

static bool agree_within(struct value a, struct value b, double tolerance) {
    if (a.kind == VALUE_FLOAT && b.kind == VALUE_FLOAT &&
        fabs(a.real - b.real) <= tolerance * fmax(1, fmin(fabs(a.real), fabs(b.real))))
        return true;
    if (a.kind != VALUE_LIST || b.kind != VALUE_LIST || a.count != b.count)
        return a.kind == VALUE_FLOAT && tolerance > 0 ? a.kind == b.kind && a.real == b.real
                                                      : values_agree(a, b);
    for (int i = 0; i < a.count; i++)
        if (!agree_within(a.items[i], b.items[i], tolerance))
            return false;
    return true;
}

bool agree_loosely(struct value a, struct value b, struct leeway leeway, int unordered_levels) {
    if (agree_within(a, b, leeway.tolerance))
        return true;
    if (!leeway.ignores_case && !unordered_levels)
        return false;
    SCOPED_ARENA scratch = {0};
    a = copy_value(&scratch, a);
    b = copy_value(&scratch, b);
    normalize(&a, leeway.ignores_case, unordered_levels);
    normalize(&b, leeway.ignores_case, unordered_levels);
    return agree_within(a, b, leeway.tolerance) || (unordered_levels && agree_in_any_order(a, b));
}
