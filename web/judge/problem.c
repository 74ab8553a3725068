/* Opening a puzzle or a problem file, and describing it. */
#include "judge.h"

#include "present/document.h"
#include "present/json.h"
#include "problem/puzzle.h"
#include "puzzles/instance.h"

#include <string.h>

static bool refuse(struct text *reply, const char *cause, int64_t line) {
    json_string(reply, "error", cause);
    json_integer(reply, "line", line);
    return false;
}

/* Of the options, only those that choose the rules are taken. */
static bool open_named_puzzle(struct session *session, const char *name, struct message *message,
                              struct text *reply) {
    const struct puzzle *puzzle = gauntlet_find_puzzle(name);
    struct settings rules = {0};
    struct run run = new_run();
    if (!puzzle)
        return refuse(reply, "there is no such puzzle", 0);
    for (const char *key; *(key = next_word(message));) {
        const char *value = next_word(message);
        for (int i = 0; puzzle->options[i].name; i++)
            if (*value && !puzzle->options[i].of_instance &&
                strcmp(puzzle->options[i].name, key) == 0 &&
                !gauntlet_parse_setting(&run, &puzzle->options[i], value, value + strlen(value),
                                        (struct place){0}, &rules.of[i]))
                return refuse(reply, run.message, 0);
    }
    session->problem = &open_puzzle(&session->arena, puzzle, &rules)->problem;
    return true;
}

static bool can_run_part(struct session *session, int part, struct text *reply) {
    const struct code_block *block = block_of_part(session->file, part);
    struct arena *arena = &session->arena;
    if (!block || !block->code)
        return true;
    const struct syntax *syntax = syntax_named(block->language);
    if (seconds_for(syntax) == 0)
        return refuse(reply,
                      arena_format(arena,
                                   "this code is in %s, and the page runs only Python and "
                                   "JavaScript; Gauntlet runs other languages once it is installed",
                                   syntax ? syntax->name : block->language),
                      block->line);
    return true;
}

/* The page names the line of the first fault, so the others name their own. */
static bool refuse_file(struct text *reply, const struct file_fault *first) {
    SCOPED_TEXT message = {0};
    text_add(&message, first->message);
    for (const struct file_fault *fault = first->next; fault; fault = fault->next)
        text_format(&message, ".\nLine %" PRId64 ": %s", fault->line, fault->message);
    json_open(reply, "moreLines", '[');
    for (const struct file_fault *fault = first->next; fault; fault = fault->next)
        json_integer(reply, NULL, fault->line);
    json_close(reply, ']');
    return refuse(reply, text_string(&message), first->line);
}

static bool open_file(struct session *session, const char *name, const char *text,
                      struct text *reply) {
    struct arena *arena = &session->arena;
    struct file_fault fault;
    size_t length = strlen(text);
    session->file = read_problem_file(arena, arena_format(arena, "%s", name),
                                      arena_bytes(arena, text, length), length, &fault);
    if (!session->file)
        return refuse_file(reply, &fault);
    for (int part = THE_REFERENCE; part < count_parts(&session->file->problem); part++)
        if (!can_run_part(session, part, reply))
            return false;
    session->problem = &session->file->problem;
    return true;
}

/* Where the starter is a function, what a whole program reads and prints is left out. */
static void describe_statement(struct text *reply, const struct problem *problem) {
    SCOPED_TEXT markdown = {0};
    SCOPED_TEXT html = {0};
    const char *end = NULL;
    for (const char *at = problem->statement; (at = strstr(at, "\n## Input and output\n")); at++)
        end = at;
    text_add(&markdown, problem->statement);
    text_truncate(&markdown, end && !problem->is_contest ? (size_t)(end - problem->statement)
                                                         : markdown.length);
    write_document(&html, text_string(&markdown), FORMAT_HTML);
    json_string(reply, "statement", text_string(&html));
}

static void describe_starters(struct text *reply, const struct problem *problem) {
    json_open(reply, "starters", '{');
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++) {
        if (seconds_for(*syntax) == 0)
            continue;
        SCOPED_TEXT starter = {0};
        write_short_starter(&starter, *syntax, problem);
        json_string(reply, (*syntax)->name, text_string(&starter));
    }
    json_close(reply, '}');
}

void open_problem(struct judge *judge, struct message *message, struct text *reply) {
    struct session *session = &judge->session;
    const char *kind = next_word(message), *name = next_word(message);
    if (strcmp(kind, "puzzle") == 0 ? !open_named_puzzle(session, name, message, reply)
                                    : !open_file(session, name, next_word(message), reply))
        return;
    /* A slow reference takes a few times this in all, which the first run has to wait for. */
    session->seconds = 3;
    session->options = (struct plan_options){.seed = 1, .most_size = session->problem->most_size};
    judge->loaded = ARENA_NEW(&session->arena, struct loaded, count_parts(session->problem));
    describe_statement(reply, session->problem);
    describe_starters(reply, session->problem);
    json_string(reply, "note", session->file ? session->file->constraints.note : NULL);
}
