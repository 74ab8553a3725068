#include "grading/roster.h"

#include "languages/label.h"
#include "languages/locate.h"
#include "system/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static struct student *find_student(struct roster *roster, const struct student *wanted) {
    for (int i = roster->count - 1; i >= 0; i--) {
        struct student *student = &roster->items[i];
        if (strcmp(student->name, wanted->name) == 0 &&
            strcmp(student->id ? student->id : "", wanted->id ? wanted->id : "") == 0)
            return student;
    }
    return NULL;
}

/* Gives an entry of the download to its student, who may be new. */
static void enrol(struct arena *arena, struct roster *roster, const char *path, bool is_a_folder) {
    const char *entry = base_name(path);
    struct label label = read_label(entry, is_a_folder);
    struct student named = {arena_bytes(arena, entry, (size_t)(label.name_end - entry)),
                            label.id ? arena_bytes(arena, label.id, label.id_length) : NULL};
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
        bool is_a_folder = is_folder(path);
        if (is_persons_own(path, is_a_folder))
            enrol(arena, roster, path, is_a_folder);
    }
    free(entries);
    return true;
}
