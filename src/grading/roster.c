#include "grading/roster.h"

#include "languages/locate.h"
#include "system/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <strings.h>

/* The parts of an entry's name. */
struct label {
    const char *name_end; /* the student's name is all that comes before */
    const char *id;       /* its digits, or NULL */
    const char *own_name; /* what the student called the file */
};

static size_t digits_at(const char *at) {
    return strspn(at, "0123456789");
}

/* Moves past a number and the underscore after it. */
static bool take_number(const char **at) {
    size_t digits = digits_at(*at);
    if (!digits || (*at)[digits] != '_')
        return false;
    *at += digits + 1;
    return true;
}

/* Moodle: Full Name_ID_assignsubmission_KIND, and perhaps an underscore and a file's name. */
static const char *after_moodle_id(const char *at) {
    static const char mark[] = "assignsubmission_";
    if (!starts_with(at, mark))
        return NULL;
    at += strlen(mark) + strcspn(at + strlen(mark), "_");
    return at + (*at == '_');
}

/* Canvas: lastfirst[_LATE]_ID_FILEID_name. What was typed into the site has no file id. */
static const char *after_canvas_id(const char *at) {
    return take_number(&at) || strcmp(at, "text.html") == 0 || strcmp(at, "link.html") == 0 ? at
                                                                                            : NULL;
}

static struct label read_label(const char *entry, bool is_a_folder) {
    static const char late[] = "_LATE";
    for (const char *end = entry; *end && (end = strchr(end + 1, '_'));) {
        const char *at = end + 1, *own_name;
        if (!take_number(&at) ||
            !((own_name = after_moodle_id(at)) || (own_name = after_canvas_id(at))))
            continue;
        bool is_late = (size_t)(end - entry) > strlen(late) &&
                       strncasecmp(end - strlen(late), late, strlen(late)) == 0;
        return (struct label){end - (is_late ? strlen(late) : 0), end + 1,
                              *own_name || is_a_folder ? own_name : entry};
    }
    const char *end = is_a_folder || !*extension_of(entry) ? strchr(entry, '\0') : stem_end(entry);
    return (struct label){end, NULL, is_a_folder ? "" : entry};
}

static struct student *find_student(struct roster *roster, const struct student *wanted) {
    for (int i = roster->count - 1; i >= 0; i--) {
        struct student *student = &roster->items[i];
        if (strcmp(student->name, wanted->name) == 0 &&
            strcmp(student->id ? student->id : "", wanted->id ? wanted->id : "") == 0)
            return student;
    }
    return NULL;
}

void enrol(struct arena *arena, struct roster *roster, const char *path, bool is_a_folder) {
    const char *entry = base_name(path);
    struct label label = read_label(entry, is_a_folder);
    struct student named = {arena_bytes(arena, entry, (size_t)(label.name_end - entry)),
                            label.id ? arena_bytes(arena, label.id, digits_at(label.id)) : NULL};
    struct student *student = find_student(roster, &named);
    if (!student) {
        student = &ARENA_PUSH(arena, roster);
        *student = named;
    }
    ARENA_PUSH(arena, &student->work) = (struct handed_in){path, label.own_name};
}

bool read_roster(struct arena *arena, const char *folder, struct roster *roster) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
        if (is_persons_own(path, is_folder(path)))
            enrol(arena, roster, path, is_folder(path));
    }
    free(entries);
    return true;
}
