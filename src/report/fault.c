#include "report/fault.h"

#include "report/report.h"
#include "value/call.h"
#include "value/notation.h"

#include <string.h>

static void write_place(struct text *out, const struct problem *problem,
                        const struct problem_file *file, const char *const *paths,
                        const struct problem_fault *fault) {
    const char *path = fault->part < FIRST_MISTAKE ? paths[fault->part] : NULL;
    const struct code_block *block = path ? NULL : block_of_part(file, fault->part);
    int64_t line = fault->test.line ? fault->test.line : fault->outcome.line;
    line = line || !block ? line : block->line;
    text_add(out, path && !fault->test.line ? path : problem->name);
    if (line)
        text_format(out, ":%" PRId64, line);
}

static void write_case(struct text *out, const struct problem *problem,
                       const struct problem_fault *fault) {
    SCOPED_TEXT shown = {0};
    const struct value *arguments = fault->test.arguments.items;
    if (fault->part == THE_GENERATOR) {
        text_format(out, "\nseed      %" PRId64 "\nsize      %" PRId64, arguments[1].integer,
                    arguments[0].integer);
    } else if (problem->is_contest) {
        problem->methods->write_input(problem, &shown, fault->test.arguments);
        text_format(out, "\ninput     %s\n%.*s", fault->test.path ? fault->test.path : "",
                    (int)min64((int64_t)shown.length - 1, 500), text_string(&shown));
    } else {
        write_call(&shown, &(struct call_form){problem->signature.names[0]}, fault->test.arguments);
        text_format(out, "\ncall      %s", text_string(&shown));
    }
    if (fault->test.expected.kind != VALUE_NONE) {
        text_add(out, "\nexpected  ");
        write_value(out, fault->test.expected);
    }
    if (fault->outcome.ending == NOT_RUN)
        return;
    text_add(out, "\ngot       ");
    if (is_limit(fault->outcome.ending))
        text_add(out, verdict_name(verdict_for(fault->outcome.ending)));
    else
        write_what_came_back(out, &fault->outcome);
}

void write_problem_fault(struct text *out, const struct problem *problem,
                         const struct problem_file *file, const char *const *paths,
                         const struct problem_fault *fault) {
    static const char *const parts[] = {"the constraints",    NULL,          "the reference",
                                        "the Valid function", "the checker", "the generator"};
    write_place(out, problem, file, paths, fault);
    if (fault->part < FIRST_MISTAKE)
        text_format(out, ": %s %s", parts[fault->part], fault->cause);
    else
        text_format(out, ": the mistake '%s' %s", problem->mistakes[fault->part - FIRST_MISTAKE].id,
                    fault->cause);
    if (fault->test.arguments.kind == VALUE_LIST)
        write_case(out, problem, fault);
    if (fault->outcome.trace)
        text_format(out, "\n\n%s", fault->outcome.trace);
}
