/* Who handed in what, from the names in a course site's download. */
#pragma once

#include "base/arena.h"
#include "languages/label.h"

/* A file or folder in the download. */
struct handed_in {
    const char *path;
    const char *name; /* as the student called it; "" for a folder that is all of their work */
};

struct student {
    const char *name;
    const char *id; /* or NULL */
    enum site site;
    bool is_late;
    struct {
        struct handed_in *items;
        int count;
    } work;
};

struct roster {
    struct student *items; /* in the order of their entries' names */
    int count;
};

/* Enrols every entry that a person put in the folder. On failure errno is set. */
bool read_roster(struct arena *arena, const char *folder, struct roster *roster);
