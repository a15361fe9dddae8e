/* The level from above: the ground that the automap and the inspector draw on. */
#pragma once

#include "cinderhold/sim/world.h"
#include "cinderhold/ui/relief.h"
#include "cinderhold/ui/skin.h"

/* The cells that have been seen, a bit for each. */
typedef struct {
    uint8_t *bits;
    size_t size;
} Explored;

Explored explored_create(const Level *level);
void explored_free(Explored *explored);

/* Adds what the player can see. It looks along other lines on each tic, so call it on every one. */
void explored_look(Explored *explored, const World *world, int32_t player);

static inline bool explored_has(const Explored *explored, CellIndex cell)
{
    return (explored->bits[cell / 8] >> cell % 8 & 1) != 0;
}

typedef struct {
    Skin *skin;
    Canvas canvas;
    const World *world;
    Point centre;             /* in cells: what lies in the middle of the canvas */
    int32_t cell_pixels;      /* at least 1 */
    const Explored *explored; /* null when all is known */
    bool shows_unseen;        /* faintly, as the area map does */
    Fixed level;              /* floors above this height are lighter, and those below it darker */
    Angle turn;               /* anticlockwise from north, of the way that is up */
} Overhead;

Point point_of_position(Vec2 position);

/* Where a place in the level lies on the canvas. */
Point overhead_point(const Overhead *overhead, Vec2 position);
Tile overhead_tile(const Overhead *overhead, int32_t x, int32_t y);
CellRange overhead_range(const Overhead *overhead);

/* Floors, ledges, lifts, walls, doors, switches and exits. A push-wall at rest is drawn as any
 * other wall. */
void overhead_draw_level(const Overhead *overhead);

/* An arrow for a player. */
void overhead_draw_arrow(const Overhead *overhead, Point at, Angle facing, Pixel colour);

/* A key's picture, which tells its colour by shape too. */
void overhead_draw_key(const Overhead *overhead, Point at, KeyColour key);
