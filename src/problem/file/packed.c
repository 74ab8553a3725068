#include "problem/file/packed.h"

#include "value/cursor.h"

/* A tag from STEP up is an integer, as its difference from the one before it in its list. */
enum { NONE, NOTHING, INTEGER, FLOAT, BOOLEAN, LETTER, STRING, LIST, STEP };

enum { CHECKSUM_BYTES = 8, DEEPEST = 16 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

uint64_t checksum_of(const char *bytes, size_t count) {
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < count; i++)
        sum = (sum ^ (uint8_t)bytes[i]) * UINT64_C(0x100000001b3);
    return sum;
}

/* ---- Writing ---- */

static void put_number(struct text *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        text_add_char(out, (char)(number | 0x80));
    text_add_char(out, (char)number);
}

static void put_value(struct text *out, struct value value, uint64_t *previous) {
    static const uint8_t tags[] = {
        [VALUE_NONE] = NONE,     [VALUE_NULL] = NOTHING, [VALUE_INTEGER] = INTEGER,
        [VALUE_FLOAT] = FLOAT,   [VALUE_BOOL] = BOOLEAN, [VALUE_CHAR] = LETTER,
        [VALUE_STRING] = STRING, [VALUE_LIST] = LIST,    [VALUE_NAME] = STRING};
    if (value.kind == VALUE_INTEGER) {
        uint64_t step = (uint64_t)value.integer - *previous, folded = step << 1 ^ -(step >> 63);
        *previous += step;
        if (folded <= UINT64_MAX - STEP) {
            put_number(out, STEP + folded);
            return;
        }
    }
    int tag = tags[value.kind];
    put_number(out, (uint64_t)tag);
    if (tag >= INTEGER)
        put_number(out, value.kind == VALUE_NAME ? strlen(value.name)
                        : has_items(value)       ? (uint64_t)value.count
                                                 : (uint64_t)value.integer);
    if (tag == STRING)
        add_letters(out, value);
    uint64_t item = 0;
    for (int i = 0; tag == LIST && i < value.count; i++)
        put_value(out, value.items[i], &item);
}

/* A run is how many new bytes it has, those bytes, how many it copies, and from how far back. */
static void put_runs(struct text *out, const struct text *plain) {
    enum { SHORTEST = 6, PLACES = 1 << 14 };
    SCOPED_ARENA scratch = {0};
    uint32_t *latest = ARENA_NEW(&scratch, uint32_t, min64(PLACES, (int64_t)plain->length));
    const char *bytes = text_string(plain);
    for (size_t at = 0, first = 0; first < plain->length; at++) {
        size_t from = 0, length = 0;
        if (at + SHORTEST <= plain->length) {
            uint32_t *place = &latest[checksum_of(bytes + at, SHORTEST) %
                                      (uint64_t)min64(PLACES, (int64_t)plain->length)];
            for (from = *place; from < at && at + length < plain->length &&
                                bytes[from + length] == bytes[at + length];)
                length++;
            *place = (uint32_t)at;
        }
        if (length < SHORTEST && at < plain->length)
            continue;
        put_number(out, at - first);
        text_add_bytes(out, bytes + first, at - first);
        put_number(out, length);
        put_number(out, at - from);
        first = at + length;
        at = first - 1;
    }
    out->failed |= plain->failed;
}

int64_t packed_size(struct value value) {
    SCOPED_TEXT plain = {0};
    SCOPED_TEXT runs = {0};
    put_value(&plain, value, &(uint64_t){0});
    put_runs(&runs, &plain);
    return max64((int64_t)runs.length, (int64_t)plain.length / 8);
}

