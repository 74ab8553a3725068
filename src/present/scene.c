#include "present/scene.h"

#include <stdio.h>

void release_scene(struct scene *scene) {
    text_release(&scene->title);
    text_release(&scene->caption);
    gauntlet_release(scene->tiles);
    gauntlet_release(scene->strokes);
}

bool labels_fit(const struct scene *scene, const struct grid *grid, int64_t label_width) {
    int64_t cols = scene->is_window ? scene->cols : grid->cols;
    return (scene->page.is_terminal ? cols * (label_width + 1) - 1
                                    : cols * (6 + 4 * label_width)) <= scene->page.width;
}

void centre_scene(struct scene *scene, const struct grid *grid, struct square cell) {
    if (is_drawn_whole(grid, scene->linear))
        return;
    /* It moves by a quarter at a time, so that most steps move the walker and not the ground. */
    int64_t side = scene->linear ? WINDOW_LENGTH : WINDOW_SIDE, stride = side / 4;
    scene->is_window = true;
    scene->block = 1;
    scene->rows = min64(side, grid->rows);
    scene->cols = min64(side, grid->cols);
    scene->origin = (struct square){
        clamp64((cell.row / stride - 1) * stride - stride / 2, 0, grid->rows - scene->rows),
        clamp64((cell.col / stride - 1) * stride - stride / 2, 0, grid->cols - scene->cols)};
}

static void fit(struct scene *scene, const struct grid *grid) {
    enum { LINE_OVERVIEW = 120, ROW_NUMBERS = 6 };
    const struct page *page = &scene->page;
    int64_t across = page->is_terminal ? page->width - ROW_NUMBERS : MOST_TILES;
    if (scene->linear)
        scene->block = grid->cols <= LONGEST_LINE ? 1 : divide_up(grid->cols, LINE_OVERVIEW);
    else
        scene->block = max64(divide_up(grid->cols, min64(across, MOST_TILES)),
                             divide_up(grid->rows, MOST_TILES));
    /* A terminal's cells are tall, so an overview there gets two columns for each tile. */
    if (page->is_terminal && !scene->linear && scene->block > 1)
        scene->block = divide_up(max64(grid->rows, grid->cols), min64(across / 2, MOST_TILES / 2));
    scene->rows = divide_up(grid->rows, scene->block);
    scene->cols = divide_up(grid->cols, scene->block);
}

static struct tile paint_block(const struct scene *scene, const struct grid *grid,
                               struct square tile, cell_painter *paint, const void *user) {
    /* An odd stride, so that it does not fall in step with every second line. */
    int64_t stride = scene->block / (scene->linear ? 64 : 8) | 1, counts[INKS] = {0}, shades = 0,
            samples = 0;
    struct tile best = {0};
    struct square first = {scene->origin.row + tile.row * scene->block,
                           scene->origin.col + tile.col * scene->block};
    for (int64_t row = first.row; row < min64(first.row + scene->block, grid->rows); row += stride)
        for (int64_t col = first.col; col < min64(first.col + scene->block, grid->cols);
             col += stride) {
            struct tile cell = paint(user, (struct square){row, col});
            if (++counts[cell.ink] > counts[best.ink] || !samples)
                best = cell;
            shades += cell.shade;
            samples++;
        }
    best.shade = (int)(shades / max64(samples, 1));
    return best;
}

bool paint_scene(struct run *run, struct scene *scene, const struct grid *grid, int64_t label_width,
                 cell_painter *paint, const void *user) {
    if (!scene->is_window)
        fit(scene, grid);
    bool is_labelled = scene->linear || (scene->block == 1 && labels_fit(scene, grid, label_width));
    scene->label_width = is_labelled ? label_width : 0;
    scene->tiles = NEW(run, struct tile, scene->rows * scene->cols);
    scene->strokes = NEW(run, struct stroke, MOST_STROKES);
    for (int64_t i = 0; run_ok(run) && i < scene->rows * scene->cols; i++)
        scene->tiles[i] = paint_block(
            scene, grid, (struct square){i / scene->cols, i % scene->cols}, paint, user);
    return run_ok(run);
}

struct square tile_of(const struct scene *scene, struct square cell) {
    cell.row -= scene->origin.row;
    cell.col -= scene->origin.col;
    return (struct square){cell.row < 0 ? -1 : cell.row / scene->block,
                           cell.col < 0 ? -1 : cell.col / scene->block};
}

struct tile *tile_at(const struct scene *scene, struct square cell) {
    struct square tile = tile_of(scene, cell);
    return is_in_scene(scene, tile) ? &scene->tiles[tile.row * scene->cols + tile.col] : NULL;
}

void add_stroke(struct scene *scene, enum stroke_kind kind, struct square from, struct square to,
                const char *label) {
    struct stroke stroke = {kind, tile_of(scene, from), tile_of(scene, to)};
    /* The last few places are kept for what went wrong. */
    bool is_move = kind == STROKE_MOVE;
    if (scene->stroke_count >= MOST_STROKES - 8 * is_move ||
        (is_move && same_square(stroke.from, stroke.to)) ||
        (scene->is_window && !is_in_scene(scene, stroke.from)))
        return;
    stroke.to.col = min64(stroke.to.col, scene->cols);
    snprintf(stroke.label, sizeof stroke.label, "%s", scene->block == 1 ? label : "");
    scene->strokes[scene->stroke_count++] = stroke;
}

void add_key(struct scene *scene, struct tile tile, const char *meaning) {
    for (int64_t i = 0; i < scene->rows * scene->cols && scene->key_count < MOST_KEYS; i++)
        if (scene->tiles[i].ink == tile.ink) {
            scene->legend[scene->key_count++] = (struct key){tile, meaning};
            return;
        }
}
