#include "grading/record.h"

#include "present/json.h"
#include "system/files.h"
#include "value/notation.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Each line is a JSON array. The first is ["gauntlet grades", VERSION, seed], and the others hold
 * these members of a grade, each of which is a string or a 64-bit number. */
enum { VERSION = 1 };

#define FIELD(member)                                                                                          \
    {                                                                                                          \
        offsetof(struct grade, member), _Generic((struct grade){0}.member, const char *: true, default: false) \
    }
static const struct field {
    size_t offset;
    bool is_string;
} fields[] = {FIELD(page),           FIELD(name),    FIELD(id),          FIELD(site),
              FIELD(is_late),        FIELD(time),    FIELD(verdict),     FIELD(percent),
              FIELD(out_of),         FIELD(earlier), FIELD(file),        FIELD(reason),
              FIELD(mistakes),       FIELD(input),   FIELD(whole_input), FIELD(note),
              FIELD(reach_json),     FIELD(work),    FIELD(settings),    FIELD(likeness.digest),
              FIELD(likeness.tokens)};

/* ---- Reading ---- */

static bool read_grade(struct arena *arena, struct value line, struct grade *grade) {
    if (line.count != COUNT_OF(fields))
        return false;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        struct value value = line.items[i];
        void *member = (char *)grade + fields[i].offset;
        if (fields[i].is_string && value.kind == VALUE_STRING)
            *(const char **)member = letters_of(arena, value);
        else if (!fields[i].is_string && value.kind == VALUE_INTEGER)
            *(int64_t *)member = value.integer;
        else if (value.kind != VALUE_NULL)
            return false;
    }
    return grade->name && grade->verdict && grade->reach_json && grade->page &&
           !strpbrk(grade->page, "/\"") && grade->percent >= 0 && grade->percent <= FULL_SCORE &&
           grade->out_of <= MOST_POINTS;
}

static bool take_grade(struct arena *arena, struct value line, struct grades *grades) {
    struct grade grade = {0};
    if (!read_grade(arena, line, &grade))
        return false;
    int i = 0;
    while (i < grades->count && strcmp(grades->items[i].page, grade.page) != 0)
        i++;
    *(i < grades->count ? &grades->items[i] : &ARENA_PUSH(arena, grades)) = grade;
    return true;
}

static bool take_heading(struct value line, struct grades *grades, struct text *why_not) {
    if (line.count < 3 || line.items[1].kind != VALUE_INTEGER)
        return false;
    if (line.items[1].integer > VERSION)
        text_add(why_not, "a newer gauntlet wrote this; use that one, or grade into a new folder");
    grades->seed = (uint64_t)line.items[2].integer;
    return line.items[1].integer == VERSION && line.items[2].kind == VALUE_INTEGER;
}

bool read_record(struct arena *arena, struct record *record, struct grades *grades,
                 struct text *why_not) {
    SCOPED_TEXT content = {0};
    if (!read_whole_file(arena_format(arena, "%s/" RECORD_NAME, record->folder), SIZE_MAX,
                         &content)) {
        text_add(why_not, strerror(errno));
        return false;
    }
    /* A last line without its end was cut off by a crash, and that student is graded again. */
    int number = 1;
    bool is_sound = true;
    for (const char *at = text_string(&content), *end; is_sound && (end = strchr(at, '\n'));) {
        SCOPED_ARENA scratch = {0};
        const char *text = arena_bytes(&scratch, at, (size_t)(end - at));
        struct value line;
        is_sound =
            read_value(&scratch, &text, &line, &(struct fault){0}) && !*text &&
            (number == 1 ? take_heading(line, grades, why_not) : take_grade(arena, line, grades));
        number += is_sound;
        at = end + 1;
        record->length = (size_t)(at - content.bytes);
    }
    if ((!is_sound || number == 1) && !why_not->length)
        text_format(why_not, "line %d is damaged; restore the file, or grade into a new folder",
                    number);
    return !why_not->length;
}

/* ---- Writing ---- */

static void write_grade(struct text *out, const struct grade *grade) {
    json_open(out, NULL, '[');
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const void *member = (const char *)grade + fields[i].offset;
        if (fields[i].is_string)
            json_string(out, NULL, *(const char *const *)member);
        else
            json_integer(out, NULL, *(const int64_t *)member);
    }
    json_close(out, ']');
    text_add_char(out, '\n');
}

bool add_to_record(struct record *record, struct grades grades, const struct grade *grade) {
    SCOPED_TEXT path = {0};
    SCOPED_TEXT lines = {0};
    text_format(&path, "%s/" RECORD_NAME, record->folder);
    if (!record->length)
        text_format(&lines, "[\"gauntlet grades\", %d, %" PRIu64 "]\n", VERSION, grades.seed);
    write_grade(&lines, grade);
    FILE *file = fopen(text_string(&path), "ae");
    bool written = file && ftruncate(fileno(file), (off_t)record->length) == 0 &&
                   fputs(text_string(&lines), file) >= 0;
    record->length += lines.length;
    return file && fclose(file) == 0 && written;
}

static const char *find_shelf(struct arena *arena, struct record *record) {
    for (int number = record->shelf ? record->shelf : 1;; number++) {
        const char *shelf = arena_format(arena, "%s/earlier/%d", record->folder, number);
        if (record->shelf || !path_exists(shelf)) {
            record->shelf = number;
            return shelf;
        }
    }
}

bool replace_file(struct record *record, const char *name, const struct text *content) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT old = {0};
    const char *path = arena_format(&arena, "%s/%s", record->folder, name);
    if (!read_whole_file(path, SIZE_MAX, &old))
        return errno == ENOENT && write_whole_file(path, content, KEEP_EXISTING);
    if (strcmp(text_string(&old), text_string(content)) == 0)
        return true;
    const char *copy = arena_format(&arena, "%s/%s", find_shelf(&arena, record), name);
    return write_whole_file(copy, &old, KEEP_EXISTING) &&
           write_whole_file(path, content, REPLACE_EXISTING);
}
