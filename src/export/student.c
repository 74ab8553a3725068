/* A kit for students, which must stay small enough to be mailed. */
#include "export/exporter.h"
#include "languages/syntax.h"
#include "problem/file/packed.h"

/* In packed bytes. Large cases are nearly all of a kit, and those that tell a slow solution from a
 * quick one have the most room. */
enum { ROOM_FOR_SMALL = 1 << 19, ROOM_FOR_TOPS = 9 << 20, ROOM_FOR_OTHERS = 1 << 20 };

static bool find_room(int64_t *room, const struct test_case *test) {
    int64_t size =
        packed_size(test->arguments) + packed_size(test->expected) + packed_size(test->mistaken);
    if (size > *room)
        return false;
    *room -= size;
    return true;
}

/* A ladder is of use only with its top rung. The lower ones just show how the time grows. */
static void choose_ladders(struct exporter *exporter, struct kit *kit, int64_t *room) {
    const struct plan *plan = &exporter->plan;
    int64_t room_for_each = ROOM_FOR_OTHERS / max64(plan->ladders.count, 1);
    for (int i = 0; i < plan->ladders.count; i++) {
        struct cases rungs = plan->ladders.items[i].rungs;
        if (!find_room(room, &rungs.items[rungs.count - 1])) {
            add_note(exporter, "the largest case of the shape '%s' is too large for a kit",
                     plan->ladders.items[i].shape);
            continue;
        }
        struct cases *kept = &ARENA_PUSH(exporter->arena, &kit->groups);
        for (int64_t k = 0, left = room_for_each; k < rungs.count; k++)
            if (k == rungs.count - 1 || find_room(&left, &rungs.items[k]))
                ARENA_PUSH(exporter->arena, kept) = rungs.items[k];
    }
    kit->is_partial |= plan->ladders.count && kit->groups.count == 1;
}

/* As many small cases as there is room for, then those that catch the mistakes, and then the
 * largest. */
static struct cases choose_cases(struct exporter *exporter, int64_t room_for_witnesses) {
    struct cases all = exporter->plan.cases, chosen = {0};
    bool *is_kept = ARENA_NEW(exporter->arena, bool, all.count);
    int64_t room = ROOM_FOR_SMALL, small = 0;
    while (small < all.count && find_room(&room, &all.items[small]))
        is_kept[small++] = true;
    room += ROOM_FOR_OTHERS / 2;
    for (int64_t i = all.count - 1; i >= small; i--)
        is_kept[i] =
            find_room(is_always_kept(&all.items[i]) ? &room_for_witnesses : &room, &all.items[i]);
    for (int64_t i = 0; i < all.count; i++)
        if (is_kept[i])
            ARENA_PUSH(exporter->arena, &chosen) = all.items[i];
    return chosen;
}

bool write_kit_folder(struct exporter *exporter, const char *source) {
    struct arena *arena = exporter->arena;
    const struct problem *problem = exporter->plan.problem;
    struct kit kit = {{0},
                      problem->mistakes,
                      problem->mistake_count,
                      exporter->plan.compared_up_to.kind != VALUE_NONE,
                      arena_format(arena, "Time limit: %g s\nMemory limit: %" PRId64 " MiB\n",
                                   exporter->seconds, max64(exporter->memory >> 20, 1))};
    int64_t room = ROOM_FOR_TOPS;
    ARENA_PUSH(arena, &kit.groups) = (struct cases){0};
    choose_ladders(exporter, &kit, &room);
    kit.groups.items[0] = choose_cases(exporter, room);

    SCOPED_TEXT content = {0};
    struct file_fault fault;
    write_kit(&content, source, &kit);
    const struct problem_file *handed =
        read_problem_file(arena, "problem.md", text_string(&content), content.length, &fault);
    if (!handed)
        return REFUSE_EXPORT(exporter, "the kit could not be read back: %s", fault.message);
    exporter->summary = arena_format(arena, "%" PRId64 " cases in a problem.md of %zu KiB",
                                     kit.groups.items->count, content.length / 1024 + 1);
    export_file(exporter, &content, "problem.md");

    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++) {
        const char *name =
            arena_format(arena, "%s%s", *syntax == &java_syntax ? "Solution" : "solution",
                         (*syntax)->extensions[0]);
        write_starter(&content, *syntax, &handed->problem, name);
        export_file(exporter, &content, "%s", name);
    }
    if (problem->has_checker || problem->has_validator)
        add_note(exporter,
                 "the kit cannot judge without the code of %s, which students can read in "
                 "it; see that it gives nothing away",
                 !problem->has_validator ? "the Checker"
                 : problem->has_checker  ? "the Checker and Valid"
                                         : "Valid");
    return run_ok(&exporter->run);
}
