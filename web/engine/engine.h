/* The playground's engine. It keeps nothing between requests: each one brings its instance.
 *
 * A request is a list of names and values, each ended by NUL. The reply is one JSON object, whose
 * types are in src/protocol.ts. */
#pragma once

#include "present/json.h"
#include "puzzles/instance.h"
#include "puzzles/teaching.h"
#include "puzzles/testing.h"

struct request {
    const char *fields, *end;
    struct run run;
    const struct puzzle *puzzle;
    struct settings options;
    struct text reply;
    struct text notes; /* sentences about how the text was read */
};

/* "" if there is none. */
const char *field(const struct request *request, const char *name);
bool number_field(struct request *request, const char *name, int64_t least, int64_t most,
                  int64_t *value);

/* Reads the field "text" under the request's options. */
bool read_request_instance(struct request *request, gauntlet_instance *instance);

/* Completes the instance, and adds it to the reply with the request's notes. */
bool reply_instance(struct request *request, gauntlet_instance *instance);

/* Reads the instance, and makes the scene's page as wide as the field "pixels", or wider if each
 * cell needs that to be "tile" pixels. `side_if_large` cells are shown of a grid that is too large
 * to draw whole, or 0 for an overview. Without "pixels" the picture stands alone, as a file. */
bool begin_view(struct request *request, gauntlet_instance *instance, int64_t side_if_large,
                struct scene *scene);
bool reply_scene(struct request *request, struct scene *scene);

/* Adds the text to the reply as a JSON string, and empties it. */
void reply_text(struct request *request, const char *key, struct text *value);

typedef bool operation(struct request *request);
operation describe_puzzles;
operation open_instance, paste_instance, set_cell, resize_instance, generate_from_shape;
operation draw_solution, draw_cells, play_moves, give_hint, watch_strategy, explain_instance;
