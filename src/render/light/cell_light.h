/* The light in one cell, and how lamps add to it.
 *
 * Each cell has its own grid of samples, edges included, so that no light leaks through a wall by
 * interpolation. The grid is taken at four heights: on the floor, on the ceiling, and low and high
 * in the air between, which is what walls and sprites use. */
#pragma once

#include "colour.h"
#include "sector.h"

enum {
    LIGHT_STEPS = 4, /* along a cell's edge */
    LIGHT_SIDE = LIGHT_STEPS + 1,
    LIGHT_SAMPLES = LIGHT_SIDE * LIGHT_SIDE,
    LIGHT_ONE = 4096,
    LAMP_REACH_MAX = 8, /* cells */
};

/* A wall darkens to this share of its light over this distance from the floor and the ceiling. */
#define WALL_EDGE_LIGHT 0.5F
#define WALL_EDGE_CELLS 0.45F

/* In the order in which the vector code pairs the channels. */
typedef struct {
    int16_t b, r, g, unused;
} LightSample;

enum { LAYER_FLOOR, LAYER_LOW, LAYER_HIGH, LAYER_CEILING, LAYER_COUNT };

typedef struct {
    LightSample layers[LAYER_COUNT][LIGHT_SAMPLES]; /* row by row from the north-west */
    bool is_cut; /* so this is its west half, and the next in memory its east */
} CellLight;

static inline const CellLight *cell_light_half(const CellLight *light, Half half)
{
    return light->is_cut ? light + half : light;
}

static inline Rgb rgb_of_sample(LightSample sample)
{
    return rgb_scale((Rgb){sample.r, sample.g, sample.b}, 1.0F / LIGHT_ONE);
}

typedef struct {
    Point at;
    float height, reach;
    Rgb colour; /* negative to take light away */
} Lamp;

static inline float lamp_gap_squared(const Lamp *lamp, int32_t x, int32_t y)
{
    const float gap_x = float_max(fabsf(lamp->at.x - (float)x - 0.5F) - 0.5F, 0);
    const float gap_y = float_max(fabsf(lamp->at.y - (float)y - 0.5F) - 0.5F, 0);
    return gap_x * gap_x + gap_y * gap_y;
}

static inline bool lamp_reaches(const Lamp *lamp, int32_t x, int32_t y)
{
    return lamp_gap_squared(lamp, x, y) < lamp->reach * lamp->reach;
}

enum { EXPOSED_SAMPLES = 28 }; /* LIGHT_SAMPLES, rounded up to whole vectors */

/* A cell's light while it is being added up. */
typedef struct {
    const Grid *grid;
    int32_t x, y;
    CellKind cut; /* as from cut_of_cell() */
    Half half;
    Sector sector;
    bool through_open_doors;
    bool beside_wall;
    bool lamp_lit[LAYER_COUNT];
    float heights[LAYER_COUNT];
    float sample_x[EXPOSED_SAMPLES], sample_y[EXPOSED_SAMPLES]; /* all within its own half */
    float normal_x[EXPOSED_SAMPLES], normal_y[EXPOSED_SAMPLES]; /* of a wall there, or zero */
    float floor_share[EXPOSED_SAMPLES], ceiling_share[EXPOSED_SAMPLES]; /* under 1 in corners */
    float air_share[EXPOSED_SAMPLES];
    float red[LAYER_COUNT][EXPOSED_SAMPLES];
    float green[LAYER_COUNT][EXPOSED_SAMPLES];
    float blue[LAYER_COUNT][EXPOSED_SAMPLES];
} Exposure;

/* Pure white ambient light asks for textures as they are, with no dark corners or distance. */
static inline bool level_is_unshaded(const Level *level)
{
    return level->ambient == (COLOUR_SET | 0xFFFFFF);
}

/* A room's height as the light sees it: a very tall one is lit like a lower one, or its lamps would
 * reach nothing. */
static inline float lit_height(const Sector *sector)
{
    const float height = sector->ceiling - sector->floor;
    return height <= 2 ? height : float_min(2 + (height - 2) / 4, 2.5F);
}

/* Starts in darkness. A half that is a wall is lit as the other is. */
void exposure_begin(Exposure *exposure, const Grid *grid, int32_t x, int32_t y, Half half);

/* Light from all round, given at the cell's corners: north-west, north-east, south-west,
 * south-east. It may differ between the two lower layers and the two higher. */
void exposure_add_ambient(Exposure *exposure, const Rgb low[4], const Rgb high[4]);

/* Returns whether the lamp is near enough to matter. Walls, doors and ledges cast soft shadows. */
bool exposure_add_lamp(Exposure *exposure, const Lamp *lamp);

/* Keeps the floor from being drawn brighter than its texture. */
void exposure_limit_floor(Exposure *exposure);

/* Adds the result to `light`, easing off where it would burn out. */
void exposure_develop(const Exposure *exposure, CellLight *light);

/* Likewise for moving lamps, which never bleach a wall, however bright it was already. */
void exposure_overlay(const Exposure *exposure, CellLight *light);

void cell_light_fill(CellLight *light, Rgb colour);

/* At a point within the cell, from (0, 0) to (1, 1). */
Rgb cell_light_at(const CellLight *light, int32_t layer, Point within);
