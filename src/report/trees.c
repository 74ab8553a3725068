#include "report/trees.h"

#include "present/svg.h"
#include "value/calls.h"
#include "value/notation.h"
#include "value/tree.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MOST_NODES = 31, MOST_DEPTH = 10, MOST_TREES = 4 };
enum { COLUMN_PIXELS = 12, LEVEL_PIXELS = 44 };

/* The first nodes of a tree, each with columns of its own. */
struct drawing {
    struct tree tree;
    int whole; /* how many have their number; their other children stand as "..." */
    int count, width;
    struct label {
        char text[24];
        int start, end;
    } labels[2 * MOST_NODES + 1];
};

static int middle_of(const struct label *label) {
    return (label->start + label->end - 1) / 2;
}

static void lay_out(struct drawing *drawing) {
    const struct node *nodes = drawing->tree.nodes;
    drawing->count = 1;
    drawing->width = 0;
    for (int i = 0; i < drawing->count; i++) {
        char *text = drawing->labels[i].text;
        snprintf(text, sizeof drawing->labels->text, "%" PRId64, nodes[i].cell->integer);
        if (i < drawing->whole)
            drawing->count += (nodes[i].children[0] != NO_NODE) + (nodes[i].children[1] != NO_NODE);
        else
            memcpy(text, "...", sizeof "...");
        drawing->width += (int)strlen(text) + 1;
    }
    for (int i = 0; i < drawing->count; i++) {
        struct label *label = &drawing->labels[i];
        label->start = 0;
        for (int other = 0; other < drawing->count; other++)
            if (nodes[other].place < nodes[i].place)
                label->start += (int)strlen(drawing->labels[other].text) + 1;
        label->end = label->start + (int)strlen(label->text);
    }
}

/* The label of a node's child, if that is drawn. */
static const struct label *child_label(const struct drawing *drawing, int node, int side) {
    int child = drawing->tree.nodes[node].children[side];
    return node < drawing->whole && child != NO_NODE ? &drawing->labels[child] : NULL;
}

static void fill_to(struct text *line, const char *filler, int column) {
    text_repeat(line, filler, max64(column - (int64_t)line->length, 0));
}

/* Each level takes two lines: the numbers with a bar towards each child, and the strokes down. */
static void write_as_text(struct text *out, const struct drawing *drawing) {
    const struct node *nodes = drawing->tree.nodes;
    for (int i = 0; i < drawing->count;) {
        SCOPED_TEXT numbers = {0};
        SCOPED_TEXT strokes = {0};
        for (int depth = nodes[i].depth; i < drawing->count && nodes[i].depth == depth; i++) {
            const struct label *label = &drawing->labels[i], *left = child_label(drawing, i, 0),
                               *right = child_label(drawing, i, 1);
            fill_to(&numbers, " ", left ? middle_of(left) + 2 : label->start);
            fill_to(&numbers, "_", label->start);
            text_add(&numbers, label->text);
            fill_to(&numbers, "_", right ? middle_of(right) - 1 : 0);
            fill_to(&strokes, " ", left ? middle_of(left) + 1 : 0);
            text_add(&strokes, left ? "/" : "");
            fill_to(&strokes, " ", right ? middle_of(right) - 1 : 0);
            text_add(&strokes, right ? "\\" : "");
        }
        text_format(out, "%s\n%s%s", text_string(&numbers), text_string(&strokes),
                    strokes.length ? "\n" : "");
    }
}

static int x_of(const struct label *label) {
    return (label->start + label->end + 2) * COLUMN_PIXELS / 2;
}

static void write_as_svg(struct text *out, const struct drawing *drawing, const char *description) {
    SCOPED_TEXT body = {0};
    int y = 0;
    for (int i = 0; i < drawing->count; i++) {
        const struct label *label = &drawing->labels[i], *child;
        int width = (label->end - label->start) * SVG_LETTER + 18;
        y = drawing->tree.nodes[i].depth * LEVEL_PIXELS + SVG_MARGIN;
        for (int side = 0; side < 2; side++)
            if ((child = child_label(drawing, i, side)))
                text_format(&body, "<path class=\"line\" d=\"M%d %dL%d %d\"/>\n", x_of(label), y,
                            x_of(child), y + LEVEL_PIXELS);
        text_format(&body,
                    "<rect class=\"ring\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"26\" "
                    "rx=\"13\"/>\n",
                    x_of(label) - width / 2, y - 13, width);
        write_svg_text(&body, x_of(label), y + 5, "middle", label->text);
    }
    write_svg_document(out, &body, (int64_t)(drawing->width + 1) * COLUMN_PIXELS, y + SVG_MARGIN,
                       description);
}

