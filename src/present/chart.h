/* Counts against size, on a log scale. */
#pragma once

#include "present/scene.h"

enum { MOST_SERIES = 8, MOST_POINTS = 20, GAVE_UP = -1 };

struct chart {
    const char *title, *quantity;
    int series_count, point_count;
    int64_t sizes[MOST_POINTS];
    struct series {
        const char *name;
        int64_t values[MOST_POINTS]; /* or GAVE_UP */
    } series[MOST_SERIES];
};

void write_chart_text(struct text *out, const struct chart *chart, struct page page);
void write_chart_svg(struct text *out, const struct chart *chart);

/* A bar of up to `length` columns, for a count on a log scale that ends at `most`. */
void write_log_bar(struct text *out, int64_t value, int64_t most, int64_t length, bool unicode);
