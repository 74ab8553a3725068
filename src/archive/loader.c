#include "archive/loader.h"

#include <dlfcn.h>
#include <pthread.h>

struct libarchive libarchive;
static bool is_loaded;

static void load(void) {
    void *library = dlopen(LIBARCHIVE_NAME, RTLD_NOW);
    if (!library)
        return;
    is_loaded = true;
#define LOAD(name) is_loaded &= (libarchive.name = dlsym(library, "archive_" #name)) != NULL;
    LIBARCHIVE_FUNCTIONS(LOAD)
#undef LOAD
}

bool load_libarchive(struct text *why_not) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!is_loaded)
        text_add(why_not, "cannot load " LIBARCHIVE_NAME "; install libarchive, or use a folder");
    return is_loaded;
}
