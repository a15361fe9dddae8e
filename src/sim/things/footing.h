/* What lies under and over a body's square. */
#pragma once

#include "broadphase/buckets.h"
#include "map/height_bounds.h"

/* Visits each whole cell and each half of a cut one that a box overlaps:
 *
 *     for (Patch patch = patches_under(grid, box); patch_next(&patch);) {
 */
typedef struct {
    Ground ground;
    Shape shape;
    int32_t x, y;
    const Grid *grid;
    Box box;
    CellRange cells;
    Half next_half;
} Patch;

Patch patches_under(const Grid *grid, Box box);
bool patch_next(Patch *patch);

typedef struct {
    Opening opening; /* as from body_opening() */
    Fixed lowest;    /* of the floors that it overlaps */
    bool embedded;   /* it overlaps a ledge that it could not have entered */
} Footing;

Footing body_footing(const Grid *grid, Body body);

static inline Opening opening_shared(Opening a, Opening b)
{
    return (Opening){int_max(a.floor, b.floor), int_min(a.ceiling, b.ceiling)};
}

static inline bool body_is_embedded_in(Body body, Opening opening)
{
    return opening.floor > body.z + STEP_HEIGHT ||
           opening.ceiling <= int_max(body.z, opening.floor);
}

/* body_opening(), for the loops that a crowd runs. A narrow body overlaps only the cells under its
 * corners. */
static ALWAYS_INLINE Opening footing_opening(const Grid *grid, Body body)
{
    if (body.radius < 1 || body.radius > FIXED_CELL / 2 ||
        !body_is_on_gentle_ground(grid, body, (Vec2){0})) {
        return body_footing(grid, body).opening;
    }
    const CellRange cells = cells_under(body_box(body));
    const Opening *north = &grid->openings[cells.y0 * grid->width];
    const Opening *south = &grid->openings[cells.y1 * grid->width];
    return opening_shared(opening_shared(north[cells.x0], north[cells.x1]),
                          opening_shared(south[cells.x0], south[cells.x1]));
}

/* True only when no part of the map can stop the move. */
static inline bool thing_is_unhindered(const World *world, const Thing *thing, Vec2 move)
{
    return thing_stays_in_the_open(thing, move) ||
           body_is_on_gentle_ground(&world->grid, body_of(world, thing), move);
}
