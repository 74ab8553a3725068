/* A scene in a terminal: colour and Unicode, or plain ASCII. */
#include "present/scene.h"

#include <stdio.h>
#include <string.h>

enum { UP, DOWN, LEFT, RIGHT, CROSS, WARNING, NO_MARK };

static const char *mark_text(const struct scene *scene, int mark) {
    static const char *const marks[2][NO_MARK + 1] = {{"^", "v", "<", ">", "X", "!", " "},
                                                      {"↑", "↓", "←", "→", "✗", "!", " "}};
    return marks[scene->page.colour][mark];
}

/* Both colours are always set, so that a tile reads the same on a light and a dark terminal. */
static void set_ink(struct text *out, const struct scene *scene, const struct tile *tile) {
    static const int colours[INKS][2] = {
        [INK_PLAIN] = {236, 254},  [INK_REACHED] = {24, 153}, [INK_MISSED] = {240, 250},
        [INK_DANGER] = {231, 236}, [INK_BONUS] = {16, 221},   [INK_HIDDEN] = {240, 247},
        [INK_ROUTE] = {231, 25},   [INK_ERROR] = {231, 166},  [INK_HEAT] = {16, 255}};
    if (scene->page.colour)
        text_format(out, "\x1b[38;5;%d;48;5;%dm", colours[tile->ink][0],
                    colours[tile->ink][1] - (tile->ink == INK_HEAT ? tile->shade / 10 : 0));
}

static void reset_ink(struct text *out, const struct scene *scene) {
    text_add(out, scene->page.colour ? "\x1b[0m" : "");
}

static void write_symbol(struct text *out, const struct scene *scene, const struct tile *tile) {
    static const char *const glyphs[] = {
        [GLYPH_BOMB] = "●", [GLYPH_SPIKE] = "▲", [GLYPH_MUSHROOM] = "♣"};
    if (scene->page.colour && tile->glyph)
        text_add(out, glyphs[tile->glyph]);
    else if (scene->page.colour && tile->symbol == '.')
        text_add(out, "·");
    else if (tile->ink == INK_HEAT && !tile->symbol)
        text_add_char(out, (scene->page.colour ? "     " : " .:+#")[tile->shade * 4 / 100]);
    else
        text_add_char(out, tile->symbol);
}

