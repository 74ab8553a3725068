#include "base/vector.h"
#include "read/kernels.h"

const char *KERNEL(gauntlet_find_special)(const char *text, const char *end) {
    /* Bytes outside ASCII are negative. */
    for (; end - text >= VECTOR_BYTES; text += VECTOR_BYTES) {
        vec8 bytes = load(text);
        uint32_t special = byte_bits((bytes <= '\r') & (bytes != '\t'));
        if (special)
            return text + __builtin_ctz(special);
    }
    while (text < end && ((int8_t)*text > '\r' || *text == '\t'))
        text++;
    return text;
}

/* Sets a bit of `known` for each character that is one of the two. */
ALWAYS_INLINE uint64_t pack_word(const char *text, char zero, char one, uint64_t *known) {
    uint64_t word = 0;
    *known = 0;
    for (int i = 0; i < 64; i += VECTOR_BYTES) {
        vec8 bytes = load(text + i), ones = bytes == (int8_t)one;
        *known |= (uint64_t)byte_bits(ones | (bytes == (int8_t)zero)) << i;
        word |= (uint64_t)byte_bits(ones) << i;
    }
    return word;
}

bool KERNEL(gauntlet_pack_bits)(const char *text, int64_t count, char zero, char one,
                                uint64_t *bits) {
    uint64_t known, unknown = 0;
    for (; count > 64; count -= 64, text += 64) {
        *bits++ = pack_word(text, zero, one, &known);
        unknown |= ~known;
    }
    uint64_t inside = UINT64_MAX >> (64 - count);
    *bits = pack_word(text, zero, one, &known) & inside;
    return !(unknown | (~known & inside));
}

ALWAYS_INLINE vec8 digits_in(vec8 bytes) {
    typedef uint8_t unsigned8 __attribute__((vector_size(VECTOR_BYTES)));
    return (unsigned8)bytes - '0' <= 9;
}

bool KERNEL(gauntlet_pack_bytes)(struct span text, char separator, int64_t count, uint8_t *out) {
    static const int8_t index[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                   16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    const uint8_t *full = out + count;
    vec8 wrong = {0};
    for (const char *at = text.at; at < text.end && out <= full; at += VECTOR_BYTES) {
        vec8 inside = load(index) < (int8_t)min64(text.end - at, VECTOR_BYTES);
        vec8 here = load(at), next = load(at + 1), digit = digits_in(here) & inside;
        vec8 after_digit = digits_in(load(at - 1)), between_digits = after_digit & digits_in(next);
        wrong |= inside & ~blend(between_digits, here == (int8_t)separator, digit);
        vec8 starts = digit & ~after_digit;

        /* No byte carries in these sums, and each number ends up in the byte where it starts. */
        vec64 first = (vec64)(here & 0xf), second = (vec64)(next & 0xf);
        vec64 values = (first + ((9 * first + second) & (vec64)digits_in(next))) & (vec64)starts;

        /* Two bytes start one number at most. Each eight bytes are closed up and stored as four
         * numbers, of which `found` are kept: a loop over the starts would end at random. */
        vec32 pairs = (vec32)((values | values >> 8) & UINT64_C(0x00ff00ff00ff00ff));
        vec32 none = (vec32)((vec16)starts == 0);
        vec32 bits = 16 - (none & 8) - (none >> 16 & 8);
        pairs = (vec32)blend((vec8)none, (vec8)(pairs >> 16), (vec8)(pairs | pairs >> 8)) & 0xffff;
        vec64 low = (vec64)bits & 0xff, found = (low + ((vec64)bits >> 32)) >> 3;
        vec64 fours = ((vec64)pairs & 0xffff) | (vec64)pairs >> 32 << low;
#pragma GCC unroll 4
        for (int i = 0; i < VECTOR_BYTES / 8; out += found[i++])
            memcpy(out, (char *)&fours + 8 * i, 4);
    }
    memset(out, 0, sizeof(uint64_t));
    return out == full && !byte_bits(wrong);
}
