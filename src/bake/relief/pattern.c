#include "relief/pattern.h"

#include "core/noise.h"
#include "core/vec.h"

static float lattice(int i, int j, int across, int down, int seed)
{
    return hash((i % across + across) % across, (j % down + down) % down, seed);
}

float pattern_noise(float x, float y, int across, int down, int seed)
{
    x *= (float)across / TILE;
    y *= (float)down / TILE;
    int i = (int)floorf(x);
    int j = (int)floorf(y);
    float u = ease(0, 1, x - (float)i);
    float rows[2];
    for (int k = 0; k < 2; k++) {
        rows[k] = lerp(lattice(i, j + k, across, down, seed),
                       lattice(i + 1, j + k, across, down, seed), u);
    }
    return lerp(rows[0], rows[1], ease(0, 1, y - (float)j));
}

float pattern_clouds(float x, float y, int cells, int seed)
{
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += (.4f - .1f * (float)i) * pattern_noise(x, y, cells << i, cells << i, seed + i);
    }
    return sum;
}

float pattern_terraces(float value)
{
    return floorf(value) + ease(.3f, .7f, value - floorf(value));
}

Cell pattern_cell(float x, float y, int across, int down, float jitter, int seed)
{
    enum { SPAN = 5 };
    float width = (float)TILE / (float)across;
    float height = (float)TILE / (float)down;
    Vec seeds[SPAN * SPAN];
    Vec nearest = V(1e4f, 0, 0);
    Cell cell = {.edge = 1e4f};
    for (int k = 0; k < SPAN * SPAN; k++) {
        int i = (int)floorf(x / width) + k % SPAN - SPAN / 2;
        int j = (int)floorf(y / height) + k / SPAN - SPAN / 2;
        float stagger = down % 2 == 0 && j % 2 != 0 ? .5f : 0;
        seeds[k] = V(((float)i + stagger + jitter * lattice(i, j, across, down, seed)) * width - x,
                     ((float)j + jitter * lattice(i, j, across, down, seed + 1)) * height - y, 0);
        if (dot(seeds[k], seeds[k]) < dot(nearest, nearest)) {
            nearest = seeds[k];
            cell.luck = lattice(i, j, across, down, seed + 2);
        }
    }
    for (int k = 0; k < SPAN * SPAN; k++) {
        Vec apart = sub(seeds[k], nearest);
        if (dot(apart, apart) > 1e-4f) {
            cell.edge = lo(cell.edge, dot(mix(seeds[k], nearest, .5f), unit(apart)));
        }
    }
    cell.dx = -nearest.x;
    cell.dy = -nearest.y;
    return cell;
}
