/* Cliffs, as slabs that each lie at a tilt of their own. */
#include "vistas/vista.h"

typedef struct {
    Vec tilt;
    float luck; /* 0 to 1, the same all over the slab */
    float edge; /* 0 at the joint with its neighbour */
} Slab;

static Slab slab_at(const Vista *vista, float x, float y, float width, float height, int seed)
{
    int around = (int)(vista->width / width);
    float u = x * around / vista->width, v = y / height, nearest = 9, second = 9;
    Slab slab = {0};
    for (int k = 0; k < 9; k++) {
        int column = (int)floorf(u) + k % 3 - 1, row = (int)floorf(v) + k / 3 - 1;
        int wrapped = (column % around + around) % around;
        float du = u - column - hash(wrapped, row, seed),
              dv = v - row - hash(row, wrapped, seed + 1);
        float distance = len2(du, dv);
        second = lo(second, hi(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            slab.tilt = mad(scatter(wrapped * 131 + row, seed), V(du, dv, 0), .9f);
            slab.luck = hash(wrapped, row, seed + 2);
        }
    }
    slab.edge = second - nearest;
    return slab;
}

static Vec rock_colour(const Vista *vista, int x, int y, Vec normal, float inside, Air air)
{
    float side = sat(dot(normal, V(-.75f, .45f, .35f)));
    float below = sat(dot(normal, V(.4f, -.8f, .35f)));
    below = 1.3f * below * below + .06f + .55f * expf(-inside / 3);
    float stain = .45f + 1.1f * vista_noise(vista, x, y * .3f, 34, 9);
    return mul(mad(mul(air.light, .05f + .36f * side * side), air.glow,
                   below * expf(-y / air.glow_height)),
               stain);
}

void vista_rock(Vista *vista, RockShape *shape, int seed, float slab_width, Air air)
{
    for (int y = 0; y < vista->height; y++) {
        for (int x = 0; x < vista->width; x++) {
            float inside = shape(vista, x, y, seed);
            if (inside < -slab_width) {
                continue;
            }
            float warp = slab_width * .55f * (vista_noise(vista, x, y, slab_width, seed) - .5f);
            Slab big = slab_at(vista, x + warp, y + warp, slab_width, 3 * slab_width, seed);
            Slab small = slab_at(vista, x + warp, y, slab_width / 3, slab_width / 2, seed + 5);
            inside += slab_width * (.36f * (big.luck - .5f) + .13f * (small.luck - .5f));
            if (inside <= 0) {
                continue;
            }
            Vec tilt = mad(mul(big.tilt, .7f), small.tilt, .3f);
            float grit = vista_noise(vista, x, y, 9, 4) - vista_noise(vista, x, y + 1, 9, 4);
            Vec normal = unit(V(tilt.x, tilt.y * .7f + 1.6f * grit, .7f));
            float open = lerp(.4f, 1, ease(0, .09f, big.edge)) * lerp(.7f, 1.1f, big.luck);
            Vec colour = mul(rock_colour(vista, x, y, normal, inside, air), open);
            vista_blend(vista, x, y, mix(colour, air.haze, air.veil), sat(inside));
        }
    }
}
