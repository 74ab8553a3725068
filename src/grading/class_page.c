#include "embedded.h"
#include "grading/pages.h"
#include "present/escape.h"
#include "present/web_page.h"

#include <stdlib.h>
#include <string.h>

static void write_link(struct text *out, const struct grade *grade) {
    text_format(out, "<a href=\"feedback/%s\">", grade->page);
    escape_markup(out, grade->student->name, strlen(grade->student->name));
    text_add(out, "</a>");
}

/* ---- Scores ---- */

static void write_distribution(struct text *out, struct grades grades) {
    enum { LONGEST_BAR = 12 }; /* in rem */
    int students[FULL_SCORE + 1] = {0}, scored = 0, total = 0, most = 1;
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (!grade->score.is_given)
            continue;
        most = (int)max64(most, ++students[grade->score.points]);
        scored++;
        total += grade->score.points;
    }
    text_format(out, "<p>%d student%s, of whom %d %s a score.", grades.count, plural(grades.count),
                scored, scored == 1 ? "has" : "have");
    if (!scored)
        return;
    text_format(out, " The mean is %.1f.\n<h2>Scores</h2>\n<table>\n", (double)total / scored);
    text_add(out, "<tr><th class=\"number\">Score<th colspan=\"2\">Students\n");
    for (int points = FULL_SCORE; points >= 0; points--)
        if (students[points])
            text_format(out,
                        "<tr><td class=\"number\">%d<td class=\"number\">%d"
                        "<td><span class=\"bar\" style=\"width: %.2frem\"></span>\n",
                        points, students[points], (double)LONGEST_BAR * students[points] / most);
    text_add(out, "</table>\n");
}

static void write_unjudged(struct text *out, struct grades grades) {
    const char *heading = "<h2>Not judged</h2>\n<p>These have no score. Look at them yourself.\n";
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        if (grade->score.is_given)
            continue;
        text_format(out, "%s<p>", heading);
        heading = "";
        write_link(out, grade);
        text_add(out, ": ");
        escape_markup(out, grade->reason, grade->reason ? strcspn(grade->reason, "\n") : 0);
        text_add_char(out, '\n');
    }
}

/* ---- Students who have something in common ---- */

struct cluster {
    const char *key, *explanation;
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
    while (i < clusters->count && strcmp(clusters->items[i].key, wanted.key) != 0)
        i++;
    if (i == clusters->count)
        ARENA_PUSH(arena, clusters) = wanted;
    ARENA_PUSH(arena, &clusters->items[i].members) = grade;
}

static int commonest_first(const void *a, const void *b) {
    const struct cluster *first = a, *second = b;
    int order = second->members.count - first->members.count;
    return order ? order : strcmp(first->key, second->key);
}

static void write_mistake(struct text *out, const struct cluster *cluster) {
    write_element(out, "h3", cluster->key);
    write_element(out, "p", cluster->explanation);
}

static void write_input(struct text *out, const struct cluster *cluster) {
    enum { LONGEST_SHOWN = 300 };
    SCOPED_TEXT input = {0};
    text_format(&input, "%.*s%s", LONGEST_SHOWN, cluster->key,
                strlen(cluster->key) > LONGEST_SHOWN ? " ..." : "");
    write_element(out, "pre", text_string(&input));
}

static void write_clusters(struct text *out, const char *heading, struct clusters clusters,
                           void (*write_key)(struct text *out, const struct cluster *cluster)) {
    if (!clusters.count)
        return;
    qsort(clusters.items, (size_t)clusters.count, sizeof *clusters.items, commonest_first);
    text_format(out, "<h2>%s</h2>\n", heading);
    for (int i = 0; i < clusters.count; i++) {
        const struct cluster *cluster = &clusters.items[i];
        write_key(out, cluster);
        text_format(out, "\n<p><b>%d student%s:</b> ", cluster->members.count,
                    plural(cluster->members.count));
        for (int k = 0; k < cluster->members.count; k++) {
            text_add(out, k ? ", " : "");
            write_link(out, cluster->members.items[k]);
        }
        text_add(out, "</p>\n");
    }
}

static void write_common_faults(struct text *out, struct grades grades) {
    SCOPED_ARENA arena = {0};
    struct clusters mistakes = {0}, inputs = {0};
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        for (int i = 0; i < grade->mistakes.count; i++) {
            const struct known_mistake *mistake = grade->mistakes.items[i];
            join_cluster(&arena, &mistakes, (struct cluster){mistake->id, mistake->explanation},
                         grade);
        }
        if (grade->input)
            join_cluster(&arena, &inputs, (struct cluster){grade->input}, grade);
    }
    write_clusters(out, "Known mistakes that solutions answer like", mistakes, write_mistake);
    write_clusters(out, "The same smallest failing input", inputs, write_input);
}

/* ---- The whole ---- */

static void write_students(struct text *out, struct grades grades) {
    text_add(
        out,
        "<h2>Students</h2>\n<table>\n"
        "<tr><th>Student<th>ID<th class=\"number\">Score<th>Verdict<th>Answers like<th>File\n");
    for (const struct grade *grade = grades.items; grade < grades.items + grades.count; grade++) {
        text_add(out, "<tr><td>");
        write_link(out, grade);
        write_element(out, "td", grade->student->id ? grade->student->id : "");
        text_add(out, "<td class=\"number\">");
        if (grade->score.is_given)
            text_format(out, "%d", grade->score.points);
        write_element(out, "td", verdict_name(grade->verdict));
        if (grade->reach)
            write_element(out, "small", grade->reach);
        write_element(out, "td", main_mistake(grade) ? main_mistake(grade) : "");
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
    write_common_faults(&body, grades);
    write_students(&body, grades);
    write_web_page(out, text_string(&title), embedded_grading_embedded_pages_css, &body);
}
