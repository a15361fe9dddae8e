#include "scene/visible_sprite.h"

Ripple shimmer_ripple(const VisibleSprite *sprite, const Lens *lens, float phase, int32_t v)
{
    const float along = 38 * (float)v / (float)sprite->billboard.level->height;
    const float wave = 0.5F + 0.3F * sinf(along + phase) + 0.2F * sinf(2.3F * along - 2 * phase);
    return (Ripple){(int32_t)(wave * 0.05F * lens->focal / float_max(sprite->depth, 1.5F)),
                    105 + (uint32_t)(wave * 70)};
}
