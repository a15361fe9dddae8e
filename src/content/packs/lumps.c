#include "packs/lumps.h"

enum { PICTURE_HEADER_BYTES = 8, END_OF_COLUMN = 255 };

bool lump_picture_header(const uint8_t *bytes, size_t size, ImageHeader *header)
{
    Reader reader = {bytes, size};
    header->width = (int32_t)reader_number(&reader, 2);
    header->height = (int32_t)reader_number(&reader, 2);
    header->anchor_x = (int16_t)reader_number(&reader, 2);
    header->anchor_y = (int16_t)reader_number(&reader, 2);
    header->has_anchor = true;
    return header->width > 0 && header->height > 0 &&
           reader_take(&reader, (size_t)header->width * 4) != NULL;
}

/* A column is a list of posts: a top row, a length, and palette indexes between two spare bytes. */
static bool draw_column(Reader reader, const uint8_t *palette, Image *image, int32_t x)
{
    int32_t top = -1;
    for (int32_t posts = 0; posts <= image->height + 1; posts++) {
        const int32_t start = (int32_t)reader_number(&reader, 1);
        if (start == END_OF_COLUMN) {
            return true;
        }
        /* Tall pictures count a post from the one before, once the byte would not rise. */
        top = start <= top ? top + start : start;
        const int32_t length = (int32_t)reader_number(&reader, 1);
        const uint8_t *post = reader_take(&reader, (size_t)length + 2);
        if (post == NULL) {
            return false;
        }
        for (int32_t i = 0; i < length && top + i < image->height; i++) {
            const uint8_t *rgb = &palette[post[i + 1] * 3];
            image->pixels[(top + i) * image->width + x] =
                0xFF000000U | (Pixel)rgb[0] << 16 | (Pixel)rgb[1] << 8 | rgb[2];
        }
    }
    return false;
}

Image lump_picture_decode(const uint8_t *bytes, size_t size, const uint8_t *palette)
{
    ImageHeader header;
    if (!lump_picture_header(bytes, size, &header) || header.width > IMAGE_SIDE_MAX ||
        header.height > IMAGE_SIDE_MAX) {
        return (Image){0};
    }
    Image image = image_create(header.width, header.height);
    Reader columns = {bytes, size, PICTURE_HEADER_BYTES};
    for (int32_t x = 0; x < header.width; x++) {
        const size_t start = (size_t)reader_number(&columns, 4);
        if (start >= size || !draw_column((Reader){bytes, size, start}, palette, &image, x)) {
            image_free(&image);
            return (Image){0};
        }
    }
    return image;
}

/* Mono, with unsigned 8-bit samples. */
static void append_wav(const uint8_t *samples, size_t count, uint64_t rate, Buffer *out)
{
    enum { HEADER_REST = 36, FORMAT_BYTES = 16, PCM = 1 };
    buffer_append_text(out, "RIFF");
    buffer_append_number(out, HEADER_REST + count + count % 2, 4);
    buffer_append_text(out, "WAVEfmt ");
    buffer_append_number(out, FORMAT_BYTES, 4);
    buffer_append_number(out, PCM, 2);
    buffer_append_number(out, 1, 2);    /* channels */
    buffer_append_number(out, rate, 4); /* samples a second */
    buffer_append_number(out, rate, 4); /* bytes a second */
    buffer_append_number(out, 1, 2);    /* bytes a sample */
    buffer_append_number(out, 8, 2);    /* bits a sample */
    buffer_append_text(out, "data");
    buffer_append_number(out, count, 4);
    buffer_append(out, samples, count);
    buffer_append_number(out, 0, count % 2);
}

bool lump_sound_to_wav(const uint8_t *bytes, size_t size, Buffer *out)
{
    enum { DIGITISED = 3, STUB_RATE = 11025, RATE_MIN = 4000, PADDING = 16 };
    static const uint8_t SILENCE[] = {128, 128, 128, 128, 128, 128, 128, 128};
    if (size <= LUMP_STUB_BYTES_MAX) {
        append_wav(SILENCE, sizeof SILENCE, STUB_RATE, out);
        return true;
    }
    Reader reader = {bytes, size};
    const uint64_t format = reader_number(&reader, 2);
    const uint64_t rate = reader_number(&reader, 2);
    const uint64_t stated = reader_number(&reader, 4);
    if (format != DIGITISED || rate < RATE_MIN) {
        return false;
    }
    const size_t count = stated < size - reader.at ? (size_t)stated : size - reader.at;
    const size_t padding = count > (size_t)PADDING * 3 ? PADDING : 0;
    append_wav(bytes + reader.at + padding, count - 2 * padding, rate, out);
    return true;
}
