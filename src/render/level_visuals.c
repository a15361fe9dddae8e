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

static int32_t largest_frame_bits(const Texture *texture, int32_t bits)
{
    for (int32_t i = 0; i < texture->frame_count; i++) {
        bits = int_max(bits, texture->frames[i].bits);
    }
    return bits;
}

static void survey_styles(LevelVisuals *visuals, const Level *level)
{
    visuals->skies = memory_alloc((size_t)level->style_count, sizeof(const Sky *));
    visuals->flat_bits = TEXTURE_BITS_MIN;
    for (int32_t i = 0; i < level->style_count; i++) {
        const StyleArt *look = &visuals->looks.all[i];
        visuals->flat_bits = largest_frame_bits(look->floor, visuals->flat_bits);
        visuals->flat_bits = largest_frame_bits(look->ceiling, visuals->flat_bits);
        visuals->skies[i] = look->ceiling->sky;
        visuals->has_sky |= visuals->skies[i] != NULL;
    }
}

LevelVisuals *level_visuals_create(const World *world, const LevelArt *art)
{
    LevelVisuals *visuals = memory_alloc(1, sizeof *visuals);
    visuals->sprites = art->sprites;
    visuals->turned = art->turned;
    visuals->stand_ins = art->stand_ins;
    visuals->fog = rgb_of_pixel(world->grid.level->fog != 0 ? world->grid.level->fog : DEFAULT_FOG);
    create_placeholders(visuals);
    props_init(&visuals->props);
    looks_init(&visuals->looks, &world->grid, art, visuals->missing_texture);
    survey_styles(visuals, world->level);
    tracts_init(&visuals->tracts, &world->grid, visuals->skies);
    light_map_init(&visuals->light, world, visuals->looks.all);
    changes_begin(&visuals->changes, world);
    effects_begin(&visuals->effects, world);
    return visuals;
}

void level_visuals_free(LevelVisuals *visuals)
{
    if (visuals != NULL) {
        light_map_free(&visuals->light);
        texture_free(visuals->missing_texture);
        sprite_free(visuals->missing_sprite);
        props_free(&visuals->props);
        looks_free(&visuals->looks);
        changes_end(&visuals->changes);
        tracts_free(&visuals->tracts);
        free(visuals->skies);
        free(visuals);
    }
}

void level_visuals_tic(LevelVisuals *visuals, const World *world)
{
    effects_tic(&visuals->effects, world, &visuals->looks);
}

void level_visuals_clear_effects(LevelVisuals *visuals, const World *world)
{
    effects_begin(&visuals->effects, world);
    visuals->changes.world = NULL;
}
