/* The DDA's step from cell to cell, and the ray that takes it. dda.c casts the rays. */
#pragma once

#include "scene/scene.h"

/* A ray on its way from cell to cell. Depths are along the camera's direction, so that walls are
 * not bent. */
typedef struct {
    Point ray;
    int32_t x, y, step_x, step_y;
    Point offset;         /* with a cell's x or y, the way from the camera to its far side */
    Point per_cell;       /* the depth that it gains for each cell east, and south */
    float next_x, next_y; /* depths to the next grid lines */
    float entered;        /* the depth at which it came into this cell */
    bool crossed_x;       /* through its west or east side */
} Dda;

/* Far from zero, so that dividing by it is safe. */
static inline float away_from_zero(float value)
{
    return value < 0 ? float_min(value, -1e-9F) : float_max(value, 1e-9F);
}

/* The depths at which it leaves the cells with that x, and that y. They are not summed step by
 * step, so a ray that leaps lands exactly on the path that it would have walked. */
static inline Point dda_exits(const Dda *dda, int32_t x, int32_t y)
{
    return (Point){((float)x + dda->offset.x) * dda->per_cell.x,
                   ((float)y + dda->offset.y) * dda->per_cell.y};
}

static inline void dda_place(Dda *dda, int32_t x, int32_t y)
{
    dda->x = x;
    dda->y = y;
    dda->next_x = dda_exits(dda, x, y).x;
    dda->next_y = dda_exits(dda, x, y).y;
}

static inline Dda dda_begin(const Lens *lens, int32_t column)
{
    const Point ray = lens_ray(lens, column);
    Dda dda = {.ray = {away_from_zero(ray.x), away_from_zero(ray.y)},
               .step_x = ray.x < 0 ? -1 : 1,
               .step_y = ray.y < 0 ? -1 : 1,
               .offset = {(float)(ray.x >= 0) - lens->x, (float)(ray.y >= 0) - lens->y}};
    dda.per_cell = (Point){1 / dda.ray.x, 1 / dda.ray.y};
    dda_place(&dda, (int32_t)lens->x, (int32_t)lens->y);
    return dda;
}

static inline void dda_step(Dda *dda)
{
    dda->crossed_x = dda->next_x < dda->next_y;
    if (dda->crossed_x) {
        dda->entered = dda->next_x;
        dda->x += dda->step_x;
        dda->next_x = dda_exits(dda, dda->x, dda->y).x;
    } else {
        dda->entered = dda->next_y;
        dda->y += dda->step_y;
        dda->next_y = dda_exits(dda, dda->x, dda->y).y;
    }
}

/* The row at which something nearer cuts off a ray's view, and which edge and mark that was. */
typedef struct {
    float row;
    int32_t cause;
} Limit;

typedef struct {
    Scene *scene;
    Dda dda;
    Sector sector; /* that it is in */
    Half half;
    RayHits hits;
    int32_t grate_count;
    Limit top, bottom;
    float far;          /* the depth beyond which no cell is noted as reached */
    int32_t tract_bits; /* of the size that it will try next */
} Ray;

static inline void ray_sign(Ray *ray, uint64_t value)
{
    const uint64_t mixed = (ray->hits.signature ^ value) * 0x9E3779B97F4A7C15U;
    ray->hits.signature = mixed ^ mixed >> 32;
}

static inline void reach_cell(Scene *scene, int32_t x, int32_t y)
{
    block_set_add(&scene->reached, x >> BLOCK_BITS, y >> BLOCK_BITS);
    lighting_need(&scene->lighting, x, y);
}

static inline bool is_bare(const Grid *grid, CellIndex cell)
{
    return (grid->blocks[cell] | grid->changes[cell]) == 0 && grid->fixtures[cell] == NONE;
}

/* open_ground.c: goes on over all bare ground that needs no edge. `cell` is like the one that the
 * ray has just left. */
void ray_pass_open_ground(Ray *ray, CellIndex cell);
