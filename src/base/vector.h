/* Vectors for kernel.c files: the compiler's own types, and the few intrinsics that they lack. */
#pragma once

#include "base/kernel.h"

#include <string.h>

#if defined(GAUNTLET_AVX2_PASS)
#include <immintrin.h>
#define VECTOR_BYTES 32
#elif defined(__SSE2__) && !defined(GAUNTLET_NO_INTRINSICS)
#include <emmintrin.h>
#define VECTOR_BYTES 16
#define VECTOR_SSE2
#else
#define VECTOR_BYTES 16
#endif

typedef int8_t vec8 __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t vec16 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vec32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vec64 __attribute__((vector_size(VECTOR_BYTES)));

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Neither needs an aligned address. */
ALWAYS_INLINE vec8 load(const void *from) {
    vec8 v;
    memcpy(&v, from, sizeof v);
    return v;
}

ALWAYS_INLINE void store(void *to, vec8 v) {
    memcpy(to, &v, sizeof v);
}

/* `mask` comes from a comparison: each of its lanes is all ones or all zeros. */
ALWAYS_INLINE vec8 blend(vec8 mask, vec8 where_set, vec8 elsewhere) {
    return (mask & where_set) | (~mask & elsewhere);
}

/* One bit for each byte of a comparison's result. */
ALWAYS_INLINE uint32_t byte_bits(vec8 mask) {
#if defined(GAUNTLET_AVX2_PASS)
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#elif defined(VECTOR_SSE2)
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#else
    /* Give each byte its own bit; a multiplication then adds up eight bytes at a time. */
    const vec8 weights = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    vec64 halves = (vec64)(mask & weights);
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    return (uint32_t)(halves[0] * each_byte >> 56 | halves[1] * each_byte >> 56 << 8);
#endif
}

/* ---- Signed lanes of `width` bytes, 2 or 4. A constant width costs nothing. ---- */

ALWAYS_INLINE vec8 lanes_of(int32_t value, int width) {
    return width == 2 ? (vec8)((vec16){0} + (int16_t)value) : (vec8)((vec32){0} + value);
}

ALWAYS_INLINE int32_t lane_at(vec8 v, int lane, int width) {
    return width == 2 ? ((vec16)v)[lane] : ((vec32)v)[lane];
}

ALWAYS_INLINE vec8 lanes_minus(vec8 a, vec8 b, int width) {
    return width == 2 ? (vec8)((vec16)a - (vec16)b) : (vec8)((vec32)a - (vec32)b);
}

ALWAYS_INLINE vec8 lanes_max(vec8 a, vec8 b, int width) {
#if defined(GAUNTLET_AVX2_PASS)
    return (vec8)(width == 2 ? _mm256_max_epi16((__m256i)a, (__m256i)b)
                             : _mm256_max_epi32((__m256i)a, (__m256i)b));
#else
#ifdef VECTOR_SSE2
    if (width == 2)
        return (vec8)_mm_max_epi16((__m128i)a, (__m128i)b);
#endif
    return blend(width == 2 ? (vec8)((vec16)a > (vec16)b) : (vec8)((vec32)a > (vec32)b), a, b);
#endif
}

/* A vector with `value` in lane 0 and zeros elsewhere. */
ALWAYS_INLINE vec8 first_lane(int32_t value, int width) {
    return width == 2 ? (vec8)(vec16){(int16_t)value} : (vec8)(vec32){value};
}

/* Moves each lane to the next one; lane 0 becomes zero. */
ALWAYS_INLINE vec8 lanes_up(vec8 v, int width) {
#if defined(GAUNTLET_AVX2_PASS)
    __m256i below = _mm256_permute2x128_si256((__m256i)v, (__m256i)v, 0x08);
    return (vec8)(width == 2 ? _mm256_alignr_epi8((__m256i)v, below, 14)
                             : _mm256_alignr_epi8((__m256i)v, below, 12));
#elif defined(VECTOR_SSE2)
    return (vec8)(width == 2 ? _mm_slli_si128((__m128i)v, 2) : _mm_slli_si128((__m128i)v, 4));
#else
    vec16 h = (vec16)v;
    vec32 w = (vec32)v;
    return width == 2 ? (vec8)(vec16){0, h[0], h[1], h[2], h[3], h[4], h[5], h[6]}
                      : (vec8)(vec32){0, w[0], w[1], w[2]};
#endif
}

