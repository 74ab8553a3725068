#include "grading/roster.h"

#include "archive/zip.h"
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
static void enrol(struct arena *arena, struct roster *roster, const char *path,
                  double usual_file_id) {
    struct label label = read_label(base_name(path), is_folder(path), usual_file_id);
    SCOPED_TEXT name = {0};
    add_storable_path(&name, arena_bytes(arena, label.name, (size_t)(label.name_end - label.name)));
    struct student named = {
        arena_text(arena, &name),
        label.id ? arena_bytes(arena, label.id, (size_t)(label.id_end - label.id)) : NULL,
        label.site};
    struct student *student = find_student(roster, &named);
    if (!student) {
        student = &ARENA_PUSH(arena, roster);
        *student = named;
    }
    student->is_late |= label.is_late;
    ARENA_PUSH(arena, &student->work) = (struct handed_in){path, label.own_name};
}

bool read_roster(struct arena *arena, const char *folder, struct roster *roster) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return false;
    double usual_file_id = 0;
    bool has_teams = false;
    for (int i = 0; i < count; i++) {
        struct label label = read_label(entries[i]->d_name, false, 0);
        usual_file_id = label.file_id > 0 ? label.file_id : usual_file_id;
        has_teams |= label.site == MOODLE_TEAM;
    }
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
        if (is_persons_own(path, is_folder(path)))
            enrol(arena, roster, path, usual_file_id);
    }
    free(entries);
    /* Most teams' names look like a person's, but an assignment is done in teams by all or none. */
    for (int i = 0; has_teams && i < roster->count; i++)
        if (roster->items[i].site == MOODLE)
            roster->items[i].site = MOODLE_TEAM;
    return true;
}
