#include "archive/zip.h"

#include "system/files.h"

#include <strings.h>

bool spend(struct allowance *allowance, int64_t files, int64_t bytes, struct text *why_not) {
    allowance->files -= files;
    allowance->bytes -= bytes;
    if (allowance->files >= 0 && allowance->bytes >= 0)
        return true;
    text_format(why_not, "it holds more than the limit of %s", allowance->limits);
    return false;
}

bool is_zip(const char *path) {
    return strcasecmp(extension_of(path), ".zip") == 0;
}
