/* A gap with no room to spare has to be met to the last fraction of a unit. Thrust comes in coarse
 * steps but angles are fine, so the bot presses forward and finds its line by turning. */
#include "mind.h"

enum {
    PRESS = THRUST_WALK * THRUST_STEP,
    SIDEWAYS_MAX = PRESS * 3 / 4,
    NUDGE = ANGLE_45 / PRESS / 2, /* changes the thrust by less than its least step */
    NUDGES_MAX = 8,
};

TicCommand squeeze_through(const Thing *body, const Waypoint *gap)
{
    const Vec2 across = {-gap->squeeze.y, gap->squeeze.x};
    const Fixed error = (Fixed)vec2_dot(vec2_sub(gap->position, body->position), across);
    const Fixed speed = int_abs(error) < SIDEWAYS_MAX / 2 ? error : error / 4;
    const Fixed sideways =
        int_clamp(speed - (Fixed)vec2_dot(body->velocity, across), -SIDEWAYS_MAX, SIDEWAYS_MAX);
    const Fixed onward = (Fixed)int_sqrt((uint64_t)(PRESS * PRESS - sideways * sideways));
    Angle angle =
        angle_of(vec2_add(vec2_scale(across, sideways, 1), vec2_scale(gap->squeeze, onward, 1)));
    for (int32_t i = 0; i < NUDGES_MAX; i++) {
        const Fixed excess = (Fixed)vec2_dot(angle_vector(angle, PRESS), across) - sideways;
        angle += (Angle)(int_sign(excess) * NUDGE);
    }
    return (TicCommand){.turn = angle_difference(angle, body->angle), .forward = THRUST_WALK};
}
