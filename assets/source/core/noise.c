#include "core/noise.h"

#include <stdint.h>

float hash(int x, int y, int z)
{
    uint32_t h =
        (uint32_t)x * 0x2f6b9d35u + (uint32_t)y * 0x6c8e9cf5u + (uint32_t)z * 0x51ed270bu + 0x3d1u;
    h = (h ^ h >> 15) * 0x4bd3a6c9u;
    h = (h ^ h >> 13) * 0x9a7e35b1u;
    return (float)(int32_t)(h >> 8) / 16777216.f;
}

static int round_down(float x)
{
    int whole = (int)x;
    return whole - (x < (float)whole);
}

float noise(Vec p)
{
    int x = round_down(p.x), y = round_down(p.y), z = round_down(p.z);
    float u = ease(0, 1, p.x - (float)x), v = ease(0, 1, p.y - (float)y), layer[2];
    for (int k = 0; k < 2; k++) {
        layer[k] = lerp(lerp(hash(x, y, z + k), hash(x + 1, y, z + k), u),
                        lerp(hash(x, y + 1, z + k), hash(x + 1, y + 1, z + k), u), v);
    }
    return lerp(layer[0], layer[1], ease(0, 1, p.z - (float)z));
}

float fbm(Vec p)
{
    return .5f * noise(p) + .3f * noise(mul(p, 2.13f)) + .2f * noise(mul(p, 4.37f));
}

Vec scatter(int index, int seed)
{
    return V(2 * hash(index, seed, 1) - 1, 2 * hash(index, seed, 2) - 1,
             2 * hash(index, seed, 3) - 1);
}
