#include "present/scene.h"
#include "present/svg.h"

#include <stdio.h>
#include <string.h>

/* A scene's board, in pixels. */
struct board {
    const struct scene *scene;
    double tile_width, tile_height;
    double left, above, row_height; /* `above` is the room over each row of a linear board */
    int64_t per_row;
    double width, height;
};

struct point {
    double x, y;
};

static struct board lay_out(const struct scene *scene) {
    double room = (double)scene->page.width;
    struct board board = {scene, .per_row = scene->cols};
    if (scene->linear) {
        board.tile_width = board.tile_height = scene->cols <= 20 && room > 500 ? 44 : 30;
        board.left = 16;
        board.per_row =
            clamp64((int64_t)((room - 2 * board.left) / board.tile_width), 1, scene->cols);
        /* On a page, a board that grew with its first arc would push the buttons away. */
        board.above = scene->stroke_count || scene->page.embedded ? 48 : 4;
        board.row_height = board.above + board.tile_height + 36;
        board.height = (double)divide_up(scene->cols, board.per_row) * board.row_height;
    } else {
        board.left = 10 + 7 * (double)digits_of(scene->origin.row + scene->rows * scene->block);
        double widest = scene->label_width ? (double)max64(64, 11 * scene->label_width + 20) : 48;
        double fitting = (room - board.left - 10) /
                         (double)max64(scene->cols, scene->label_width ? 0 : scene->rows);
        board.tile_width = fitting < widest ? fitting : widest;
        board.row_height = board.tile_height = board.tile_width > 64 ? 64 : board.tile_width;
        board.above = 18;
        board.height = board.above + (double)scene->rows * board.row_height + 12;
    }
    board.width = board.left + (double)board.per_row * board.tile_width + (scene->linear ? 16 : 10);
    return board;
}

/* A tile's middle. On a linear board, as if that line of it went on without wrapping. */
static struct point middle_in(const struct board *board, struct square tile, int64_t line) {
    bool linear = board->scene->linear;
    return (struct point){board->left +
                              ((double)(tile.col - (linear ? line * board->per_row : 0)) + 0.5) *
                                  board->tile_width,
                          board->above + (double)(linear ? line : tile.row) * board->row_height +
                              board->tile_height / 2};
}

static struct point middle_of(const struct board *board, struct square tile) {
    return middle_in(board, tile, max64(tile.col, 0) / board->per_row);
}

static void write_box(struct text *out, const char *classes, struct point at, double width,
                      double height, const char *more) {
    text_format(out,
                "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"%s/>\n",
                classes, at.x - width / 2, at.y - height / 2, width, height, more);
}

/* `path` is drawn for a tile of 20 by 20 around the origin. */
static void write_shape(struct text *out, const char *classes, struct point at, double size,
                        const char *path) {
    text_format(out,
                "<path class=\"%s\" transform=\"translate(%.1f %.1f) scale(%.2f)\" d=\"%s\"/>\n",
                classes, at.x, at.y, size / 20, path);
}

static void write_tile(struct text *out, const struct tile *tile, struct point at, double width,
                       double height) {
    static const char *const inks[INKS] = {"plain",  "reached", "missed", "danger", "bonus",
                                           "hidden", "route",   "error",  "heat"};
    enum { SMALLEST_WITH_SHAPES = 10 };
    bool roomy = height >= SMALLEST_WITH_SHAPES;
    double gap = height > 24 ? 3 : roomy ? 1 : -0.4; /* small tiles overlap, or seams would show */
    char more[48];
    const char *corners = height > 24 ? " rx=\"4\"" : "";
    write_box(out, inks[tile->ink], at, width - gap, height - gap, corners);
    snprintf(more, sizeof more, "%s opacity=\"%.2f\"", corners, tile->shade / 100.0);
    if (tile->ink == INK_HEAT && tile->shade)
        write_box(out, "warmth", at, width - gap, height - gap, more);
    if (tile->ink == INK_MISSED)
        write_shape(out, "hatch", at, height, "M-8 0L0-8M-8 8L8-8M0 8L8 0");
    if (roomy && tile->glyph == GLYPH_BOMB)
        write_shape(out, tile->ink == INK_DANGER || tile->ink == INK_ERROR ? "on-dark" : "danger",
                    at, height,
                    "M0-7L1.3-4.2L4.9-4.9L4.2-1.3L7 0L4.2 1.3L4.9 4.9L1.3 4.2L0 7L-1.3 4.2L-4.9 "
                    "4.9L-4.2 1.3L-7 0L-4.2-1.3L-4.9-4.9L-1.3-4.2Z");
    if (roomy && tile->glyph == GLYPH_SPIKE)
        write_shape(out, "on-dark", at, height, "M-7 6L-3.5-5L0 4L3.5-5L7 6Z");
    if (roomy && tile->glyph == GLYPH_MUSHROOM) {
        write_shape(out, "stem", at, height, "M-2 0H2L2.6 6.5H-2.6Z");
        write_shape(out, "cap", at, height, "M-7 1A7 7 0 0 1 7 1Z");
    }
}

