/* libarchive is loaded when an archive is first met. It brings a dozen other libraries, and linking
 * to it would add 4 MiB and three times the starting time to every command. */
#pragma once

#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>

// clang-format off
#define LIBARCHIVE_FUNCTIONS(X) \
    X(entry_filetype) X(entry_free) X(entry_new) \
    X(entry_pathname) X(entry_set_mode) X(entry_set_pathname) \
    X(entry_set_size) X(error_string) X(read_data) \
    X(read_free) X(read_new) X(read_next_header) \
    X(read_open_filename) X(read_set_options) \
    X(read_support_filter_gzip) X(read_support_format_7zip) \
    X(read_support_format_rar) X(read_support_format_rar5) X(read_support_format_tar) \
    X(read_support_format_zip) X(write_close) X(write_data) \
    X(write_free) X(write_header) X(write_new) \
    X(write_open) X(write_set_bytes_in_last_block) X(write_set_format_zip)
// clang-format on

/* Each member is the function of that name with archive_ before it. */
extern struct libarchive {
#define DECLARE(name) __typeof__(archive_##name) *(name);
    LIBARCHIVE_FUNCTIONS(DECLARE)
#undef DECLARE
} libarchive;

/* Fills it in. Several threads may do this at once. */
bool load_libarchive(struct text *why_not);
