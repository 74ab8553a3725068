/* The mutations that move, remove and add items. */
#include "judge/search/mutations.h"
#include "problem/cases/builder.h"
#include "value/tree.h"

/* The items that may be moved about: not a class's constructor, nor a tree with gaps. An outer list
 * comes after those inside it, and is preferred. Returns NULL if the list has no such item. */
static struct draft_list *pick_list(struct mutator *mutator, int *first) {
    struct draft *draft = &mutator->draft;
    if (!draft->lists.count)
        return NULL;
    struct draft_list *list = &draft->lists.items[pick(mutator, draft->lists.count)];
    struct value *argument = &draft->arguments.items[pick(mutator, draft->arguments.count)];
    for (int64_t i = pick(mutator, 3) ? 0 : draft->lists.count; i < draft->lists.count; i++)
        list = draft->lists.items[i].value == argument ? &draft->lists.items[i] : list;
    *first = is_class(&draft->problem->signature) && list->value == draft->arguments.items;
    return list->value->count > *first && count_filled(*list->value) == list->value->count ? list
                                                                                           : NULL;
}

static void swap_values(struct value *a, struct value *b) {
    struct value kept = *a;
    *a = *b;
    *b = kept;
}

bool swap_items(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    struct value *items = list->value->items + first;
    int64_t count = list->value->count - first, one = pick(mutator, count);
    swap_values(&items[one], &items[pick(mutator, count)]);
    return true;
}

/* Sorts a list or a part of it, up or down. */
bool order_items(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int64_t count = list->value->count - first, skipped = pick(mutator, 2);
    skipped *= pick(mutator, count);
    struct value *low = list->value->items + first + skipped, *high = low + count - skipped - 1;
    sort_items((struct value){list->value->kind, (int32_t)(count - skipped), .items = low});
    for (bool falls = pick(mutator, 2); falls && low < high;)
        swap_values(low++, high--);
    return true;
}

bool remove_item(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int64_t place = first + pick(mutator, list->value->count - first);
    if (list->axis == NO_AXIS || list->is_ragged) {
        remove_run(list->value, place, 1);
    } else {
        shift_positions(&mutator->draft, list->axis, place, 1);
        cut_axis(&mutator->draft, list->axis, place, 1, NULL);
    }
    return true;
}

/* Inserts copies of `count` items. */
static void insert_items(struct arena *arena, struct value *list, int64_t place,
                         const struct value *items, int64_t count) {
    struct value longer = new_sequence(arena, list->kind, list->count + count);
    for (int64_t i = 0; i < longer.count; i++)
        longer.items[i] = i < place           ? list->items[i]
                          : i < place + count ? copy_value(arena, items[i - place])
                                              : list->items[i - count];
    *list = longer;
}

/* Every list on the same axis grows too, and so does a number that is their length. */
bool repeat_item(struct mutator *mutator) {
    struct draft *draft = &mutator->draft;
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int count = list->value->count, axis = list->is_ragged ? NO_AXIS : list->axis;
    int64_t from = first + pick(mutator, count - first);
    int64_t place = first + pick(mutator, count - first + 1);
    for (struct draft_list *each = draft->lists.items;
         each < draft->lists.items + draft->lists.count; each++)
        if (each == list || (axis != NO_AXIS && each->axis == axis && each->value->count == count))
            insert_items(draft->arena, each->value, place, &each->value->items[from], 1);
    for (int i = 0; axis != NO_AXIS && i < draft->arguments.count; i++)
        if (draft->arguments.items[i].kind == VALUE_INTEGER &&
            draft->problem->limits[i].axes[0] == axis)
            draft->arguments.items[i].integer++;
    return true;
}

/* Adds pieces of one flat list to another, or to itself, or makes the other of them. So a text
 * comes to hold a word, and starts of it that lead nowhere. */
bool splice_pieces(struct mutator *mutator) {
    int first;
    struct draft_list *from = pick_list(mutator, &first), *to = pick_list(mutator, &first);
    if (!from || !to || from->value->kind != to->value->kind || has_items(*to->value->items) ||
        from->value->items->kind != to->value->items->kind || to->value->items->kind == VALUE_NAME)
        return false;
    struct value source = *from->value;
    to->value->count *= (int32_t)pick(mutator, 2);
    for (int64_t pieces = 1 + pick(mutator, 3); pieces > 0; pieces--) {
        int64_t start = pick(mutator, 4) ? 0 : pick(mutator, source.count);
        int64_t count = source.count - start;
        count -= pick(mutator, 2) ? 0 : pick(mutator, count);
        insert_items(mutator->draft.arena, to->value, pick(mutator, 2) ? 0 : to->value->count,
                     source.items + start, count);
    }
    return true;
}
