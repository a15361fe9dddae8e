#include <stdlib.h>

#include "art/picture.h"
#include "art/texture.h"
#include "cinderhold/base/memory.h"
#include "level_visuals_parts.h"

enum { DEFAULT_FOG = 0x0B0B11 };

static void create_placeholders(LevelVisuals *visuals)
{
    Image image = placeholder_image();
    visuals->missing_texture = texture_create(&image, 1);
    visuals->missing_sprite = sprite_create();
    visuals->missing_sprite->views[0][0].picture =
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
        bits = int_min(bits, int_max(texture->frames[i].bits, TEXTURE_BITS_MIN));
    }
    return bits;
}

static void adopt_styles(LevelVisuals *visuals, const Level *level, const StyleArt *styles)
{
    visuals->styles = memory_alloc((size_t)level->style_count + 1, sizeof *visuals->styles);
    visuals->skies = memory_alloc((size_t)level->style_count, sizeof(const Sky *));
    visuals->flat_bits = TEXTURE_BITS_MAX;
    int32_t edge = 0; /* the first wall stands in for what lies beyond the grid */
    for (int32_t i = level->style_count - 1; i >= 0; i--) {
        visuals->styles[i] = complete_style(styles[i], visuals->missing_texture);
        visuals->flat_bits = smallest_frame_bits(visuals->styles[i].floor, visuals->flat_bits);
        visuals->flat_bits = smallest_frame_bits(visuals->styles[i].ceiling, visuals->flat_bits);
        visuals->skies[i] = visuals->styles[i].ceiling->sky;
        visuals->has_sky |= visuals->skies[i] != NULL;
        edge = level->styles[i].kind == CELL_WALL ? i : edge;
    }
    visuals->styles[level->style_count] = visuals->styles[edge];
}

LevelVisuals *level_visuals_create(const World *world, const LevelArt *art)
{
    LevelVisuals *visuals = memory_alloc(1, sizeof *visuals);
    visuals->sprites = art->sprites;
    visuals->turned = art->turned;
    visuals->fog = rgb_of_pixel(world->level->fog != 0 ? world->level->fog : DEFAULT_FOG);
    create_placeholders(visuals);
    adopt_styles(visuals, world->level, art->styles);
    light_map_init(&visuals->light, world, visuals->styles);
    return visuals;
}

void level_visuals_free(LevelVisuals *visuals)
{
    if (visuals != NULL) {
        light_map_free(&visuals->light);
        texture_free(visuals->missing_texture);
        sprite_free(visuals->missing_sprite);
        free(visuals->styles);
        free(visuals->skies);
        free(visuals);
    }
}

void level_visuals_tic(LevelVisuals *visuals, const World *world)
{
    effects_tic(&visuals->effects, world);
}

void level_visuals_clear_effects(LevelVisuals *visuals)
{
    memset(&visuals->effects, 0, sizeof visuals->effects);
}
