#include "embedded.h"
#include "grading/digest.h"
#include "grading/pages.h"
#include "present/escape.h"
#include "present/web_page.h"

#include <stdlib.h>
#include <string.h>

static void write_link(struct text *out, struct grades grades, const struct grade *grade) {
    SCOPED_ARENA arena = {0};
    const char *name = distinct_name(&arena, grades, grade);
    text_format(out, "<a href=\"feedback/%s\">", grade->page);
    escape_markup(out, name, strlen(name));
    text_add(out, "</a>");
}

/* ---- Scores ---- */

static void write_distribution(struct text *out, struct grades grades) {
    enum { LONGEST_BAR = 12 }; /* in rem */
    int students[FULL_SCORE + 1] = {0}, scored = 0, total = 0, most = 1;
    struct score scale = {0};
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (!has_score(grade))
            continue;
        most = (int)max64(most, ++students[grade->percent]);
        scale.out_of = scored++ ? scale.out_of : grade->out_of;
        total += (int)grade->percent;
    }
    text_format(out, "<p>%d student%s, of whom %d %s a score.", grades.count, plural(grades.count),
                scored, scored == 1 ? "has" : "have");
    if (!scored)
        return;
    text_format(out, " The mean is %.1f.\n<h2>Scores</h2>\n<table>\n",
                in_points(&scale, total) / scored);
    text_add(out, "<tr><th class=\"number\">Score<th colspan=\"2\">Students\n");
    for (int percent = FULL_SCORE; percent >= 0; percent--)
        if (students[percent])
            text_format(out,
                        "<tr><td class=\"number\">%g<td class=\"number\">%d"
                        "<td><span class=\"bar\" style=\"width: %.2frem\"></span>\n",
                        in_points(&scale, percent), students[percent],
                        (double)LONGEST_BAR * students[percent] / most);
    text_add(out, "</table>\n");
}

static void write_unjudged(struct text *out, struct grades grades) {
    const char *heading = "<h2>Not judged</h2>\n<p>These have no score. Look at them yourself.\n";
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (has_score(grade))
            continue;
        text_format(out, "%s<p>", heading);
        heading = "";
        write_link(out, grades, grade);
        text_add(out, ": ");
        escape_markup(out, grade->reason, grade->reason ? strcspn(grade->reason, "\n") : 0);
        text_add_char(out, '\n');
    }
}

/* ---- Students who have something in common ---- */

struct cluster {
    uint64_t key;
    const char *title, *explanation;
    struct {
        const struct grade **items;
        int count;
    } members;
};

struct clusters {
    struct cluster *items;
    int count;
};

static void join_cluster(struct arena *arena, struct clusters *clusters, struct cluster wanted,
                         const struct grade *grade) {
    int i = 0;
    while (i < clusters->count && clusters->items[i].key != wanted.key)
        i++;
    if (i == clusters->count)
        ARENA_PUSH(arena, clusters) = wanted;
    ARENA_PUSH(arena, &clusters->items[i].members) = grade;
}

static int commonest_first(const void *a, const void *b) {
    const struct cluster *first = a, *second = b;
    int order = second->members.count - first->members.count;
    return order ? order : strcmp(first->title, second->title);
}

/* `tag` is the element for each title. */
static void write_clusters(struct text *out, struct grades grades, const char *heading,
                           struct clusters clusters, const char *tag) {
    if (!clusters.count)
        return;
    qsort(clusters.items, (size_t)clusters.count, sizeof *clusters.items, commonest_first);
    text_format(out, "<h2>%s</h2>\n", heading);
    for (int i = 0; i < clusters.count; i++) {
        const struct cluster *cluster = &clusters.items[i];
        write_element(out, tag, cluster->title);
        if (cluster->explanation)
            write_element(out, "p", cluster->explanation);
        text_format(out, "\n<p><b>%d student%s:</b> ", cluster->members.count,
                    plural(cluster->members.count));
        for (int k = 0; k < cluster->members.count; k++) {
            text_add(out, k ? ", " : "");
            write_link(out, grades, cluster->members.items[k]);
        }
        text_add(out, "</p>\n");
    }
}

/* Moves past one of a grade's mistakes. */
static struct cluster cluster_of_mistake(struct arena *arena, const char **at) {
    const char *parts[2];
    for (int i = 0; i < 2; i++) {
        size_t length = strcspn(*at, i ? "\f" : "\n");
        parts[i] = arena_bytes(arena, *at, length);
        *at += length + ((*at)[length] != '\0');
    }
    return (struct cluster){digest_string(0, parts[0]), parts[0], parts[1]};
}

static struct cluster cluster_of_code(struct arena *arena, const struct grade *grade) {
    return (struct cluster){
        grade->likeness.digest, arena_format(arena, "%" PRId64 " tokens", grade->likeness.tokens),
        is_short(grade) ? "Code as short as this is often the same by chance." : NULL};
}

static void write_what_is_shared(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    struct clusters mistakes = {0}, inputs = {0}, code = {0};
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        for (const char *at = grade->mistakes; at && *at;)
            join_cluster(&arena, &mistakes, cluster_of_mistake(&arena, &at), grade);
        if (grade->input)
            join_cluster(&arena, &inputs, (struct cluster){grade->whole_input, grade->input},
                         grade);
        if (grade->twin)
            join_cluster(&arena, &code, cluster_of_code(&arena, grade), grade);
    }
    write_clusters(out, grades, "Known mistakes that solutions answer like", mistakes, "h3");
    write_clusters(out, grades, "The same smallest failing input", inputs, "pre");
    write_clusters(out, grades, "The same code but for names, comments and spacing", code, "h3");
}

/* ---- The whole ---- */

static void write_students(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    text_add(
        out,
        "<h2>Students</h2>\n<table>\n"
        "<tr><th>Student<th>ID<th class=\"number\">Score<th>Verdict<th>Answers like<th>File\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        text_add(out, "<tr><td>");
        write_link(out, grades, grade);
        text_add(out, grade->is_late ? "<small>late</small>" : "");
        write_element(out, "td", grade->id ? grade->id : "");
        text_add(out, "<td class=\"number\">");
        if (has_score(grade))
            text_format(out, "%g", points_of(grade));
        if (grade->earlier)
            write_element(out, "small", arena_format(&arena, "was %s", grade->earlier));
        write_element(out, "td", grade->verdict);
        if (note_on(grades, grade))
            write_element(out, "small", note_on(grades, grade));
        write_element(out, "td", grade->mistakes ? main_mistake(&arena, grade) : "");
        write_element(out, "td", grade->file ? grade->file : "");
        text_add_char(out, '\n');
    }
    text_add(out, "</table>\n");
}

void write_class_page(struct text *out, struct grades grades) {
    const struct problem *problem = grades.problem;
    SCOPED_TEXT title = {0};
    SCOPED_TEXT body = {0};
    text_format(&title, "%s%s: the class", problem->name, problem->flags ? problem->flags : "");
    write_element(&body, "h1", text_string(&title));
    text_format(&body, "<p>The cases came from seed %" PRIu64 ".\n", grades.seed);
    write_distribution(&body, grades);
    write_unjudged(&body, grades);
    write_what_is_shared(&body, grades);
    write_students(&body, grades);
    write_web_page(out, text_string(&title), embedded_grading_embedded_pages_css, &body);
}
