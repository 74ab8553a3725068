#include "archive/zip.h"

#include "archive/loader.h"
#include "system/files.h"
#include "value/cursor.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool explain(struct text *why_not, struct archive *archive) {
    const char *cause = libarchive.error_string(archive);
    text_add(why_not, cause ? cause : "the zip file is damaged");
    return false;
}

/* ---- Unpacking ---- */

static bool leaves_folder(const char *name) {
    for (const char *part = name; part; part = strchr(part, '/'), part += part != NULL)
        if (strncmp(part, "..", 2) == 0 && (part[2] == '/' || !part[2]))
            return true;
    return name[0] == '/';
}

/* Asks about each folder on the way to the name, which starts at `start`, and then the file. */
static bool is_all_wanted(const char *path, size_t start, path_filter *is_wanted) {
    for (const char *part = path + start; *part;) {
        const char *end = part + strcspn(part, "/");
        SCOPED_TEXT so_far = {0};
        text_add_bytes(&so_far, path, (size_t)(end - path));
        if (!starts_with(part, "./") && !is_wanted(text_string(&so_far), *end == '/'))
            return false;
        part = end + strspn(end, "/");
    }
    return true;
}

/* The sizes that a zip states may be false, so only what comes out of it is counted. */
static bool copy_entry(struct archive *zip, FILE *file, struct allowance *allowance,
                       struct text *why_not) {
    char buffer[1 << 14];
    la_ssize_t count;
    while ((count = libarchive.read_data(zip, buffer, sizeof buffer)) > 0) {
        if (!spend(allowance, 0, count, why_not))
            return false;
        fwrite(buffer, 1, (size_t)count, file);
    }
    return count == 0 || explain(why_not, zip);
}

static bool unpack_entry(struct archive *zip, struct archive_entry *entry, const char *folder,
                         path_filter *is_wanted, struct allowance *allowance,
                         struct text *why_not) {
    const char *stored = libarchive.entry_pathname(entry);
    SCOPED_TEXT slashed = {0};
    for (const char *at = stored; at && *at; at++)
        text_add_char(&slashed, (char)(*at == '\\' ? '/' : *at)); /* as some Windows tools write */
    const char *name = text_string(&slashed);
    if (!*name || leaves_folder(name)) {
        text_format(why_not, "the path '%s' leads out of its folder", name);
        return false;
    }
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/", folder);
    add_storable_path(&path, name);
    if (!is_all_wanted(text_string(&path), strlen(folder) + 1, is_wanted))
        return true;
    if (!spend(allowance, 1, 0, why_not))
        return false;
    bool is_file = libarchive.entry_filetype(entry) == AE_IFREG && *base_name(name);
    bool has_place = make_parent_folders(text_string(&path));
    if (has_place && !is_file)
        return true;
    FILE *file = has_place ? fopen(text_string(&path), "wxe") : NULL;
    bool copied = file && copy_entry(zip, file, allowance, why_not);
    bool written = file && !ferror(file);
    if (!file || fclose(file) != 0 || !written) {
        text_format(why_not, "cannot unpack '%s': %s", name, strerror(errno));
        return false;
    }
    return copied;
}

static bool unpack_entries(struct archive *zip, const char *folder, path_filter *is_wanted,
                           struct allowance *allowance, struct text *why_not) {
    struct archive_entry *entry;
    int status;
    while ((status = libarchive.read_next_header(zip, &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN)
        if (!unpack_entry(zip, entry, folder, is_wanted, allowance, why_not))
            return false;
    return status == ARCHIVE_EOF || explain(why_not, zip);
}

bool unpack_zip(const char *path, const char *folder, path_filter *is_wanted,
                struct allowance *allowance, struct text *why_not) {
    if (!load_libarchive(why_not))
        return false;
    /* libarchive gives names in the locale's encoding, and that of "C" has no accents. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t before = uselocale(utf8);
    struct archive *zip = libarchive.read_new();
    libarchive.read_support_format_zip(zip);
    libarchive.read_support_format_7zip(zip);
    libarchive.read_support_format_rar(zip);
    libarchive.read_support_format_rar5(zip);
    libarchive.read_support_format_tar(zip);
    libarchive.read_support_filter_gzip(zip);
    /* That is what the format prescribes for a name that is not marked as UTF-8. */
    libarchive.read_set_options(zip, "zip:hdrcharset=CP437");
    bool unpacked = libarchive.read_open_filename(zip, path, 1 << 16) == ARCHIVE_OK
                        ? unpack_entries(zip, folder, is_wanted, allowance, why_not)
                        : explain(why_not, zip);
    libarchive.read_free(zip);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return unpacked;
}

/* ---- Packing ---- */

static la_ssize_t add_to_text(struct archive *zip, void *text, const void *bytes, size_t count) {
    (void)zip;
    text_add_bytes(text, bytes, count);
    return (la_ssize_t)count;
}

static bool pack_file(struct archive *zip, const char *path, const char *name,
                      struct text *why_not) {
    SCOPED_TEXT content = {0};
    if (!read_whole_file(path, SIZE_MAX, &content)) {
        text_format(why_not, "cannot read '%s': %s", name, strerror(errno));
        return false;
    }
    struct archive_entry *entry = libarchive.entry_new();
    libarchive.entry_set_pathname(entry, name);
    libarchive.entry_set_mode(entry, AE_IFREG | (access(path, X_OK) == 0 ? 0755 : 0644));
    libarchive.entry_set_size(entry, (la_int64_t)content.length);
    bool packed = libarchive.write_header(zip, entry) == ARCHIVE_OK &&
                  libarchive.write_data(zip, text_string(&content), content.length) >= 0;
    libarchive.entry_free(entry);
    return packed || explain(why_not, zip);
}

bool pack_zip(const char *folder, struct text *bytes, struct text *why_not) {
    if (!load_libarchive(why_not))
        return false;
    SCOPED_WORDS files = {0};
    list_files(folder, NULL, INT32_MAX, &files);
    struct archive *zip = libarchive.write_new();
    libarchive.write_set_format_zip(zip);
    libarchive.write_set_bytes_in_last_block(zip, 1);
    bool packed = libarchive.write_open(zip, bytes, NULL, add_to_text, NULL) == ARCHIVE_OK ||
                  explain(why_not, zip);
    for (int i = 0; packed && i < files.count; i++)
        packed = pack_file(zip, files.items[i], files.items[i] + strlen(folder) + 1, why_not);
    packed = packed && (libarchive.write_close(zip) == ARCHIVE_OK || explain(why_not, zip));
    libarchive.write_free(zip);
    return packed;
}
