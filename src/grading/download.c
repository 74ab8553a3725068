#include "grading/download.h"

#include "archive/zip.h"
#include "grading/renamed.h"
#include "languages/locate.h"
#include "system/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static const struct allowance for_a_class = {100000, INT64_C(4) << 30, "100,000 files and 4 GiB"};
static const struct allowance for_a_student = {10000, 256 << 20, "10,000 files and 256 MiB"};
enum { DEEPEST_ZIP = 3, MOST_STUDENTS = 5000 };

static bool fail_on(struct text *why_not, const char *name) {
    text_format(why_not, "%s%s%s", name, *name ? ": " : "", strerror(errno));
    return false;
}

/* ---- The class ---- */

/* A zip that was made from the class's folder has that folder as its one entry. */
static bool is_wrapper(const struct roster *roster) {
    return roster->count == 1 && !roster->items->site && roster->items->work.count == 1 &&
           is_folder(roster->items->work.items->path);
}

bool open_download(struct arena *arena, const char *path, const char *scratch,
                   struct roster *roster, struct text *why_not) {
    struct allowance allowance = for_a_class;
    if (!path_exists(path))
        return fail_on(why_not, "");
    bool is_packed = !is_folder(path);
    if (is_packed && !is_archive(path)) {
        text_add(why_not, "a class is a folder or a .zip; for one solution, use 'gauntlet test'");
        return false;
    }
    if (is_packed && mkdir(scratch, 0700) != 0)
        return fail_on(why_not, scratch);
    if (is_packed && !unpack_zip(path, scratch, is_persons_own, &allowance, why_not))
        return false;
    bool read = read_roster(arena, is_packed ? scratch : path, roster);
    if (read && is_packed && is_wrapper(roster)) {
        const char *inner = roster->items->work.items->path;
        *roster = (struct roster){0};
        read = read_roster(arena, inner, roster);
    }
    if (!read)
        return fail_on(why_not, "");
    if (!roster->count)
        text_add(why_not, "it holds no submission");
    else if (roster->count > MOST_STUDENTS)
        text_format(why_not, "it has more than the limit of %d students", MOST_STUDENTS);
    return !why_not->length;
}

/* ---- One student ---- */

struct gathering {
    const char *folder;
    struct allowance allowance;
    struct text *why_not;
};

/* Of two files with one name, the second goes into a folder of its own. */
static bool copy_file(struct gathering *gathering, const char *path, const char *given) {
    SCOPED_TEXT converted = {0};
    add_storable_path(&converted, given);
    const char *name = text_string(&converted);
    SCOPED_TEXT copy = {0};
    SCOPED_TEXT content = {0};
    text_format(&copy, "%s/%s", gathering->folder, name);
    for (int number = 2; path_exists(text_string(&copy)); number++) {
        text_truncate(&copy, 0);
        text_format(&copy, "%s/%d/%s", gathering->folder, number, name);
    }
    if (!read_whole_file(path, (size_t)gathering->allowance.bytes, &content) && errno != EFBIG)
        return fail_on(gathering->why_not, name);
    return spend(&gathering->allowance, 1, (int64_t)content.length, gathering->why_not) &&
           (write_whole_file(text_string(&copy), &content, KEEP_EXISTING) ||
            fail_on(gathering->why_not, name));
}

static bool copy_entry(struct gathering *gathering, struct handed_in entry) {
    if (!is_folder(entry.path))
        return copy_file(gathering, entry.path, entry.name);
    SCOPED_WORDS files = {0};
    list_files(entry.path, is_persons_own, (int)gathering->allowance.files + 1, &files);
    bool copied = true;
    for (int i = 0; copied && i < files.count; i++) {
        SCOPED_TEXT name = {0};
        text_format(&name, "%s%s", entry.name, files.items[i] + strlen(entry.path) + !*entry.name);
        copied = copy_file(gathering, files.items[i], text_string(&name));
    }
    return copied;
}

static bool may_be_zip(const char *path, bool is_a_folder) {
    return is_persons_own(path, is_a_folder) && (is_a_folder || is_archive(path));
}

/* A zip that fails is left out whole, and only the first failure is told. */
static void open_in_place(struct gathering *gathering, const char *zip) {
    SCOPED_TEXT aside = {0};
    SCOPED_TEXT cause = {0};
    text_format(&aside, "%s/.packed", gathering->folder);
    if (rename(zip, text_string(&aside)) != 0)
        fail_on(&cause, "");
    else if (unpack_zip(text_string(&aside), zip, is_persons_own, &gathering->allowance, &cause))
        return;
    remove_tree(zip);
    if (!gathering->why_not->length)
        text_format(gathering->why_not, "%s: %s", zip + strlen(gathering->folder) + 1,
                    text_string(&cause));
}

static void open_zips(struct gathering *gathering) {
    for (int depth = 0;; depth++) {
        SCOPED_WORDS zips = {0};
        list_files(gathering->folder, may_be_zip, INT32_MAX, &zips);
        if (zips.count && depth == DEEPEST_ZIP && !gathering->why_not->length)
            text_format(gathering->why_not, "its zips are nested deeper than the limit of %d",
                        DEEPEST_ZIP);
        if (!zips.count || depth == DEEPEST_ZIP)
            return;
        for (int i = 0; i < zips.count; i++)
            open_in_place(gathering, zips.items[i]);
    }
}

bool gather_work(const struct student *student, const char *folder, struct text *why_not) {
    struct gathering gathering = {folder, for_a_student, why_not};
    if (mkdir(folder, 0700) != 0)
        return fail_on(why_not, folder);
    for (int i = 0; i < student->work.count; i++)
        if (!copy_entry(&gathering, student->work.items[i]))
            return false;
    open_zips(&gathering);
    restore_names(folder);
    return true;
}
