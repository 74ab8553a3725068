#include "value/object.h"

#include "value/cursor.h"
#include "value/notation.h"

bool read_object(struct arena *arena, const char **at, member_reader *read, void *user,
                 struct fault *fault) {
    if (!take(at, "{"))
        return set_fault(fault, *at, "an object should start here, with {");
    while (!take(at, "}")) {
        const char *start = *at;
        struct value key;
        if (!read_value(arena, at, &key, fault) || key.kind != VALUE_STRING || !take(at, ":"))
            return set_fault(fault, start, "write each member as \"NAME\": VALUE");
        if (!read(user, letters_of(arena, key), at))
            return false;
        if (!take(at, ",") && **at != '}')
            return set_fault(fault, *at, "a comma or } is missing here");
    }
    return true;
}

static const char *skip_string(const char *at) {
    const char quote = *at++;
    while (*at && *at != quote)
        at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

void skip_value(const char **at) {
    const char *next = *at;
    for (int64_t depth = 0; *next && (depth > 0 || !strchr(",:]})", *next));) {
        depth += (strchr("[{(", *next) != NULL) - (strchr("]})", *next) != NULL);
        next = *next == '"' || *next == '\'' ? skip_string(next) : next + 1;
    }
    *at = next;
}

struct wanted_member {
    const char *name, *value;
};

static bool note_member(void *user, const char *name, const char **at) {
    struct wanted_member *wanted = user;
    if (strcmp(name, wanted->name) == 0)
        wanted->value = *at;
    skip_value(at);
    return true;
}

const char *find_member(const char *object, const char *name) {
    SCOPED_ARENA keys = {0};
    struct wanted_member wanted = {name};
    struct fault fault;
    return object && read_object(&keys, &object, note_member, &wanted, &fault) ? wanted.value
                                                                               : NULL;
}