void write_packed(struct text *out, struct value value) {
    enum { WIDTH = 100 };
    SCOPED_TEXT plain = {0};
    SCOPED_TEXT runs = {0};
    put_value(&plain, value, &(uint64_t){0});
    put_runs(&runs, &plain);
    uint64_t sum = checksum_of(runs.bytes, runs.length);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        text_add_char(&runs, (char)(sum >> 8 * i));
    const uint8_t *bytes = (const uint8_t *)text_string(&runs);
    for (size_t bit = 0; bit < 8 * runs.length; bit += 6) {
        text_add_char(out,
                      digits[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63]);
        if (bit / 6 % WIDTH == WIDTH - 1 || bit + 6 >= 8 * runs.length)
            text_add_char(out, '\n');
    }
    out->failed |= runs.failed;
}

/* ---- Reading ---- */

struct unread {
    const char *at, *end;
    bool is_damaged;
};

static uint64_t take_number(struct unread *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        number |= (uint64_t)(*in->at & 0x7f) << shift;
        if (!(*in->at++ & 0x80))
            return number;
    }
    in->is_damaged = true;
    return 0;
}

/* Of things that follow, and that take a byte each at least. */
static size_t take_count(struct unread *in) {
    uint64_t count = take_number(in);
    in->is_damaged |= count > (uint64_t)(in->end - in->at);
    return in->is_damaged ? 0 : (size_t)count;
}

static struct value take_value(struct arena *arena, struct unread *in, uint64_t *previous,
                               int depth) {
    static const enum value_kind kinds[] = {VALUE_NONE,  VALUE_NULL, VALUE_INTEGER,
                                            VALUE_FLOAT, VALUE_BOOL, VALUE_CHAR};
    uint64_t tag = take_number(in), item = 0;
    if (tag >= STEP || tag == INTEGER) {
        *previous = tag == INTEGER ? take_number(in)
                                   : *previous + ((tag - STEP) >> 1 ^ -((tag - STEP) & 1));
        return integer_value((int64_t)*previous);
    }
    if (tag < STRING)
        return (struct value){kinds[tag], .integer = tag < INTEGER ? 0 : (int64_t)take_number(in)};
    in->is_damaged |= depth > DEEPEST;
    size_t count = take_count(in);
    if (tag == STRING) {
        in->at += count;
        return string_value(arena, in->at - count, count);
    }
    struct value list = new_sequence(arena, VALUE_LIST, (int64_t)count);
    for (int i = 0; i < list.count && !in->is_damaged; i++)
        list.items[i] = take_value(arena, in, &item, depth + 1);
    return list;
}

static bool take_runs(struct unread in, struct text *plain) {
    while (in.at < in.end && !in.is_damaged) {
        size_t count = take_count(&in);
        text_add_bytes(plain, in.at, count);
        in.at += count;
        uint64_t length = take_number(&in), distance = take_number(&in);
        if (length > MOST_UNPACKED || plain->length + length > MOST_UNPACKED || !distance ||
            distance > plain->length)
            return false;
        while (length-- && !plain->failed)
            text_add_char(plain, plain->bytes[plain->length - distance]);
    }
    return !in.is_damaged && !plain->failed;
}

bool read_packed(struct arena *arena, const char *text, struct value *value) {
    SCOPED_TEXT runs = {0};
    SCOPED_TEXT plain = {0};
    for (unsigned bits = 0, held = 0; *(text = skip_space(text)); text++) {
        const char *digit = strchr(digits, *text);
        if (!digit)
            return false;
        bits = bits << 6 | (unsigned)(digit - digits);
        if ((held += 6) >= 8)
            text_add_char(&runs, (char)(bits >> (held -= 8)));
    }
    if (runs.length < CHECKSUM_BYTES)
        return false;
    size_t length = runs.length - CHECKSUM_BYTES;
    uint64_t sum = 0;
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        sum |= (uint64_t)(uint8_t)runs.bytes[length + (size_t)i] << 8 * i;
    if (sum != checksum_of(runs.bytes, length) ||
        !take_runs((struct unread){runs.bytes, runs.bytes + length}, &plain))
        return false;
    struct unread in = {text_string(&plain), text_string(&plain) + plain.length};
    *value = take_value(arena, &in, &(uint64_t){0}, 0);
    return !in.is_damaged;
}
