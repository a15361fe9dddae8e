#include "textures/recipe.h"

static void rock_texel(Texel *t, float x, float y, const void *context)
{
    const Rocks *rocks = context;
    float warp = 2 + 9 * rocks->craggy * rocks->jitter;
    Cell cell =
        pattern_cell(x + warp * pattern_clouds(x, y, 8, 1), y + warp * pattern_clouds(x, y, 8, 7),
                     rocks->across, rocks->down, rocks->jitter, rocks->across);
    float depth = cell.edge - rocks->gap * (.2f + 1.6f * pattern_noise(x, y, 7, 7, 3));
    if (depth < 0) {
        *t = (Texel){0, SURFACES[rocks->joint].glows ? .22f - depth * .5f : .9f, 0, rocks->joint};
        return;
    }
    int seed = (int)(cell.luck * 1000);
    float tilt = cell.dx * (hash(seed, 1, 0) - .5f) + cell.dy * (hash(seed, 2, 0) - .5f) * .7f;
    float facets = pattern_terraces(pattern_clouds(x, y, 6, seed) * 7) - 3;
    float face =
        2.5f + rocks->bevel * .4f + rocks->craggy * (tilt * .3f + facets * .8f + 2 * cell.luck);
    *t = (Texel){face * sqrtf(sat(depth / rocks->bevel)), .82f + .26f * cell.luck,
                 depth < 1 ? .1f : 0, hash(seed, 3, 0) < .3f ? rocks->odd : rocks->usual};
}

void recipe_rocks(Relief *r, Rocks rocks)
{
    relief_shade(r, rock_texel, &rocks);
}
