#include "archive/zip.h"

#include "present/escape.h"
#include "system/files.h"

#include <iconv.h>
#include <limits.h>
#include <string.h>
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

bool is_archive(const char *path) {
    static const char *const endings[] = {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz"};
    for (size_t i = 0, length = strlen(path); i < COUNT_OF(endings); i++)
        if (length > strlen(endings[i]) &&
            strcasecmp(path + length - strlen(endings[i]), endings[i]) == 0)
            return true;
    return false;
}

void add_name_in_utf8(struct text *path, const char *name) {
    char converted[PATH_MAX], *in = (char *)name, *out = converted;
    size_t left = strlen(name), room = sizeof converted;
    if (!is_utf8(name, left)) {
        iconv_t converter = iconv_open("UTF-8", "CP437");
        if ((intptr_t)converter != -1) {
            iconv(converter, &in, &left, &out, &room);
            iconv_close(converter);
        }
    }
    text_format(path, "%.*s%s", (int)(out - converted), converted, in);
}
