/* A shot is a ray against circles, in world space, whoever fires it. */
#pragma once

#include "cinderhold/sim/world.h"

enum { AIM_ASSIST_RADIUS = 6 * FIXED_UNIT, AIM_ASSIST_RANGE = 1024 * FIXED_UNIT };

typedef struct {
    const Thing *victim; /* or null */
    bool hit_wall;       /* within range, with no victim before it */
    Fixed distance;      /* to where the ray enters the circle, meets the wall, or runs out */
    Vec2 end;            /* that point */
    Fixed along, perp;   /* of the victim's centre: down the ray, and off it */
} Shot;

/* Finds what a ray from `from` would hit before `to`, and changes nothing. It hits a shootable
 * thing when along > 0, perp <= radius and the wall is farther than `along`; the nearest wins. With
 * `assisted`, a shot that hits nothing tries again with slightly larger circles. `shooter` is never
 * hit, and may be null. */
Shot shot_cast(const World *world, const Thing *shooter, Vec2 from, Vec2 to, bool assisted);

/* Whatever a shot through this cell could hit there, with assistance or by grazing, overlaps this.
 */
static inline Box shot_catchment(int32_t x, int32_t y)
{
    return box_grown(box_of_cell(x, y), AIM_ASSIST_RADIUS + 1);
}
