/* Operations that show an instance. */
#include "engine.h"

#include "present/document.h"

static bool begin_view(struct request *request, gauntlet_instance *instance, struct scene *scene) {
    scene->page.embedded = true;
    return read_request_instance(request, instance) &&
           number_field(request, "pixels", 100, 4000, &scene->page.width);
}

static bool reply_scene(struct request *request, struct scene *scene) {
    SCOPED_TEXT svg = {0};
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
    if (!begin_view(request, &instance, &scene) ||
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
    return begin_view(request, &instance, &scene) &&
           draw_instance(&request->run, &instance, THE_INSTANCE, NULL, &scene) &&
           reply_scene(request, &scene);
}

bool draw_download(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {.page.width = SLIDE_WIDTH};
    return read_request_instance(request, &instance) &&
           draw_instance(&request->run, &instance, THE_SOLUTION, NULL, &scene) &&
           reply_scene(request, &scene);
}

/* A game ends at its goal, or where there is none to arrive at, with the best score. */
static bool is_game_over(struct request *request, const gauntlet_instance *instance,
                         const struct walker *walker, int64_t best) {
    SCOPED_REPLAY unplayed = {0};
    int64_t score = request->puzzle->score(instance, walker);
    return *field(request, "finish") ||
           (score >= 0 && gauntlet_play(&request->run, instance, "", NULL, NULL, &unplayed) &&
            (score == best || request->puzzle->score(instance, &unplayed.walker) < 0));
}

bool play_moves(struct request *request) {
    const char *moves = field(request, "moves"), *refusal = teaching_of(request->puzzle)->refusal;
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    SCOPED_REPLAY replay = {0};
    struct solution best;
    if (!begin_view(request, &instance, &scene) ||
        !gauntlet_play(&request->run, &instance, moves, NULL, NULL, &replay))
        return false;
    if (replay.illegal)
        return FAIL(&request->run, GAUNTLET_ILLEGAL_MOVE, "%s",
                    refusal ? refusal : replay.why_not.text);
    if (!request->puzzle->solve(&request->run, &instance, false, &best))
        return false;
    bool over = is_game_over(request, &instance, &replay.walker, best.answer);
    if (!draw_instance(&request->run, &instance, over ? A_ROUTE : A_GAME, moves, &scene))
        return false;

    SCOPED_TEXT place = {0};
    write_square(&place, request->puzzle, replay.walker.at);
    reply_text(request, "place", &place);
    json_integer(&request->reply, "tally", replay.walker.tally);
    json_bool(&request->reply, "over", over);
    json_integer(&request->reply, "score", request->puzzle->score(&instance, &replay.walker));
    json_integer(&request->reply, "best", best.answer);
    return reply_scene(request, &scene);
}

bool give_hint(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    SCOPED_REPLAY replay = {0};
    char move[2] = "";
    if (!read_request_instance(request, &instance) ||
        !gauntlet_play(&request->run, &instance, field(request, "moves"), NULL, NULL, &replay) ||
        !teaching_of(request->puzzle)->hint(&request->run, &instance, &replay.walker, move))
        return false;
    json_string(&request->reply, "move", move);
    return true;
}

bool watch_strategy(struct request *request) {
    const struct strategy *strategy =
        find_strategy(teaching_of(request->puzzle), field(request, "strategy"));
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    struct showing showing;
    int64_t steps = 0;
    if (!strategy)
        return FAIL(&request->run, GAUNTLET_BAD_ARGUMENT, "there is no such strategy");
    if (!begin_view(request, &instance, &scene) ||
        !number_field(request, "steps", 0, INT64_C(1) << 52, &steps) ||
        !draw_visits(&request->run, &instance, strategy, steps, steps, &showing, &scene))
        return false;
    json_integer(&request->reply, "visited", showing.visited);
    json_bool(&request->reply, "ended", showing.finished || *showing.why_not.text);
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
