#include "cli/suggest.h"

#include "base/spelling.h"
#include "cli/terminal.h"

#include <string.h>

void consider_name(struct suggestion *suggestion, const char *name) {
    size_t typed = strlen(suggestion->typed);
    bool begins = typed > 1 && strncmp(name, suggestion->typed, typed) == 0;
    int64_t distance = begins ? 1 : edit_distance(suggestion->typed, name);
    if (distance <= 1 + (typed > 4) && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
    text_format(&suggestion->choices, "%s%s", suggestion->choices.length ? ", " : "", name);
}

enum exit_status refuse_name(struct suggestion *suggestion, const char *kind, const char *prefix) {
    if (suggestion->best)
        note("there is no %s '%s%s'; did you mean '%s%s'?", kind, prefix, suggestion->typed, prefix,
             suggestion->best);
    else if (*prefix)
        note("there is no %s '%s%s'; --help lists them", kind, prefix, suggestion->typed);
    else
        note("there is no %s '%s'; choose from %s", kind, suggestion->typed,
             text_string(&suggestion->choices));
    text_release(&suggestion->choices);
    return EXIT_TROUBLE;
}
