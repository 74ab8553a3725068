#include "grading/grade.h"

#include "grading/digest.h"
#include "present/escape.h"
#include "present/json.h"
#include "report/table.h"

#include <string.h>
#include <strings.h>
#include <time.h>

/* ---- Who is who ---- */

/* Only what every file system and a link take as it is: letters, digits and hyphens. */
static void write_page_stem(struct text *out, const struct student *student) {
    enum { LONGEST = 80 };
    bool keeps_accents = strlen(student->name) <= LONGEST;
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
        if (grades.items[i].page && strcasecmp(grades.items[i].page, page) == 0)
            return true;
    return false;
}

static const char *name_page(struct arena *arena, struct grades grades,
                             const struct student *student) {
    SCOPED_TEXT stem = {0};
    write_page_stem(&stem, student);
    const char *page = arena_format(arena, "%s.html", text_string(&stem));
    for (int number = 2; has_page(grades, page); number++)
        page = arena_format(arena, "%s-%d.html", text_string(&stem), number);
    return page;
}

/* Moves the student's earlier grade into place. A name may have changed since, as when Moodle has
 * revealed who is who, and then the id alone must do. */
static void claim_grade(struct grades earlier, struct grade *place, const struct student *student,
                        bool needs_name) {
    for (int i = 0; !place->page && i < earlier.count; i++) {
        struct grade *grade = &earlier.items[i];
        if (!grade->student &&
            strcmp(grade->id ? grade->id : "", student->id ? student->id : "") == 0 &&
            (needs_name ? strcmp(grade->name, student->name) == 0
                        : student->id && grade->site == student->site)) {
            grade->student = student;
            *place = *grade;
        }
    }
}

void enrol_students(struct arena *arena, struct grades *grades, const struct roster *roster) {
    struct grades earlier = *grades;
    grades->items = ARENA_NEW(arena, struct grade, roster->count + earlier.count);
    grades->count = roster->count;
    for (int i = 0; i < roster->count; i++)
        claim_grade(earlier, &grades->items[i], &roster->items[i], true);
    for (int i = 0; i < roster->count; i++)
        claim_grade(earlier, &grades->items[i], &roster->items[i], false);
    for (int i = 0; i < earlier.count; i++)
        if (!earlier.items[i].student)
            grades->items[grades->count++] = earlier.items[i];
    for (int i = 0; i < roster->count; i++) {
        struct grade *grade = &grades->items[i];
        grade->student = &roster->items[i];
        grade->page = grade->page ? grade->page : name_page(arena, *grades, grade->student);
    }
}

const char *distinct_name(struct arena *arena, struct grades grades, const struct grade *grade) {
    for (int i = 0; grade->id && i < grades.count; i++)
        if (&grades.items[i] != grade && strcmp(grades.items[i].name, grade->name) == 0)
            return arena_format(arena, "%s (%s)", grade->name, grade->id);
    return grade->name;
}

/* ---- What they did ---- */

static const char *copy_of(struct arena *arena, const char *string) {
    return string && *string ? arena_format(arena, "%s", string) : NULL;
}

static void record_input(struct arena *arena, struct grade *grade, const struct report *report) {
    enum { LONGEST_KEPT = 300 };
    SCOPED_TEXT text = {0};
    const struct failure *smallest = &report->judgement.smallest;
    grade->input = NULL;
    if (!has_run(&smallest->result))
        return;
    write_failure_input(&text, report->problem, smallest);
    grade->whole_input = digest_string(0, text_string(&text));
    /* Whoever wrote a function has never seen a program's input. */
    if (is_function(report) && !smallest->calls.count) {
        text_truncate(&text, 0);
        write_call(&text, report->call_form, smallest->result.test.arguments);
    }
    const char *input = text_string(&text);
    grade->input = arena_format(arena, "%.*s%s", (int)whole_characters(input, LONGEST_KEPT), input,
                                text.length > LONGEST_KEPT ? " ..." : "");
}

