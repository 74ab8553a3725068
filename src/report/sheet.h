/* The parts that a report is laid out in. All the text that they take may be somebody else's. */
#pragma once

#include "present/scene.h"

struct sheet {
    struct text *out;
    struct page page; /* any but a terminal gets HTML */
};

/* The first line: "name: verdict". */
void add_title(struct sheet *sheet, const char *name, const char *verdict, bool is_good);
/* A line under the title. */
void add_subtitle(struct sheet *sheet, const char *words);

PRINTF_LIKE(2) void add_heading(struct sheet *sheet, const char *format, ...);
void add_paragraph(struct sheet *sheet, const char *words);
/* A space between two parts under one heading. */
void add_gap(struct sheet *sheet);

enum kept_lines { FIRST_LINES, LAST_LINES };

/* Lines that keep their layout, such as an input or a trace. Beyond `most` they are cut, and so is
 * a very long one. */
void add_lines(struct sheet *sheet, const char *lines, int most, enum kept_lines kept);

/* A line to be pasted into a shell, which is never cut. */
void add_command(struct sheet *sheet, const char *command);

/* A line such as "expected  12". */
void add_field(struct sheet *sheet, const char *label, const char *value);

/* The page that a scene for add_picture should have. */
struct page picture_page(const struct sheet *sheet);
void add_picture(struct sheet *sheet, const struct scene *scene);
