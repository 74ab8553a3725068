/* 64-bit hashes, which tell whether something is as it was. They are stored, so they must not
 * change unless the version of the record does. */
#pragma once

#include "base/common.h"

/* Each of these continues a digest, which starts as 0. */
uint64_t digest_number(uint64_t digest, uint64_t number);
uint64_t digest_string(uint64_t digest, const char *string); /* which may be NULL */

/* A file's content, or the names and contents of what a person put in a folder. */
uint64_t digest_path(uint64_t digest, const char *path);
