/* How the parts of a sheet look in a terminal, and in a web page. The sheet has already cut what
 * is too long, and made control characters visible. */
#pragma once

#include "report/sheet.h"

struct medium {
    void (*title)(struct sheet *sheet, const char *name, const char *verdict, bool is_good);
    void (*subtitle)(struct sheet *sheet, const char *words);
    void (*heading)(struct sheet *sheet, const char *words);
    void (*paragraph)(struct sheet *sheet, const char *words);
    void (*lines)(struct sheet *sheet, const char *lines);
    void (*field)(struct sheet *sheet, const char *label, const char *value);
    void (*picture)(struct sheet *sheet, const struct scene *scene);
    const char *gap;
    int64_t margin, least_width, most_width; /* for pictures, in the page's units */
};

extern const struct medium terminal_medium, html_medium;
