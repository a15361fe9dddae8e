/* A shot is a ray against circles, in world space, whoever fires it. */
#pragma once

#include "cinderhold/sim/world.h"

/* Units upward for each unit along, as 16.16 fixed point. */
typedef int32_t Slope;

enum {
    SLOPE_ONE = 1 << 16,
    SLOPE_MAX = 64 * SLOPE_ONE,
    AIM_ASSIST_RADIUS = 6 * FIXED_UNIT,
    AIM_ASSIST_RANGE = 1024 * FIXED_UNIT,
    AIM_ASSIST_SLOPE = SLOPE_ONE * 5 / 8,
    AIM_PITCH_MAX = 16000, /* a little short of upright */
    ANY_SLOPE = 2 * SLOPE_MAX,
};

typedef struct {
    Vec2 from, to; /* `to` is as far as it reaches */
    Fixed z;       /* at `from` */
    Slope slope;
    /* For when that hits nothing: how far the slope may be changed, and whether slightly larger
     * circles are tried. */
    Slope leeway;
    bool widened;
    const ThingId *passed; /* things that it has gone through, and cannot hit again */
    int32_t passed_count;
} Aim;

typedef struct {
    const Thing *victim; /* or null */
    bool hit_wall;       /* or a floor or ceiling: within range, with no victim before it */
    Fixed distance;      /* to where the ray enters the circle, meets the wall, or runs out */
    Vec2 end;            /* that point */
    Fixed z;             /* and its height */
    Slope slope;         /* that it took, with any help */
    Fixed along, perp;   /* of the victim's centre: down the ray, and off it */
} Shot;

/* Finds what a ray would hit, and changes nothing. It hits a shootable thing when along > 0, perp
 * <= radius, its height at `along` is within the body and nothing solid comes before `along`; the
 * nearest wins. `shooter` is never hit, and may be null. */
Shot shot_cast(const World *world, const Thing *shooter, Aim aim);

/* How a thing shoots from height `z`: a player by pitch and with any assistance, and a monster at a
 * part of its target that it can see. */
Aim aim_of(const World *world, const Thing *shooter, Fixed z, Angle angle, Fixed range);

/* Toward the part of `target` that can be seen from a point, as nearly level as is safe. */
Slope slope_toward(const World *world, Vec2 from, Fixed z, const Thing *target);

/* The pitch, as in TicCommand, toward the middle of what can be seen of `target`. */
int16_t pitch_toward(const World *world, Vec2 from, Fixed z, const Thing *target);

/* False unless the thing is winding up with its aim fixed. The line then runs from its eye to what
 * it would hit now, and is to be drawn in its actor's `aim_colour`. */
bool thing_line_of_aim(const World *world, const Thing *thing, Line *line);

/* For a pitch as in TicCommand. */
Slope slope_of_pitch(int32_t pitch);

static inline Fixed slope_rise(Slope slope, Fixed along)
{
    return fixed_scale(along, slope, SLOPE_ONE);
}

/* Whatever a shot through this cell could hit there, with assistance or by grazing, overlaps this.
 */
static inline Box shot_catchment(int32_t x, int32_t y)
{
    return box_grown(box_of_cell(x, y), AIM_ASSIST_RADIUS + 1);
}
