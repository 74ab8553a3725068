#include "languages/label.h"

#include "languages/locate.h"
#include "system/files.h"

#include <strings.h>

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

struct label read_label(const char *entry, bool is_a_folder) {
    static const char late[] = "_LATE";
    for (const char *end = entry; *end && (end = strchr(end + 1, '_'));) {
        const char *at = end + 1, *own_name;
        if (!take_number(&at) ||
            !((own_name = after_moodle_id(at)) || (own_name = after_canvas_id(at))))
            continue;
        bool is_late = (size_t)(end - entry) > strlen(late) &&
                       strncasecmp(end - strlen(late), late, strlen(late)) == 0;
        return (struct label){end - (is_late ? strlen(late) : 0), end + 1, digits_at(end + 1),
                              *own_name || is_a_folder ? own_name : entry};
    }
    const char *end = is_a_folder || !*extension_of(entry) ? strchr(entry, '\0') : stem_end(entry);
    return (struct label){end, NULL, 0, is_a_folder ? "" : entry};
}

static void add_id(struct text *id, const char *path) {
    SCOPED_TEXT entry = {0};
    text_add_bytes(&entry, path, strcspn(path, "/"));
    struct label label = read_label(text_string(&entry), path[entry.length] == '/');
    if (label.id)
        text_add_bytes(id, label.id, label.id_length);
}

bool are_classmates(const char *path, const char *other) {
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == other[i]; i++)
        shared = path[i] == '/' ? i + 1 : shared;
    SCOPED_TEXT id = {0};
    SCOPED_TEXT other_id = {0};
    add_id(&id, path + shared);
    add_id(&other_id, other + shared);
    return id.length && other_id.length && strcmp(id.bytes, other_id.bytes) != 0;
}
