#include "art/gif.h"

#include <string.h>

#include "cinderhold/base/fixed.h"

enum { SIGNATURE_BYTES = 6, HAS_PALETTE = 0x80, GRAPHIC_CONTROL = 0xF9, CONTROL_BYTES = 4 };
enum { CODE_BITS_MAX = 11, DISPOSE_TO_CLEAR = 2, DISPOSE_TO_PREVIOUS = 3 };

typedef struct {
    Rect area;
    uint32_t control;   /* the body of its graphic control extension */
    uint64_t code_bits; /* with which its data begins */
    size_t start, end;  /* of its bytes, after the extensions */
} GifFrame;

static void skip_palette(Reader *reader, uint64_t flags)
{
    reader_take(reader, flags & HAS_PALETTE ? (size_t)6 << (flags & 7) : 0);
}

static void skip_blocks(Reader *reader)
{
    for (uint64_t size = 1; size != 0;) {
        size = reader_number(reader, 1);
        reader_take(reader, (size_t)size);
    }
}

static ImageHeader read_canvas(Reader *reader)
{
    reader_take(reader, SIGNATURE_BYTES);
    ImageHeader header = {0};
    header.width = (int32_t)reader_number(reader, 2);
    header.height = (int32_t)reader_number(reader, 2);
    const uint64_t flags = reader_number(reader, 1);
    reader_take(reader, 2);
    skip_palette(reader, flags);
    return header;
}

static bool next_frame(Reader *reader, GifFrame *frame)
{
    *frame = (GifFrame){0};
    uint64_t block = reader_number(reader, 1);
    for (; block == '!'; block = reader_number(reader, 1)) {
        if (reader_number(reader, 1) == GRAPHIC_CONTROL) {
            Reader control = *reader;
            frame->control = (uint32_t)(reader_number(&control, 1 + CONTROL_BYTES) >> 8);
        }
        skip_blocks(reader);
    }
    frame->start = reader->at - 1;
    int32_t *const parts[] = {&frame->area.x, &frame->area.y, &frame->area.width,
                              &frame->area.height};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        *parts[i] = (int32_t)reader_number(reader, 2);
    }
    const bool found = block == ',' && !reader->failed;
    skip_palette(reader, reader_number(reader, 1));
    frame->code_bits = reader_number(reader, 1);
    skip_blocks(reader);
    frame->end = reader->failed ? reader->size : reader->at;
    return found;
}

bool gif_read_header(Reader reader, ImageHeader *header)
{
    *header = read_canvas(&reader);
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

/* SDL2_image looks for another frame, of any size, in what it cannot read. So it is given only
 * what it reads as next_frame() does. */
static Image decode_alone(Reader file, size_t head, GifFrame frame, GifFrameDecoder *decode)
{
    Buffer lone = {0};
    buffer_append(&lone, file.bytes, head);
    buffer_append(&lone, (const uint8_t[]){'!', GRAPHIC_CONTROL, CONTROL_BYTES}, 3);
    buffer_append_number(&lone, frame.control, CONTROL_BYTES + 1);
    if (frame.code_bits <= CODE_BITS_MAX && frame.area.width > 0 && frame.area.height > 0) {
        buffer_append(&lone, file.bytes + frame.start, frame.end - frame.start);
    }
    buffer_append_text(&lone, ";");
    const Image image =
        decode(lone.bytes, lone.size, (ImageHeader){frame.area.width, frame.area.height});
    buffer_free(&lone);
    return image;
}

Image gif_decode(Reader reader, ImageHeader header, GifFrameDecoder *decode)
{
    read_canvas(&reader);
    const size_t head = reader.at;
    const size_t area = (size_t)header.width * (size_t)header.height;
    Image all = image_create(header.width, header.height * header.frames);
    GifFrame frame;
    for (int32_t i = 0; i < header.frames && all.pixels != NULL; i++) {
        next_frame(&reader, &frame);
        const uint32_t disposal = frame.control >> 2 & 7;
        Image part = decode_alone(reader, head, frame, decode);
        if (part.pixels == NULL) {
            image_free(&all);
            break;
        }
        Pixel *canvas = all.pixels + (size_t)i * area;
        Pixel *next =
            i + 1 < header.frames ? memcpy(canvas + area, canvas, area * sizeof(Pixel)) : NULL;
        lay_frame(canvas, header.width, frame.area, part.pixels);
        if (next != NULL && disposal != DISPOSE_TO_PREVIOUS) {
            lay_frame(next, header.width, frame.area,
                      disposal == DISPOSE_TO_CLEAR ? NULL : part.pixels);
        }
        image_free(&part);
    }
    return all;
}
