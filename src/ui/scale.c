/* One filter for both directions: each source pixel counts by how much of it a window covers. A
 * window as wide as the target pixel averages when shrinking; one never narrower than a source
 * pixel interpolates when growing. */
#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/ui/skin.h"

typedef struct {
    int32_t first, last;
    float first_weight, last_weight, inner_weight;
} Window;

typedef struct {
    float alpha, red, green, blue;
} Sum;

static Window window_at(int32_t index, int32_t source_length, int32_t target_length)
{
    float ratio = (float)source_length / (float)target_length;
    float half = fmaxf(ratio, 1) / 2;
    float from = fmaxf(((float)index + 0.5F) * ratio - half, 0);
    float to = fminf(((float)index + 0.5F) * ratio + half, (float)source_length);
    Window window = {(int32_t)from, int_min((int32_t)to, source_length - 1)};
    window.inner_weight = 1 / (to - from);
    window.first_weight = (fminf((float)window.first + 1, to) - from) * window.inner_weight;
    window.last_weight = (to - (float)window.last) * window.inner_weight;
    return window;
}

static float window_weight(const Window *window, int32_t index)
{
    return index == window->first  ? window->first_weight
           : index == window->last ? window->last_weight
                                   : window->inner_weight;
}

static void sum_rows(Sum *sums, const Image *image, Rect part, Window rows)
{
    for (int32_t x = 0; x < part.width; x++) {
        sums[x] = (Sum){0};
    }
    for (int32_t y = rows.first; y <= rows.last; y++) {
        const Pixel *row = image->pixels + (ptrdiff_t)(part.y + y) * image->width + part.x;
        float row_weight = window_weight(&rows, y) / 255;
        for (int32_t x = 0; x < part.width; x++) {
            float weight = row_weight * (float)(row[x] >> 24);
            sums[x].alpha += weight * 255;
            sums[x].red += weight * (float)(row[x] >> 16 & 0xFF);
            sums[x].green += weight * (float)(row[x] >> 8 & 0xFF);
            sums[x].blue += weight * (float)(row[x] & 0xFF);
        }
    }
}

static Pixel sum_columns(const Sum *sums, const Window *columns)
{
    Sum sum = {0.49F, 0.48F, 0.48F, 0.48F}; /* rounds, and keeps each colour within the alpha */
    for (int32_t x = columns->first; x <= columns->last; x++) {
        float weight = window_weight(columns, x);
        sum.alpha += weight * sums[x].alpha;
        sum.red += weight * sums[x].red;
        sum.green += weight * sums[x].green;
        sum.blue += weight * sums[x].blue;
    }
    return (Pixel)sum.alpha << 24 | (Pixel)sum.red << 16 | (Pixel)sum.green << 8 | (Pixel)sum.blue;
}

Image image_scale_smoothly(const Image *image, Rect part, int32_t width, int32_t height)
{
    Image result = image_create(width, height);
    if (part.width <= 0 || part.height <= 0) {
        return result;
    }
    Sum *sums = memory_alloc((size_t)part.width, sizeof *sums);
    Window *columns = memory_alloc((size_t)width, sizeof *columns);
    for (int32_t x = 0; x < width; x++) {
        columns[x] = window_at(x, part.width, width);
    }
    for (int32_t y = 0; y < height; y++) {
        sum_rows(sums, image, part, window_at(y, part.height, height));
        Pixel *row = result.pixels + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            row[x] = sum_columns(sums, &columns[x]);
        }
    }
    free(columns);
    free(sums);
    return result;
}
