#include "archive/zip.h"

#include "base/random.h"
#include "present/escape.h"
#include "system/files.h"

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

/* A course site's label stays whole at the start, and the extension at the end. A hash stands for
 * the middle, so that two names stay two. */
static void add_storable_name(struct text *out, const char *name, size_t length) {
    enum { LONGEST = 200, HEAD = 120, TAIL = 60 };
    SCOPED_TEXT plain = {0};
    bool is_text = is_utf8(name, length);
    for (size_t i = 0; i < length; i++)
        text_format(&plain, name[i] != '/' && (is_text || !(name[i] & 0x80)) ? "%c" : "%%%02X",
                    (uint8_t)name[i]);
    if (plain.length <= LONGEST) {
        text_append(out, &plain);
        return;
    }
    text_format(out, "%.*s-%08" PRIx32 "-%s", (int)whole_characters(plain.bytes, HEAD), plain.bytes,
                (uint32_t)random_stream(0, plain.bytes, 0).state,
                plain.bytes + whole_characters(plain.bytes, plain.length - TAIL));
}

void add_storable_path(struct text *out, const char *path) {
    enum { LONGEST = 1000 }; /* beyond which the rest becomes one name */
    for (size_t start = out->length; *path;) {
        size_t length = out->length - start < LONGEST ? strcspn(path, "/") : strlen(path);
        add_storable_name(out, path, length);
        text_add(out, path[length] ? "/" : "");
        path += length + (path[length] != '\0');
    }
}
