#include "grading/digest.h"

#include "base/random.h"
#include "languages/locate.h"
#include "system/files.h"

uint64_t digest_number(uint64_t digest, uint64_t number) {
    return random_bits(&(struct random){random_bits(&(struct random){digest}) ^ number});
}

uint64_t digest_string(uint64_t digest, const char *string) {
    for (const char *at = string; at && *at; at++)
        digest = digest_number(digest, (uint8_t)*at);
    return digest_number(digest, string ? 0 : UINT64_MAX);
}

static uint64_t digest_file(uint64_t digest, const char *path) {
    SCOPED_TEXT content = {0};
    read_whole_file(path, SIZE_MAX, &content);
    for (size_t i = 0; i < content.length; i++)
        digest = digest_number(digest, (uint8_t)content.bytes[i]);
    return digest_number(digest, content.length);
}

uint64_t digest_path(uint64_t digest, const char *path) {
    if (!is_folder(path))
        return digest_file(digest, path);
    SCOPED_WORDS files = {0};
    list_files(path, is_persons_own, INT32_MAX, &files);
    for (int i = 0; i < files.count; i++)
        digest = digest_file(digest_string(digest, files.items[i] + strlen(path)), files.items[i]);
    return digest;
}
