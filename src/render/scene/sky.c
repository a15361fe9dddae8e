/* A sky is a cylinder round the camera, which shows its picture twice. */
#include "scene/scene.h"

float sky_across(const Lens *lens, int32_t column)
{
    const Point ray = lens_ray(lens, column);
    const float half_turns = atan2f(ray.y, ray.x) / PI;
    return float_min(half_turns - floorf(half_turns), 0.99999F);
}

/* The sharpest in which a pixel spans at most one texel. */
const Canvas *sky_level(const Sky *sky, const Lens *lens)
{
    return &sky->levels[int_clamp(float_bits(PI * lens->focal), 0, sky->bits)];
}

const Texel *sky_row(const Canvas *level, const Lens *lens, int32_t y)
{
    const float rise = (lens->horizon - (float)y - 0.5F) / lens->focal;
    const float rows_up = float_clamp(rise * (float)level->width / PI, 0, (float)level->height - 1);
    return canvas_row(*level, level->height - 1 - (int32_t)rows_up);
}
