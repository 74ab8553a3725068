#include "export/exporter.h"

#include "system/files.h"

#include <errno.h>
#include <string.h>

void export_file(struct exporter *exporter, struct text *content, const char *name, ...) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/", exporter->folder);
    va_list arguments;
    va_start(arguments, name);
    text_vformat(&path, name, arguments);
    va_end(arguments);
    content->failed |= path.failed;
    if (run_ok(&exporter->run) && !write_whole_file(text_string(&path), content, KEEP_EXISTING))
        REFUSE_EXPORT(exporter, "cannot write it: %s", strerror(errno));
    text_release(content);
}

void add_note(struct exporter *exporter, const char *format, ...) {
    SCOPED_TEXT note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&note, format, arguments);
    va_end(arguments);
    ARENA_PUSH(exporter->arena, &exporter->notes) = arena_text(exporter->arena, &note);
}

int count_variants(const struct problem *problem) {
    int count = 0;
    for (int i = 0; i < problem->mistake_count; i++)
        count += problem->mistakes[i].variants;
    return count;
}

static struct test_case *add_case(struct exporter *exporter, struct test_case test) {
    test.mistaken =
        new_sequence(exporter->arena, VALUE_LIST, count_variants(exporter->plan.problem));
    struct test_case *added = &ARENA_PUSH(exporter->arena, &exporter->plan.cases);
    *added = test;
    return added;
}

void adopt_plan(struct exporter *exporter, const struct plan *plan) {
    exporter->plan = *plan;
    exporter->plan.cases = (struct cases){0};
    for (int64_t i = 0; i < plan->cases.count; i++)
        add_case(exporter, plan->cases.items[i]);
}

struct test_case *add_witness(struct exporter *exporter, struct test_case test) {
    struct cases *cases = &exporter->plan.cases;
    struct test_case *known = cases->items;
    while (known < cases->items + cases->count && compare_values(known->arguments, test.arguments))
        known++;
    known = known < cases->items + cases->count ? known : add_case(exporter, test);
    known->shape = known->is_example ? known->shape : WITNESS_SHAPE;
    return known;
}

void note_mistaken(struct exporter *exporter, int variant, const struct result *result) {
    enum { LONGEST_ANSWER = 200 };
    if (!result->test.mistaken.count || (result->test.state != SOLVED && !has_failed(result)))
        return;
    struct value *mark = &result->test.mistaken.items[variant];
    *mark = integer_value(result->verdict == ACCEPTED        ? MISTAKE_PASSES
                          : result->verdict == RUNTIME_ERROR ? MISTAKE_CRASHES
                                                             : MISTAKE_FAILS);
    if (result->verdict != WRONG_ANSWER || count_cells(result->outcome.answer) > LONGEST_ANSWER)
        return;
    *mark = new_sequence(exporter->arena, VALUE_LIST, 1);
    mark->items[0] = result->outcome.answer;
}
