#include <stdlib.h>

#include "art/picture.h"
#include "art/texture.h"
#include "cinderhold/base/memory.h"
#include "scene_parts.h"

enum { DEFAULT_FOG = 0x0B0B11 };

static void create_placeholders(Scene *scene)
{
    Image image = placeholder_image();
    scene->missing_texture = texture_create(&image, 1);
    scene->missing_sprite = sprite_create();
    scene->missing_sprite->views[0][0].picture =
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

static void adopt_styles(Scene *scene, const Level *level, const StyleArt *styles)
{
    scene->styles = memory_alloc((size_t)level->style_count + 1, sizeof *scene->styles);
    scene->flat_bits = TEXTURE_BITS_MAX;
    int32_t edge = 0; /* the first wall stands in for what lies beyond the grid */
    for (int32_t i = level->style_count - 1; i >= 0; i--) {
        scene->styles[i] = complete_style(styles[i], scene->missing_texture);
        scene->flat_bits = smallest_frame_bits(scene->styles[i].floor, scene->flat_bits);
        scene->flat_bits = smallest_frame_bits(scene->styles[i].ceiling, scene->flat_bits);
        scene->has_sky |= scene->styles[i].ceiling->sky != NULL;
        edge = level->styles[i].kind == CELL_WALL ? i : edge;
    }
    scene->styles[level->style_count] = scene->styles[edge];
}

Scene *scene_create(const World *world, const LevelArt *art)
{
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->sprites = art->sprites;
    scene->turned = art->turned;
    scene->fog = rgb_of_pixel(world->level->fog != 0 ? world->level->fog : DEFAULT_FOG);
    create_placeholders(scene);
    adopt_styles(scene, world->level, art->styles);
    light_map_init(&scene->light, world, scene->styles);
    return scene;
}

void scene_free(Scene *scene)
{
    if (scene != NULL) {
        light_map_free(&scene->light);
        texture_free(scene->missing_texture);
        sprite_free(scene->missing_sprite);
        free(scene->styles);
        free(scene);
    }
}

void scene_tic(Scene *scene, const World *world)
{
    effects_tic(&scene->effects, world);
}

void scene_clear_effects(Scene *scene)
{
    memset(&scene->effects, 0, sizeof scene->effects);
}
