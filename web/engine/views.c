/* Operations that show an instance. */
#include "engine.h"

#include "present/document.h"

bool begin_view(struct request *request, gauntlet_instance *instance, int64_t side_if_large,
                struct scene *scene) {
    enum { RULER = 44 };
    const struct grid *grid = &instance->grid;
    int64_t tile = 0;
    scene->page.embedded = *field(request, "pixels") != '\0';
    scene->page.width = SLIDE_WIDTH;
    if (!read_request_instance(request, instance) ||
        (scene->page.embedded && !number_field(request, "pixels", 100, 4000, &scene->page.width)) ||
        (*field(request, "tile") && !number_field(request, "tile", 0, 200, &tile)))
        return false;
    int64_t side = is_drawn_whole(grid, false) ? max64(grid->rows, grid->cols) : side_if_large;
    if (!request->puzzle->linear)
        scene->page.width = max64(scene->page.width, side * tile + RULER);
    return true;
}

bool reply_scene(struct request *request, struct scene *scene) {
    SCOPED_TEXT svg = {0};
    SCOPED_TEXT key = {0};
    /* On the page the key stands apart, where it wraps and does not scroll with the board. */
    if (scene->page.embedded) {
        write_key_html(&key, scene);
        scene->key_count = 0;
    }
    reply_text(request, "key", &key);
    json_bool(&request->reply, "zooms", !scene->linear && scene->block == 1);
    write_scenes_svg(&svg, scene, 1, NULL);
    reply_text(request, "svg", &svg);
    reply_text(request, "title", &scene->title);
    reply_text(request, "caption", &scene->caption);
    return true;
}

bool draw_solution(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    SCOPED_SOLUTION solution = {0};
    if (!begin_view(request, &instance, 0, &scene) ||
        !request->puzzle->solve(&request->run, &instance, true, &solution) ||
        !draw_instance(&request->run, &instance, THE_SOLUTION, NULL, &scene))
        return false;
    json_integer(&request->reply, "answer", solution.answer);
    json_string(&request->reply, "route", solution.route);
    return reply_scene(request, &scene);
}

bool draw_cells(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    return begin_view(request, &instance, 0, &scene) &&
           draw_instance(&request->run, &instance, THE_INSTANCE, NULL, &scene) &&
           reply_scene(request, &scene);
}

static void reply_moment(struct text *out, const struct moment *moment) {
    const struct showing *showing = &moment->showing;
    json_integer(out, "work", showing->work);
    json_integer(out, "since", moment->since);
    json_integer(out, "until", moment->until);
    json_bool(out, "finished", showing->finished);
    json_bool(out, "ended", showing->finished || *showing->why_not.text);
    json_bool(out, "hasMoreEntries", moment->has_more_entries);
    json_open(out, "entries", '[');
    for (const struct table_entry *entry = moment->entries;
         entry < moment->entries + moment->entry_count; entry++) {
        json_open(out, NULL, '[');
        json_integer(out, NULL, entry->row);
        json_integer(out, NULL, entry->col);
        if (entry->value == NO_VALUE)
            json_null(out, NULL);
        else
            json_integer(out, NULL, entry->value);
        json_close(out, ']');
    }
    json_close(out, ']');
}

bool watch_strategy(struct request *request) {
    const struct strategy *strategy =
        find_strategy(teaching_of(request->puzzle), field(request, "strategy"));
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    SCOPED_MOMENT moment = {0};
    int64_t steps = 0;
    if (!strategy)
        return FAIL(&request->run, GAUNTLET_BAD_ARGUMENT, "there is no such strategy");
    if (!begin_view(request, &instance, 0, &scene) ||
        !number_field(request, "steps", 0, INT64_C(1) << 52, &steps) ||
        !draw_visits(&request->run, &instance, strategy, steps, steps, &moment, &scene))
        return false;
    reply_moment(&request->reply, &moment);
    return reply_scene(request, &scene);
}

bool explain_instance(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    SCOPED_TEXT markdown = {0};
    SCOPED_TEXT html = {0};
    if (!read_request_instance(request, &instance) ||
        !write_explanation(&request->run, &markdown, &instance, AS_FIELDS))
        return false;
    write_document(&html, text_string(&markdown), FORMAT_HTML);
    reply_text(request, "html", &html);
    return true;
}
