#include "art/gif.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/memory.h"

enum { SIGNATURE_BYTES = 6, HAS_PALETTE = 0x80, INTERLACED = 0x40, GRAPHIC_CONTROL = 0xF9 };
enum { DISPOSE_TO_CLEAR = 2, DISPOSE_TO_PREVIOUS = 3, CODE_BITS_MAX = 12 };

typedef struct {
    Rect area;
    int32_t disposal;
    int32_t transparent; /* an index, or -1 */
    bool interlaced;
    Reader palette; /* empty if it has none of its own */
    Reader data;    /* at the size of its codes */
} GifFrame;

static Reader take_palette(Reader *reader, uint64_t flags)
{
    const size_t size = flags & HAS_PALETTE ? (size_t)6 << (flags & 7) : 0;
    const uint8_t *bytes = reader_take(reader, size);
    return (Reader){bytes, bytes != NULL ? size : 0};
}

/* Appends them to `out`, unless that is null. */
static void take_blocks(Reader *reader, Buffer *out)
{
    for (size_t size = 1; size != 0;) {
        size = (size_t)reader_number(reader, 1);
        const uint8_t *bytes = reader_take(reader, size);
        if (bytes != NULL && out != NULL) {
            buffer_append(out, bytes, size);
        }
    }
}

/* Returns the palette. */
static Reader read_canvas(Reader *reader, ImageHeader *header)
{
    reader_take(reader, SIGNATURE_BYTES);
    *header = (ImageHeader){0};
    header->width = (int32_t)reader_number(reader, 2);
    header->height = (int32_t)reader_number(reader, 2);
    const uint64_t flags = reader_number(reader, 1);
    reader_take(reader, 2);
    return take_palette(reader, flags);
}

static bool next_frame(Reader *reader, GifFrame *frame)
{
    *frame = (GifFrame){.transparent = -1};
    uint64_t block = reader_number(reader, 1);
    for (; block == '!'; block = reader_number(reader, 1)) {
        if (reader_number(reader, 1) == GRAPHIC_CONTROL) {
            Reader body = *reader;
            const uint64_t control = reader_number(&body, 5) >> 8;
            frame->disposal = (int32_t)(control >> 2 & 7);
            frame->transparent = control & 1 ? (int32_t)(control >> 24) : -1;
        }
        take_blocks(reader, NULL);
    }
    int32_t *const parts[] = {&frame->area.x, &frame->area.y, &frame->area.width,
                              &frame->area.height};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        *parts[i] = (int32_t)reader_number(reader, 2);
    }
    const bool found = block == ',' && !reader->failed;
    const uint64_t flags = reader_number(reader, 1);
    frame->interlaced = flags & INTERLACED;
    frame->palette = take_palette(reader, flags);
    frame->data = *reader;
    reader_take(reader, 1);
    take_blocks(reader, NULL);
    return found;
}

bool gif_read_header(Reader reader, ImageHeader *header)
{
    read_canvas(&reader, header);
    for (GifFrame frame; !reader.failed && next_frame(&reader, &frame); header->frames++) {
        header->width = int_max(header->width, frame.area.x + frame.area.width);
        header->height = int_max(header->height, frame.area.y + frame.area.height);
    }
    return header->frames > 0;
}

/* Lays the frame over the canvas, or with no pixels, clears its area. */
static void lay_frame(Pixel *canvas, int32_t width, Rect area, const Pixel *pixels)
{
    for (int32_t i = 0; i < area.width * area.height; i++) {
        if (pixels == NULL || pixels[i] >> 24 != 0) {
            canvas[(area.y + i / area.width) * width + area.x + i % area.width] =
                pixels != NULL ? pixels[i] : 0;
        }
    }
}

/* LZW, where each code stands for a run of what has been written. Indexes that the codes do not
 * reach stay 0. False at a code that has no meaning. */
