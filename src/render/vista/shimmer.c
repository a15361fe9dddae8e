#include "vista/figure.h"

/* Each channel times `share` / 256. */
static Pixel dim(Pixel pixel, uint32_t share)
{
    return ((pixel & 0xFF00FFU) * share >> 8 & 0xFF00FFU) |
           ((pixel & 0xFF00U) * share >> 8 & 0xFF00U);
}

/* What is behind it is darkened and pulled sideways in waves, as by hot air. A trace of the picture
 * remains, and more of whatever glows. */
void shimmer_row(const Figure *figure, const Lens *lens, DepthRange range, float phase, int32_t y,
                 Pixel *row)
{
    const Billboard *billboard = &figure->billboard;
    const int32_t v = billboard_row(billboard, y);
    const Extent extent = billboard->level->extents[v];
    const Texel *texels = billboard->level->texels + extent.start;
    const float along = 38 * (float)v / (float)billboard->level->height;
    const float wave = 0.5F + 0.3F * sinf(along + phase) + 0.2F * sinf(2.3F * along - 2 * phase);
    const int32_t pull = (int32_t)(wave * 0.05F * lens->focal / float_max(figure->depth, 1.5F));
    const uint32_t behind = 105 + (uint32_t)(wave * 70);
    int32_t u = billboard->u;
    for (int32_t x = figure->x0; x < figure->x1; x++, u += billboard->u_step) {
        const Texel texel =
            u >> 16 >= extent.from && u >> 16 < extent.to ? texels[(u >> 16) - extent.from] : 0;
        if (texel != 0 && depth_range_holds(range, x, figure->depth)) {
            const uint32_t own = 30 + texel_glow(texel) * 5 / 8;
            const Pixel far = row[int_min(x + pull, lens->width - 1)];
            row[x] = dim(far, behind * (286 - own) >> 8) + dim(texel, own);
        }
    }
}
