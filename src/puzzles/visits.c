/* Running a strategy under a budget, and drawing where it went. */
#include "base/logarithm.h"
#include "puzzles/teaching.h"

#include <stdio.h>

static int64_t work_done(const struct puzzle *puzzle, const struct observer *observer) {
    return teaching_of(puzzle)->counts_reads ? observer->reads : observer->visited;
}

static bool observe(struct run *run, const gauntlet_instance *instance,
                    const struct strategy *strategy, struct observer *observer,
                    struct showing *showing) {
    struct solution solution = {0};
    run->observer = observer;
    run->unreported_work = 0; /* so that where it gives up does not depend on what ran before */
    *showing = (struct showing){strategy, strategy->solve(run, instance, false, &solution)};
    run->observer = NULL;
    showing->answer = solution.answer;
    showing->visited = observer->visited;
    showing->work = work_done(instance->puzzle, observer);
    if (run->status == GAUNTLET_CANCELLED)
        return false;
    gauntlet_say(&showing->why_not, "%.190s", run->message);
    clear_error(run);
    return true;
}

bool try_strategy(struct run *run, const gauntlet_instance *instance,
                  const struct strategy *strategy, int64_t budget, struct showing *showing) {
    return observe(run, instance, strategy, &(struct observer){.budget = budget}, showing);
}

enum { LONGEST_PATH = 1200 };

struct recorder {
    struct observer observer;
    const struct puzzle *puzzle;
    const struct scene *scene;
    struct moment *moment;
    int64_t steps, visited;
    int64_t *loads, loaded; /* the work done at each tile, and how much has been shared out */
    struct square at, *path;
    int64_t depth, path_length, value, best; /* the path is the one to the last visit */
    bool backs_out, has_best; /* only a search that backs out has a path worth drawing */
};

/* Gives a tile the work since the last event. The preparation before the first belongs to none, and
 * a tile that was read together with others still counts as read once. */
static void load_tile(struct recorder *recorder, struct square at, int64_t work) {
    const struct tile *tile = tile_at(recorder->scene, at);
    if (tile) {
        int64_t *load = &recorder->loads[tile - recorder->scene->tiles];
        *load = max64(*load + (recorder->visited ? work - recorder->loaded : 1), 1);
    }
    recorder->loaded = work;
}

static void record_visit(struct recorder *recorder, struct square at, int64_t value) {
    if (recorder->depth++ < LONGEST_PATH)
        recorder->path[recorder->depth - 1] = at;
    recorder->visited++;
    recorder->at = at;
    recorder->path_length = recorder->depth;
    recorder->value = value;
}

static void record_entry(struct recorder *recorder, struct square at, int64_t value) {
    enum { MOST_SIDE = 30, MOST_LENGTH = 100 };
    struct moment *moment = recorder->moment;
    bool linear = recorder->puzzle->linear;
    if (moment->entry_count == MOST_ENTRIES ||
        max64(at.row, at.col) >= (linear ? MOST_LENGTH : MOST_SIDE))
        moment->has_more_entries = true;
    else
        moment->entries[moment->entry_count++] =
            (struct table_entry){linear ? recorder->value : at.row + 1, at.col + 1, value};
}

static void record(struct observer *observer, enum event event, struct square at, int64_t value) {
    struct recorder *recorder = (struct recorder *)observer;
    int64_t work = work_done(recorder->puzzle, observer);
    if (event == BACKED_OUT)
        recorder->backs_out = true;
    if (work > recorder->steps) {
        if (event == ENTERED && !recorder->moment->until)
            recorder->moment->until = work;
        /* Going on a little shows whether it is a search that backs out. */
        if (recorder->moment->until &&
            (recorder->backs_out || observer->visited > recorder->visited + LONGEST_PATH))
            observer->budget = 0;
    } else if (event == FOUND_BEST) {
        recorder->best = value;
        recorder->has_best = true;
    } else if (event == BACKED_OUT) {
        load_tile(recorder, at, work);
        recorder->depth--;
    } else if (event == FILLED) {
        record_entry(recorder, at, value);
    } else {
        load_tile(recorder, at, work);
        record_visit(recorder, at, value);
        recorder->moment->since = work;
    }
}

