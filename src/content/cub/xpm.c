#include "xpm.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

enum { KEY_BYTES_MAX = 8, VALUE_BYTES_MAX = 64, COLOURS_MAX = 1 << 22, NUMBER_MAX = 100000000 };
static const Pixel OPAQUE = 0xFF000000U;

/* The file is C source, of which only the quoted strings matter. */
typedef struct {
    const uint8_t *at, *end;
    int32_t line;
} Source;

typedef struct {
    const uint8_t *at, *end;
} Span;

typedef struct {
    int32_t width, height, colours, key_bytes;
} Values;

typedef struct {
    uint64_t key;
    Pixel pixel;
} PaletteEntry;

static bool starts_with(const Source *source, const char *text)
{
    const size_t length = strlen(text);
    return (size_t)(source->end - source->at) >= length && memcmp(source->at, text, length) == 0;
}

static void skip_to(Source *source, const char *text)
{
    for (; source->at < source->end && !starts_with(source, text); source->at++) {
        source->line += *source->at == '\n';
    }
}

static bool next_string(Source *source, Span *span)
{
    while (source->at < source->end && *source->at != '"') {
        if (starts_with(source, "/*")) {
            skip_to(source, "*/");
        } else {
            source->line += *source->at++ == '\n';
        }
    }
    if (source->at == source->end) {
        return false;
    }
    span->at = ++source->at;
    span->end = memchr(span->at, '"', (size_t)(source->end - span->at));
    source->at = span->end != NULL ? span->end + 1 : source->end;
    return span->end != NULL;
}

/* In lower case, and cut short if need be. False when there is none. */
static bool next_word(Span *span, char *word)
{
    while (span->at < span->end && *span->at <= ' ') {
        span->at++;
    }
    size_t length = 0;
    for (; span->at<span->end && * span->at> ' '; span->at++) {
        word[length] = string_lower((char)*span->at);
        length += length + 1 < VALUE_BYTES_MAX;
    }
    word[length] = '\0';
    return length > 0;
}

bool xpm_is(const uint8_t *bytes, size_t size)
{
    if (size == 0) {
        return false;
    }
    Source source = {bytes, bytes + size};
    source.at += starts_with(&source, "\xEF\xBB\xBF") ? 3 : 0;
    while (source.at < source.end && strchr(" \t\r\n", *source.at) != NULL && *source.at != 0) {
        source.at++;
    }
    return starts_with(&source, "/*") || starts_with(&source, "static");
}

static bool read_values(Source *source, Values *values)
{
    int32_t *const numbers[] = {&values->width, &values->height, &values->colours,
                                &values->key_bytes};
    Span span;
    if (!next_string(source, &span)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char word[VALUE_BYTES_MAX];
        int64_t number = 0;
        if (!next_word(&span, word) || !string_to_integer(word, &number) || number < 1) {
            return false;
        }
        *numbers[i] = number < NUMBER_MAX ? (int32_t)number : NUMBER_MAX;
    }
    return values->key_bytes <= KEY_BYTES_MAX;
}

bool xpm_read_header(const uint8_t *bytes, size_t size, ImageHeader *header)
{
    Values values;
    if (!xpm_is(bytes, size) || !read_values(&(Source){bytes, bytes + size}, &values)) {
        return false;
    }
    *header = (ImageHeader){values.width, values.height};
    return true;
}

/* #RGB with one to four digits a channel, or #RRGGBBAA. */
static bool parse_hex(const char *digits, Pixel *pixel)
{
    const size_t length = strlen(digits);
    const size_t each = length == 8 ? 2 : length / 3;
    if (strspn(digits, "0123456789abcdef") != length || each < 1 || each > 4 ||
        (length % 3 != 0 && length != 8)) {
        return false;
    }
    *pixel = OPAQUE;
    for (size_t channel = 0; channel < 3; channel++) {
        const char byte[] = {digits[channel * each], digits[channel * each + (each > 1)], '\0'};
        *pixel |= (Pixel)strtoul(byte, NULL, 16) << (16 - 8 * channel);
    }
    return true;
}

/* Pairs of a context and a colour, which may be several words. Colour is preferred to grey, and
 * grey to black and white. */
