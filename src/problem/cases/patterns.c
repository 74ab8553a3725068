#include "problem/cases/patterns.h"

#include <stdlib.h>
#include <string.h>

static struct codes part_of(struct codes codes, int64_t first, int64_t end) {
    return (struct codes){codes.items + first, end - first};
}

static void swap_codes(struct codes codes, int64_t a, int64_t b) {
    int64_t kept = codes.items[a];
    codes.items[a] = codes.items[b];
    codes.items[b] = kept;
}

void reverse_codes(struct codes codes) {
    for (int64_t i = 0; i < codes.count / 2; i++)
        swap_codes(codes, i, codes.count - 1 - i);
}

static void rotate_codes(struct codes codes, int64_t by) {
    reverse_codes(part_of(codes, 0, by));
    reverse_codes(part_of(codes, by, codes.count));
    reverse_codes(codes);
}

void shuffle_codes(struct random *random, struct codes codes) {
    for (int64_t i = 1; i < codes.count; i++)
        swap_codes(codes, i, random_between(random, 0, i));
}

static int compare_codes(const void *a, const void *b) {
    return ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

void sort_codes(struct codes codes) {
    qsort(codes.items, (size_t)codes.count, sizeof *codes.items, compare_codes);
}

struct ranked_code {
    int64_t code;
    uint32_t tie_break;
    int32_t position;
};

static int compare_ranked(const void *first, const void *second) {
    const struct ranked_code *a = first, *b = second;
    if (a->code != b->code)
        return ORDER(a->code, b->code);
    return a->tie_break != b->tie_break ? ORDER(a->tie_break, b->tie_break)
                                        : ORDER(a->position, b->position);
}

bool separate_codes(const struct sampler *sampler, struct codes codes) {
    if (count_values(sampler->range) < codes.count)
        return false;
    struct ranked_code *ranked = ARENA_NEW(sampler->arena, struct ranked_code, codes.count);
    for (int32_t i = 0; i < codes.count; i++)
        ranked[i] = (struct ranked_code){codes.items[i], (uint32_t)random_bits(sampler->random), i};
    qsort(ranked, (size_t)codes.count, sizeof *ranked, compare_ranked);
    for (int64_t i = 0; i < codes.count; i++) {
        int64_t least = i ? ranked[i - 1].code + 1 : sampler->range.least;
        ranked[i].code =
            clamp64(ranked[i].code, least, sampler->range.most - (codes.count - 1 - i));
        codes.items[ranked[i].position] = ranked[i].code;
    }
    return true;
}

/* Half of the ordered lists have no equal items, since many problems ask for that. */
static void order_codes(const struct sampler *sampler, enum pattern pattern, struct codes codes) {
    if (sampler->palette.salt & 1)
        separate_codes(sampler, codes);
    int64_t turn = random_between(sampler->random, 0, codes.count - 1);
    if (pattern == PATTERN_MOUNTAIN) {
        sort_codes(part_of(codes, 0, turn + 1));
        sort_codes(part_of(codes, turn, codes.count));
        reverse_codes(part_of(codes, turn, codes.count));
        return;
    }
    sort_codes(codes);
    if (pattern == PATTERN_REVERSED)
        reverse_codes(codes);
    else if (pattern == PATTERN_ROTATED)
        rotate_codes(codes, turn);
}

static void repeat_codes(struct codes codes, int64_t period) {
    for (int64_t i = period; i < codes.count; i++)
        codes.items[i] = codes.items[i - period];
}

static void walk_codes(const struct sampler *sampler, struct codes codes) {
    int64_t least_step = random_between(sampler->random, -1, 0);
    for (int64_t i = 1; i < codes.count; i++) {
        int64_t step = random_between(sampler->random, least_step, 1);
        codes.items[i] = nearest_in(sampler->range, capped_sum(codes.items[i - 1], step));
    }
}

static void cover_codes(const struct sampler *sampler, struct codes codes, int64_t background) {
    int64_t percent = random_between(sampler->random, 40, 90);
    for (int64_t i = 0; i < codes.count; i++)
        if (random_chance(sampler->random, percent))
            codes.items[i] = background;
}

/* The opening or closing bracket of the same kind. Anything but a bracket is its own partner. */
static int64_t bracket_code(const struct coding *coding, int64_t code, bool is_closing) {
    static const char brackets[] = "()[]{}<>";
    const char *found =
        coding->kind == VALUE_CHAR
            ? memchr(brackets, (int)decode_cell(coding, code).integer, sizeof brackets - 1)
            : NULL;
    if (found)
        encode_cell(coding, char_value(brackets[(found - brackets) / 2 * 2 + is_closing]), &code);
    return code;
}

static void nest_codes(const struct sampler *sampler, struct codes codes) {
    int64_t *open = ARENA_NEW(sampler->arena, int64_t, codes.count), depth = 0;
    for (int64_t i = 0; i < codes.count; i++) {
        bool closes = depth && (depth >= codes.count - i - 1 || random_chance(sampler->random, 45));
        if (!closes)
            open[depth++] = codes.items[i];
        codes.items[i] =
            bracket_code(&sampler->coding, closes ? open[--depth] : codes.items[i], closes);
    }
}

void draw_run(const struct sampler *sampler, enum pattern pattern, int64_t start,
              struct codes codes) {
    int64_t last = codes.count - 1, values = min64(count_values(sampler->range), codes.count);
    start = clamp64(start, sampler->range.least, sampler->range.most - (values - 1));
    for (int64_t i = 0; i <= last; i++) {
        int64_t rank = pattern == PATTERN_MOUNTAIN   ? min64(2 * i, 2 * (last - i) + 1)
                       : pattern == PATTERN_REVERSED ? last - i
                                                     : i;
        codes.items[i] = start + rank * values / codes.count;
    }
}

void edit_codes(const struct sampler *sampler, struct codes codes) {
    enum { REDRAW, SWAP, MOVE, KEEP_XOR, KEEP_SUM, EDITS = KEEP_SUM + 2 };
    struct random *random = sampler->random;
    int64_t edit = random_between(random, 0, EDITS - 1), step = random_between(random, 1, 3);
    int64_t a = random_between(random, 0, codes.count - 1);
    int64_t b = random_between(random, 0, codes.count - 1);
    int64_t first = edit == KEEP_XOR ? codes.items[a] ^ step : capped_sum(codes.items[a], step);
    int64_t second = edit == KEEP_XOR ? codes.items[b] ^ step : capped_sum(codes.items[b], -step);
    if (edit == SWAP) {
        swap_codes(codes, a, b);
    } else if (edit == MOVE) {
        rotate_codes(part_of(codes, min64(a, b), max64(a, b) + 1), 1);
    } else if (edit != REDRAW && is_in_range(first, sampler->range) &&
               is_in_range(second, sampler->range)) {
        codes.items[a] = first;
        codes.items[b] = second;
    } else {
        codes.items[a] = draw_code(sampler);
    }
}

static void vary_run(const struct sampler *sampler, struct codes codes) {
    static const enum pattern orders[] = {PATTERN_SORTED, PATTERN_REVERSED, PATTERN_MOUNTAIN};
    struct random *random = sampler->random;
    int64_t roll = random_between(random, 0, 99), start = roll < 80 ? roll < 55 : codes.items[0];
    draw_run(sampler, orders[random_between(random, 0, COUNT_OF(orders) - 1)], start, codes);
    if (random_chance(random, 25))
        shuffle_codes(random, codes);
    while (random_chance(random, 55))
        edit_codes(sampler, codes);
}

void draw_pattern(const struct sampler *sampler, enum pattern pattern, struct codes codes) {
    if (!codes.count)
        return;
    for (int64_t i = 0; i < codes.count; i++)
        codes.items[i] = draw_code(sampler);
    switch (pattern) {
    case PATTERN_SORTED:
    case PATTERN_REVERSED:
    case PATTERN_ROTATED:
    case PATTERN_MOUNTAIN:
        order_codes(sampler, pattern, codes);
        break;
    case PATTERN_DISTINCT:
        separate_codes(sampler, codes);
        break;
    case PATTERN_CONSTANT:
        repeat_codes(codes, 1);
        break;
    case PATTERN_NEARLY_CONSTANT:
        repeat_codes(codes, 1);
        for (int changes = 0; changes < 2; changes++) {
            int64_t position = random_between(sampler->random, 0, codes.count - 1);
            codes.items[position] = draw_code(sampler);
        }
        break;
    case PATTERN_ALTERNATING:
        separate_codes(sampler, part_of(codes, 0, min64(codes.count, 2)));
        repeat_codes(codes, max64(2, random_between(sampler->random, 0, 4)));
        break;
    case PATTERN_WALK:
        walk_codes(sampler, codes);
        break;
    case PATTERN_SPARSE:
        cover_codes(sampler, codes, nearest_in(sampler->range, 0));
        break;
    case PATTERN_DENSE:
        cover_codes(sampler, codes, sampler->range.most);
        break;
    case PATTERN_PALINDROME:
        for (int64_t i = 0; i < codes.count / 2; i++)
            codes.items[codes.count - 1 - i] = codes.items[i];
        break;
    case PATTERN_NESTED:
        nest_codes(sampler, codes);
        break;
    case PATTERN_RUN:
        vary_run(sampler, codes);
        break;
    default:
        break;
    }
}

void draw_tree(const struct sampler *sampler, struct codes codes, int64_t width, bool is_path) {
    struct random *random = sampler->random;
    int64_t edges = codes.count / width;
    struct codes nodes = {ARENA_NEW(sampler->arena, int64_t, edges + 1), edges + 1};
    for (int64_t i = 0; i < nodes.count; i++)
        nodes.items[i] = capped_sum(nearest_in(sampler->range, 0), i);
    if (!is_path && random_chance(random, 50))
        shuffle_codes(random, nodes);
    int64_t percent_turned = is_path ? 0 : 50 * random_between(random, 0, 2);

    draw_pattern(sampler, PATTERN_RANDOM, codes);
    for (int64_t i = 0; i < edges; i++) {
        bool is_turned = random_chance(random, percent_turned);
        codes.items[i * width + is_turned] =
            nodes.items[is_path ? i : random_between(random, 0, i)];
        codes.items[i * width + !is_turned] = nodes.items[i + 1];
    }
}

void draw_symmetric(const struct sampler *sampler, struct codes codes, int64_t width) {
    draw_pattern(sampler, random_chance(sampler->random, 50) ? PATTERN_SPARSE : PATTERN_RANDOM,
                 codes);
    int64_t diagonal = nearest_in(sampler->range, random_between(sampler->random, 0, 1));
    for (int64_t row = 0; row < width; row++)
        for (int64_t col = 0; col <= row; col++)
            codes.items[row * width + col] = col == row ? diagonal : codes.items[col * width + row];
}

int64_t draw_echo(const struct sampler *sampler, struct value list, struct codes codes) {
    enum { PREFIX, SUFFIX, PIECE, SUBSEQUENCE, SHUFFLE, REVERSAL, ROTATION, ECHOES };
    struct random *random = sampler->random;
    int64_t echo = random_between(random, 0, ECHOES - 1);
    codes.count = min64(codes.count, list.count);
    int64_t spare = list.count - codes.count;
    int64_t at = echo == SUFFIX                          ? spare
                 : echo == PREFIX || echo == SUBSEQUENCE ? 0
                                                         : random_between(random, 0, spare);
    for (int64_t i = 0; i < codes.count; i++, at++) {
        while (echo == SUBSEQUENCE && random_between(random, 1, list.count - at) > codes.count - i)
            at++;
        if (!encode_cell(&sampler->coding, list.items[at], &codes.items[i]))
            codes.items[i] = draw_code(sampler);
    }
    if (echo == SHUFFLE)
        shuffle_codes(random, codes);
    else if (echo == REVERSAL)
        reverse_codes(codes);
    else if (echo == ROTATION)
        rotate_codes(codes, random_between(random, 0, codes.count));
    return codes.count;
}