void record_grade(struct arena *arena, struct grade *grade, const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    if (has_score(grade))
        grade->earlier = arena_format(arena, "%g of %" PRId64, points_of(grade), grade->out_of);
    grade->time = time(NULL);
    grade->verdict = verdict_name(judgement->verdict);
    grade->percent = report->score.is_given ? report->score.percent : 0;
    grade->out_of = report->score.is_given ? report->score.out_of : 0;
    grade->file = copy_of(arena, report->file);
    grade->reason = copy_of(arena, judgement->verdict == NOT_JUDGED ? judgement->reason : NULL);
    record_input(arena, grade, report);

    SCOPED_TEXT mistakes = {0};
    SCOPED_TEXT note = {0};
    SCOPED_TEXT reach_json = {0};
    for (int i = 0; i < judgement->mistakes.count; i++)
        text_format(&mistakes, "%s\n%s\f", judgement->mistakes.items[i]->id,
                    judgement->mistakes.items[i]->explanation);
    if (judgement->clues.count && strcmp(judgement->clues.items->id, "prints-answer") == 0)
        text_add(&note, "prints the answer in place of returning it");
    else
        write_short_reach(&note, report);
    write_reach_json(&reach_json, report->problem, judgement->compared_up_to);
    grade->mistakes = copy_of(arena, mistakes.bytes);
    grade->note = copy_of(arena, note.bytes);
    grade->reach_json = copy_of(arena, reach_json.bytes);
}

/* Once Canvas has revealed the names, the same work comes again under another id. */
static bool may_be_one_person(const struct grade *a, const struct grade *b) {
    return a == b || (a->site != b->site && (!a->student || !b->student));
}

void find_twins(struct grades grades) {
    const struct grade *end = grades.items + grades.count;
    for (struct grade *grade = grades.items; grade < end; grade++)
        for (const struct grade *other = grades.items; other < end; other++)
            if (!may_be_one_person(grade, other) && grade->likeness.tokens &&
                other->likeness.digest == grade->likeness.digest && !grade->twin_count++)
                grade->twin = other;
}

const char *main_mistake(struct arena *arena, const struct grade *grade) {
    const char *ids = grade->mistakes;
    return ids ? arena_bytes(arena, ids, strcspn(ids, "\n")) : NULL;
}

const char *note_on(struct grades grades, const struct grade *grade) {
    return grade->settings != grades.settings ? "graded before the problem or the flags changed"
                                              : grade->note;
}

/* ---- For standard output ---- */

void write_grades_json(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        json_open(out, NULL, '{');
        json_string(out, "student", grade->name);
        json_string(out, "id", grade->id);
        json_string(out, "file", grade->file);
        json_string(out, "verdict", grade->verdict);
        json_key(out, "score");
        text_add(out, has_score(grade) ? arena_format(&arena, "%g", points_of(grade)) : "null");
        json_string(out, "mistake", main_mistake(&arena, grade));
        json_string(out, "reason", grade->reason);
        text_format(out, ", %s", grade->reach_json);
        json_integer(out, "seed", (int64_t)grades.seed);
        json_bool(out, "late", grade->is_late);
        json_string(out, "same_as",
                    grade->twin ? distinct_name(&arena, grades, grade->twin) : NULL);
        json_close(out, '}');
        text_add_char(out, '\n');
    }
}

void write_grades_table(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    int64_t name_width = shown_width("student"), mistake_width = shown_width("answers like");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        name_width = max64(name_width, shown_width(distinct_name(&arena, grades, grade)));
        if (grade->mistakes)
            mistake_width = max64(mistake_width, shown_width(main_mistake(&arena, grade)));
    }
    text_format(out, "%-*s  score  %-13s  %-*s  file\n", (int)name_width, "student", "verdict",
                (int)mistake_width, "answers like");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        add_padded(out, distinct_name(&arena, grades, grade), name_width);
        text_format(out, "%5s  %-13s  ",
                    has_score(grade) ? arena_format(&arena, "%g", points_of(grade)) : "-",
                    grade->verdict);
        add_padded(out, grade->mistakes ? main_mistake(&arena, grade) : "-", mistake_width);
        escape_line(out, grade->file ? grade->file : "-");
        text_add(out, grade->is_late ? "  late" : "");
        const char *note = grade->reason ? grade->reason : note_on(grades, grade);
        if (note) {
            text_add(out, "  ");
            write_gist(out, note);
        }
        text_add_char(out, '\n');
    }
}
