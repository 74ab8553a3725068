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
};

/* "" if there is none. */
const char *field(const struct request *request, const char *name);
bool number_field(struct request *request, const char *name, int64_t least, int64_t most,
                  int64_t *value);

/* Reads the field "text" under the request's options. */
bool read_request_instance(struct request *request, gauntlet_instance *instance);

/* Adds the text to the reply as a JSON string, and empties it. */
void reply_text(struct request *request, const char *key, struct text *value);

typedef bool operation(struct request *request);
operation describe_puzzles;
operation open_instance, paste_instance, set_cell, resize_instance, generate_from_shape;
operation draw_solution, draw_cells, draw_download, play_moves, give_hint, watch_strategy,
    explain_instance;
