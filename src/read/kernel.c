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

ALWAYS_INLINE uint64_t pack_word(const char *text, char zero, char one, vec8 *valid) {
    uint64_t word = 0;
    for (int i = 0; i < 64; i += VECTOR_BYTES) {
        vec8 bytes = load(text + i), ones = bytes == (int8_t)one;
        *valid &= ones | (bytes == (int8_t)zero);
        word |= (uint64_t)byte_bits(ones) << i;
    }
    return word;
}

bool KERNEL(gauntlet_pack_bits)(const char *text, int64_t count, char zero, char one,
                                uint64_t *bits) {
    vec8 valid = ~(vec8){0};
    for (; count >= 64; count -= 64, text += 64)
        *bits++ = pack_word(text, zero, one, &valid);
    if (count) {
        char last[64];
        memset(last, zero, sizeof last);
        memcpy(last, text, (size_t)count);
        *bits = pack_word(last, zero, one, &valid);
    }
    return !byte_bits(~valid);
}

ALWAYS_INLINE vec8 digits_in(vec8 bytes) {
    return (bytes >= '0') & (bytes <= '9');
}

int64_t KERNEL(gauntlet_pack_bytes)(char *text, char separator) {
    char *out = text;
    vec8 valid = ~(vec8){0};
    for (const char *at = text + 1; *at; at += VECTOR_BYTES) {
        vec8 here = load(at), next = load(at + 1), digit = digits_in(here);
        vec8 after_digit = digits_in(load(at - 1)), between_digits = after_digit & digits_in(next);
        valid &= blend(between_digits, here == (int8_t)separator, digit | (here == 0));
        vec8 starts = digit & ~after_digit, first = here & starts & 0xf;
        vec8 values = first + ((9 * first + (next & 0xf)) & starts & digits_in(next));

        /* Two bytes start one number at most. Each four bytes are closed up and stored as two
         * numbers, of which `found` are kept: a loop over the starts would end at random. */
        vec32 found = (vec32)(starts & 1), pairs = (vec32)values;
        found |= found >> 8;
        pairs = (pairs | pairs >> 8) & 0xff00ff;
        pairs |= pairs >> 8 | (pairs >> 16 & ((found & 1) == 0));
        found = (found + (found >> 16)) & 3;
#pragma GCC unroll 8
        for (int i = 0; i < LANES_32; out += found[i++])
            memcpy(out, (char *)&pairs + 4 * i, 2);
    }
    return byte_bits(~valid) ? 0 : out - text;
}
