/* A picture of a grid and a route on it, apart from how it is drawn. */
#pragma once

#include "base/grid.h"
#include "base/text.h"

/* Where a picture will go, which decides how much of it fits. */
struct page {
    bool is_terminal;
    int64_t width; /* in columns, or in pixels for SVG */
    bool colour;   /* a terminal's, and Unicode with it */
    bool embedded; /* in a web page: no words, and a target on each cell */
};

enum { SLIDE_WIDTH = 960 };

enum ink {
    INK_PLAIN,
    INK_REACHED,
    INK_MISSED,
    INK_DANGER,
    INK_BONUS,
    INK_HIDDEN,
    INK_ROUTE,
    INK_ERROR,
    INK_HEAT,
    INKS
};

/* Every ink that matters has a shape or a pattern too, for those who cannot tell the colours. */
enum glyph { NO_GLYPH, GLYPH_BOMB, GLYPH_SPIKE, GLYPH_MUSHROOM };

/* One cell, or in an overview one block of them. */
struct tile {
    enum ink ink;
    enum glyph glyph;
    char symbol; /* for plain text */
    int shade;   /* of INK_HEAT, from 0 to 100 */
    char label[24], note[24];
};

enum stroke_kind { STROKE_MOVE, STROKE_ILLEGAL, STROKE_WARNING };

struct stroke {
    enum stroke_kind kind;
    struct square from, to; /* in tiles; `to` may be outside */
    char label[24];
};

enum { MOST_KEYS = 8, MOST_STROKES = 6000 };

struct scene {
    struct page page;
    struct text title, caption;
    bool linear; /* one row, which wraps, with arcs above it */
    int64_t rows, cols;
    int64_t block;       /* cells along a tile's side; more than 1 in an overview */
    int64_t label_width; /* 0 if labels and notes are not shown */
    struct tile *tiles;
    struct stroke *strokes;
    int64_t stroke_count;
    bool has_walker;
    struct square start, walker, goal; /* only a web page marks the goal */
    bool is_window;       /* it shows a part of the grid, cell by cell, instead of an overview */
    struct square origin; /* the cell of its first tile */

    struct key {
        struct tile tile;
        const char *meaning;
    } legend[MOST_KEYS];
    int key_count;
};

void release_scene(struct scene *scene);
#define SCOPED_SCENE __attribute__((cleanup(release_scene))) struct scene

/* Beyond these, even an SVG is an overview. */
enum { LONGEST_LINE = 600, MOST_TILES = 100 };
/* What a game shows of such a grid instead. */
enum { WINDOW_LENGTH = 200, WINDOW_SIDE = 40 };

static inline bool is_drawn_whole(const struct grid *grid, bool linear) {
    return max64(grid->rows, grid->cols) <= (linear ? LONGEST_LINE : MOST_TILES);
}

bool labels_fit(const struct scene *scene, const struct grid *grid, int64_t label_width);

/* Makes the scene a window around the cell, if the grid is too large to draw whole. Call it before
 * paint_scene. */
void centre_scene(struct scene *scene, const struct grid *grid, struct square cell);

typedef struct tile cell_painter(const void *user, struct square cell);

/* Fits the grid to the scene's page and paints it. `label_width` is that of the widest label or
 * note. A block takes the look that is most common in a sample of its cells. */
bool paint_scene(struct run *run, struct scene *scene, const struct grid *grid, int64_t label_width,
                 cell_painter *paint, const void *user);

/* These take cells. */
struct square tile_of(const struct scene *scene, struct square cell);
struct tile *tile_at(const struct scene *scene, struct square cell); /* NULL outside */
void add_stroke(struct scene *scene, enum stroke_kind kind, struct square from, struct square to,
                const char *label);

/* Adds the entry only if some tile has that ink. */
void add_key(struct scene *scene, struct tile tile, const char *meaning);

static inline bool is_in_scene(const struct scene *scene, struct square tile) {
    return tile.row >= 0 && tile.row < scene->rows && tile.col >= 0 && tile.col < scene->cols;
}

/* On a linear board he may stand just before the first tile. */
static inline bool is_walker_before_scene(const struct scene *scene) {
    return scene->has_walker && scene->linear && scene->walker.col < 0;
}

static inline int64_t digits_of(int64_t number) {
    int64_t digits = 1 + (number < 0);
    while (number /= 10)
        digits++;
    return digits;
}

void write_scene_text(struct text *out, const struct scene *scene);

/* A tile as a legend shows it, around the origin. */
void write_swatch_svg(struct text *out, const struct tile *tile, double size);

/* The scene's legend and the marks on it, as the items of an HTML list. They take their style from
 * the scene's own picture on the same page. */
void write_key_html(struct text *out, const struct scene *scene);

/* One picture of the scenes side by side, each within its page's width, under a title or NULL. */
void write_scenes_svg(struct text *out, const struct scene *scenes, int count, const char *title);