static bool unpack_codes(Reader codes, int32_t root_bits, uint8_t *indexes, int32_t count)
{
    struct Run {
        int32_t start, length;
    } runs[1 << CODE_BITS_MAX];
    struct Run last = {0};
    const int32_t clear = 1 << root_bits;
    int32_t next = clear + 2;
    int32_t bits = root_bits + 1;
    uint32_t held = 0;
    for (int32_t at = 0, held_bits = 0; at < count;) {
        for (; held_bits < bits; held_bits += 8) {
            held |= (uint32_t)reader_number(&codes, 1) << held_bits;
        }
        const int32_t code = (int32_t)(held & ((1U << bits) - 1));
        held >>= bits;
        held_bits -= bits;
        if (codes.failed || code == clear + 1) {
            break;
        }
        if (code == clear) {
            next = clear + 2;
            bits = root_bits + 1;
            last.length = 0;
            continue;
        }
        if (last.length > 0 && next < 1 << CODE_BITS_MAX) {
            runs[next++] = (struct Run){last.start, last.length + 1};
            bits += next >= 1 << bits && bits < CODE_BITS_MAX;
        }
        if (code >= next) {
            return false;
        }
        last = (struct Run){at, code < clear ? 1 : runs[code].length};
        for (int32_t i = 0; i < last.length && at < count; i++) {
            indexes[at++] = code < clear ? (uint8_t)code : indexes[runs[code].start + i];
        }
    }
    return true;
}

static void colour_row(const uint8_t *indexes, const GifFrame *frame, Pixel *row)
{
    for (int32_t x = 0; x < frame->area.width; x++) {
        Reader colour = frame->palette;
        reader_take(&colour, (size_t)indexes[x] * 3);
        Pixel pixel = 0xFF;
        for (int32_t channel = 0; channel < 3; channel++) {
            pixel = pixel << 8 | (Pixel)reader_number(&colour, 1);
        }
        row[x] = indexes[x] == frame->transparent ? 0 : pixel;
    }
}

/* Null if it is damaged. Release the pixels with free(). */
static Pixel *decode_frame(GifFrame frame)
{
    static const struct {
        int32_t first, step;
    } PASSES[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* plain, and then interlaced */
    const int32_t count = frame.area.width * frame.area.height;
    const int32_t root_bits = (int32_t)reader_number(&frame.data, 1);
    Buffer codes = {0};
    take_blocks(&frame.data, &codes);
    uint8_t *indexes = memory_alloc((size_t)count, 1);
    Pixel *pixels = NULL;
    if (!frame.data.failed && root_bits < CODE_BITS_MAX &&
        unpack_codes((Reader){codes.bytes, codes.size}, root_bits, indexes, count)) {
        pixels = memory_alloc((size_t)count, sizeof(Pixel));
        const uint8_t *from = indexes;
        for (size_t pass = frame.interlaced; pass < (frame.interlaced ? COUNT_OF(PASSES) : 1);
             pass++) {
            for (int32_t y = PASSES[pass].first; y < frame.area.height; y += PASSES[pass].step) {
                colour_row(from, &frame, pixels + y * frame.area.width);
                from += frame.area.width;
            }
        }
    }
    free(indexes);
    buffer_free(&codes);
    return pixels;
}

Image gif_decode(Reader reader, ImageHeader header)
{
    const Reader palette = read_canvas(&reader, &(ImageHeader){0});
    const size_t area = (size_t)header.width * (size_t)header.height;
    Image all = image_create(header.width, header.height * header.frames);
    GifFrame frame;
    for (int32_t i = 0; i < header.frames && all.pixels != NULL; i++) {
        next_frame(&reader, &frame);
        frame.palette = frame.palette.size > 0 ? frame.palette : palette;
        Pixel *part = decode_frame(frame);
        if (part == NULL) {
            image_free(&all);
            break;
        }
        Pixel *canvas = all.pixels + (size_t)i * area;
        Pixel *next =
            i + 1 < header.frames ? memcpy(canvas + area, canvas, area * sizeof(Pixel)) : NULL;
        lay_frame(canvas, header.width, frame.area, part);
        if (next != NULL && frame.disposal != DISPOSE_TO_PREVIOUS) {
            lay_frame(next, header.width, frame.area,
                      frame.disposal == DISPOSE_TO_CLEAR ? NULL : part);
        }
        free(part);
    }
    return all;
}
