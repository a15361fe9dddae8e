#include <math.h>
#include <stdlib.h>

#include "art/picture.h"
#include "cinderhold/base/memory.h"

enum { VIEW_COUNT = FRAME_LETTERS * SPRITE_VIEWS };

static Picture *picture_at(const Sprite *sprite, int32_t index)
{
    return sprite->views[index / SPRITE_VIEWS][index % SPRITE_VIEWS].picture;
}

/* The first view that has the same picture as this one. */
static int32_t first_use(const Sprite *sprite, int32_t index)
{
    int32_t first = 0;
    while (picture_at(sprite, first) != picture_at(sprite, index)) {
        first++;
    }
    return first;
}

Sprite *sprite_create(void)
{
    Sprite *sprite = memory_alloc(1, sizeof *sprite);
    sprite->pixels_per_unit = 1;
    sprite->screen_lines = 200;
    sprite->pixel_aspect = 1;
    return sprite;
}

/* One channel of a pure hue, which is given in sixths of a turn from that channel's own. */
static float channel_of_hue(float sixths)
{
    const float away = fabsf(sixths - 6 * (float)float_floor(sixths / 6 + 0.5F));
    return float_clamp(2 - away, 0, 1);
}

static Pixel turn_green(Pixel pixel, int32_t degrees)
{
    const uint32_t green = pixel >> 8 & 255;
    if (green <= (pixel >> 16 & 255) || green <= (pixel & 255)) {
        return pixel;
    }
    const Rgb colour = rgb_of_pixel(pixel);
    const float low = float_min(colour.r, colour.b);
    const float range = colour.g - low;

    const float from_green = (colour.b - colour.r) / range;
    const float hue = 2 + from_green + (float)degrees / 60;
    const Rgb pure = {channel_of_hue(hue), channel_of_hue(hue - 2), channel_of_hue(hue - 4)};
    /* Greys, and greens that are nearly yellow or cyan, fade out of the change. */
    const float share = float_clamp((range / colour.g - 0.15F) * 8, 0, 1) *
                        float_clamp((0.95F - fabsf(from_green)) * 6, 0, 1);
    const Rgb turned = rgb_add(rgb_grey(low), rgb_scale(pure, range));
    return rgb_to_pixel(rgb_mix(colour, turned, share)) | (pixel & ~(Pixel)TEXEL_COLOUR);
}

static Picture *turn_picture(const Picture *picture, int32_t degrees)
{
    Image image = picture_to_image(picture);
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = turn_green(image.pixels[i], degrees);
    }
    Picture *turned = (picture->soft ? picture_create_soft : picture_create)(
        &image, picture->anchor_x, picture->anchor_y);
    image_free(&image);
    return turned;
}

Sprite *sprite_turn_hue(const Sprite *sprite, int32_t degrees)
{
    Sprite *turned = sprite_create();
    *turned = *sprite;
    for (int32_t i = 0; i < VIEW_COUNT; i++) {
        if (picture_at(sprite, i) != NULL) {
            const int32_t first = first_use(sprite, i);
            turned->views[i / SPRITE_VIEWS][i % SPRITE_VIEWS].picture =
                first < i ? picture_at(turned, first)
                          : turn_picture(picture_at(sprite, i), degrees);
        }
    }
    return turned;
}

void sprite_free(Sprite *sprite)
{
    if (sprite == NULL) {
        return;
    }
    for (int32_t i = VIEW_COUNT - 1; i >= 0; i--) {
        if (first_use(sprite, i) == i) {
            picture_free(picture_at(sprite, i));
        }
    }
    free(sprite);
}
