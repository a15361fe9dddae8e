#include "art/gif.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/memory.h"

static int take_bytes(GifFileType *gif, GifByteType *out, int count)
{
    const uint8_t *bytes = reader_take(gif->UserData, (size_t)count);
    if (bytes == NULL) {
        return 0;
    }
    memcpy(out, bytes, (size_t)count);
    return count;
}

/* Reads up to the next frame's pixels. */
static bool next_frame(GifFileType *gif, GraphicsControlBlock *control)
{
    *control = (GraphicsControlBlock){.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType *block = NULL;
        bool is_read = DGifGetExtension(gif, &code, &block);
        if (is_read && code == GRAPHICS_EXT_FUNC_CODE && block != NULL) {
            DGifExtensionToGCB(block[0], block + 1, control);
        }
        while (is_read && block != NULL) {
            is_read = DGifGetExtensionNext(gif, &block);
        }
    }
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageHeader(gif);
}

bool gif_read_header(Reader reader, ImageHeader *header)
{
    GifFileType *gif = DGifOpen(&reader, take_bytes, NULL);
    if (gif == NULL) {
        return false;
    }
    *header = (ImageHeader){.width = gif->SWidth, .height = gif->SHeight};
    for (GraphicsControlBlock control; next_frame(gif, &control); header->frames++) {
        header->width = int_max(header->width, gif->Image.Left + gif->Image.Width);
        header->height = int_max(header->height, gif->Image.Top + gif->Image.Height);
        for (GifByteType *block = NULL; DGifGetCodeNext(gif, &block) && block != NULL;) {
        }
    }
    DGifCloseFile(gif, NULL);
    return header->frames > 0;
}

static void lay_row(Pixel *row, const GifPixelType *indexes, int32_t count,
                    const ColorMapObject *palette, int32_t transparent)
{
    for (int32_t x = 0; x < count; x++) {
        GifColorType colour = {0};
        if (palette != NULL && indexes[x] < palette->ColorCount) {
            colour = palette->Colors[indexes[x]];
        }
        if (indexes[x] != transparent) {
            row[x] = 0xFF000000U | (Pixel)colour.Red << 16 | (Pixel)colour.Green << 8 | colour.Blue;
        }
    }
}

/* Lays the frame over the canvas. False if it is damaged. */
static bool lay_frame(GifFileType *gif, int32_t transparent, Pixel *canvas, int32_t width)
{
    static const struct {
        int32_t first, step;
    } PASSES[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* plain, and then interlaced */
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *palette = frame->ColorMap != NULL ? frame->ColorMap : gif->SColorMap;
    GifPixelType *indexes = memory_alloc((size_t)frame->Width + 1, 1);
    bool is_whole = frame->Width > 0 && frame->Height > 0;
    for (size_t pass = frame->Interlace; pass < (frame->Interlace ? COUNT_OF(PASSES) : 1); pass++) {
        for (int32_t y = PASSES[pass].first; y < frame->Height && is_whole;
             y += PASSES[pass].step) {
            is_whole = DGifGetLine(gif, indexes, frame->Width);
            lay_row(canvas + (frame->Top + y) * width + frame->Left, indexes, frame->Width, palette,
                    transparent);
        }
    }
    free(indexes);
    return is_whole;
}

static bool fits(const GifImageDesc *frame, ImageHeader header)
{
    return frame->Left + frame->Width <= header.width &&
           frame->Top + frame->Height <= header.height;
}

Image gif_decode(Reader reader, ImageHeader header)
{
    GifFileType *gif = DGifOpen(&reader, take_bytes, NULL);
    const GifImageDesc *frame = &gif->Image;
    const size_t area = (size_t)header.width * (size_t)header.height;
    Image all = image_create(header.width, header.height * header.frames);
    for (int32_t i = 0; i < header.frames; i++) {
        Pixel *canvas = all.pixels + (size_t)i * area;
        Pixel *next =
            i + 1 < header.frames ? memcpy(canvas + area, canvas, area * sizeof(Pixel)) : NULL;
        GraphicsControlBlock control;
        if (!next_frame(gif, &control) || !fits(frame, header) ||
            !lay_frame(gif, control.TransparentColor, canvas, header.width)) {
            image_free(&all);
            break;
        }
        if (next == NULL || control.DisposalMode == DISPOSE_PREVIOUS) {
            continue;
        }
        memcpy(next, canvas, area * sizeof(Pixel));
        for (int32_t y = 0; y < frame->Height && control.DisposalMode == DISPOSE_BACKGROUND; y++) {
            memset(next + (frame->Top + y) * header.width + frame->Left, 0,
                   (size_t)frame->Width * sizeof(Pixel));
        }
    }
    DGifCloseFile(gif, NULL);
    return all;
}
