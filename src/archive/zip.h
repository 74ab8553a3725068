/* Zip files, through libarchive. In a build without it, packing and unpacking fail and say so. */
#pragma once

#include "system/files.h"

/* What may still be written. Unpacking spends it, and fails when it runs out. */
struct allowance {
    int64_t files, bytes;
    const char *limits; /* what it was at first, for the message */
};

bool spend(struct allowance *allowance, int64_t files, int64_t bytes, struct text *why_not);

bool is_zip(const char *path);

/* Whether unpack_zip is for it: a zip, or a tar, 7z or RAR file, which students hand in as well. */
bool is_archive(const char *path);

/* Adds a relative path in a form that file systems and compilers take: a long name loses its
 * middle, and one that is not in UTF-8 is percent-encoded. */
void add_storable_path(struct text *out, const char *path);

/* Writes the zip's wanted files below `folder`, and leaves out links and devices. It fails at a
 * path that would leave the folder. */
bool unpack_zip(const char *zip, const char *folder, path_filter *is_wanted,
                struct allowance *allowance, struct text *why_not);

/* Adds a zip that has the folder's files at its root. The same files give the same bytes. */
bool pack_zip(const char *folder, struct text *zip, struct text *why_not);
