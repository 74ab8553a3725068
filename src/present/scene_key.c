/* The key to a picture on a web page. */
#include "present/escape.h"
#include "present/scene.h"

#include <string.h>

enum { SWATCH = 20 };

static void write_item(struct text *out, const char *drawing, const char *meaning) {
    text_format(out,
                "<li><svg class=\"gauntlet\" aria-hidden=\"true\" stroke-width=\"2\" "
                "viewBox=\"%d %d %d %d\">%s</svg>",
                -SWATCH / 2, -SWATCH / 2, SWATCH, SWATCH, drawing);
    escape_markup(out, meaning, strlen(meaning));
    text_add(out, "</li>");
}

static bool has_stroke(const struct scene *scene, enum stroke_kind kind) {
    for (int64_t i = 0; i < scene->stroke_count; i++)
        if (scene->strokes[i].kind == kind)
            return true;
    return false;
}

void write_key_html(struct text *out, const struct scene *scene) {
    for (const struct key *key = scene->legend; key < scene->legend + scene->key_count; key++) {
        SCOPED_TEXT swatch = {0};
        write_swatch_svg(&swatch, &key->tile, SWATCH);
        write_item(out, text_string(&swatch), key->meaning);
    }
    bool is_labelled = scene->label_width;
    if (is_in_scene(scene, scene->start) && !is_labelled)
        write_item(out, "<circle class='ring' r='5'/>", "start");
    if (is_in_scene(scene, scene->goal))
        write_item(out, "<path class='wrong' d='M0-8L8 0L0 8L-8 0Z'/>", "goal");
    if ((scene->has_walker && is_in_scene(scene, scene->walker)) || is_walker_before_scene(scene))
        write_item(out,
                   is_labelled && !is_walker_before_scene(scene)
                       ? "<path class='line' d='M-8-8H8V8H-8Z'/>"
                       : "<circle class='tip' r='6'/>",
                   "where he is");
    if (has_stroke(scene, STROKE_MOVE))
        write_item(out,
                   scene->linear ? "<path class='line' d='M-8 6Q0-14 8 6'/>"
                                 : "<path class='line' d='M-8 0H8M3-5L8 0L3 5'/>",
                   "a move");
    if (has_stroke(scene, STROKE_WARNING))
        write_item(out, "<path class='wrong' d='M-5-3Q-3 0-5 3M-1-5Q2 0-1 5M3-8Q8 0 3 8'/>",
                   "a beep");
    if (has_stroke(scene, STROKE_ILLEGAL))
        write_item(out, "<path class='wrong' d='M-5-5L5 5M5-5L-5 5'/>", "no way through");
}
