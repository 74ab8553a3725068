#include "judge/parts.h"

#include <string.h>

const struct code_block *block_of_part(const struct problem_file *file, int part) {
    if (!file)
        return NULL;
    const struct code_block *blocks[] = {
        NULL, NULL, &file->reference, &file->validator, &file->checker, &file->generator};
    return part < FIRST_MISTAKE ? blocks[part] : &file->mistakes[part - FIRST_MISTAKE];
}

struct signature signature_of_part(const struct problem *problem, int part) {
    struct signature signature = problem->signature;
    struct type result = signature.result;
    if (is_solving_part(part))
        return signature;
    memset(signature.names, 0, sizeof signature.names);
    signature.result = (struct type){TYPE_BOOL};
    signature.changed = RETURNS;
    signature.method_count = 0;
    signature.class_name = "Solution";
    if (part == THE_CHECKER ? problem->checks_text : problem->is_contest) {
        result = (struct type){TYPE_STRING};
        signature.parameters[0] = (struct parameter){"input", result};
        signature.count = 1;
    }
    if (part == THE_VALIDATOR) {
        signature.names[0] = "valid";
    } else if (part == THE_CHECKER) {
        signature.names[0] = "check";
        signature.duty = CHECKS;
        signature.parameters[signature.count++] = (struct parameter){"got", result};
        signature.parameters[signature.count++] = (struct parameter){"expected", result};
    } else {
        signature = (struct signature){{"generate"},
                                       .parameters = {{"size"}, {"seed"}},
                                       2,
                                       .changed = RETURNS,
                                       .duty = GENERATES};
    }
    return signature;
}

void write_block_source(struct text *out, const struct code_block *block) {
    text_repeat(out, "\n", block->line);
    text_add(out, block->code);
}
