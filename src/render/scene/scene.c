#include "scene/scene.h"

#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"

/* Enough for any ordinary view, so that play allocates nothing. Pages that are never touched cost
 * no memory. */
enum { SPRITES_AT_START = 4096, PIECES_AT_START = 1 << 17 };

#define EYE_CLEARANCE 0.02F
#define SHAKE_OF_HEIGHT 0.014F

Scene *scene_alloc(bool every_ray)
{
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->every_ray = every_ray;
    scene->sprites =
        memory_reserve(NULL, &scene->sprite_capacity, SPRITES_AT_START, sizeof(VisibleSprite));
    scene->order =
        memory_reserve(NULL, &scene->order_capacity, SPRITES_AT_START, sizeof(SpriteRank));
    scene->edges = memory_reserve(NULL, &scene->edge_capacity, PIECES_AT_START, sizeof(Edge));
    scene->flats = memory_reserve(NULL, &scene->flat_capacity, PIECES_AT_START, sizeof(Flat));
    scene->slices = memory_reserve(NULL, &scene->slice_capacity, PIECES_AT_START, sizeof(Slice));
    scene->narrowings =
        memory_reserve(NULL, &scene->narrowing_capacity, PIECES_AT_START, sizeof(Narrowing));
    scene->clips =
        memory_reserve(NULL, &scene->clip_capacity, 2 * PIECES_AT_START, sizeof(int32_t));
    return scene;
}

static void free_columns(Scene *scene)
{
    free(scene->hits);
    free(scene->columns);
    aligned_free(scene->z_buffers);
}

void scene_free(Scene *scene)
{
    free_columns(scene);
    free(scene->sprites);
    free(scene->order);
    free(scene->edges);
    free(scene->flats);
    free(scene->slices);
    free(scene->narrowings);
    free(scene->pieces);
    free(scene->clips);
    free(scene);
}

static void reserve_columns(Scene *scene, int32_t width)
{
    scene->column_count = (width + COLUMN_GROUP - 1) / COLUMN_GROUP * COLUMN_GROUP;
    if (scene->column_count > scene->column_capacity) {
        const size_t count = (size_t)scene->column_count;
        free_columns(scene);
        scene->column_capacity = scene->column_count;
        scene->hits = memory_alloc(count, sizeof *scene->hits);
        scene->columns = memory_alloc(count + 1, sizeof *scene->columns);
        scene->z_buffers = aligned_create(count * (GRATES_MAX + 2), sizeof *scene->z_buffers);
    }
}

static void find_home(Scene *scene, Point at)
{
    const Grid *grid = &scene->world->grid;
    const bool cut = grid_blocks(grid, (int32_t)at.x, (int32_t)at.y) & BLOCK_CUT;
    scene->home_half = cut ? half_at(grid, at) : HALF_WEST;
    scene->home = sector_under(grid, at, scene->between);
    scene->home.floor = float_min(scene->home.floor, scene->home.ceiling - 2 * EYE_CLEARANCE);
}

/* Wherever the camera was asked to be, it is kept inside the grid and between floor and ceiling. */
static Lens place_lens(Scene *scene, Rect area)
{
    const Level *level = scene->world->grid.level;
    Lens lens = lens_of_view(scene->view);
    lens.haze = level_is_unshaded(level) && level->fog == 0 ? 0 : 1;
    lens.edge_light = level_is_unshaded(level) ? 1 : WALL_EDGE_LIGHT;
    /* Off any grid line or diagonal, along which a ray could not tell which side it was on. */
    const float nudge = scene->world->grid.flat ? 0 : TIE_BREAK;
    lens.x = float_clamp(lens.x + 2 * nudge, 0.001F, (float)level->width - 0.001F);
    lens.y = float_clamp(lens.y + nudge, 0.001F, (float)level->height - 0.001F);
    find_home(scene, (Point){lens.x, lens.y});
    lens.eye = float_clamp(lens.eye, scene->home.floor + EYE_CLEARANCE,
                           scene->home.ceiling - EYE_CLEARANCE);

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
    changes_follow(&visuals->changes, world, &visuals->looks, &visuals->light);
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
    scene->clip_count = 0;
    reserve_columns(scene, area.width);

    lighting_begin(&scene->lighting, (Point){scene->lens.x, scene->lens.y});
    scene_cast_rays(scene);
    scene_fill_z_buffer(scene);
    scene_add_things(scene);
    scene_add_effects(scene);
    scene_add_marks(scene);
    scene_add_beams(scene);
    scene_add_plumes(scene);
    scene_add_power_glow(scene);
    scene_add_weapon(scene);
    lighting_finish(&scene->lighting, &visuals->light, &world->grid, scene_floodlight(scene));
    scene_finish_sprites(scene);
}

void scene_flat_halves(const Scene *scene, int32_t x, int32_t y, float height,
                       FlatHalf halves[HALF_COUNT])
{
    bool shows[HALF_COUNT] = {false};
    for (Half half = HALF_WEST; half < HALF_COUNT; half++) {
        const Sector sector = sector_now(&scene->world->grid, x, y, half, scene->between);
        const StyleArt *style = scene_look(scene, sector.source.x, sector.source.y);
        halves[half] = (FlatHalf){style, half};
        shows[half] = !sector.wall &&
                      (height < scene->lens.eye ? sector.floor == height
                                                : sector.ceiling == height && !style->ceiling->sky);
    }
    if (!shows[HALF_WEST] || !shows[HALF_EAST]) {
        halves[HALF_WEST] = halves[HALF_EAST] = halves[shows[HALF_EAST] ? HALF_EAST : HALF_WEST];
    }
}

Vec2 scene_drift(const Scene *scene, const Texture *floor, int32_t bits)
{
    const double tics = (scene->world->tic + (double)scene->between) * (1 << bits);
    const int64_t mask = (1 << bits) - 1;
    return (Vec2){(int32_t)(llround(tics * floor->drift_x) & mask),
                  (int32_t)(llround(tics * floor->drift_y) & mask)};
}