static void end_line(struct text *out) {
    while (out->length && out->bytes[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
    text_add_char(out, '\n');
}

/* The way that the route last leaves a tile. An illegal move is marked where it would end. */
static int mark_at(const struct scene *scene, struct square tile) {
    int mark = NO_MARK;
    for (const struct stroke *stroke = scene->strokes;
         stroke < scene->strokes + scene->stroke_count; stroke++) {
        struct square from = stroke->from, to = stroke->to;
        if (stroke->kind != STROKE_MOVE && same_square(is_in_scene(scene, to) ? to : from, tile))
            return stroke->kind == STROKE_ILLEGAL ? CROSS : WARNING;
        if (stroke->kind == STROKE_MOVE && same_square(from, tile))
            mark = to.row != from.row  ? (to.row < from.row ? UP : DOWN)
                   : to.col < from.col ? LEFT
                                       : RIGHT;
    }
    return mark;
}

static void write_symbols(struct text *out, const struct scene *scene) {
    int margin = (int)digits_of(scene->rows * scene->block);
    bool wide = (scene->page.colour || scene->block > 1) &&
                margin + 1 + 2 * scene->cols <= scene->page.width;
    for (struct square at = {0}; at.row < scene->rows; at.row++) {
        text_format(out, "%*" PRId64 " ", margin, at.row * scene->block + 1);
        for (at.col = 0; at.col < scene->cols; at.col++) {
            struct tile tile = scene->tiles[at.row * scene->cols + at.col];
            int mark = mark_at(scene, at);
            bool is_walker = scene->has_walker && same_square(at, scene->walker) && mark != CROSS;
            tile.ink = mark == CROSS                  ? INK_ERROR
                       : mark != NO_MARK || is_walker ? INK_ROUTE
                                                      : tile.ink;
            set_ink(out, scene, &tile);
            if (is_walker || mark != NO_MARK)
                text_add(out, is_walker ? "@" : mark_text(scene, mark));
            else
                write_symbol(out, scene, &tile);
            text_add(out, wide ? " " : "");
        }
        reset_ink(out, scene);
        end_line(out);
    }
}

/* Each tile's label, with its note beneath it and the way on beside those. */
static void write_labels(struct text *out, const struct scene *scene) {
    int width = (int)scene->label_width;
    bool roomy = scene->cols * (width + 3) <= scene->page.width;
    for (int64_t line = 0; line < 2 * scene->rows; line++) {
        bool notes = line % 2;
        for (struct square at = {line / 2, 0}; at.col < scene->cols; at.col++) {
            const struct tile *tile = &scene->tiles[at.row * scene->cols + at.col];
            bool marked = tile->ink == INK_ROUTE || tile->ink == INK_ERROR;
            const char *sides = !roomy ? "" : marked && !notes && !scene->page.colour ? "[]" : "  ";
            set_ink(out, scene, tile);
            text_format(out, "%.1s%*s%s", sides, width, notes ? tile->note : tile->label,
                        sides + roomy);
            reset_ink(out, scene);
            int mark = mark_at(scene, at);
            bool shown = mark == DOWN ? notes : mark != NO_MARK && !notes;
            text_add(out, mark_text(scene, shown ? mark : NO_MARK));
        }
        end_line(out);
    }
}

enum { STEP = 3, MOST_COLUMNS = 1000 };

/* Puts words at a column of a line, if they fit there without touching others. */
static void put_words(char *line, int64_t length, int64_t column, const char *words, char over) {
    int64_t count = (int64_t)strlen(words);
    for (int64_t i = column - (column > 0); i < column + count; i++)
        if (column < 0 || i >= length || line[i] != over)
            return;
    for (int64_t i = 0; i < count; i++)
        line[column + i] = words[i];
}

static void draw_arcs(const struct scene *scene, int64_t first, char *line, int64_t length) {
    for (const struct stroke *stroke = scene->strokes;
         stroke < scene->strokes + scene->stroke_count; stroke++) {
        int64_t from = (stroke->from.col - first) * STEP + 1,
                to = (stroke->to.col - first) * STEP + 1;
        for (int64_t i = max64(from + 1, 0); i < min64(to, length); i++)
            line[i] = '-';
        if (from >= 0 && from < length)
            line[from] = line[from] == '\\' ? '+' : '/';
        if (to >= 0 && to < length)
            line[to] = stroke->kind == STROKE_MOVE ? '\\' : 'X';
        int64_t middle =
            (max64(from, 0) + min64(to, length) + 1 - (int64_t)strlen(stroke->label)) / 2;
        put_words(line, length, middle, stroke->label, '-');
    }
}

static void write_line(struct text *out, const struct scene *scene, const char *line,
                       int64_t length, bool arcs) {
    static const char plain[] = "/\\+-X", *const drawn[] = {"╭", "╮", "┬", "─", "✗"};
    if (strspn(line, " ") >= (size_t)length)
        return;
    for (int64_t i = 0; i < length; i++) {
        const char *found = arcs && scene->page.colour ? strchr(plain, line[i]) : NULL;
        text_add_bytes(out, found ? drawn[found - plain] : line + i,
                       found ? strlen(drawn[found - plain]) : 1);
    }
    end_line(out);
}

static void write_stretch(struct text *out, const struct scene *scene, int64_t first, int64_t end) {
    enum { ARCS, NOTES, RULER, LINES };
    char lines[LINES][MOST_COLUMNS + 1] = {""};
    int64_t length = min64((end - first + 1) * STEP, scene->page.width);
    for (int i = 0; i < LINES; i++)
        memset(lines[i], ' ', (size_t)length);
    draw_arcs(scene, first, lines[ARCS], end < scene->cols ? length - STEP : length);
    write_line(out, scene, lines[ARCS], length, true);
    for (int64_t col = first; col < end; col++) {
        char number[24];
        snprintf(number, sizeof number, "%" PRId64, col * scene->block + 1);
        if (col == first || (col + (scene->block == 1)) % 5 == 0)
            put_words(lines[RULER], length, (col - first) * STEP + 1, number, ' ');
        /* A note ends under its tile, which leaves the next tile room for a short one. */
        const char *note = scene->tiles[col].note;
        put_words(lines[NOTES], length, max64((col - first) * STEP + 2 - (int64_t)strlen(note), 0),
                  note, ' ');
        set_ink(out, scene, &scene->tiles[col]);
        text_add_char(out, ' ');
        write_symbol(out, scene, &scene->tiles[col]);
        text_add_char(out, ' ');
    }
    reset_ink(out, scene);
    end_line(out);
    write_line(out, scene, lines[RULER], length, false);
    write_line(out, scene, lines[NOTES], length, false);
}

static void write_legend(struct text *out, const struct scene *scene) {
    int64_t column = 0;
    for (const struct key *key = scene->legend; key < scene->legend + scene->key_count; key++) {
        int64_t needed = 4 + (int64_t)strlen(key->meaning);
        if (!key->tile.symbol && !scene->page.colour)
            continue;
        bool wraps = column && column + 3 + needed > scene->page.width;
        text_add(out, wraps ? "\n" : column ? "   " : "");
        column = (wraps ? 0 : column + 3) + needed;
        set_ink(out, scene, &key->tile);
        text_add(out, scene->page.colour ? " " : "");
        if (key->tile.symbol)
            write_symbol(out, scene, &key->tile);
        text_add(out, scene->page.colour ? " " : "");
        reset_ink(out, scene);
        text_format(out, " %s", key->meaning);
    }
    text_add(out, column ? "\n" : "");
}

void write_scene_text(struct text *out, const struct scene *scene) {
    if (scene->title.length) {
        text_add_wrapped(out, scene->title.bytes, 0, scene->page.width);
        text_add(out, "\n\n");
    }
    int64_t per_line = min64(scene->page.width, MOST_COLUMNS) / STEP - 1;
    for (int64_t first = 0; scene->linear && first < scene->cols; first += per_line) {
        text_add(out, first ? "\n" : "");
        write_stretch(out, scene, first, min64(first + per_line, scene->cols));
    }
    if (!scene->linear)
        (scene->label_width ? write_labels : write_symbols)(out, scene);
    text_add(out, out->length > 1 && out->bytes[out->length - 2] == '\n' ? "" : "\n");
    write_legend(out, scene);
    if (scene->caption.length) {
        text_add_wrapped(out, scene->caption.bytes, 0, min64(scene->page.width, 100));
        text_add_char(out, '\n');
    }
}