static void shade_by_work(struct scene *scene, const int64_t *loads, int64_t darkest,
                          const struct teaching *teaching) {
    int64_t most = 0;
    for (int64_t i = 0; i < scene->rows * scene->cols; i++)
        most = max64(most, loads[i]);
    bool counted = scene->label_width && !scene->linear;
    if (counted)
        scene->label_width = max64(scene->label_width, digits_of(most));
    for (int64_t i = 0; i < scene->rows * scene->cols; i++) {
        struct tile *tile = &scene->tiles[i];
        if (tile->ink == INK_DANGER && (scene->block == 1 || !loads[i]))
            continue;
        tile->ink = INK_HEAT;
        if (counted && loads[i])
            snprintf(tile->note, sizeof tile->note, "×%" PRId64, loads[i]);
        tile->shade = loads[i] ? 25 + (int)(75 * binary_log((double)loads[i]) /
                                            binary_log((double)max64(max64(most, darkest), 16)))
                               : 0;
    }
    scene->key_count = 0;
    if (!scene->page.embedded) {
        text_format(&scene->caption, "The most in one %s: ", scene->block > 1 ? "tile" : "cell");
        text_add_grouped(&scene->caption, most);
        text_add(&scene->caption, ". ");
    }
    add_key(scene, (struct tile){INK_HEAT, .shade = 25},
            teaching->counts_reads ? "one read" : "one visit");
    add_key(scene, (struct tile){INK_HEAT, .shade = 100}, "many");
}

static void show_position(struct scene *scene, const struct recorder *recorder) {
    const struct puzzle *puzzle = recorder->puzzle;
    const struct teaching *teaching = teaching_of(puzzle);
    if (!recorder->visited) {
        text_add(&scene->caption, "It is preparing, and has made no visit yet. ");
        return;
    }
    if (recorder->backs_out && recorder->path_length <= LONGEST_PATH)
        for (int64_t i = 1; i < recorder->path_length; i++)
            add_stroke(scene, STROKE_MOVE, recorder->path[i - 1], recorder->path[i], "");
    scene->has_walker = true;
    scene->walker = tile_of(scene, recorder->at);
    text_format(&scene->caption, "At %s ", puzzle->cell);
    write_square(&scene->caption, puzzle, recorder->at);
    if (recorder->value >= 0)
        text_format(&scene->caption, ", %s %" PRId64, teaching->tally_name, recorder->value);
    else if (recorder->value != NO_VALUE)
        text_format(&scene->caption, ", %" PRId64 " %s", -recorder->value, teaching->shortfall);
    if (recorder->has_best)
        text_format(&scene->caption, ". Best so far: %" PRId64, recorder->best);
    text_add(&scene->caption, ". ");
}

static void show_ending(struct scene *scene, const struct showing *showing) {
    if (showing->finished && showing->answer >= 0)
        text_format(&scene->caption, "Answer %" PRId64 ", after ", showing->answer);
    else
        text_add(&scene->caption, showing->finished ? "No route, after " : "Gave up after ");
    text_add_grouped(&scene->caption, showing->visited);
    text_format(&scene->caption, " visit%s", plural(showing->visited));
    if (!showing->finished && !showing->visited)
        text_format(&scene->caption, ": %s", showing->why_not.text);
    text_add(&scene->caption, ". ");
}

bool draw_visits(struct run *run, const gauntlet_instance *instance,
                 const struct strategy *strategy, int64_t steps, int64_t darkest,
                 struct moment *moment, struct scene *scene) {
    *moment = (struct moment){.entries = NEW(run, struct table_entry, MOST_ENTRIES)};
    if (!run_ok(run) || !draw_instance(run, instance, THE_INSTANCE, NULL, scene))
        return false;
    SCOPED int64_t *loads = NEW(run, int64_t, scene->rows * scene->cols);
    SCOPED struct square *path = NEW(run, struct square, LONGEST_PATH);
    struct recorder recorder = {{.budget = STEP_BUDGET, .see = record},
                                instance->puzzle,
                                scene,
                                moment,
                                steps,
                                .loads = loads,
                                .path = path};
    struct showing *showing = &moment->showing;
    if (!run_ok(run) || !observe(run, instance, strategy, &recorder.observer, showing))
        return false;

    text_add(&scene->title, strategy->name);
    if (!moment->until)
        moment->until = showing->work;
    if (showing->work > steps) {
        *showing = (struct showing){strategy, .visited = recorder.visited, .work = steps};
        show_position(scene, &recorder);
    } else {
        moment->since = showing->work;
        show_ending(scene, showing);
    }
    /* The reads at one square hardly pass the length of its row and its column. */
    const struct teaching *teaching = teaching_of(instance->puzzle);
    if (teaching->counts_reads)
        darkest = (instance->grid.rows + instance->grid.cols) * scene->block * scene->block;
    shade_by_work(scene, loads, darkest, teaching);
    return true;
}
