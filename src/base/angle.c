#include "cinderhold/base/angle.h"

#include "angle_tables.h"

enum { BETWEEN_BITS = 30 - TABLE_STEP_BITS, MICRODEGREES_PER_TURN = 360000000 };

/* `at` runs from 0 to 2^30 across the table. */
static int32_t interpolate(const int32_t *table, uint32_t at)
{
    const uint32_t step = at >> BETWEEN_BITS;
    if (step == TABLE_STEPS) {
        return table[step];
    }
    const int64_t between = at & ((1U << BETWEEN_BITS) - 1);
    return table[step] + (int32_t)((table[step + 1] - table[step]) * between >> BETWEEN_BITS);
}

int32_t angle_sin(Angle angle)
{
    const Angle in_half = angle % ANGLE_180;
    const int32_t size = interpolate(SINES, in_half > ANGLE_90 ? ANGLE_180 - in_half : in_half);
    return angle < ANGLE_180 ? size : -size;
}

int32_t angle_cos(Angle angle)
{
    return angle_sin(angle + ANGLE_90);
}

static Fixed scale_by_trig(Fixed length, int32_t trig)
{
    const int64_t product = (int64_t)length * trig;
    return (Fixed)((product + (product < 0 ? -TRIG_ONE : TRIG_ONE) / 2) / TRIG_ONE);
}

Vec2 angle_vector(Angle angle, Fixed length)
{
    return (Vec2){scale_by_trig(length, angle_cos(angle)),
                  -scale_by_trig(length, angle_sin(angle))};
}

Angle angle_of(Vec2 vector)
{
    const int32_t across = int_abs(vector.x);
    const int32_t up = int_abs(vector.y);
    const int32_t longer = int_max(across, up);
    if (longer == 0) {
        return 0;
    }
    const int64_t slope = (int64_t)int_min(across, up) * TRIG_ONE / longer;
    Angle angle = (Angle)interpolate(ARCTANGENTS, (uint32_t)slope);
    if (up > across) {
        angle = ANGLE_90 - angle;
    }
    if (vector.x < 0) {
        angle = ANGLE_180 - angle;
    }
    return vector.y > 0 ? 0U - angle : angle;
}

int32_t angle_difference(Angle to, Angle from)
{
    const Angle turn = to - from;
    return turn < ANGLE_180 ? (int32_t)turn : -(int32_t)~turn - 1;
}

Angle angle_from_microdegrees(int64_t microdegrees)
{
    const int64_t within =
        (microdegrees % MICRODEGREES_PER_TURN + MICRODEGREES_PER_TURN) % MICRODEGREES_PER_TURN;
    return (Angle)(((within << 32) + MICRODEGREES_PER_TURN / 2) / MICRODEGREES_PER_TURN);
}

int32_t angle_to_microdegrees(Angle angle)
{
    const uint64_t rounded = ((uint64_t)angle * MICRODEGREES_PER_TURN + ANGLE_180) >> 32;
    return (int32_t)(rounded % MICRODEGREES_PER_TURN);
}
