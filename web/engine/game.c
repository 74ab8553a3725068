/* Operations for a game in progress. */
#include "engine.h"

struct game {
    struct run *run;
    const gauntlet_instance *instance;
    const char *moves;
    const struct walker *walker;
    int64_t score, best;
};

/* A game ends at its goal, or where there is none to arrive at, with the best score. */
static bool has_arrived(const struct game *game) {
    SCOPED_REPLAY unplayed = {0};
    return game->score >= 0 &&
           gauntlet_play(game->run, game->instance, "", NULL, NULL, &unplayed) &&
           (game->score == game->best ||
            game->instance->puzzle->score(game->instance, &unplayed.walker) < 0);
}

static bool is_legal_next(const struct game *game, char move) {
    SCOPED_TEXT route = {0};
    SCOPED_REPLAY replay = {0};
    text_format(&route, "%s%c", game->moves, move);
    return gauntlet_play(game->run, game->instance, text_string(&route), NULL, NULL, &replay) &&
           !replay.illegal;
}

static bool is_dead_end(const struct game *game) {
    const struct puzzle *puzzle = game->instance->puzzle;
    if (teaching_of(puzzle)->is_stranded)
        return game->best < 0 &&
               teaching_of(puzzle)->is_stranded(game->run, game->instance, game->walker);
    for (const char *move = puzzle->moves; *move; move++)
        if (is_legal_next(game, *move))
            return false;
    return true;
}

/* Only the score counts. The limit that `check` puts on the length of a tour would be unfair to a
 * player who cannot see the field. */
static void write_verdict(struct text *out, const struct game *game) {
    struct sentence verdict;
    if (game->score == game->best) {
        text_add(out, game->best < 0 ? "No route reaches the goal, so nobody could do better."
                                     : "That is the best that can be done.");
        return;
    }
    game->instance->puzzle->appraise(game->instance, game->walker, game->best, &verdict);
    text_format(out, "Your route is not the best: %s.", verdict.text);
}

bool play_moves(struct request *request) {
    const struct puzzle *puzzle = request->puzzle;
    const char *moves = field(request, "moves"), *refusal = teaching_of(puzzle)->refusal;
    SCOPED_INSTANCE instance = {0};
    SCOPED_SCENE scene = {0};
    SCOPED_REPLAY replay = {0};
    struct solution best;
    if (!begin_view(request, &instance, WINDOW_SIDE, &scene) ||
        !gauntlet_play(&request->run, &instance, moves, NULL, NULL, &replay))
        return false;
    if (replay.illegal)
        return FAIL(&request->run, GAUNTLET_ILLEGAL_MOVE, "%s",
                    refusal ? refusal : replay.why_not.text);
    if (!puzzle->solve(&request->run, &instance, false, &best))
        return false;
    struct game game = {
        &request->run, &instance, moves, &replay.walker, puzzle->score(&instance, &replay.walker),
        best.answer};
    bool arrived = has_arrived(&game), stuck = !arrived && is_dead_end(&game);
    bool over = arrived || stuck || *field(request, "finish");
    if (!run_ok(&request->run) ||
        !draw_instance(&request->run, &instance, over ? A_ROUTE : A_GAME, moves, &scene))
        return false;
    if (over) {
        text_truncate(&scene.caption, 0);
        text_add(&scene.caption, stuck ? "A dead end. " : "");
        write_verdict(&scene.caption, &game);
    } else {
        text_format(&scene.title, "%s: a game in progress", puzzle->name);
    }

    SCOPED_TEXT place = {0};
    write_square(&place, puzzle, replay.walker.at);
    reply_text(request, "place", &place);
    json_integer(&request->reply, "tally", replay.walker.tally);
    json_bool(&request->reply, "over", over);
    json_integer(&request->reply, "score", game.score);
    json_integer(&request->reply, "best", game.best);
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
