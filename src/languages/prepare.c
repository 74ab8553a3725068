#include "languages/prepare.h"

#include "languages/candidates.h"
#include "languages/locate.h"
#include "languages/notebook.h"
#include "languages/role.h"
#include "run/repeater.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool refuse(struct prepared *prepared, const char *reason) {
    prepared->verdict = NOT_JUDGED;
    prepared->reason = reason;
    return false;
}

static void explain_no_entry(struct attempt *attempt, enum role role) {
    struct build *build = &attempt->build;
    if (role == AS_PROGRAM) {
        fail_build(build, NOT_JUDGED, "it has no main function, so it cannot run as a program");
        return;
    }
    fail_build(build, NOT_JUDGED, "it has no function %s%s", build->owner ? build->owner : "",
               build->owner ? "." : "");
    write_signature(&build->reason, build->signature, false);
    if (build->rehearsal.greeting.is_guessed) {
        text_add(&build->reason, ", and ");
        text_add(&build->reason, build->rehearsal.greeting.call_form->callee);
        text_add(&build->reason, ", which was tried instead, answers none of the examples");
    } else if (role == EITHER_ROLE) {
        text_add(&build->reason, ", and is no program that reads standard input");
    }
    text_add(&build->reason, "; --function NAME picks another");
}

/* The build's folder has a random name and will be gone, so a path within it would only confuse. */
static const char *tidy_reason(struct arena *arena, const struct build *build) {
    const char *at = text_string(&build->reason);
    if (!build->folder)
        return arena_text(arena, &build->reason);
    const char *folder = arena_format(arena, "%s/", build->folder);
    SCOPED_TEXT tidy = {0};
    while (*at)
        if (!take(&at, folder) && !take(&at, COPIES))
            text_add_char(&tidy, *at++);
    return arena_text(arena, &tidy);
}

/* Releases the attempt, except for the recipe, which moves. */
static bool conclude(struct arena *arena, struct attempt *attempt, struct prepared *prepared) {
    struct build *build = &attempt->build;
    bool ready = is_ready(attempt);
    prepared->runner = build->runner.length ? arena_text(arena, &build->runner) : NULL;
    prepared->note = build->note ? build->note : build->rehearsal.greeting.note;
    if (ready && !build->as_function && !build->is_checked) {
        make_repeater(&build->recipe);
        confine_to_build(build, &build->recipe.repeater);
    }
    if (ready) {
        confine_to_build(build, &build->recipe.command);
        prepared->repeats_quickly =
            build->recipe.repeater.count &&
            try_repeater(build->workspace, &build->recipe, build->examples->items->arguments);
        prepared->call_form = build->rehearsal.greeting.call_form;
    } else {
        prepared->verdict = build->verdict;
        prepared->reason = tidy_reason(arena, build);
        prepared->line = attempt->standing == NO_ENTRY ? 0 : build->rehearsal.last.line;
    }
    prepared->recipe = build->recipe;
    build->recipe = (struct recipe){0};
    release_attempt(attempt);
    return ready;
}

/* ---- A file in no language of ours runs as a program: by itself, or under --run-with. ---- */

/* A compiler ends well and prints no answer, which is not the solution's fault. */
static bool is_interpreted(struct build *build) {
    rehearse(build, true);
    const struct rehearsal rehearsal = build->rehearsal;
    /* To print nothing is to give an empty string or list. */
    bool is_blank = has_items(rehearsal.last.answer) && !rehearsal.last.answer.count &&
                    !rehearsal.varies && !rehearsal.may_be_right;
    if (rehearsal.last.ending != ANSWERED || (rehearsal.answered && !is_blank))
        return true;
    fail_build(build, NOT_JUDGED,
               "with %s it prints no answer to any example; if that is a compiler, build the "
               "program first, and test the executable",
               build->run_with);
    if (rehearsal.last.text)
        text_format(&build->reason, ". It printed:\n%s", rehearsal.last.text);
    return false;
}

static bool prepare_other(struct arena *arena, struct build way, struct prepared *prepared) {
    if (!way.run_with && access(way.submission, X_OK) != 0) {
        SCOPED_TEXT reason = {0};
        text_add(&reason, "its extension is not ");
        write_usual_extensions(&reason);
        text_add(&reason, "; give a command after --, or use --run-with");
        return refuse(prepared, arena_text(arena, &reason));
    }
    struct attempt attempt = {.build = way};
    struct build *build = &attempt.build;
    bool ready =
        open_build(build) && (!way.run_with || add_tool(build, &build->recipe.command, "", true));
    WORDS_ADD(&build->recipe.command, way.submission);
    ready = ready && (!way.run_with || is_interpreted(build));
    attempt.standing = ready ? RUNS : CANNOT_JUDGE;
    return conclude(arena, &attempt, prepared);
}

/* ---- Source files ---- */

struct choice {
    struct attempt attempt;
    const char *path, *text;
    const struct syntax *syntax;
    const char *edited_text; /* to use in place of the file's own, or NULL */
};

