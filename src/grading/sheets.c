#include "grading/sheets.h"

#include "present/escape.h"
#include "system/files.h"

#include <string.h>
#include <time.h>

/* Without it, Excel misreads accents. Both sites pass over it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* An apostrophe keeps a spreadsheet from taking a cell for a formula. The sites find a student by
 * the id, which never needs one. */
static void add_cell(struct text *out, const char *words, const char *after) {
    SCOPED_TEXT cell = {0};
    escape_line(&cell, words ? words : "");
    const char *first = text_string(&cell) + strspn(text_string(&cell), " ");
    bool is_quoted = strpbrk(text_string(&cell), "\",;");
    text_format(out, "%s%s", is_quoted ? "\"" : "", *first && strchr("=+-@", *first) ? "'" : "");
    for (const char *at = text_string(&cell); *at; at++)
        text_format(out, "%s%c", *at == '"' ? "\"" : "", *at);
    text_format(out, "%s%s", is_quoted ? "\"" : "", after);
}

static void add_twins(struct text *out, struct grades grades, const struct grade *grade) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT twins = {0};
    if (grade->twin)
        text_add(&twins, distinct_name(&arena, grades, grade->twin));
    if (grade->twin_count > 1)
        text_format(&twins, " and %d more", grade->twin_count - 1);
    if (grade->twin && is_short(grade))
        text_add(&twins, " (short code)");
    add_cell(out, text_string(&twins), ",");
}

void write_grades_csv(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    text_add(out, BYTE_ORDER_MARK
             "student,id,score,verdict,mistake,file,seed,note,late,same_as,earlier_score\r\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        add_cell(out, grade->name, ",");
        add_cell(out, grade->id, ",");
        if (has_score(grade))
            text_format(out, "%g", points_of(grade));
        text_format(out, ",%s,", grade->verdict);
        add_cell(out, main_mistake(&arena, grade), ",");
        add_cell(out, grade->file, ",");
        text_format(out, "%" PRIu64 ",", grades.seed);
        add_cell(out, note_on(grades, grade), grade->is_late ? ",late," : ",,");
        add_twins(out, grades, grade);
        add_cell(out, grade->earlier, "\r\n");
    }
}

/* ---- To upload ---- */

const char *const obstacle_explanations[OBSTACLES] = {
    [IS_ANONYMOUS] = "Canvas imports no grades by anonymous id, so enter them in SpeedGrader",
    [IS_TEAM] = "Moodle's download does not say who is in a team, so enter the grades by hand",
    [HAS_NO_SCORE] = "not judged, so look at the work yourself",
    [IS_OUTDATED] = "not in this download, and graded before the problem or the flags changed"};

enum obstacle obstacle_to_upload(struct grades grades, const struct grade *grade) {
    return grade->site == CANVAS_ANONYMOUS      ? IS_ANONYMOUS
           : grade->site == MOODLE_TEAM         ? IS_TEAM
           : !has_score(grade)                  ? HAS_NO_SCORE
           : grade->settings != grades.settings ? IS_OUTDATED
                                                : NO_OBSTACLE;
}

static bool has_site(struct grades grades, enum site site) {
    for (int i = 0; i < grades.count; i++)
        if (grades.items[i].site == site)
            return true;
    return false;
}

/* Canvas takes the column to be the assignment with that title, and otherwise asks which it is. A
 * "Points Possible" row matters only for an assignment that does not exist yet. */
void write_canvas_csv(struct text *out, struct grades grades) {
    if (!has_site(grades, CANVAS) && !has_site(grades, CANVAS_ANONYMOUS))
        return;
    SCOPED_ARENA arena = {0};
    const char *name = base_name(grades.problem->name);
    const char *stem = arena_bytes(&arena, name, strlen(name) - strlen(extension_of(name)));
    text_add(out, BYTE_ORDER_MARK "Student,ID,Section,");
    add_cell(out, grades.assignment ? grades.assignment : stem, "\r\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (grade->site != CANVAS || obstacle_to_upload(grades, grade))
            continue;
        add_cell(out, grade->name, ",");
        add_cell(out, grade->id, ",,");
        text_format(out, "%g\r\n", points_of(grade));
    }
}

/* Moodle takes it for HTML, and the student reads it, so it gives away no more than --brief. */
static void add_comment(struct text *out, const struct grade *grade) {
    SCOPED_TEXT words = {0};
    SCOPED_TEXT html = {0};
    text_format(&words, "%s: %s.", grade->file ? grade->file : "Your work", grade->verdict);
    if (grade->input)
        text_format(&words, " It fails on this input:\n%s", grade->input);
    for (const char *line = text_string(&words); *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_add(&html, html.length ? "<br>" : "<p>");
        escape_markup(&html, line, length);
        line += length;
    }
    text_add(&html, "</p>");
    add_cell(out, text_string(&html), "\r\n");
}

/* Moodle keeps a grade of its own that is newer than the row's date, so a teacher's correction
 * outlasts the next upload unless the student was graded again. */
void write_moodle_csv(struct text *out, struct grades grades) {
    if (!has_site(grades, MOODLE) && !has_site(grades, MOODLE_TEAM))
        return;
    text_add(out, BYTE_ORDER_MARK
             "Identifier,Full name,Grade,Last modified (grade),Feedback comments\r\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (grade->site != MOODLE || obstacle_to_upload(grades, grade))
            continue;
        char date[32] = "";
        struct tm parts;
        if (gmtime_r(&(time_t){grade->time}, &parts))
            strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &parts);
        text_format(out, "Participant %s,", grade->id);
        add_cell(out, grade->name, ",");
        text_format(out, "%g,%s,", points_of(grade), date);
        add_comment(out, grade);
    }
}