static void add_tree(struct sheet *sheet, const char *name, struct value value) {
    SCOPED_ARENA scratch = {0};
    SCOPED_TEXT words = {0};
    struct drawing drawing = {link_tree(&scratch, value)};
    struct page page = picture_page(sheet);
    drawing.whole = (int)min64(drawing.tree.count, MOST_NODES);
    for (lay_out(&drawing);
         drawing.whole > 1 && (drawing.tree.nodes[drawing.whole - 1].depth >= MOST_DEPTH ||
                               drawing.width > page.width / (page.is_terminal ? 1 : COLUMN_PIXELS));
         lay_out(&drawing))
        drawing.whole--;
    text_add(&words, name);
    if (drawing.whole < drawing.tree.count) {
        text_add(&words, ", the top of ");
        text_add_grouped(&words, drawing.tree.count);
        text_add(&words, " nodes");
    }
    text_add_char(&words, ':');
    add_gap(sheet);
    add_paragraph(sheet, text_string(&words));
    text_truncate(&words, 0);
    if (page.is_terminal) {
        write_as_text(&words, &drawing);
        add_lines(sheet, text_string(&words), INT_MAX, FIRST_LINES);
    } else {
        write_as_svg(sheet->out, &drawing, arena_format(&scratch, "The tree %s", name));
    }
}

static void add_trees_in(struct sheet *sheet, const char *name, struct value value,
                         struct type type) {
    SCOPED_ARENA scratch = {0};
    if (type.kind == TYPE_TREE_NODE && value.count)
        add_tree(sheet, name, value);
    for (int i = 0; is_array(type) && i < min64(value.count, MOST_TREES); i++)
        add_trees_in(sheet, arena_format(&scratch, "%s[%d]", name, i), value.items[i],
                     item_type(type));
}

void add_trees(struct sheet *sheet, const struct problem *problem, const struct result *result) {
    const struct signature *signature = &problem->signature;
    for (int i = 0; i < signature->count; i++)
        add_trees_in(sheet, signature->parameters[i].name, result->test.arguments.items[i],
                     signature->parameters[i].type);
    add_trees_in(sheet, "expected", result->test.expected, signature->result);
    if (result->is_well_typed)
        add_trees_in(sheet, "got", result->outcome.answer, signature->result);
}

static void write_compactly(struct text *out, struct value value) {
    if (value.kind != VALUE_LIST) {
        write_value(out, value);
        return;
    }
    text_add_char(out, '[');
    for (int i = 0; i < value.count; i++) {
        text_add(out, i ? "," : "");
        write_compactly(out, value.items[i]);
    }
    text_add_char(out, ']');
}

void add_test_box(struct sheet *sheet, const struct problem *problem, struct value arguments) {
    enum { LONGEST = 1000 };
    SCOPED_ARENA arena = {0};
    if (is_class(&problem->signature))
        arguments = as_two_arrays(&arena, arguments.items[0]);
    else if (!takes_element(&problem->signature, TYPE_TREE_NODE) &&
             !takes_element(&problem->signature, TYPE_LIST_NODE))
        return;
    SCOPED_TEXT lines = {0};
    for (int i = 0; i < arguments.count; i++) {
        write_compactly(&lines, arguments.items[i]);
        text_add_char(&lines, '\n');
    }
    if (lines.length > LONGEST)
        return;
    add_heading(sheet, "To paste into LeetCode's test box");
    /* The box reads a line as it stands, so a terminal's is not indented. */
    if (sheet->page.is_terminal)
        text_append(sheet->out, &lines);
    else
        add_lines(sheet, text_string(&lines), INT_MAX, FIRST_LINES);
}
