/* A picture's size is read here first, so that one past the limits never gets its memory.
 * SDL2_image tells a size only by decoding, and a small file can claim gigabytes. */
#include <string.h>

#include "art/gif.h"
#include "cinderhold/base/fixed.h"
#include "cinderhold/content/image_file.h"
#include "cub/xpm.h"

static uint32_t take_big_endian(Reader *reader, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | (uint32_t)reader_number(reader, 1);
    }
    return value;
}

static int32_t as_side(int64_t value)
{
    value = value < 0 ? -value : value;
    return value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

static bool read_png(Reader reader, ImageHeader *header)
{
    enum { SIGNATURE_BYTES = 8, CHECKSUM_BYTES = 4, ANCHOR_MAX = 4 * IMAGE_SIDE_MAX };
    reader_take(&reader, SIGNATURE_BYTES);
    for (bool first = true;; first = false) {
        const uint32_t size = take_big_endian(&reader, 4);
        const uint8_t *type = reader_take(&reader, 4);
        Reader chunk = {reader_take(&reader, size), size};
        reader_take(&reader, CHECKSUM_BYTES);
        if (reader.failed || (first && memcmp(type, "IHDR", 4) != 0)) {
            return !first;
        }
        const uint32_t x = take_big_endian(&chunk, 4);
        const uint32_t y = take_big_endian(&chunk, 4);
        if (first) {
            header->width = as_side(x);
            header->height = as_side(y);
        } else if (memcmp(type, "grAb", 4) == 0 && !chunk.failed) {
            header->has_anchor = true;
            header->anchor_x = int_clamp((int32_t)x, -ANCHOR_MAX, ANCHOR_MAX);
            header->anchor_y = int_clamp((int32_t)y, -ANCHOR_MAX, ANCHOR_MAX);
        }
    }
}

static bool read_jpeg(Reader reader, ImageHeader *header)
{
    reader_take(&reader, 2);
    while (reader_number(&reader, 1) == 0xFF) {
        uint64_t marker = 0xFF;
        while (marker == 0xFF) {
            marker = reader_number(&reader, 1);
        }
        /* These have no size and no place here, and would hide the real frame from us. */
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xD9)) {
            return false;
        }
        const uint32_t size = take_big_endian(&reader, 2);
        /* C0 to CF start a frame, but for three that define tables. */
        if (marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            reader_take(&reader, 1);
            header->height = (int32_t)take_big_endian(&reader, 2);
            header->width = (int32_t)take_big_endian(&reader, 2);
            header->is_jpeg = true;
            header->is_cmyk = reader_number(&reader, 1) == 4;
            return true;
        }
        reader_take(&reader, size >= 2 ? size - 2 : 0);
    }
    return false;
}

static bool read_bmp(Reader reader, ImageHeader *header)
{
    enum { FILE_HEADER_BYTES = 14, OLD_HEADER_BYTES = 12 };
    reader_take(&reader, FILE_HEADER_BYTES);
    const size_t size = reader_number(&reader, 4) == OLD_HEADER_BYTES ? 2 : 4;
    header->width = as_side((int32_t)reader_number(&reader, size));
    header->height = as_side((int32_t)reader_number(&reader, size));
    return !reader.failed;
}

bool image_read_header(const uint8_t *bytes, size_t size, ImageHeader *header)
{
    static const struct {
        const char *magic;
        bool (*read)(Reader, ImageHeader *);
    } FORMATS[] = {{"\x89PNG", read_png},
                   {"GIF8", gif_read_header},
                   {"\xFF\xD8", read_jpeg},
                   {"BM", read_bmp}};
    *header = (ImageHeader){.frames = 1};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const size_t length = strlen(FORMATS[i].magic);
        if (size >= length && memcmp(bytes, FORMATS[i].magic, length) == 0) {
            return FORMATS[i].read((Reader){bytes, size}, header) && header->width > 0 &&
                   header->height > 0;
        }
    }
    return xpm_read_header(bytes, size, header);
}
