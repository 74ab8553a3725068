/* Debian builds clang's 128-bit arithmetic with a stack protector, and its wasi-libc lacks the two
 * symbols that this needs. They are weak, so that a libc that has them wins. */
#include <stdint.h>

#ifdef __wasm__
__attribute__((weak)) uintptr_t __stack_chk_guard = 0x5afe57ac;

void __stack_chk_fail(void);
__attribute__((weak)) void __stack_chk_fail(void) {
    __builtin_trap();
}
#endif
