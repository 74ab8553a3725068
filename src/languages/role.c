#include "languages/role.h"

#include "languages/locate.h"
#include "syntax/functions.h"

/* Whether it defines any function but a main. */
static bool has_functions(const struct source *source) {
    SCOPED_ARENA arena = {0};
    struct listed_functions functions =
        list_functions(&arena, source->syntax, text_string(&source->text));
    return functions.count > (find_function(functions, NULL, "main") != NULL);
}

static struct attempt as_function(struct build way) {
    way.as_function = true;
    return attempt_way(way, true);
}

/* A function is then the answer only if it can be called: that a program does not load as a library
 * says nothing against it. */
static struct attempt program_first(struct build way, bool may_be_function, bool has_rivals) {
    struct attempt best = attempt_way(way, has_rivals || may_be_function);
    if (!may_be_function || best.build.rehearsal.may_be_right || best.standing == FAILED_TO_BUILD)
        return best;
    struct attempt function = as_function(way);
    if (function.standing == RUNS)
        keep_better(&best, function);
    else
        release_attempt(&function);
    return best;
}

/* No entry was found. But the file may be too broken to search, and then the compiler says why; or
 * it may read its input in a way that we do not know, and then its answers show it. */
static void take_last_look(struct build way, bool may_run, struct attempt *best) {
    struct attempt program = attempt_way(way, may_run);
    if (program.standing == FAILED_TO_BUILD || (may_run && program.build.rehearsal.varies))
        keep_better(best, program);
    else
        release_attempt(&program);
}

struct attempt attempt_roles(struct build way, enum role role, bool has_rivals) {
    if (role == AS_PROGRAM)
        return attempt_way(way, has_rivals);
    const struct source *source = way.source;
    const struct toolchain *toolchain = toolchain_of(source->syntax);
    bool may_run = role == EITHER_ROLE && toolchain->may_be_program(source);
    bool reads = may_run && toolchain->may_read_input(source);
    if (may_run && !defined_name(source, way.signature)) {
        bool defines = has_functions(source);
        /* A file that neither reads nor defines anything may still import the function. */
        if (reads || !defines)
            return program_first(way, defines || !reads, has_rivals);
    }

    struct attempt best = as_function(way);
    if (reads && !is_all_right(&best))
        keep_better(&best, attempt_way(way, has_rivals || best.standing != NO_ENTRY));
    /* If a driver looked for the function, the file is known to build. */
    else if (best.standing == NO_ENTRY && (may_run || best.build.lacks_entry))
        take_last_look(way, may_run, &best);
    return best;
}
