#include "cinderhold/formats/migrate.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"

/* UTF-16 shows in its mark, or in the zero halves of its ASCII characters. Null for bytes. */
static const char *wide_encoding(const uint8_t *bytes, size_t size)
{
    const size_t sample = size < 512 ? size : 512;
    int32_t zeros[2] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        return bytes[0] == 0xFF ? "UTF-16LE" : "UTF-16BE";
    }
    const int32_t all = zeros[0] + zeros[1];
    if (all <= (int32_t)sample / 8 || abs(zeros[0] - zeros[1]) <= all / 4) {
        return NULL;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Converts the first few hundred bytes, up to a bad one, and returns how many it took. */
static size_t convert(iconv_t converter, const uint8_t *bytes, size_t size, Buffer *out)
{
    char slice[256];
    size = size < sizeof slice ? size : sizeof slice;
    char *from = memcpy(slice, bytes, size);
    size_t left = size;
    size_t room = size * UTF8_BYTES_MAX;
    char *to = (char *)buffer_extend(out, room);
    iconv(converter, &from, &left, &to, &room);
    out->size -= room;
    return size - left;
}

void migrate_text(const uint8_t *bytes, size_t size, Buffer *out)
{
    const char *wide = wide_encoding(bytes, size);
    iconv_t usual = iconv_open("UTF-8", wide != NULL ? wide : "UTF-8");
    iconv_t western = iconv_open("UTF-8", "CP1252");
    for (size_t at = 0, done = 0; at < size; at += done) {
        done = convert(usual, bytes + at, size - at, out);
        if (done == 0) {
            done = wide != NULL ? 2 : 1;
            if (wide != NULL || convert(western, bytes + at, 1, out) == 0) {
                buffer_append_text(out,
                                   at + 1 == size && bytes[at] == '\n' ? "\n" : UTF8_REPLACEMENT);
            }
        }
    }
    iconv_close(western);
    iconv_close(usual);
}