void write_swatch_svg(struct text *out, const struct tile *tile, double size) {
    write_tile(out, tile, (struct point){0, 0}, size, size);
}

static void write_labels(struct text *out, const struct board *board, const struct tile *tile,
                         struct point at) {
    bool dark = tile->ink == INK_ROUTE || tile->ink == INK_ERROR;
    double size = (board->tile_width - 4) / (0.65 * (double)board->scene->label_width);
    size = size < board->tile_height * 0.42 ? size : board->tile_height * 0.42;
    if (board->scene->linear) {
        if (*tile->note)
            write_svg_text(out, at.x, at.y + board->tile_height / 2 + 30, "middle", tile->note);
        return;
    }
    for (int line = 0; line < 1 + (*tile->note != '\0'); line++)
        text_format(
            out, "<text x=\"%.1f\" y=\"%.1f\" class=\"middle%s\" font-size=\"%.1f\"%s>%s</text>\n",
            at.x,
            at.y + size * (!*tile->note ? 0.36
                           : line       ? 0.82
                                        : 0),
            dark ? " on-dark" : "", line ? size * 0.68 : size * 0.9,
            dark && !line ? " font-weight=\"bold\"" : "", line ? tile->note : tile->label);
}

/* Spells the number of a row or column, unless the ruler has no room for it. */
static bool spell_number(const struct board *board, int64_t origin, int64_t tile, char number[24]) {
    const struct scene *scene = board->scene;
    int64_t largest =
        max64(scene->origin.col + scene->cols, scene->origin.row + scene->rows) * scene->block;
    double needed = 6 + 7 * (double)digits_of(largest);
    int64_t every = board->tile_width >= needed ? 1 : 5 * board->tile_width >= needed ? 5 : 10;
    snprintf(number, 24, "%" PRId64, origin + tile * scene->block + 1);
    return origin + tile == 0 || (origin + tile + (scene->block == 1)) % every == 0;
}

static void write_ruler(struct text *out, const struct board *board) {
    const struct scene *scene = board->scene;
    for (int64_t i = 0; i < max64(scene->rows, scene->cols); i++) {
        char number[24];
        struct point top = middle_of(board, (struct square){0, i});
        if (i < scene->cols && spell_number(board, scene->origin.col, i, number))
            write_svg_text(out, top.x, scene->linear ? top.y + board->tile_height / 2 + 12 : 12,
                           "faint middle", number);
        if (i < scene->rows && !scene->linear && spell_number(board, scene->origin.row, i, number))
            write_svg_text(out, board->left - 5, middle_of(board, (struct square){i, 0}).y + 4,
                           "faint end", number);
    }
}

static void write_cross(struct text *out, struct point at, double size) {
    write_shape(out, "halo", at, size, "M-7 0A7 7 0 1 1 7 0A7 7 0 1 1-7 0");
    text_add(out, "<g stroke-width=\"2.4\">");
    write_shape(out, "wrong", at, size, "M-3.2-3.2L3.2 3.2M3.2-3.2L-3.2 3.2");
    text_add(out, "</g>\n");
}

