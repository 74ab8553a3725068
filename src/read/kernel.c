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
