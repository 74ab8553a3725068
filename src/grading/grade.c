#include "grading/grade.h"

#include "present/escape.h"
#include "present/json.h"
#include "report/table.h"
#include "system/words.h"

#include <string.h>
#include <strings.h>

/* Only what every file system and a link take as it is: letters, digits and hyphens. */
static void write_page_stem(struct text *out, const struct student *student) {
    enum { LONGEST = 80 };
    size_t length = strlen(student->name);
    bool keeps_accents = length <= LONGEST && is_utf8(student->name, length);
    for (const char *at = student->name; *at && out->length < LONGEST; at++)
        if (*at & 0x80 ? keeps_accents : is_word_char(*at))
            text_add_char(out, *at);
        else if (out->length && out->bytes[out->length - 1] != '-')
            text_add_char(out, '-');
    text_add(out, out->length ? "" : "student");
    if (student->id)
        text_format(out, "-%.20s", student->id);
}

/* Case is ignored, since the pages may be copied to a file system that ignores it. */
static bool has_page(struct grades grades, const char *page) {
    for (int i = 0; i < grades.count; i++)
        if (strcasecmp(grades.items[i].page, page) == 0)
            return true;
    return false;
}

struct grades open_grades(struct arena *arena, const struct roster *roster) {
    struct grades grades = {0};
    for (int i = 0; i < roster->count; i++) {
        SCOPED_TEXT stem = {0};
        write_page_stem(&stem, &roster->items[i]);
        const char *page = arena_format(arena, "%s.html", text_string(&stem));
        for (int twin = 2; has_page(grades, page); twin++)
            page = arena_format(arena, "%s-%d.html", text_string(&stem), twin);
        ARENA_PUSH(arena, &grades) = (struct grade){&roster->items[i], page};
    }
    return grades;
}

static const char *copy_of(struct arena *arena, const char *string) {
    return string ? arena_format(arena, "%s", string) : NULL;
}

void record_grade(struct arena *arena, struct grade *grade, const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    grade->verdict = judgement->verdict;
    grade->score = report->score;
    grade->file = copy_of(arena, report->file);
    grade->reason = copy_of(arena, judgement->verdict == NOT_JUDGED ? judgement->reason : NULL);
    SCOPED_TEXT reach = {0};
    write_short_reach(&reach, report);
    grade->reach = reach.length ? arena_text(arena, &reach) : NULL;
    grade->compared_up_to = copy_value(arena, judgement->compared_up_to);
    for (int i = 0; i < judgement->mistakes.count; i++)
        ARENA_PUSH(arena, &grade->mistakes) = judgement->mistakes.items[i];
    if (has_run(&judgement->smallest.result)) {
        SCOPED_TEXT input = {0};
        write_failure_input(&input, report->problem, &judgement->smallest);
        grade->input = arena_text(arena, &input);
    }
}

/* ---- For a spreadsheet ---- */

/* An apostrophe keeps a spreadsheet from taking a cell for a formula. */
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

/* Without a byte order mark, Excel misreads accents. */
void write_grades_csv(struct text *out, struct grades grades) {
    text_add(out, "\xef\xbb\xbf"
                  "student,id,score,verdict,mistake,file,seed,note\r\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        add_cell(out, grade->student->name, ",");
        add_cell(out, grade->student->id, ",");
        if (grade->score.is_given)
            text_format(out, "%d", grade->score.points);
        text_format(out, ",%s,", verdict_name(grade->verdict));
        add_cell(out, main_mistake(grade), ",");
        add_cell(out, grade->file, ",");
        text_format(out, "%" PRIu64 ",", grades.seed);
        add_cell(out, grade->reach, "\r\n");
    }
}

/* ---- For standard output ---- */

void write_grades_json(struct text *out, struct grades grades) {
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        json_open(out, NULL, '{');
        json_string(out, "student", grade->student->name);
        json_string(out, "id", grade->student->id);
        json_string(out, "file", grade->file);
        json_string(out, "verdict", verdict_name(grade->verdict));
        if (grade->score.is_given)
            json_integer(out, "score", grade->score.points);
        else
            json_null(out, "score");
        json_string(out, "mistake", main_mistake(grade));
        json_string(out, "reason", grade->reason);
        write_reach_json(out, grades.problem, grade->compared_up_to);
        json_integer(out, "seed", (int64_t)grades.seed);
        json_close(out, '}');
        text_add_char(out, '\n');
    }
}

/* An id tells apart two students of one name. */
static void add_distinct_name(struct words *names, struct grades grades,
                              const struct student *student) {
    int namesakes = 0;
    for (int i = 0; i < grades.count; i++)
        namesakes += strcmp(grades.items[i].student->name, student->name) == 0;
    if (namesakes > 1 && student->id)
        words_format(names, "%s (%s)", student->name, student->id);
    else
        WORDS_ADD(names, student->name);
}

void write_grades_table(struct text *out, struct grades grades) {
    int64_t name_width = shown_width("student"), mistake_width = shown_width("answers like");
    SCOPED_WORDS names = {0};
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        add_distinct_name(&names, grades, grade->student);
        name_width = max64(name_width, shown_width(names.items[names.count - 1]));
        if (main_mistake(grade))
            mistake_width = max64(mistake_width, shown_width(main_mistake(grade)));
    }
    text_format(out, "%-*s  score  %-13s  %-*s  file\n", (int)name_width, "student", "verdict",
                (int)mistake_width, "answers like");
    for (int i = 0; i < names.count; i++) {
        const struct grade *grade = &grades.items[i];
        add_padded(out, names.items[i], name_width);
        if (grade->score.is_given)
            text_format(out, "%5d", grade->score.points);
        else
            text_add(out, "    -");
        text_format(out, "  %-13s  ", verdict_name(grade->verdict));
        add_padded(out, main_mistake(grade) ? main_mistake(grade) : "-", mistake_width);
        escape_line(out, grade->file ? grade->file : "-");
        if (grade->reason || grade->reach) {
            text_add(out, "  ");
            write_gist(out, grade->reason ? grade->reason : grade->reach);
        }
        text_add_char(out, '\n');
    }
}