static void write_arc(struct text *out, const struct board *board, const struct stroke *stroke) {
    int64_t last_line = min64(stroke->to.col, board->scene->cols - 1) / board->per_row;
    double rise = (double)min64(8 + 8 * (stroke->to.col - stroke->from.col), 54);
    bool legal = stroke->kind == STROKE_MOVE;
    for (int64_t line = max64(stroke->from.col, 0) / board->per_row; line <= last_line; line++) {
        struct point from = middle_in(board, stroke->from, line),
                     to = middle_in(board, stroke->to, line);
        double ground = from.y - board->tile_height / 2 - 2, left = from.x > 2 ? from.x : 2;
        double right = to.x < board->width - 8 ? to.x : board->width - 8;
        /* An arc that goes on in another line leaves the board in mid-air. */
        double left_y = left > from.x && stroke->from.col >= 0 ? ground - rise / 2 : ground;
        double right_y = line < last_line ? ground - rise / 2 : ground;
        double peak = left_y < ground || right_y < ground ? ground - rise / 2 : ground - rise;
        text_format(
            out,
            "<path class=\"%s\" stroke-width=\"2.2\"%s d=\"M%.1f %.1fQ%.1f %.1f %.1f %.1f\"/>\n",
            legal ? "line" : "wrong", legal ? "" : " stroke-dasharray=\"4 4\"", left, left_y,
            (left + right) / 2, peak, right, right_y);
        if (*stroke->label)
            write_svg_text(out, (left + right) / 2, ground - rise / 2 - 5, "middle", stroke->label);
        if (line == last_line && legal)
            text_format(out, "<circle class=\"tip\" cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/>\n", right,
                        ground);
        else if (line == last_line)
            write_cross(out, (struct point){right, ground - 4}, 26);
    }
}

static void write_step(struct text *out, const struct board *board, const struct stroke *stroke) {
    struct point from = middle_of(board, stroke->from), to = middle_of(board, stroke->to);
    struct point border = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    double size = board->tile_height;
    int angle = to.y != from.y ? (to.y < from.y ? 270 : 90) : to.x < from.x ? 180 : 0;
    if (stroke->kind == STROKE_ILLEGAL) {
        write_cross(out, border, size > 36 ? 36 : size < 20 ? 20 : size);
        return;
    }
    /* Among labels a line would cross the numbers, so an arrow on the border has to do. */
    bool labelled = board->scene->label_width;
    if (stroke->kind == STROKE_MOVE && !labelled)
        text_format(out,
                    "<path class=\"line\" stroke-width=\"%.1f\" d=\"M%.1f %.1fL%.1f %.1f\"/>\n",
                    2 + size / 24, from.x, from.y, to.x, to.y);
    if (size < 14 || board->scene->block > 1)
        return;
    text_format(out, "<g stroke-width=\"1.3\" transform=\"rotate(%d %.1f %.1f)\">", angle, border.x,
                border.y);
    if (stroke->kind == STROKE_WARNING)
        write_shape(out, "wrong", border, size,
                    "M1.5-2.5Q3 0 1.5 2.5M4-4.5Q7 0 4 4.5M6.8-6.5Q11 0 6.8 6.5");
    else
        write_shape(out, labelled ? "ring" : "tip", border, labelled ? size * 0.6 : size,
                    "M-2.5-3.2L3 0L-2.5 3.2Z");
    text_add(out, "</g>\n");
}

/* Where he is now, or where he began. */
static void write_walker(struct text *out, const struct board *board, struct square tile,
                         bool is_now) {
    const char *classes = is_now ? "tip walker" : "ring";
    struct point at = middle_of(board, tile);
    double radius = (is_now ? 0.24 : 0.17) * board->tile_height;
    bool in_margin = is_now && is_walker_before_scene(board->scene);
    if (in_margin) {
        at.x = board->left / 2;
        radius = board->left * 0.4;
    }
    if (in_margin || (is_in_scene(board->scene, tile) && !board->scene->label_width))
        text_format(
            out, "<circle class=\"%s\" stroke-width=\"2.5\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>\n",
            classes, at.x, at.y, radius < 4 ? 4 : radius);
    else if (is_in_scene(board->scene, tile) && board->scene->page.embedded && is_now)
        write_box(out, "line walker", at, board->tile_width - 1, board->tile_height - 1,
                  " rx=\"5\" stroke-width=\"3\"");
}

static void write_goal(struct text *out, struct point at, double size) {
    text_add(out, "<g stroke-width=\"1.8\">");
    write_shape(out, "wrong goal", at, size < 16 ? 16 : size, "M0-9L9 0L0 9L-9 0Z");
    text_add(out, "</g>\n");
}