static void consider_file(struct arena *arena, struct build way, enum role role, const char *path,
                          const struct words *sources, bool has_rivals, struct choice *best) {
    SCOPED_SOURCE source = {0};
    SCOPED_WORDS neighbours = {0};
    struct attempt attempt = {.build = way, .standing = CANNOT_JUDGE};
    if (read_source(path, NULL, &source)) {
        source.folder = arena_bytes(arena, path, (size_t)max64(base_name(path) - path - 1, 1));
        if (best->edited_text)
            replace_source_text(&source, best->edited_text);
        find_neighbours(sources, &source, &neighbours);
        way.source = &source;
        way.neighbours = &neighbours;
        attempt = attempt_roles(way, role, has_rivals);
    } else if (source.undecoded) {
        int64_t line = 1;
        for (const char *at = text_string(&source.text); *at; at++)
            line += *at == '\n';
        fail_build(&attempt.build, NOT_JUDGED, "%s:%" PRId64 ": %s", base_name(path), line,
                   source.undecoded);
    } else if (errno == ENOEXEC) {
        fail_build(&attempt.build, NOT_JUDGED, "it cannot be read as a notebook with code in ");
        write_language_names(&attempt.build.reason);
    } else {
        fail_build(&attempt.build, NOT_JUDGED, "%s", strerror(errno));
    }
    if (keep_better(&best->attempt, attempt)) {
        best->path = path;
        best->syntax = source.syntax;
        best->text = source.text.length ? arena_text(arena, &source.text) : NULL;
    }
}

static bool refuse_rivals(struct arena *arena, const char *folder, const char *first,
                          const char *second, struct prepared *prepared) {
    size_t start = strlen(folder) + 1;
    return refuse(prepared,
                  arena_format(arena,
                               "this folder holds unrelated solutions, such as %s and %s;\n"
                               "name one of them, or judge a class with 'gauntlet grade'",
                               first + start, second + start));
}

static bool prepare_path(struct arena *arena, struct build way, enum role role,
                         const struct submission *submission, struct prepared *prepared) {
    const struct edited_file edited = submission->edited;
    const char *path = way.submission;
    struct rival rival = {0};
    SCOPED_WORDS sources = {0};
    SCOPED_WORDS candidates = {0};
    if (is_folder(path)) {
        list_sources(path, &sources);
        if (edited.name)
            words_format(&candidates, "%s/%s", path, edited.name);
        else
            rival = find_candidates(&sources, way.signature, &candidates);
    } else if (syntax_of(path) || is_notebook(path)) {
        WORDS_ADD(&candidates, path);
    } else {
        return prepare_other(arena, way, prepared);
    }

    prepared->has_rivals = rival.path && !rival.is_as_likely && !submission->is_one_persons;
    if (rival.is_as_likely && !submission->is_one_persons)
        return refuse_rivals(arena, path, rival.of, rival.path, prepared);

    struct choice best = {.edited_text = edited.text};
    for (int i = 0; i < candidates.count && !is_all_right(&best.attempt); i++)
        consider_file(arena, way, role, candidates.items[i], &sources, candidates.count > 1, &best);
    if (!best.path) {
        SCOPED_TEXT names = {0};
        write_language_names(&names);
        return refuse(prepared, arena_format(arena, "it has no %s file", text_string(&names)));
    }
    if (best.attempt.standing == NO_ENTRY)
        explain_no_entry(&best.attempt, role);
    prepared->file = sources.count ? arena_format(arena, "%s", best.path + strlen(path) + 1) : NULL;
    prepared->source = best.text;
    prepared->syntax = best.syntax;
    return conclude(arena, &best.attempt, prepared);
}

/* Takes the word of --function: a name, or a class and a name with "." or "::" between them. */
static void choose_function(struct arena *arena, struct build *way, const char *word) {
    const char *name = word + strlen(word);
    while (name > word && !strchr(".:", name[-1]))
        name--;
    const char *owner_end = name;
    while (owner_end > word && strchr(".:()", owner_end[-1]))
        owner_end--;
    struct signature *renamed = ARENA_NEW(arena, struct signature, 1);
    *renamed = *way->signature;
    renamed->names[0] = name;
    renamed->names[1] = NULL;
    way->signature = renamed;
    way->owner = owner_end > word ? arena_bytes(arena, word, (size_t)(owner_end - word)) : NULL;
}

void discard_prepared(struct prepared *prepared) {
    if (prepared->recipe.folder.length)
        remove_tree(prepared->recipe.folder.bytes);
    release_recipe(&prepared->recipe);
}

bool prepare(struct arena *arena, const struct workspace *workspace,
             const struct submission *submission, struct prepared *prepared) {
    const struct signature *signature = submission->signature;
    *prepared =
        (struct prepared){.recipe = {.target = {signature}, .problem = submission->problem}};
    if (!submission->path) {
        words_append(&prepared->recipe.command, submission->command);
        return confine(&workspace->sandbox, (struct access){0}, &prepared->recipe.command) ||
               refuse(prepared, "cannot run it: there is no such program");
    }
    if (!submission->is_problems_own && !is_within_reach(&workspace->sandbox, submission->path))
        return refuse(prepared, "the user that it runs as may not read it");
    char *path = realpath(submission->path, NULL);
    if (!path)
        return refuse(prepared, arena_format(arena, "%s", strerror(errno)));
    const char *name = submission->function_name;
    struct build way = {.arena = arena,
                        .workspace = workspace,
                        .signature = signature,
                        .problem = submission->problem,
                        .examples = submission->examples,
                        .run_with = submission->run_with,
                        .submission = path,
                        .is_checked = submission->is_checked,
                        .is_draft = submission->is_draft,
                        .is_problems_own = submission->is_problems_own,
                        .may_guess = !name};
    if (name)
        choose_function(arena, &way, name);
    enum role role = name && submission->role == EITHER_ROLE ? AS_FUNCTION : submission->role;
    bool ready = prepare_path(arena, way, role, submission, prepared);
    free(path);
    return ready;
}
