#include "cinderhold/content/image_file.h"

#include <SDL_image.h>
#include <string.h>

#include "art/image_limits.h"
#include "cub/xpm.h"

bool image_check_size(const char *file, ImageHeader header, Diagnostics *diagnostics)
{
    if (header.width > IMAGE_SIDE_MAX || header.height > IMAGE_SIDE_MAX) {
        diagnostics_error(diagnostics, (Place){.file = file},
                          "the picture is %d by %d pixels, and the limit is %d a side",
                          header.width, header.height, IMAGE_SIDE_MAX);
        return false;
    }
    return true;
}

void image_report_format(const char *file, Diagnostics *diagnostics)
{
    diagnostics_warning(diagnostics, (Place){.file = file},
                        "this is not a PNG, GIF, JPEG, BMP or XPM picture, or it is damaged");
}

/* SDL2_image sets up its decoders on first use, which two threads must not do at once. */
static void prepare_decoders(void)
{
    static SDL_SpinLock lock;
    SDL_AtomicLock(&lock);
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
    SDL_AtomicUnlock(&lock);
}

static Image decode_with_sdl(const uint8_t *bytes, size_t size, ImageHeader header)
{
    prepare_decoders();
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
    const bool is_plain =
        loaded != NULL && loaded->format->palette == NULL && !SDL_HasColorKey(loaded);
    SDL_Surface *surface = loaded;
    if (loaded != NULL && !is_plain) {
        /* This also turns a colour key into alpha. */
        surface = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(loaded);
    }
    Image image = {0};
    if (surface != NULL && surface->w == header.width && surface->h == header.height) {
        image = image_create(surface->w, surface->h);
        SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_ARGB8888, image.pixels,
                          image.width * (int)sizeof(Pixel));
    }
    SDL_FreeSurface(surface);
    return image;
}

Image image_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    ImageHeader header;
    if (!image_read_header(bytes, size, &header)) {
        image_report_format(file, diagnostics);
        return (Image){0};
    }
    if (!image_check_size(file, header, diagnostics)) {
        return (Image){0};
    }
    if (xpm_is(bytes, size)) {
        return xpm_decode(file, bytes, size, diagnostics);
    }
    const Image image = decode_with_sdl(bytes, size, header);
    if (image.pixels == NULL) {
        diagnostics_warning(diagnostics, (Place){.file = file},
                            "the picture is cut short or damaged: %s", IMG_GetError());
    }
    return image;
}

static size_t SDLCALL write_to_buffer(SDL_RWops *stream, const void *items, size_t size,
                                      size_t count)
{
    buffer_append(stream->hidden.unknown.data1, items, size * count);
    return count;
}

void image_encode_png(Canvas canvas, bool with_alpha, Buffer *out)
{
    prepare_decoders();
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas.pixels, canvas.width, canvas.height, 32, canvas.stride * (int)sizeof(Pixel),
        with_alpha ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
    SDL_RWops stream = {.write = write_to_buffer, .hidden.unknown.data1 = out};
    if (surface != NULL) {
        IMG_SavePNG_RW(surface, &stream, 0);
    }
    SDL_FreeSurface(surface);
}