static void write_board(struct text *out, const struct board *board) {
    const struct scene *scene = board->scene;
    write_ruler(out, board);
    for (int64_t i = 0; i < scene->rows * scene->cols; i++) {
        struct point at = middle_of(board, (struct square){i / scene->cols, i % scene->cols});
        write_tile(out, &scene->tiles[i], at, board->tile_width, board->tile_height);
        if (scene->label_width)
            write_labels(out, board, &scene->tiles[i], at);
    }
    for (int64_t i = 0; i < scene->stroke_count; i++)
        (scene->linear ? write_arc : write_step)(out, board, &scene->strokes[i]);
    if (scene->page.embedded && is_in_scene(scene, scene->goal))
        write_goal(out, middle_of(board, scene->goal), board->tile_height);
    write_walker(out, board, scene->start, false);
    if (scene->has_walker)
        write_walker(out, board, scene->walker, true);
    for (int64_t i = 0; scene->page.embedded && scene->block == 1 && i < scene->rows * scene->cols;
         i++) {
        char more[48];
        snprintf(more, sizeof more, " data-cell=\"%" PRId64 "\"", i);
        write_box(out, "target",
                  middle_of(board, (struct square){i / scene->cols, i % scene->cols}),
                  board->tile_width, board->tile_height, more);
    }
}

static void write_legend(struct text *out, const struct scene *scene, int64_t width, int64_t *y) {
    enum { SWATCH = 22 };
    int64_t x = 0;
    for (const struct key *key = scene->legend; key < scene->legend + scene->key_count; key++) {
        int64_t needed = SWATCH + 6 + SVG_LETTER * (int64_t)strlen(key->meaning);
        if (x == 0 || x + needed > width) {
            x = 0;
            *y += SWATCH + 6;
        }
        write_tile(out, &key->tile,
                   (struct point){(double)x + SWATCH / 2.0, (double)*y - SWATCH / 2.0 - 3}, SWATCH,
                   SWATCH);
        write_svg_text(out, (double)x + SWATCH + 6, (double)*y - 9, "", key->meaning);
        x += needed + 22;
    }
}

/* Returns its size. */
static struct point write_panel(struct text *out, const struct scene *scene) {
    enum { NARROWEST = 520 };
    struct board board = lay_out(scene);
    int64_t for_words = !scene->page.embedded ? NARROWEST : scene->key_count ? 320 : 0;
    int64_t width = max64((int64_t)board.width, min64(scene->page.width, for_words)), y = 0;
    if (!scene->page.embedded) {
        write_svg_paragraph(out, &y, width, true, text_string(&scene->title));
        y += 8;
    }
    text_format(out, "<g transform=\"translate(%.0f %" PRId64 ")\">\n",
                scene->page.embedded ? ((double)width - board.width) / 2 : 0, y);
    write_board(out, &board);
    text_add(out, "</g>\n");
    y += (int64_t)board.height;
    write_legend(out, scene, width, &y);
    if (!scene->page.embedded) {
        y += 6;
        write_svg_paragraph(out, &y, width, false, text_string(&scene->caption));
    }
    return (struct point){(double)width, (double)y};
}

void write_scenes_svg(struct text *out, const struct scene *scenes, int count, const char *title) {
    enum { WIDEST = 1300, GAP = 30 };
    int margin = scenes->page.embedded ? 2 : SVG_MARGIN;
    SCOPED_TEXT body = {0};
    SCOPED_TEXT description = {0};
    int64_t x = 0, top = 0, right = 0, bottom = 0;
    text_format(&body, "<g transform=\"translate(%d %d)\">\n", margin, margin);
    if (title) {
        write_svg_paragraph(&body, &top, WIDEST, true, title);
        top += GAP / 2;
    }
    for (const struct scene *scene = scenes; scene < scenes + count; scene++) {
        if (x && x + scene->page.width > WIDEST) {
            x = 0;
            top = bottom + GAP;
        }
        text_format(&body, "<g transform=\"translate(%" PRId64 " %" PRId64 ")\">\n", x, top);
        struct point size = write_panel(&body, scene);
        text_add(&body, "</g>\n");
        right = max64(right, x + (int64_t)size.x);
        bottom = max64(bottom, top + (int64_t)size.y);
        x += (int64_t)size.x + GAP;
        text_format(&description, "%s. %s ", text_string(&scene->title),
                    text_string(&scene->caption));
    }
    text_add(&body, "</g>\n");
    write_svg_document(out, &body, right + 2 * margin, bottom + 2 * margin,
                       text_string(&description));
}
