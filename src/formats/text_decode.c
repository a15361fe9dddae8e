/* From whatever an editor saved to plain UTF-8. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

typedef struct {
    const uint8_t *at, *end;
    Encoding encoding;
    size_t returns; /* that end the output so far, each written as a line feed */
} Decoder;

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B, DOS_END_OF_FILE = 0x1A };

static Encoding guess_encoding(const uint8_t *bytes, size_t size)
{
    enum { SAMPLE_BYTES = 512 };
    if (size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE) {
        return ENCODING_UTF16_LITTLE;
    }
    if (size >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF) {
        return ENCODING_UTF16_BIG;
    }
    /* Without a mark, UTF-16 shows in the zero halves of its ASCII characters. */
    const size_t sample = size < SAMPLE_BYTES ? size : SAMPLE_BYTES;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (zeros[0] + zeros[1] <= sample / 8) {
        return ENCODING_BYTES;
    }
    return zeros[1] > zeros[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

static uint32_t take_from_bytes(Decoder *decoder)
{
    const uint8_t *at = decoder->at;
    const size_t left = (size_t)(decoder->end - at);
    if (left < 2 || (at[1] & 0xC0) != 0x80 || at[0] < 0xC0) {
        return from_windows_1252(*decoder->at++);
    }
    char last[UTF8_BYTES_MAX] = {0};
    const char *window = left < UTF8_BYTES_MAX ? memcpy(last, at, left) : (const char *)at;
    const char *after = window;
    const uint32_t character = utf8_next(&after);
    if (after == window + 1) {
        return from_windows_1252(*decoder->at++);
    }
    decoder->at += after - window;
    return character;
}

static uint32_t take_unit(Decoder *decoder)
{
    const uint8_t *at = decoder->at;
    if (decoder->end - at < 2) {
        decoder->at = decoder->end;
        return at < decoder->end && at[0] == '\n' ? '\n' : UTF8_INVALID;
    }
    decoder->at += 2;
    const bool big = decoder->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)at[!big] << 8 | at[big];
}

static uint32_t take_from_utf16(Decoder *decoder)
{
    const uint32_t first = take_unit(decoder);
    if (first < 0xD800 || first >= 0xE000) {
        return first;
    }
    Decoder ahead = *decoder;
    const uint32_t second = take_unit(&ahead);
    if (first >= 0xDC00 || second < 0xDC00 || second >= 0xE000) {
        return UTF8_INVALID;
    }
    *decoder = ahead;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

static bool is_fancy_space(uint32_t character)
{
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x3000;
}

/* Decodes the next few thousand bytes. False at a zero. */
static bool decode_slice(Decoder *decoder, Buffer *out)
{
    enum { SLICE_BYTES = 1 << 14 };
    Decoder own = *decoder; /* which the output cannot alias */
    const uint8_t *end = own.end - own.at > SLICE_BYTES ? own.at + SLICE_BYTES : own.end;
    const bool wide = own.encoding != ENCODING_BYTES;
    uint8_t *to = buffer_extend(out, (size_t)(end - own.at) * UTF8_BYTES_MAX);
    uint32_t character = ' ';
    while (own.at < end && character != 0) {
        character = wide             ? take_from_utf16(&own)
                    : *own.at < 0x80 ? *own.at++
                                     : take_from_bytes(&own);
        if (character >= ' ' && character < 0x80) {
            *to++ = (uint8_t)character;
        } else if (character == '\n' || character == '\r') {
            /* Converting CRLF twice leaves CR CR LF, which is still one line end. */
            to -= character == '\n' ? own.returns : 0;
            *to++ = '\n';
        } else if (character != 0 && character != BYTE_ORDER_MARK &&
                   character != ZERO_WIDTH_SPACE && character != DOS_END_OF_FILE) {
            to = utf8_put(to, is_fancy_space(character) ? ' ' : character);
        }
        own.returns = character == '\r' ? own.returns + 1 : 0;
    }
    out->size = (size_t)(to - out->bytes);
    *decoder = own;
    return character != 0;
}

static void report_zero(const char *file, const Buffer *decoded, Diagnostics *diagnostics)
{
    Place place = {.file = file, .line = 1, .column = 1};
    for (size_t i = 0; i < decoded->size; i++) {
        const uint8_t byte = decoded->bytes[i];
        place.line += byte == '\n';
        place.column = byte == '\n' ? 1 : place.column + ((byte & 0xC0) != 0x80);
    }
    diagnostics_error(diagnostics, place, "this is not a text file: it holds a zero byte");
    diagnostics_hint(diagnostics, "save it as plain text, in UTF-8 or UTF-16");
}

bool text_decode(const char *file, const void *bytes, size_t size, Buffer *out,
                 Diagnostics *diagnostics)
{
    if (size > FILE_BYTES_MAX) {
        diagnostics_error(diagnostics, (Place){.file = file},
                          "the file is larger than the limit of %d MiB", FILE_BYTES_MAX >> 20);
        return false;
    }
    if (size == 0) {
        return true;
    }
    if (size >= 5 && memcmp(bytes, "{\\rtf", 5) == 0) {
        diagnostics_error(diagnostics, (Place){file, 1, 1}, "this is rich text (RTF)");
        diagnostics_hint(diagnostics, "save it as plain text");
        return false;
    }
    Decoder decoder = {bytes, (const uint8_t *)bytes + size, guess_encoding(bytes, size)};
    while (decoder.at < decoder.end) {
        if (!decode_slice(&decoder, out)) {
            report_zero(file, out, diagnostics);
            return false;
        }
    }
    out->size -= decoder.returns;
    return true;
}
