#include "embedded.h"
#include "grading/pages.h"
#include "present/web_page.h"
#include "system/files.h"

static void write_groups(struct text *out, const struct score *score) {
    text_add(out, "<table>\n<tr><th>Group<th>Cases<th class=\"number\">Points<th>Result\n");
    for (int i = 0; i < GROUPS; i++) {
        const struct group_score *group = &score->groups[i];
        SCOPED_TEXT outcome = {0};
        write_group_outcome(&outcome, score, i);
        text_format(out, "<tr><td>%s<td>", group->name);
        write_group_cases(out, score, i);
        text_format(out, "<td class=\"number\">%g of %g", in_points(score, group->percent),
                    in_points(score, group->weight));
        write_element(out, is_passed(group) ? "td class=\"good\"" : "td class=\"bad\"",
                      text_string(&outcome));
        text_add_char(out, '\n');
    }
    text_add(out, "</table>\n");
}

void write_feedback_page(struct text *out, const struct grade *grade, const struct report *report) {
    SCOPED_TEXT title = {0};
    SCOPED_TEXT style = {0};
    SCOPED_TEXT body = {0};
    text_format(&title, "%s: %s", base_name(report->problem->name), grade->student->name);
    write_element(&body, "h1", text_string(&title));
    if (report->score.is_given) {
        text_format(&body, "\n<p class=\"score\"><b>%g</b> of %" PRId64 "</p>\n",
                    in_points(&report->score, report->score.percent), report->score.out_of);
        write_groups(&body, &report->score);
    } else {
        text_add(&body, "\n<p>This could not be judged, so it has no score yet.</p>\n");
    }
    write_report_html(&body, report, SLIDE_WIDTH);
    text_format(&style, "%s%s", embedded_report_embedded_report_css,
                embedded_grading_embedded_pages_css);
    write_web_page(out, text_string(&title), text_string(&style), &body);
}
