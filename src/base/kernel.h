/* Choosing a vector kernel at run time.
 *
 * Every file named kernel.c is compiled with 16-byte vectors and, on x86-64, once more for AVX2.
 * It defines KERNEL(name); callers use PICK_KERNEL(run, name). */
#pragma once

#include "base/run.h"

#ifdef GAUNTLET_AVX2_PASS
#define KERNEL(name) name##_avx2
#else
#define KERNEL(name) name##_portable
#endif

#define DECLARE_KERNEL(type, name) type name##_portable, name##_avx2

#ifdef GAUNTLET_HAS_AVX2
static inline bool uses_avx2(const struct run *run) {
    return !run->portable && __builtin_cpu_supports("avx2");
}
#define PICK_KERNEL(run, name) (uses_avx2(run) ? name##_avx2 : name##_portable)
#else
static inline bool uses_avx2(const struct run *run) {
    (void)run;
    return false;
}
#define PICK_KERNEL(run, name) ((void)(run), name##_portable)
#endif

enum { WIDEST_VECTOR = 32 };

static inline int vector_bytes(const struct run *run) {
    return uses_avx2(run) ? WIDEST_VECTOR : 16;
}
