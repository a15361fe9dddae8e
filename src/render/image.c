#include "cinderhold/render/image.h"

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/fixed.h"
#include "fast/backend.h"

Image image_create(int32_t width, int32_t height)
{
    return (Image){width, height, aligned_create((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image)
{
    aligned_free(image->pixels);
    *image = (Image){0};
}

static Pixel average(Canvas area)
{
    if (area.width == 1 && area.height == 1) {
        return area.pixels[0];
    }
    uint64_t alpha = 0;
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const uint64_t pixel = canvas_row(area, y)[x];
            const uint64_t weight = pixel >> 24;
            alpha += weight;
            red += (pixel >> 16 & 255) * weight;
            green += (pixel >> 8 & 255) * weight;
            blue += (pixel & 255) * weight;
        }
    }
    if (alpha == 0) {
        return 0;
    }
    const uint64_t count = (uint64_t)area.width * (uint64_t)area.height;
    return (Pixel)((alpha + count / 2) / count << 24 | (red + alpha / 2) / alpha << 16 |
                   (green + alpha / 2) / alpha << 8 | (blue + alpha / 2) / alpha);
}

/* Where the `index`th of `count` equal parts of `length` starts. */
static int32_t part_start(int32_t index, int32_t count, int32_t length)
{
    return (int32_t)((int64_t)index * length / count);
}

Image image_resize(const Image *image, int32_t width, int32_t height)
{
    const Image resized = image_create(width, height);
    for (int32_t y = 0; y < height; y++) {
        const int32_t top = part_start(y, height, image->height);
        const int32_t rows = int_max(part_start(y + 1, height, image->height) - top, 1);
        int32_t left = 0;
        for (int32_t x = 0; x < width; x++) {
            const int32_t right = part_start(x + 1, width, image->width);
            const Canvas area = {image->pixels + top * image->width + left,
                                 int_max(right - left, 1), rows, image->width};
            resized.pixels[y * width + x] = average(area);
            left = right;
        }
    }
    return resized;
}

Canvas canvas_of_image(const Image *image)
{
    return (Canvas){image->pixels, image->width, image->height, image->width};
}

static int32_t within(int64_t value, int32_t limit)
{
    return value < 0 ? 0 : value > limit ? limit : (int32_t)value;
}

Canvas canvas_part(Canvas canvas, Rect area)
{
    const int32_t left = within(area.x, canvas.width);
    const int32_t top = within(area.y, canvas.height);
    const int32_t width = within((int64_t)area.x + area.width, canvas.width) - left;
    const int32_t height = within((int64_t)area.y + area.height, canvas.height) - top;
    if (width <= 0 || height <= 0) {
        return (Canvas){canvas.pixels, 0, 0, canvas.stride};
    }
    return (Canvas){canvas_row(canvas, top) + left, width, height, canvas.stride};
}

/* Trims both to where `top` lies over the canvas. False if nothing is left. */
static bool overlap(Canvas *canvas, int32_t x, int32_t y, Canvas *top)
{
    *canvas = canvas_part(*canvas, (Rect){x, y, top->width, top->height});
    if (canvas->width > 0) {
        *top = canvas_part(*top,
                           (Rect){int_max(-x, 0), int_max(-y, 0), canvas->width, canvas->height});
    }
    return canvas->width > 0;
}

void canvas_blend(Canvas canvas, int32_t x, int32_t y, Canvas top)
{
    if (overlap(&canvas, x, y, &top)) {
        backend_best()->blend(canvas, top);
    }
}

void canvas_stencil(Canvas canvas, int32_t x, int32_t y, Canvas top, Pixel colour)
{
    if (overlap(&canvas, x, y, &top)) {
        backend_best()->stencil(canvas, top, colour);
    }
}
