#include "textures/recipe.h"

static void rock_texel(Texel *t, float x, float y, const void *context)
{
    const Rocks *rocks = context;
    float warp = 3;
    Cell cell =
        pattern_cell(x + warp * pattern_clouds(x, y, 8, 1), y + warp * pattern_clouds(x, y, 8, 7),
                     rocks->across, rocks->down, rocks->jitter, rocks->across);
    float depth = cell.edge - rocks->gap * (.2f + 1.6f * pattern_noise(x, y, 7, 7, 3));
    if (depth < 0) {
        *t = (Texel){0, .9f, 0, rocks->joint};
        return;
    }
    int seed = (int)(cell.luck * 1000);
    float tilt = cell.dx * (hash(seed, 1, 0) - .5f) + cell.dy * (hash(seed, 2, 0) - .5f) * .7f;
    float facets = pattern_terraces(pattern_clouds(x, y, 6, seed) * 7) - 3;
    float face = 2.5f + rocks->bevel * .4f + rocks->craggy * (tilt * .3f + facets * .5f) +
                 rocks->steps * cell.luck;
    *t = (Texel){face * sqrtf(sat(depth / rocks->bevel)),
                 .92f + rocks->steps * .055f * (cell.luck - .5f), depth < 1 ? .1f : 0,
                 rocks->surface, hash(seed, 4, 0) - .5f};
}

void recipe_rocks(Relief *r, Rocks rocks)
{
    relief_shade(r, rock_texel, &rocks);
}

/* The height of a cell's own tilted plane. */
static float facet_height(Cell cell, float steepness, float step)
{
    int seed = (int)(cell.luck * 1000);
    return steepness * (cell.dx * (hash(seed, 1, 0) - .5f) + cell.dy * (hash(seed, 2, 0) - .45f)) +
           step * cell.luck;
}

static void crag_texel(Texel *t, float x, float y, const void *context)
{
    const Crag *crag = context;
    float u = x + 9 * pattern_clouds(x, y, 7, 1);
    float v = y + 7 * pattern_clouds(x, y, 7, 7);
    Cell block = pattern_cell(u, v, crag->across, crag->down, 1, 21);
    Cell flake = pattern_cell(u, v, 2 * crag->across + 1, 2 * crag->down + 1, 1, 24);
    Cell chip = pattern_cell(u, v, 4 * crag->across + 3, 4 * crag->down, 1, 27);
    float bed = pattern_noise(x, v + 6 * block.luck, 2, 14, 33);
    float open = .25f + .75f * ease(.3f, .7f, pattern_noise(x, y, 8, 8, 3));
    /* Each block overhangs the one below, so light and shade alternate at a size seen from afar. */
    float mass = .62f * lo(block.edge, 9) + .2f * block.dy + facet_height(block, .3f, 1.5f);
    float height = mass + facet_height(flake, .5f, .4f) + facet_height(chip, .26f, 0) +
                   crag->beds * pattern_terraces(3 * bed);
    *t = (Texel){crag->depth * height, .96f + .08f * flake.luck, block.edge < 1 ? .16f * open : 0,
                 crag->surface, .5f * (block.luck + bed - 1)};
    float inside = crag->opening * open * open - block.edge;
    if (SURFACES[crag->seam].glows) {
        t->tone *= .84f - .3f * ease(-6, 0, inside);
    }
    if (inside > 0) {
        t->surface = crag->seam;
        t->tone = SURFACES[crag->seam].glows ? .16f + .52f * inside / crag->opening : .8f;
    }
}

void recipe_crag(Relief *r, Crag crag)
{
    relief_shade(r, crag_texel, &crag);
}
