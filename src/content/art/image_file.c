#include "cinderhold/content/image_file.h"

#include <SDL_image.h>
#include <png.h>
#include <string.h>

#include "art/gif.h"
#include "art/image_limits.h"
#include "cinderhold/base/fixed.h"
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
    IMG_Init(IMG_INIT_JPG);
    SDL_AtomicUnlock(&lock);
}

/* libjpeg gives CMYK as Adobe stores it, with 255 for no ink, and SDL2_image passes that on as if
 * it were blue, green, red and alpha. */
static void print_inks(Image *image)
{
    for (int32_t i = 0; i < image->width * image->height; i++) {
        const Pixel inks = image->pixels[i];
        Pixel colour = 0xFF;
        for (int32_t shift = 0; shift < 24; shift += 8) {
            colour = colour << 8 | ((inks >> shift & 0xFF) * (inks >> 24) + 127) / 255;
        }
        image->pixels[i] = colour;
    }
}

static Image decode_with_sdl(const uint8_t *bytes, size_t size, ImageHeader header)
{
    prepare_decoders();
    /* Left to guess, it may take the file for another format, of a size that nobody has checked. */
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *loaded = (header.is_jpeg ? IMG_LoadJPG_RW : IMG_LoadBMP_RW)(stream);
    SDL_RWclose(stream);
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
        if (header.is_cmyk && surface->format->BytesPerPixel == 4) {
            print_inks(&image);
        }
    }
    SDL_FreeSurface(surface);
    return image;
}

static void read_png_bytes(png_structp png, png_bytep bytes, size_t size)
{
    const uint8_t *from = reader_take(png_get_io_ptr(png), size);
    if (from == NULL) {
        png_error(png, "it ends too soon");
    }
    memcpy(bytes, from, size);
}

static void fail_png(png_structp png, png_const_charp message)
{
    SDL_SetError("%s", message);
    png_longjmp(png, 1);
}

static void pass_png_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a Pixel's bytes are blue first");

static bool read_png_rows(png_structp png, png_infop info, const Image *image)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    const int32_t rows = png_set_interlace_handling(png) * image->height;
    png_read_update_info(png, info);
    for (int32_t row = 0; row < rows; row++) {
        png_read_row(png, (png_bytep)(image->pixels + row % image->height * image->width), NULL);
    }
    return true;
}

/* SDL2_image misreads the transparent colour of grey PNGs and of 16-bit ones. */
static Image decode_png(Reader reader, ImageHeader header)
{
    Image image = image_create(header.width, header.height);
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, fail_png, pass_png_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, read_png_bytes);
    if (info == NULL || !read_png_rows(png, info, &image)) {
        image_free(&image);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return image;
}

Image image_decode_frames(const char *file, const uint8_t *bytes, size_t size, int32_t frames,
                          Diagnostics *diagnostics)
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
    header.frames = int_min(header.frames, frames);
    const Reader reader = {bytes, size};
    const Image image = bytes[0] == 'G'   ? gif_decode(reader, header)
                        : bytes[1] == 'P' ? decode_png(reader, header)
                                          : decode_with_sdl(bytes, size, header);
    if (image.pixels == NULL) {
        diagnostics_warning(diagnostics, (Place){.file = file},
                            "the picture is cut short or damaged: %s",
                            bytes[0] == 'G' ? "a frame does not unpack" : IMG_GetError());
    }
    return image;
}

Image image_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    return image_decode_frames(file, bytes, size, 1, diagnostics);
}

static void encode_png(Canvas canvas, bool with_alpha, png_uint_32 flags, Buffer *out)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)canvas.width,
                     .height = (png_uint_32)canvas.height,
                     .format = with_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                     .flags = flags};
    Buffer rows = {0};
    SDL_ConvertPixels(canvas.width, canvas.height, SDL_PIXELFORMAT_ARGB8888, canvas.pixels,
                      canvas.stride * (int)sizeof(Pixel),
                      with_alpha ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_RGB24,
                      buffer_extend(&rows, (size_t)PNG_IMAGE_SIZE(png)),
                      (int)PNG_IMAGE_ROW_STRIDE(png));
    const size_t start = out->size;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const bool written =
        png_image_write_to_memory(&png, buffer_extend(out, size), &size, 0, rows.bytes, 0, NULL);
    out->size = start + (written ? size : 0);
    buffer_free(&rows);
}

void image_encode_png(Canvas canvas, bool with_alpha, Buffer *out)
{
    encode_png(canvas, with_alpha, 0, out);
}

void image_encode_png_quickly(const Image *image, Buffer *out)
{
    encode_png(canvas_of_image(image), false, PNG_IMAGE_FLAG_FAST, out);
}
