#include "art/backdrop.h"

#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/fixed.h"

enum { BLUR = 64, LIKENESS = 48, VIVID_KEYS = 3 };

/* Cyan, magenta and green, and those of Wolfenstein's and DOOM's editors, which a JPEG blurs into
 * ordinary colours. */
static const Pixel KEY_COLOURS[] = {0xFF00FFFF, 0xFFFF00FF, 0xFF00FF00, 0xFF980088, 0xFF002F2F};

static bool is_near(Pixel a, Pixel b, int32_t tolerance)
{
    for (int32_t shift = 0; shift < 24; shift += 8) {
        if (abs((int32_t)(a >> shift & 0xFF) - (int32_t)(b >> shift & 0xFF)) > tolerance) {
            return false;
        }
    }
    return true;
}

static bool is_opaque(const Image *image, uint32_t alpha)
{
    for (int32_t i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i] >> 24 < alpha) {
            return false;
        }
    }
    return true;
}

bool image_is_blank(const Image *image)
{
    for (int32_t i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i] >> 24 != 0) {
            return false;
        }
    }
    return true;
}

static void clear_colour(Image *image, Pixel colour, int32_t tolerance)
{
    for (int32_t i = 0; i < image->width * image->height; i++) {
        image->pixels[i] = is_near(image->pixels[i], colour, tolerance) ? 0 : image->pixels[i];
    }
}

/* A picture that is all of one colour has no backdrop, and so no corners of it. */
static int32_t count_corners(const Image *image, Pixel colour, int32_t tolerance)
{
    const int32_t area = image->width * image->height;
    const int32_t corners[] = {0, image->width - 1, area - image->width, area - 1};
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        count += is_near(image->pixels[corners[i]], colour, tolerance);
    }
    for (int32_t i = 0; i < area && count > 0; i++) {
        if (!is_near(image->pixels[i], colour, tolerance)) {
            return count;
        }
    }
    return 0;
}

/* The colour of three corners or more, or 0. A figure may well touch one. */
static Pixel find_backdrop(const Image *image, int32_t tolerance)
{
    const Pixel ends[] = {image->pixels[0], image->pixels[image->width - 1]};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (count_corners(image, ends[i], tolerance) > 2) {
            return ends[i];
        }
    }
    return 0;
}

void backdrop_clear(Image *image, Pixel stated, bool blurred, const char *file, Diagnostics *faults)
{
    const int32_t tolerance = blurred ? BLUR : 0;
    if (stated != 0) {
        clear_colour(image, stated, tolerance);
    }
    if (stated != 0 || !is_opaque(image, ALPHA_BRIGHT)) {
        return;
    }
    Pixel left = find_backdrop(image, tolerance / 4);
    for (size_t i = 0; i < (blurred ? VIVID_KEYS : COUNT_OF(KEY_COLOURS)); i++) {
        const int32_t corners = count_corners(image, KEY_COLOURS[i], tolerance / 2);
        if (corners > 2) {
            clear_colour(image, KEY_COLOURS[i], tolerance);
            return;
        }
        left = corners == 2 && left == 0 ? KEY_COLOURS[i] : left;
    }
    if (left != 0) {
        diagnostics_warning(faults, (Place){.file = file},
                            "this sprite has no holes, so it stands in a box of colour %06x",
                            left & 0xFFFFFF);
        diagnostics_hint(faults,
                         "put 'transparent = %06x' in its sprite.ini, or 'transparent = none' if "
                         "the box is meant",
                         left & 0xFFFFFF);
    }
}

void backdrop_clear_black(Image *image)
{
    if (is_opaque(image, ALPHA_SOLID)) {
        clear_colour(image, 0, 0);
    }
}

static bool is_ink(Pixel pixel, Pixel backdrop)
{
    return pixel >> 24 >= ALPHA_SOLID / 2 && (backdrop == 0 || !is_near(pixel, backdrop, BLUR / 4));
}

/* Of the pixels along a line, how many run on into the one `beside` them. */
static int32_t count_joins(const Pixel *pixel, int32_t count, int32_t step, int32_t beside,
                           Pixel backdrop)
{
    int32_t joins = 0;
    for (int32_t i = 0; i < count; i++) {
        const Pixel here = pixel[i * step];
        const Pixel there = pixel[i * step + beside];
        joins +=
            is_ink(here, backdrop) && is_ink(there, backdrop) && is_near(here, there, LIKENESS);
    }
    return joins;
}

static bool has_ink(const Image *image, Rect area, Pixel backdrop)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (is_ink(image->pixels[y * image->width + x], backdrop)) {
                return true;
            }
        }
    }
    return false;
}

float cutting_cost(const Image *image, int32_t count, int32_t across)
{
    const Pixel backdrop = is_opaque(image, ALPHA_BRIGHT) ? find_backdrop(image, BLUR / 4) : 0;
    const int32_t down = (count + across - 1) / across;
    const int32_t width = image->width;
    const int32_t height = image->height;
    if (across > width || down > height) {
        return INFINITY;
    }
    int32_t joins = 0;
    int32_t odd_cells = 0;
    for (int32_t i = 1; i < across; i++) {
        joins += count_joins(image->pixels + i * width / across, height, width, -1, backdrop);
    }
    for (int32_t i = 1; i < down; i++) {
        joins += count_joins(image->pixels + i * height / down * width, width, 1, -width, backdrop);
    }
    Rect cell = {0, 0, width / across, height / down};
    for (int32_t i = 0; i < across * down; i++) {
        cell.x = i % across * width / across;
        cell.y = i / across * height / down;
        odd_cells += has_ink(image, cell, backdrop) != (i < count);
    }
    return (float)joins / (float)int_max((across - 1) * height + (down - 1) * width, 1) +
           0.02F * (float)odd_cells / (float)count +
           0.001F * fabsf(logf((float)cell.width / (float)cell.height));
}
