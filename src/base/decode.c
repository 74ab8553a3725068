#include "base/decode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static size_t read_bytes(struct decoder *decoder, char *into, size_t capacity) {
    ptrdiff_t count = decoder->has_ended ? 0 : decoder->source(decoder->user, into, capacity);
    if (count < 0 || (size_t)count > capacity)
        FAIL(decoder->run, GAUNTLET_READ_FAILED, "the input could not be read");
    decoder->has_ended = count <= 0 || (size_t)count > capacity;
    return decoder->has_ended ? 0 : (size_t)count;
}

/* Reads no further than it must, since the source may be a person who is typing. */
static bool take_mark(struct decoder *decoder, const char *mark) {
    while (memcmp(decoder->held, mark, decoder->held_count) == 0 && !decoder->has_ended) {
        if (!mark[decoder->held_count]) {
            decoder->held_count = 0;
            return true;
        }
        decoder->held_count += read_bytes(decoder, decoder->held + decoder->held_count, 1);
    }
    return false;
}

static size_t convert_utf16(struct decoder *decoder, char *into) {
    char raw[LEAST_DECODED / 2], *in = raw, *out = into; /* two bytes become three at most */
    size_t left = decoder->held_count, room = LEAST_DECODED;
    memcpy(raw, decoder->held, left);
    left += read_bytes(decoder, raw + left, sizeof raw - left);
    iconv_t converter = iconv_open("UTF-8", decoder->utf16);
    if ((intptr_t)converter == -1) {
        decoder->has_ended = true;
        return FAIL(decoder->run, GAUNTLET_READ_FAILED, NO_UTF16);
    }
    if (iconv(converter, &in, &left, &out, &room) && (errno == EILSEQ || decoder->has_ended)) {
        *out++ = '\0';
        left = 0;
        decoder->has_ended = true;
    }
    iconv_close(converter);
    memcpy(decoder->held, in, decoder->held_count = left);
    return (size_t)(out - into);
}

size_t gauntlet_decode(struct decoder *decoder, char *into, size_t capacity) {
    if (!decoder->has_begun) {
        decoder->has_begun = true;
        decoder->utf16 = take_mark(decoder, "\xff\xfe")   ? "UTF-16LE"
                         : take_mark(decoder, "\xfe\xff") ? "UTF-16BE"
                                                          : NULL;
        if (!decoder->utf16)
            take_mark(decoder, "\xef\xbb\xbf");
    }
    if (decoder->utf16)
        return convert_utf16(decoder, into);
    size_t held = decoder->held_count;
    memcpy(into, decoder->held, held);
    decoder->held_count = 0;
    return held ? held : read_bytes(decoder, into, capacity);
}

ptrdiff_t gauntlet_read_span(void *user, char *buffer, size_t capacity) {
    struct span *span = user;
    if (span->at >= span->end)
        return 0;
    ptrdiff_t count = (ptrdiff_t)min64(span->end - span->at, (int64_t)capacity);
    memcpy(buffer, span->at, (size_t)count);
    span->at += count;
    return count;
}
