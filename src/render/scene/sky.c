/* A sky is a cylinder round the camera, which shows its picture twice. */
#include "scene/scene.h"

/* In focal lengths beyond the picture. */
#define NADIR_FADE 0.06F
#define ZENITH_FADE 0.9F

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

SkyRow sky_row(const Sky *sky, const Lens *lens, int32_t y)
{
    const Canvas *level = sky_level(sky, lens);
    const float rise = (lens->horizon - (float)y - 0.5F) / lens->focal;
    const float top = PI * (float)level->height / (float)level->width;
    const float mirrored = rise < 0 ? -rise : float_min(rise, 2 * top - rise);
    const float rows_up =
        float_clamp(mirrored * (float)level->width / PI, 0, (float)level->height - 1);
    const float fade = rise < 0 ? sqrtf(-rise / NADIR_FADE) : (rise - top) / ZENITH_FADE;
    return (SkyRow){canvas_row(*level, level->height - 1 - (int32_t)rows_up),
                    float_clamp(fade, 0, 1), rise < 0 ? sky->nadir : sky->zenith};
}
