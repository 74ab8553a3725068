#include "present/chart.h"

#include "base/logarithm.h"
#include "present/svg.h"

#include <stdio.h>
#include <string.h>

static double decades(int64_t value) {
    return binary_log((double)max64(value, 1)) / binary_log(10);
}

void write_log_bar(struct text *out, int64_t value, int64_t most, int64_t length, bool unicode) {
    double share = decades(value) / decades(max64(most, 2));
    text_repeat(out, unicode ? "█" : "#", max64((int64_t)(share * (double)length + 0.5), 1));
}

static int top_decade(const struct chart *chart) {
    int64_t most = 1;
    for (int i = 0; i < chart->series_count; i++)
        for (int k = 0; k < chart->point_count; k++)
            most = max64(most, chart->series[i].values[k]);
    return (int)digits_of(most);
}

static void name_decade(char name[16], int decade) {
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    snprintf(name, 16, "%.*s%s", 1 + decade % 3, "100", units[decade / 3]);
}

/* From 0 to 1 along the axis of sizes. */
static double share_along(const struct chart *chart, int point) {
    int64_t span = chart->sizes[chart->point_count - 1] - chart->sizes[0];
    return (double)(chart->sizes[point] - chart->sizes[0]) / (double)max64(span, 1);
}

void write_chart_text(struct text *out, const struct chart *chart, struct page page) {
    enum { LINES_PER_DECADE = 2, AXIS = 7, WIDEST = 72 };
    int64_t width = clamp64(page.width - AXIS - 1, 2, WIDEST);
    text_format(out, "%s, on a log scale\n", chart->quantity);
    for (int line = top_decade(chart) * LINES_PER_DECADE; line >= 0; line--) {
        char marks[WIDEST + 1] = "", name[16] = "";
        int64_t used = 0;
        memset(marks, ' ', WIDEST);
        for (int i = 0; i < chart->series_count; i++)
            for (int k = 0; k < chart->point_count; k++) {
                int64_t column = (int64_t)(share_along(chart, k) * (double)(width - 1));
                if (chart->series[i].values[k] == GAVE_UP ||
                    (int)(decades(chart->series[i].values[k]) * LINES_PER_DECADE + 0.5) != line)
                    continue;
                marks[column] = (char)(marks[column] == ' ' ? chart->series[i].name[0] : '*');
                used = max64(used, column + 1);
            }
        if (line % LINES_PER_DECADE == 0)
            name_decade(name, line / LINES_PER_DECADE);
        text_format(out, "%*s |%.*s\n", AXIS - 2, name, (int)used, marks);
    }
    text_format(out, "%*s", AXIS, "+");
    text_repeat(out, "-", width);
    text_format(out, "\n%*s %-*" PRId64 "%*" PRId64 "\n", AXIS - 1, "size", (int)width / 2,
                chart->sizes[0], (int)(width - width / 2), chart->sizes[chart->point_count - 1]);
    text_add(out, "Each mark is a strategy's first letter, or * for several.\n");
}

enum { LEFT = 52, TOP = 64, PLOT_WIDTH = 620, PLOT_HEIGHT = 380, LEGEND_WIDTH = 220 };

static void write_series(struct text *out, const struct chart *chart, int index) {
    /* Dashes and marks tell the lines apart without their colours. */
    static const char *const dashes[] = {"none", "7 5", "2 5", "12 4 2 4", "none", "none"};
    static const char *const marks[] = {"m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
                                        "m-3-3h6v6h-6z",
                                        "m0-5l5 9h-10z",
                                        "m0-6l5 6l-5 6l-5-6z",
                                        "m0 5l5-9h-10z",
                                        "m-5-2h3v-3h4v3h3v4h-3v3h-4v-3h-3z"};
    const struct series *series = &chart->series[index];
    int style = index % (int)COUNT_OF(dashes), key_x = LEFT + PLOT_WIDTH + 24,
        key_y = TOP + 10 + 26 * index;
    SCOPED_TEXT line = {0};
    SCOPED_TEXT points = {0};
    bool gave_up = false;
    for (int k = 0; k < chart->point_count; k++) {
        gave_up |= series->values[k] == GAVE_UP;
        if (series->values[k] == GAVE_UP)
            continue;
        double x = LEFT + share_along(chart, k) * PLOT_WIDTH;
        double y = TOP + PLOT_HEIGHT * (1 - decades(series->values[k]) / top_decade(chart));
        text_format(&line, "%c%.1f %.1f", k && series->values[k - 1] != GAVE_UP ? 'L' : 'M', x, y);
        text_format(&points, "M%.1f %.1f%s", x, y, marks[style]);
    }
    text_format(out,
                "<g class=\"s%d\"><path fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" "
                "stroke-dasharray=\"%s\" d=\"%sM%d %dh36\"/>"
                "<path fill=\"currentColor\" d=\"%sM%d %d%s\"/></g>\n",
                style, dashes[style], text_string(&line), key_x, key_y, text_string(&points),
                key_x + 18, key_y, marks[style]);
    text_truncate(&line, 0);
    text_format(&line, "%s%s", series->name, gave_up ? " (gave up)" : "");
    write_svg_text(out, key_x + 44, key_y + 5, "", text_string(&line));
}

void write_chart_svg(struct text *out, const struct chart *chart) {
    SCOPED_TEXT body = {0};
    char name[24];
    write_svg_text(&body, SVG_MARGIN, 30, "title", chart->title);
    write_svg_text(&body, SVG_MARGIN, TOP - 14, "faint", chart->quantity);
    for (int decade = 0; decade <= top_decade(chart); decade++) {
        double y = TOP + PLOT_HEIGHT * (1 - (double)decade / top_decade(chart));
        name_decade(name, decade);
        text_format(&body, "<path class=\"rule\" d=\"M%d %.1fh%d\"/>\n", LEFT, y, PLOT_WIDTH);
        write_svg_text(&body, LEFT - 8, y + 4, "faint end", name);
    }
    for (int k = 0; k < chart->point_count; k += 1 + (chart->sizes[chart->point_count - 1] > 999)) {
        snprintf(name, sizeof name, "%" PRId64, chart->sizes[k]);
        write_svg_text(&body, LEFT + share_along(chart, k) * PLOT_WIDTH, TOP + PLOT_HEIGHT + 18,
                       "faint middle", name);
    }
    write_svg_text(&body, LEFT + PLOT_WIDTH / 2.0, TOP + PLOT_HEIGHT + 40, "middle", "size");
    for (int i = 0; i < chart->series_count; i++)
        write_series(&body, chart, i);
    write_svg_text(&body, LEFT + PLOT_WIDTH + 24, TOP + 20 + 26 * chart->series_count, "faint",
                   "Equal counts share one line.");
    write_svg_document(out, &body, LEFT + PLOT_WIDTH + LEGEND_WIDTH, TOP + PLOT_HEIGHT + 56,
                       chart->title);
}