/* ---- Scans along lanes of 32 bits. Each round doubles the runs of lanes that are done. ---- */

enum { LANES_32 = VECTOR_BYTES / sizeof(int32_t) };

ALWAYS_INLINE vec32 max_32(vec32 a, vec32 b) {
    return (vec32)lanes_max((vec8)a, (vec8)b, 4);
}

/* Within each 16 bytes, takes the lanes with those numbers. That is far quicker than a shuffle
 * across a whole AVX2 vector. */
#if defined(GAUNTLET_AVX2_PASS)
#define SHUFFLE_FOURS(v, a, b, c, d) \
    ((vec32)_mm256_shuffle_epi32((__m256i)(v), _MM_SHUFFLE(d, c, b, a)))
#else
#define SHUFFLE_FOURS(v, a, b, c, d) ((vec32){(v)[a], (v)[b], (v)[c], (v)[d]})
#endif

/* Lane i becomes the sum of lanes 0 to i. */
ALWAYS_INLINE vec32 running_sum(vec32 v) {
    v += (vec32)((vec64)v << 32);
#if defined(GAUNTLET_AVX2_PASS)
    v += (vec32)_mm256_slli_si256((__m256i)SHUFFLE_FOURS(v, 1, 1, 1, 1), 8);
    __m256i lasts = (__m256i)SHUFFLE_FOURS(v, 3, 3, 3, 3);
    return v + (vec32)_mm256_permute2x128_si256(lasts, lasts, 0x08);
#else
    return v + (SHUFFLE_FOURS(v, 1, 1, 1, 1) & (vec32){0, 0, -1, -1});
#endif
}

/* Lane i becomes the greatest of lanes 0 to i. */
ALWAYS_INLINE vec32 running_max(vec32 v) {
    v = max_32(v, SHUFFLE_FOURS(v, 0, 0, 2, 2));
    v = max_32(v, SHUFFLE_FOURS(v, 0, 1, 1, 1));
#if defined(GAUNTLET_AVX2_PASS)
    __m128i last = _mm256_castsi256_si128((__m256i)SHUFFLE_FOURS(v, 3, 3, 3, 3));
    v = max_32(v, (vec32)_mm256_inserti128_si256((__m256i)v, last, 1));
#endif
    return v;
}

/* Every lane becomes the last. */
ALWAYS_INLINE vec32 last_everywhere(vec32 v) {
    v = SHUFFLE_FOURS(v, 3, 3, 3, 3);
#if defined(GAUNTLET_AVX2_PASS)
    v = (vec32)_mm256_permute2x128_si256((__m256i)v, (__m256i)v, 0x11);
#endif
    return v;
}

/* One bit for each lane of a comparison's result, with lane 0 in the highest. */
ALWAYS_INLINE uint32_t lane_bits(vec32 mask) {
#if defined(GAUNTLET_AVX2_PASS)
    uint8_t bits = (uint8_t)_mm256_movemask_ps((__m256)SHUFFLE_FOURS(mask, 3, 2, 1, 0));
    return (uint8_t)(bits << 4 | bits >> 4);
#elif defined(VECTOR_SSE2)
    return (uint32_t)_mm_movemask_ps((__m128)SHUFFLE_FOURS(mask, 3, 2, 1, 0));
#else
    return (uint32_t)((mask[0] & 8) | (mask[1] & 4) | (mask[2] & 2) | (mask[3] & 1));
#endif
}
