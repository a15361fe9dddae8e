/* Steam over vents, as high as they throw. It follows from the time alone, so it keeps no state. */
#include "cinderhold/sim/body.h"
#include "scene/scene.h"

enum { PUFFS = 10, PUFF_TICS = 26, VENTS_MAX = 96 };

#define PLUME_DEPTH_MAX 28.0F

static const Rgb STEAM_COLOUR = {0.82F, 0.85F, 0.88F};

static bool is_vent(const Grid *grid, int32_t x, int32_t y)
{
    return level_cell(grid->level, x, y)->launch != 0 && grid_blocks(grid, x, y) == 0;
}

/* `age` is from 0 to 1. */
static void add_puff(Scene *scene, Point at, float height, float age, uint32_t serial)
{
    const Projection spot = lens_project(&scene->lens, at, height);
    if (!spot.in_front) {
        return;
    }
    const float radius = (0.3F + 0.3F * age) * spot.scale;
    const float opacity = 0.4F * float_min(8 * age, 1) * (1 - age) *
                          float_clamp(2 - 4 * radius / scene->lens.focal, 0, 1) *
                          float_min((PLUME_DEPTH_MAX - spot.depth) / 6, 1);
    if (opacity > 0.01F) {
        scene_add_blob(scene,
                       (VisibleSprite){.kind = SPRITE_BLOB,
                                       .role = ROLE_EFFECT,
                                       .depth = spot.depth,
                                       .blob = {spot.x, spot.y, radius, 1, opacity},
                                       .colour = rgb_scale(STEAM_COLOUR, opacity),
                                       .lit = true,
                                       .place = at,
                                       .height = height},
                       serial);
    }
}

static void add_plume(Scene *scene, int32_t x, int32_t y)
{
    const Grid *grid = &scene->world->grid;
    const Sector sector = sector_now(grid, x, y, HALF_WEST, scene->between);
    const float speed = cells_of_fixed(level_cell(grid->level, x, y)->launch);
    const float tall = float_min(speed * speed / (2 * cells_of_fixed(GRAVITY)) + 0.6F,
                                 sector.ceiling - sector.floor - 0.2F);
    /* A field of vents would be a wall of steam. */
    const int32_t puffs = PUFFS >> (is_vent(grid, x - 1, y) + is_vent(grid, x, y - 1));
    const uint32_t cell = (uint32_t)(y * grid->width + x);
    for (int32_t i = 0; i < puffs && tall > 0; i++) {
        const int32_t time = scene->world->tic + i * PUFF_TICS / puffs + x * 7 + y * 11;
        Random random = {(uint64_t)cell << 32 | (uint32_t)(time / PUFF_TICS * PUFFS + i)};
        const float age = ((float)(time % PUFF_TICS) + scene->between) / PUFF_TICS;
        Point at = {(float)x + 0.5F, (float)y + 0.5F};
        at.x += (0.08F + 0.15F * age) * random_signed(&random);
        at.y += (0.08F + 0.15F * age) * random_signed(&random);
        add_puff(scene, at, sector.floor + 0.05F + tall * age * (1.3F - 0.3F * age), age, cell);
    }
}

void scene_add_plumes(Scene *scene)
{
    const Grid *grid = &scene->world->grid;
    const Lighting *lighting = &scene->lighting;
    const int32_t count = grid->has_moving_floors ? lighting->needed_count : 0;
    for (int32_t i = 0, vents = 0; i < count && vents < VENTS_MAX; i++) {
        const int32_t x = lighting->west + lighting->needed[i] % LIGHT_WINDOW;
        const int32_t y = lighting->north + lighting->needed[i] / LIGHT_WINDOW;
        if (is_vent(grid, x, y) &&
            lens_depth(&scene->lens, (Point){(float)x, (float)y}) < PLUME_DEPTH_MAX) {
            add_plume(scene, x, y);
            vents++;
        }
    }
}
