/* The examples of a contest problem: pairs of an input and its output. */
#include "problem/contest/contest.h"

#include "value/notation.h"

#include <string.h>

/* The text of the block that opens at or after that line, or NULL. Moves to its end. */
static const char *next_block(struct arena *arena, const struct line **line, const struct line *end,
                              const struct line **opening) {
    while (*line < end && (*line)->kind != FENCE_OPENING)
        ++*line;
    if (*line == end)
        return NULL;
    *opening = (*line)++;
    return code_after(arena, *opening);
}

bool read_contest_examples(struct arena *arena, const struct section *section,
                           struct problem_file *file, struct fault *fault) {
    const char *advice = "write each example as two fenced blocks: the input, and then the output";
    if (!section->body.count)
        return !section->heading || set_fault(fault, section->heading, "%s", advice);
    const struct line *line = section->body.items, *end = line + section->body.count, *opening,
                      *second;
    for (const char *input; (input = next_block(arena, &line, end, &opening));) {
        const char *output = next_block(arena, &line, end, &second);
        struct cases read = {0};
        struct file_fault misread = {0};
        if (!output)
            return set_fault(fault, opening->start,
                             "this input has no output; add that in a second block");
        /* The line of an empty array is easily lost at the end of a block. */
        const char *padded = arena_format(arena, "%s\n", input);
        if (!read_given_cases(arena, file, input, strlen(input), &read, &misread) &&
            !(read.count == 0 && read_given_cases(arena, file, padded, strlen(padded), &read,
                                                  &(struct file_fault){0})))
            return set_fault(fault, opening[min64(misread.line, second - opening)].start,
                             "this example does not follow the Input: %.250s", misread.message);
        if (read.count != 1)
            return set_fault(fault, opening->start,
                             "this example has %s than the Input describes; correct one of them",
                             read.count ? "more" : "less");
        struct test_case test = {read.items->arguments, .shape = "example", .line = opening->number,
                                 .state = SOLVED, .is_example = true};
        const char *broken = line_broken_by(file, test.arguments, test.expected);
        if (broken)
            return set_fault(fault, opening->start,
                             "this example breaks the constraint '%.200s'; change one of them",
                             broken);
        read_printed(arena, output, (struct type){TYPE_STRING}, &test.expected);
        ARENA_PUSH(arena, &file->problem.examples) = test;
    }
    return file->problem.examples.count || set_fault(fault, section->heading, "%s", advice);
}
