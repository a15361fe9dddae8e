#include "scene/scene.h"

#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"

enum { SPRITES_AT_START = 4096 };

#define SHAKE_OF_HEIGHT 0.014F

Scene *scene_alloc(bool every_ray)
{
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->every_ray = every_ray;
    scene->sprites =
        memory_reserve(NULL, &scene->sprite_capacity, SPRITES_AT_START, sizeof(VisibleSprite));
    scene->order =
        memory_reserve(NULL, &scene->order_capacity, SPRITES_AT_START, sizeof(SpriteRank));
    return scene;
}

static void free_columns(Scene *scene)
{
    free(scene->column_hits);
    free(scene->hits_store);
    aligned_free(scene->z_buffers);
}

void scene_free(Scene *scene)
{
    free_columns(scene);
    free(scene->sprites);
    free(scene->order);
    free(scene);
}

static void reserve_columns(Scene *scene, int32_t width)
{
    scene->columns = (width + COLUMN_GROUP - 1) / COLUMN_GROUP * COLUMN_GROUP;
    if (scene->columns > scene->column_capacity) {
        const size_t count = (size_t)scene->columns;
        free_columns(scene);
        scene->column_capacity = scene->columns;
        scene->column_hits = memory_alloc(count, sizeof(const RayHits *));
        scene->hits_store = memory_alloc(count, sizeof *scene->hits_store);
        scene->z_buffers = aligned_create(count * (GRATES_MAX + 2), sizeof *scene->z_buffers);
    }
}

/* Wherever the camera was asked to be, it is kept inside the grid and between floor and ceiling. */
static Lens place_lens(const Scene *scene, Rect area)
{
    const Level *level = scene->world->level;
    Lens lens = lens_of_view(scene->view);
    lens.ceiling = (float)level->wall_height_units / UNITS_PER_CELL;
    lens.haze = level_is_unshaded(level) && level->fog == 0 ? 0 : 1;
    lens.edge_light = level_is_unshaded(level) ? 1 : WALL_EDGE_LIGHT;
    lens.x = float_clamp(lens.x, 0.001F, (float)level->width - 0.001F);
    lens.y = float_clamp(lens.y, 0.001F, (float)level->height - 0.001F);
    lens.eye = float_clamp(lens.eye, 0.02F, lens.ceiling - 0.02F);

    const float shake = scene->jolts.shake * float_clamp(scene->view->options.shake, 0, 1) *
                        SHAKE_OF_HEIGHT * (float)lens.height;
    lens.centre += shake * sinf(world_phase(scene->world, scene->between, 5)) - (float)area.x;
    lens.horizon += shake * cosf(world_phase(scene->world, scene->between, 3)) - (float)area.y;
    lens.width = area.width;
    lens.height = area.height;
    return lens;
}

void scene_survey(Scene *scene, LevelVisuals *visuals, const World *world, const View *view,
                  Rect area)
{
    const bool has_player = view->player >= 0 && view->player < world->setup.player_count;
    scene->visuals = visuals;
    scene->world = world;
    scene->view = view;
    scene->between = float_clamp(view->between, 0, 1);
    scene->brightness = float_clamp(view->options.brightness, 0.25F, 3);
    scene->player = has_player ? view->player : NONE;
    scene->jolts =
        has_player ? effects_jolts(&visuals->effects, view->player, scene->between) : (Jolts){0};
    scene->lens = place_lens(scene, area);
    scene->grade = scene_choose_grade(scene);
    scene->sprite_count = 0;
    scene->shadow_count = 0;
    reserve_columns(scene, area.width);

    lighting_begin(&scene->lighting, (Point){scene->lens.x, scene->lens.y});
    scene_cast_rays(scene);
    scene_fill_z_buffer(scene);
    scene_add_things(scene);
    scene_add_effects(scene);
    scene_add_weapon(scene);
    lighting_finish(&scene->lighting, &visuals->light, &world->grid,
                    scene_power_shows(scene, POWER_LIGHT) ||
                        scene_power_shows(scene, POWER_INVULNERABILITY));
    scene_finish_sprites(scene);
}