static bool parse_colour(Span span, Pixel *pixel)
{
    static const char *const CONTEXTS[] = {"s", "m", "g4", "g", "c"};
    char values[COUNT_OF(CONTEXTS)][VALUE_BYTES_MAX] = {0};
    size_t context = 0;
    for (char word[VALUE_BYTES_MAX]; next_word(&span, word);) {
        size_t named = 0;
        while (named < COUNT_OF(CONTEXTS) && strcmp(word, CONTEXTS[named]) != 0) {
            named++;
        }
        const size_t length = strlen(values[context]);
        if (named < COUNT_OF(CONTEXTS)) {
            context = named;
        } else if (length + strlen(word) < VALUE_BYTES_MAX) {
            memcpy(values[context] + length, word, strlen(word) + 1);
        }
    }
    for (context = COUNT_OF(CONTEXTS) - 1; context > 0 && values[context][0] == '\0';) {
        context--;
    }
    const char *value = values[context];
    uint32_t rgb = 0;
    const bool named = xpm_colour_by_name(value, &rgb);
    const bool clear = strcmp(value, "none") == 0 || strcmp(value, "transparent") == 0;
    *pixel = clear ? 0 : OPAQUE | rgb;
    return named || clear || (value[0] == '#' && parse_hex(value + 1, pixel));
}

static uint64_t key_at(const uint8_t *bytes, int32_t size)
{
    uint64_t key = 0;
    for (int32_t i = 0; i < size; i++) {
        key = key << 8 | bytes[i];
    }
    return key;
}

static int compare_keys(const void *a, const void *b)
{
    const uint64_t first = ((const PaletteEntry *)a)->key;
    const uint64_t second = ((const PaletteEntry *)b)->key;
    return (first > second) - (first < second);
}

typedef struct {
    const char *file;
    Diagnostics *diagnostics;
    Source source;
    Values values;
    PaletteEntry *palette;
} Decoder;

static bool fail(const Decoder *decoder, const char *why)
{
    diagnostics_warning(decoder->diagnostics, (Place){decoder->file, decoder->source.line, 1}, "%s",
                        why);
    return false;
}

static bool read_palette(Decoder *decoder)
{
    const Values values = decoder->values;
    if (values.colours > COLOURS_MAX || values.colours > decoder->source.end - decoder->source.at) {
        return fail(decoder, "the XPM claims more colours than it has");
    }
    decoder->palette = memory_alloc((size_t)values.colours, sizeof(PaletteEntry));
    bool warned = false;
    for (int32_t i = 0; i < values.colours; i++) {
        Span span;
        if (!next_string(&decoder->source, &span) || span.end - span.at < values.key_bytes) {
            return fail(decoder, "the XPM's list of colours is cut short");
        }
        decoder->palette[i].key = key_at(span.at, values.key_bytes);
        span.at += values.key_bytes;
        if (!parse_colour(span, &decoder->palette[i].pixel) && !warned) {
            fail(decoder, "unknown colour in the XPM; it is taken for black");
            warned = true;
        }
    }
    qsort(decoder->palette, (size_t)values.colours, sizeof(PaletteEntry), compare_keys);
    return true;
}

static bool read_pixels(Decoder *decoder, Image *image)
{
    const Values values = decoder->values;
    const PaletteEntry *entry = decoder->palette;
    for (int32_t y = 0; y < values.height; y++) {
        Span span;
        if (!next_string(&decoder->source, &span) ||
            span.end - span.at < values.width * values.key_bytes) {
            return fail(decoder, "the XPM's pixels are cut short");
        }
        for (int32_t x = 0; x < values.width; x++) {
            const PaletteEntry wanted = {key_at(span.at + x * values.key_bytes, values.key_bytes)};
            if (entry->key != wanted.key) {
                entry = bsearch(&wanted, decoder->palette, (size_t)values.colours, sizeof wanted,
                                compare_keys);
            }
            if (entry == NULL) {
                return fail(decoder, "a pixel of the XPM is not in its list of colours");
            }
            image->pixels[y * values.width + x] = entry->pixel;
        }
    }
    return true;
}

Image xpm_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    Decoder decoder = {file, diagnostics, {bytes, bytes + size, 1}};
    Image image = {0};
    if (!read_values(&decoder.source, &decoder.values) || decoder.values.width > IMAGE_SIDE_MAX ||
        decoder.values.height > IMAGE_SIDE_MAX) {
        fail(&decoder, "the XPM does not start with a usable width, height and count of colours");
    } else if (read_palette(&decoder)) {
        image = image_create(decoder.values.width, decoder.values.height);
        if (!read_pixels(&decoder, &image)) {
            image_free(&image);
            image = (Image){0};
        }
    }
    free(decoder.palette);
    return image;
}
