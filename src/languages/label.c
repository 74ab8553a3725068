#include "languages/label.h"

#include "languages/locate.h"
#include "system/files.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* What follows a number and the underscore after it, or NULL. `at` may be NULL too. */
static const char *after_number(const char *at) {
    size_t digits = at ? strspn(at, "0123456789") : 0;
    return digits && at[digits] == '_' ? at + digits + 1 : NULL;
}

static const char *after_word(const char *at, const char *word) {
    return at && strncasecmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

/* ---- Moodle ---- */

/* Older versions put the team's name and a hyphen before each member's name, with the member's id.
 */
static bool is_team_name(const char *name, const char *end) {
    const char *rest = after_word(name, "group"), *hyphen = memchr(name, '-', (size_t)(end - name));
    rest = rest ? rest : after_word(name, "team");
    bool names_member = hyphen && (memchr(hyphen, ' ', (size_t)(end - hyphen)) ||
                                   after_word(hyphen, "-Participant"));
    return rest && strchr(" -_0123456789", *rest) && !names_member;
}

/* NAME[_ID]_assignsubmission_KIND[_file]. Only the team of those who are in none has no id. */
static struct label read_moodle(const char *entry, const char *end) {
    const char *mark = after_number(end + 1);
    const char *kind = after_word(mark ? mark : end + 1, "assignsubmission_");
    if (!kind)
        return (struct label){0};
    const char *rest = kind + strcspn(kind, "_"), *member = after_word(entry, "Default group-");
    return (struct label){!mark || is_team_name(entry, end) ? MOODLE_TEAM : MOODLE,
                          member ? member : entry,
                          end,
                          mark ? end + 1 : NULL,
                          mark ? mark - 1 : NULL,
                          rest + (*rest == '_')};
}

/* ---- Canvas ---- */

/* FILEID_name, or the file for what was typed into the site, which has no id. */
static const char *canvas_file_name(const char *at) {
    return at && (strcmp(at, "text.html") == 0 || strcmp(at, "link.html") == 0) ? at
                                                                                : after_number(at);
}

/* [LATE_]anon_ID_FILEID_name, where the id is five letters or digits. */
static struct label read_anonymous(const char *entry) {
    const char *after_late = after_word(entry, "LATE_"), *name = after_late ? after_late : entry;
    const char *id = after_word(name, "anon_"), *end = id ? strchr(id, '_') : NULL;
    const char *own_name = end && end - id == 5 ? canvas_file_name(end + 1) : NULL;
    return own_name ? (struct label){CANVAS_ANONYMOUS, name, end, id, end, own_name, after_late}
                    : (struct label){0};
}

/* nameID_question_QUESTION_FILEID_name */
static struct label read_quiz(const char *entry, const char *end) {
    const char *own_name = after_number(after_number(after_word(end, "_question_"))), *id = end;
    while (id > entry && is_digit(id[-1]))
        id--;
    return own_name && id < end ? (struct label){CANVAS, entry, id - (id > entry && id[-1] == '_'),
                                                 id,     end,   own_name}
                                : (struct label){0};
}

/* Three numbers in a row may start with the end of a group's name, as in team_7_101_9001_a.py, or
 * end with the start of a file's, as in doe_101_9001_2_a.py. The ids of one assignment's files lie
 * close together. Without one to go by, a group's number is short and the ids after it rise. */
static bool is_group_number(const char *entry, const char *first, double usual_file_id) {
    const char *second = after_number(first), *third = after_number(second);
    if (!canvas_file_name(third))
        return false;
    if (first == after_word(entry, "team_") || first == after_word(entry, "group_"))
        return true;
    double as_users = strtod(second, NULL), as_groups = strtod(third, NULL);
    if (usual_file_id > 0 && as_groups > 0)
        return fabs(log(as_groups / usual_file_id)) < fabs(log(as_users / usual_file_id));
    return second - first <= 3 && (as_groups == 0 || as_groups > as_users);
}

/* name[_LATE]_ID_FILEID_name */
static struct label read_canvas(const char *entry, const char *end, double usual_file_id) {
    const char *after_late = after_word(end, "_LATE_"), *id = after_late ? after_late : end + 1;
    const char *file = after_number(id), *own_name = canvas_file_name(file);
    if (!own_name || (!after_late && is_group_number(entry, id, usual_file_id)))
        return (struct label){0};
    bool is_plain = after_late || (!is_digit(end[-1]) && !canvas_file_name(own_name));
    double file_id = is_plain ? strtod(file, NULL) : 0;
    return (struct label){CANVAS, entry, end, id, file - 1, own_name, after_late, file_id};
}

/* ---- Either ---- */

struct label read_label(const char *entry, bool is_a_folder, double usual_file_id) {
    struct label label = read_anonymous(entry);
    for (const char *end = entry; !label.site && *end && (end = strchr(end + 1, '_'));) {
        label = read_moodle(entry, end);
        label = label.site ? label : read_quiz(entry, end);
        label = label.site ? label : read_canvas(entry, end, usual_file_id);
    }
    if (!label.site) {
        bool is_whole = is_a_folder || !*extension_of(entry);
        label = (struct label){NO_SITE, entry, is_whole ? strchr(entry, '\0') : stem_end(entry),
                               .own_name = ""};
    }
    label.own_name = *label.own_name || is_a_folder ? label.own_name : entry;
    return label;
}

static void add_id(struct text *id, const char *path) {
    SCOPED_TEXT entry = {0};
    text_add_bytes(&entry, path, strcspn(path, "/"));
    struct label label = read_label(text_string(&entry), path[entry.length] == '/', 0);
    if (label.id)
        text_add_bytes(id, label.id, (size_t)(label.id_end - label.id));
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
