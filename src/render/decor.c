#include <stdlib.h>

#include "art/picture.h"
#include "art/texture.h"
#include "cinderhold/base/memory.h"
#include "decor_parts.h"

enum { DEFAULT_FOG = 0x0B0B11 };

static void create_placeholders(Decor *decor)
{
    Image image = placeholder_image();
    decor->missing_texture = texture_create(&image, 1);
    decor->missing_sprite = sprite_create();
    decor->missing_sprite->views[0][0].picture =
        picture_create(&image, image.width / 2, image.height);
    image_free(&image);
}

static const Texture *either(const Texture *wanted, const Texture *otherwise)
{
    return wanted != NULL ? wanted : otherwise;
}

static StyleArt complete_style(StyleArt style, const Texture *missing)
{
    for (int32_t i = 0; i < FACE_COUNT; i++) {
        FaceArt *face = &style.faces[i];
        face->lower = either(face->lower, missing);
        face->upper = either(face->upper, face->lower);
        face->on = either(face->on, face->lower);
    }
    style.floor = either(style.floor, missing);
    style.ceiling = either(style.ceiling, missing);
    return style;
}

static int32_t smallest_frame_bits(const Texture *texture, int32_t bits)
{
    for (int32_t i = 0; i < texture->frame_count; i++) {
        bits = int_min(bits, texture->frames[i].bits);
    }
    return bits;
}

static void adopt_styles(Decor *decor, const Level *level, const StyleArt *styles)
{
    decor->styles = memory_alloc((size_t)level->style_count + 1, sizeof *decor->styles);
    decor->flat_bits = TEXTURE_BITS_MAX;
    int32_t edge = 0; /* the first wall stands in for what lies beyond the grid */
    for (int32_t i = level->style_count - 1; i >= 0; i--) {
        decor->styles[i] = complete_style(styles[i], decor->missing_texture);
        decor->flat_bits = smallest_frame_bits(decor->styles[i].floor, decor->flat_bits);
        decor->flat_bits = smallest_frame_bits(decor->styles[i].ceiling, decor->flat_bits);
        decor->has_sky |= decor->styles[i].ceiling->sky != NULL;
        edge = level->styles[i].kind == CELL_WALL ? i : edge;
    }
    decor->styles[level->style_count] = decor->styles[edge];
}

Decor *decor_create(const World *world, const LevelArt *art)
{
    Decor *decor = memory_alloc(1, sizeof *decor);
    decor->sprites = art->sprites;
    decor->turned = art->turned;
    decor->fog = rgb_of_pixel(world->level->fog != 0 ? world->level->fog : DEFAULT_FOG);
    create_placeholders(decor);
    adopt_styles(decor, world->level, art->styles);
    light_map_init(&decor->light, world, decor->styles);
    return decor;
}

void decor_free(Decor *decor)
{
    if (decor != NULL) {
        light_map_free(&decor->light);
        texture_free(decor->missing_texture);
        sprite_free(decor->missing_sprite);
        free(decor->styles);
        free(decor);
    }
}

void decor_tic(Decor *decor, const World *world)
{
    effects_tic(&decor->effects, world);
}

void decor_clear_effects(Decor *decor)
{
    memset(&decor->effects, 0, sizeof decor->effects);
}
