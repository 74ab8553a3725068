#include "system/files.h"

#include "system/signals.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with(int error) {
    errno = error;
    return false;
}

static int read_all(int descriptor, size_t limit, struct text *content) {
    struct stat about;
    if (fstat(descriptor, &about) != 0)
        return errno;
    if (!S_ISREG(about.st_mode))
        return S_ISDIR(about.st_mode) ? EISDIR : EINVAL;
    char buffer[4096];
    ssize_t count;
    while ((count = read(descriptor, buffer, sizeof buffer)) > 0 && content->length <= limit)
        text_add_bytes(content, buffer, (size_t)count);
    if (count < 0)
        return errno;
    return content->failed ? ENOMEM : content->length > limit ? EFBIG : 0;
}

bool read_whole_file(const char *path, size_t limit, struct text *content) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* a FIFO must not hang us */
    if (descriptor < 0)
        return false;
    int error = read_all(descriptor, limit, content);
    close(descriptor);
    return !error || fail_with(error);
}

bool make_parent_folders(const char *path) {
    SCOPED_TEXT copy = {0};
    text_add(&copy, path);
    if (copy.failed)
        return fail_with(ENOMEM);
    for (char *slash = copy.bytes; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(copy.bytes, 0777) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static bool write_all(int descriptor, const struct text *content) {
    for (size_t done = 0; done < content->length;) {
        ssize_t count = write(descriptor, content->bytes + done, content->length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool move_into_place(const char *from, const char *to, enum existing existing) {
    if (existing == KEEP_EXISTING && link(from, to) == 0)
        return unlink(from) == 0;
    /* Some file systems have no links. */
    if (existing == KEEP_EXISTING && path_exists(to))
        return fail_with(EEXIST);
    return rename(from, to) == 0;
}

bool write_whole_file(const char *path, const struct text *content, enum existing existing) {
    /* Signals wait until the draft is gone, so that Ctrl-C cannot leave it behind. */
    SCOPED_SIGNAL_MASK before = block_signals();
    SCOPED_TEXT draft = {0};
    text_format(&draft, "%.*s.gauntlet-%ld.part", (int)(base_name(path) - path), path,
                (long)getpid());
    if (content->failed || draft.failed)
        return fail_with(ENOMEM);
    int descriptor = make_parent_folders(path)
                         ? open(draft.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                         : -1;
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, content);
    if (close(descriptor) == 0 && written && move_into_place(draft.bytes, path, existing))
        return true;
    int error = errno;
    unlink(draft.bytes);
    return fail_with(error);
}

bool write_string_to(const char *path, const char *content) {
    SCOPED_TEXT text = {0};
    text_add(&text, content);
    return write_whole_file(path, &text, REPLACE_EXISTING);
}

static int is_below(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* The longest path that the system takes is what bounds the recursion. */
void list_files(const char *folder, path_filter *is_wanted, int most, struct words *files) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_below, alphasort);
    for (int i = 0; i < count; i++) {
        SCOPED_TEXT path = {0};
        struct stat about;
        text_format(&path, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
        if (files->count >= most || lstat(text_string(&path), &about) != 0 ||
            (is_wanted && !is_wanted(path.bytes, S_ISDIR(about.st_mode))))
            continue;
        if (S_ISDIR(about.st_mode))
            list_files(path.bytes, is_wanted, most, files);
        else if (S_ISREG(about.st_mode))
            WORDS_ADD(files, path.bytes);
    }
    free(entries);
}

static int open_up(const char *path, const struct stat *about, int kind, struct FTW *where) {
    (void)about, (void)where;
    if (kind == FTW_D || kind == FTW_DNR)
        chmod(path, 0700);
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where) {
    (void)about, (void)kind, (void)where;
    remove(path);
    return 0;
}

void remove_tree(const char *path) {
    /* Whatever ran there may have left folders that cannot be entered. */
    for (int attempt = 0; attempt < 4 && path_exists(path); attempt++) {
        nftw(path, open_up, 16, FTW_PHYS | FTW_MOUNT);
        nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
}

bool make_unique_folder(struct text *stem) {
    text_add(stem, "XXXXXX");
    return stem->failed ? fail_with(ENOMEM) : mkdtemp(stem->bytes) != NULL;
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool path_exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : "";
}

unsigned usual_mode(unsigned most) {
    mode_t mask = umask(0);
    umask(mask);
    return most & ~(unsigned)mask;
}
