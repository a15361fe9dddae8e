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

/* Two layers take turns: each fades in, drifts and fades out, at a time that varies with place. */
float pattern_drift(float x, float y, float dx, float dy, float phase, int cells, int seed)
{
    float sum = 0;
    for (int layer = 0; layer < 2; layer++) {
        float age = fmodf(phase + .5f * (float)layer + pattern_noise(x, y, 3, 3, seed + 9), 1);
        float clouds = pattern_clouds(x - dx * age, y - dy * age, cells, seed + 4 * layer);
        sum += (clouds - .5f) * sinf(age * PI);
    }
    return .5f + sum;
}

float pattern_waves(float x, float y, float phase, float count, int seed)
{
    enum { WAVES = 14 };
    float sum = 0;
    for (int i = 0; i < WAVES; i++) {
        float heading = .5f + 2.6f * ((float)i / WAVES - .5f);
        float crests = count * (.6f + hash(i, 1, seed));
        float along = roundf(crests * cosf(heading)) * x + roundf(crests * sinf(heading)) * y;
        sum += sinf(2 * PI * (along / TILE - phase + hash(i, 2, seed))) * count / crests;
    }
    return sum / 5;
}

Vec pattern_spread(int index, int seed)
{
    float x = .754878f * (float)index + hash(seed, 0, 1) + .07f * hash(index, seed, 2);
    float y = .569840f * (float)index + hash(seed, 0, 3) + .07f * hash(index, seed, 4);
    return V(fmodf(x, 1) * TILE, fmodf(y, 1) * TILE, 0);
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
