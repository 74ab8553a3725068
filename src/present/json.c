#include "present/json.h"

#include "present/escape.h"

#include <string.h>

void json_key(struct text *out, const char *key) {
    if (out->length && !strchr("{[\n", out->bytes[out->length - 1]))
        text_add(out, ", ");
    if (key) {
        escape_json(out, key);
        text_add(out, ": ");
    }
}

void json_open(struct text *out, const char *key, char bracket) {
    json_key(out, key);
    text_add_char(out, bracket);
}

void json_close(struct text *out, char bracket) {
    text_add_char(out, bracket);
}

void json_string(struct text *out, const char *key, const char *string) {
    json_key(out, key);
    escape_json(out, string);
}

void json_integer(struct text *out, const char *key, int64_t number) {
    json_key(out, key);
    text_format(out, "%" PRId64, number);
}

void json_decimal(struct text *out, const char *key, double number, int places) {
    json_key(out, key);
    text_format(out, "%.*f", places, number);
}

void json_bool(struct text *out, const char *key, bool truth) {
    json_key(out, key);
    text_add(out, truth ? "true" : "false");
}

void json_null(struct text *out, const char *key) {
    json_string(out, key, NULL);
}
