/* The page hands over only UTF-8, so the decoder never calls iconv here. These definitions keep
 * libc's out of both modules, since its tables would double the engine's download. */
#include <iconv.h>
#include <stdlib.h>

#ifdef __wasm__
iconv_t iconv_open(const char *to, const char *from) {
    (void)to, (void)from;
    abort();
}

size_t iconv(iconv_t converter, char **in, size_t *left, char **out, size_t *room) {
    (void)converter, (void)in, (void)left, (void)out, (void)room;
    abort();
}

int iconv_close(iconv_t converter) {
    (void)converter;
    abort();
}
#endif
