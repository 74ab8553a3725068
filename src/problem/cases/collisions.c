#include "problem/cases/collisions.h"

/* ---- Home-made hashes ---- */

/* No modulus has more digits than this in any of the bases. */
enum { LONGEST_TWIN = 16 };

static struct twins new_twins(struct arena *arena, int64_t length) {
    return (struct twins){length,
                          {ARENA_NEW(arena, int64_t, length), ARENA_NEW(arena, int64_t, length)}};
}

static void take_listed(struct random *random, struct twins *twins) {
    /* Each pair counts from 1, and agrees in what its comment says. */
    static const int8_t pairs[][2][6] = {
        {{1, 4}, {2, 3}},                                /* the sum */
        {{1, 6, 6}, {2, 2, 9}},                          /* the sum and the product */
        {{1, 5, 6}, {2, 3, 7}},                          /* the sums of powers up to squares */
        {{1, 5, 8, 12}, {2, 3, 10, 11}},                 /* up to cubes */
        {{1, 6, 7, 17, 18, 23}, {2, 3, 11, 13, 21, 22}}, /* up to fifth powers */
        {{1, 11}, {11, 1}},                              /* the digits, when they are joined */
    };
    const int8_t(*pair)[6] = pairs[random_between(random, 0, COUNT_OF(pairs) - 1)];
    for (twins->length = 0; twins->length < 6 && pair[0][twins->length]; twins->length++)
        for (int side = 0; side < 2; side++)
            twins->blocks[side][twins->length] = pair[side][twins->length] - 1;
}

static void add_difference(struct twins *twins, int64_t difference) {
    twins->blocks[0][twins->length] = max64(difference, 0);
    twins->blocks[1][twins->length++] = max64(-difference, 0);
}

/* Blocks that differ by the digits of the modulus are the same to a polynomial in that base. */
static void take_polynomial(struct random *random, struct twins *twins) {
    static const int64_t bases[] = {31, 31, 26, 26, 27, 29, 37, 10, 100, 1000, 10000, 65536};
    /* Java's HashMap folds the multiples of 2^16 + 1 together, and its Long those of 2^32 + 1. */
    static const int64_t moduli[] = {1LL << 32,  1LL << 32, 1000000007, 1000000007,
                                     1000000009, 998244353, 1 << 8,     1 << 16,
                                     100000,     1000000,   65537,      (1LL << 32) + 1};
    int64_t roll = random_between(random, 0, 99);
    bool is_hash_code = roll >= 75; /* that of Java's strings, which comes first in both tables */
    int64_t base = bases[is_hash_code ? 0 : random_between(random, 0, COUNT_OF(bases) - 1)];
    int64_t rest = moduli[is_hash_code ? 0 : random_between(random, 0, COUNT_OF(moduli) - 1)];
    twins->length = 0;
    if (roll < 20) {
        add_difference(twins, rest);
    } else if (roll < 40) {
        add_difference(twins, base);
        add_difference(twins, -1);
    } else {
        for (int64_t digit; rest; rest = (rest - digit) / base) {
            digit = (rest + base / 2) % base - base / 2;
            add_difference(twins, digit);
        }
    }
    for (int side = 0, is_turned = is_hash_code || random_chance(random, 70); is_turned && side < 2;
         side++)
        reverse_codes((struct codes){twins->blocks[side], twins->length});
}

static int64_t lowest_code(const struct sampler *sampler) {
    bool has_choices = sampler->coding.limits->domain.choice_count;
    return nearest_in(sampler->range, !has_choices && count_values(sampler->range) > 2);
}

static bool do_twins_fit(const struct sampler *sampler, const struct twins *twins, int64_t size) {
    for (int64_t i = 0; i < twins->length; i++)
        if (capped_sum(lowest_code(sampler), max64(twins->blocks[0][i], twins->blocks[1][i])) >
            sampler->range.most)
            return false;
    return twins->length <= size;
}

struct twins draw_twins(const struct sampler *sampler, int64_t size) {
    enum { TRIES = 6 };
    struct twins twins = new_twins(sampler->arena, LONGEST_TWIN);
    for (int tries = 0; tries < TRIES; tries++) {
        (random_chance(sampler->random, 30) ? take_listed : take_polynomial)(sampler->random,
                                                                             &twins);
        if (do_twins_fit(sampler, &twins, size))
            return twins;
    }
    return thue_morse_twins(sampler, min64(size, LONGEST_TWIN));
}

/* With any odd base, the word and its complement agree modulo 2^32 at a length of 128, and modulo
 * 2^64 at 1,024. */
struct twins thue_morse_twins(const struct sampler *sampler, int64_t size) {
    int64_t length = size >= 1024 ? 1024 : size >= 128 ? 128 : size >= 4 ? 4 : 1;
    struct twins twins = new_twins(sampler->arena, length);
    for (unsigned i = 0; i < length; i++)
        twins.blocks[__builtin_parity(i)][i] = 1;
    return twins;
}

void draw_twin_blocks(const struct sampler *sampler, const struct twins *twins,
                      struct codes codes) {
    int64_t lowest = lowest_code(sampler), whole = codes.count - codes.count % twins->length;
    for (int64_t i = 0, side = 0; i < codes.count; i++) {
        if (i % twins->length == 0)
            side = random_between(sampler->random, 0, 1);
        int64_t step = i < whole ? twins->blocks[side][i % twins->length] : 0;
        codes.items[i] = nearest_in(sampler->range, capped_sum(lowest, step));
    }
}

/* ---- Standard hash tables ---- */

/* libstdc++ hashes a number to itself, and a table has the least of these numbers of buckets that
 * holds its keys. So enough multiples of one bring the table to that size, all in one bucket. */
void crowd_unordered_map(struct range range, struct codes codes) {
    static const int64_t buckets[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                      5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
    size_t at = 0;
    while (at + 1 < COUNT_OF(buckets) &&
           min64(codes.count / 2, range.most / buckets[at + 1]) > buckets[at])
        at++;
    int64_t keys = clamp64(range.most / buckets[at], 1, buckets[at]);
    for (int64_t i = 0; i < codes.count; i++)
        codes.items[i] = nearest_in(range, (i % keys + 1) * buckets[at]);
}

/* CPython hashes a number to itself too, and from slot s it goes on to 5s + 1. A table that is over
 * a third full has just doubled. Those keys take the slots on the way from 1, and the rest are 1.
 */
void crowd_dict(struct range range, struct codes codes) {
    int64_t slots = 8;
    while (2 * slots < range.most && 2 * slots / 3 < codes.count / 2)
        slots *= 2;
    for (int64_t i = 0, slot = 1; i < codes.count; i++, slot = (5 * slot + 1) % slots)
        codes.items[i] = nearest_in(range, !i ? slots + 1 : i <= slots / 3 + 1 ? slot : 1);
}
