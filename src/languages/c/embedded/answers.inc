/* A part of driver.c: writing an answer as JSON. It is gathered first and sent whole, since a bad
 * pointer may end the process half way through. */

static struct {
    char *bytes;
    size_t length, room;
    int in_string;
    const char *oddity; /* what it is, if JSON cannot hold it */
} reply;

static void add_text(const char *text) {
    size_t length = strlen(text);
    if (reply.length + length >= reply.room) {
        reply.room = 2 * reply.room + length + 1;
        reply.bytes = (char *)resize(reply.bytes, reply.room);
    }
    memcpy(reply.bytes + reply.length, text, length + 1);
    reply.length += length;
}

static void start_item(void) {
    if (reply.length && reply.bytes[reply.length - 1] != '[')
        add_text(",");
}

static void send_answer(double seconds) {
    if (reply.oddity)
        fprintf(replies, "[\"other\",%.9f,\"%s\"]\n", seconds, reply.oddity);
    else
        fprintf(replies, "[\"value\",%.9f,%s]\n", seconds, reply.bytes);
}

int gauntlet_is_answer(int index) {
    return index == answer.index;
}

void gauntlet_open(int levels) {
    start_item();
    reply.in_string = levels == 1 && answer.is_string;
    add_text(reply.in_string ? "\"" : "[");
}

void gauntlet_close(int levels) {
    add_text(levels == 1 && answer.is_string ? "\"" : "]");
    reply.in_string = 0;
}

static void write_letter(unsigned char letter) {
    char text[8] = {(char)letter};
    if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\')
        snprintf(text, sizeof text, "\\u%04x", letter);
    add_text(text);
}

void gauntlet_write(int cell, const void *place) {
    if (cell >= GAUNTLET_LIST_NODE) {
        write_nodes(cell, (void **)place);
        return;
    }
    long double number = load_cell(cell, place);
    char text[32];
    if (reply.in_string) {
        write_letter((unsigned char)(int)number);
        return;
    }
    start_item();
    if (answer.is_letters) {
        add_text("\"");
        write_letter((unsigned char)(int)number);
        add_text("\"");
        return;
    }
    if (cell >= GAUNTLET_FLOAT && !__builtin_isfinite((double)number))
        reply.oddity = number > 0 ? "inf" : number < 0 ? "-inf" : "nan";
    if (cell >= GAUNTLET_FLOAT)
        snprintf(text, sizeof text, "%.17g", (double)number);
    else if (number < 0)
        snprintf(text, sizeof text, "%lld", (long long)number);
    else
        snprintf(text, sizeof text, "%llu", (unsigned long long)number);
    add_text(text);
}

/* The indices that lead to the array that is being written. */
static long long path[4];

/* How many items that array has, or -1 if a NUL ends it. */
static long long length_of(int levels, int depth) {
    if (levels == 1 && answer.is_string)
        return -1;
    if (answer.index != GAUNTLET_RETURNED) {
        const value *given = gauntlet_argument(answer.index);
        for (int i = 0; i < depth; i++)
            given = &given->items[path[i]];
        return given->count;
    }
    const char *place = result_sizes[depth].place;
    int cell = result_sizes[depth].cell;
    if (!place)
        return -1;
    for (int i = 0; i < depth; i++) {
        const char *sizes = *(char *const *)place;
        if (!sizes) {
            reply.oddity = "rows whose lengths were not set";
            return 0;
        }
        place = sizes + path[i] * (i + 1 < depth ? sizeof(void *) : cell_sizes[cell]);
    }
    long long length = (long long)load_cell(cell, place);
    if (length < 0)
        reply.oddity = "an array of negative length";
    return length < 0 ? 0 : length;
}

/* `row_size` is 0 if the array holds pointers to its rows. `most` bounds a string with no NUL. */
static void write_array(int cell, int levels, const char *array, int depth, size_t row_size,
                        size_t most) {
    long long length = length_of(levels, depth);
    if (!array && length) {
        reply.oddity = "NULL";
        return;
    }
    if (length < 0)
        length = (long long)(most ? strnlen(array, most) : strlen(array));
    gauntlet_open(levels);
    for (long long i = 0; i < length && !reply.oddity; i++) {
        path[depth] = i;
        if (levels == 1)
            gauntlet_write(cell, array + i * cell_sizes[cell]);
        else
            write_array(cell, levels - 1, row_size ? array + i * row_size : ((char **)array)[i],
                        depth + 1, 0, row_size);
    }
    gauntlet_close(levels);
}

void gauntlet_offer(int index, const shape *form, const void *place, size_t row_size) {
    if (!gauntlet_is_answer(index))
        return;
    if (!form->levels) {
        gauntlet_write(form->cell, place);
        return;
    }
    const char *array;
    memcpy(&array, place, sizeof array);
    write_array(form->cell, form->levels, array, 0, form->has_inline_rows ? row_size : 0, 0);
}
