#include "languages/role.h"

#include "languages/locate.h"

/* Whether it seems to define any function but a main. */
static bool has_functions(const struct source *source) {
    enum { MOST_NAMES = 300 }; /* since each costs a search of the whole file */
    const char *at = text_string(&source->code);
    for (int asked = 0; *at && asked < MOST_NAMES; at += max64(word_length(at), 1)) {
        char next = *skip_space(at + word_length(at));
        if (!word_length(at) || is_word(at, "main") || !next || !strchr("(=<", next))
            continue;
        SCOPED_TEXT name = {0};
        text_add_bytes(&name, at, (size_t)word_length(at));
        if (toolchain_of(source->syntax)->may_define(source, text_string(&name)))
            return true;
        asked++;
    }
    return *at != '\0';
}

static struct attempt as_function(struct arena *arena, struct build way) {
    way.as_function = true;
    return attempt_way(arena, way, true);
}

/* A function is then the answer only if it can be called: that a program does not load as a library
 * says nothing against it. */
static struct attempt program_first(struct arena *arena, struct build way, bool may_be_function,
                                    bool has_rivals) {
    struct attempt best = attempt_way(arena, way, has_rivals || may_be_function);
    if (!may_be_function || best.rehearsal.may_be_right || best.standing == FAILED_TO_BUILD)
        return best;
    struct attempt function = as_function(arena, way);
    if (function.standing == RUNS)
        keep_better(&best, function);
    else
        release_attempt(&function);
    return best;
}

/* No entry was found. But the file may be too broken to search, and then the compiler says why; or
 * it may read its input in a way that we do not know, and then its answers show it. */
static void take_last_look(struct arena *arena, struct build way, bool may_run,
                           struct attempt *best) {
    struct attempt program = attempt_way(arena, way, may_run);
    if (program.standing == FAILED_TO_BUILD || (may_run && program.rehearsal.varies))
        keep_better(best, program);
    else
        release_attempt(&program);
}

struct attempt attempt_roles(struct arena *arena, struct build way, enum role role,
                             bool has_rivals) {
    if (role == AS_PROGRAM)
        return attempt_way(arena, way, has_rivals);
    const struct source *source = way.source;
    const struct toolchain *toolchain = toolchain_of(source->syntax);
    bool may_run = role == EITHER_ROLE && toolchain->may_be_program(source);
    bool reads = may_run && toolchain->may_read_input(source);
    if (may_run && !defined_name(source, way.signature)) {
        bool defines = has_functions(source);
        /* A file that neither reads nor defines anything may still import the function. */
        if (reads || !defines)
            return program_first(arena, way, defines || !reads, has_rivals);
    }

    struct attempt best = as_function(arena, way);
    if (reads && !is_all_right(&best))
        keep_better(&best, attempt_way(arena, way, has_rivals || best.standing != NO_ENTRY));
    /* If a driver looked for the function, the file is known to build. */
    else if (best.standing == NO_ENTRY && (may_run || best.build.lacks_entry))
        take_last_look(arena, way, may_run, &best);
    return best;
}
