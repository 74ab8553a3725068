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

bool KERNEL(gauntlet_pack_bytes)(const char *text, const char *end, char separator, int64_t count,
                                 uint8_t *bytes) {
    const uint8_t *full = bytes + count;
    uint32_t last_was_digit = 0;
    for (int64_t left = end - text; left > 0; left -= VECTOR_BYTES) {
        /* Each byte is seen with the one after it, so the last vector needs a padded copy. */
        char last[VECTOR_BYTES + 1] = {0};
        const char *at = left > VECTOR_BYTES ? end - left : memcpy(last, end - left, (size_t)left);
        vec8 here = load(at), next = load(at + 1);
        uint32_t digit = byte_bits(digits_in(here)), before_digit = byte_bits(digits_in(next));
        uint32_t after_digit = digit << 1 | last_was_digit;
        uint32_t between_digits = after_digit & before_digit;
        uint32_t separates = byte_bits(here == (int8_t)separator) & between_digits;
        uint32_t in_text = UINT32_MAX >> (32 - min64(left, VECTOR_BYTES));
        if (((digit & ~between_digits) | separates) != in_text)
            return false;

        vec8 first = here & 0xf, two_digits = digits_in(next);
        vec8 values = blend(two_digits, 10 * (first & digits_in(here)) + (next & 0xf), first);
        for (uint32_t starts = digit & ~after_digit; starts; starts &= starts - 1) {
            if (bytes == full)
                return false;
            *bytes++ = (uint8_t)values[__builtin_ctz(starts)];
        }
        last_was_digit = digit >> (VECTOR_BYTES - 1);
    }
    return bytes == full;
}
