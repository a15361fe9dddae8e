/* Ward's method: the two colours whose merger adds the least error become one, again and again. */
#include "core/palette.h"

#include <float.h>

/* In levels of 255. */
#define WIDEST_MERGER 24.0

typedef struct {
    double colour[3];
    int pixels; /* 0 once it has been merged */
    uint8_t alpha;
} Shade;

static double squared_gap(const Shade *a, const Shade *b)
{
    static const double VISIBILITY[3] = {3. / 9, 4. / 9, 2. / 9};
    double sum = 0;
    for (int c = 0; c < 3; c++) {
        double gap = a->colour[c] - b->colour[c];
        /* Steps show most in the darks. */
        sum += gap * gap * VISIBILITY[c] * 128 / ((a->colour[c] + b->colour[c]) / 2 + 64);
    }
    return sum;
}

/* The limit on width saves a few pixels of their own hue, such as an eye. */
static double cost_of(const Shade *a, const Shade *b)
{
    if (a->pixels == 0 || b->pixels == 0 || a->alpha != b->alpha) {
        return DBL_MAX;
    }
    double gap = squared_gap(a, b);
    return gap > WIDEST_MERGER * WIDEST_MERGER
               ? DBL_MAX
               : gap * a->pixels * b->pixels / (a->pixels + b->pixels);
}

/* Returns the error that it adds, or DBL_MAX if no two can merge. */
static double cheapest_pair(const Shade *shades, int count, int pair[2])
{
    double least = DBL_MAX;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && shades[i].pixels > 0; j++) {
            double cost = cost_of(&shades[i], &shades[j]);
            if (cost < least) {
                least = cost;
                pair[0] = i;
                pair[1] = j;
            }
        }
    }
    return least;
}

static void merge(Shade *kept, Shade *lost)
{
    kept->pixels += lost->pixels;
    for (int c = 0; c < 3; c++) {
        kept->colour[c] += (lost->colour[c] - kept->colour[c]) * lost->pixels / kept->pixels;
    }
    lost->pixels = 0;
}

void palette_thin(Palette *palette, uint8_t *indices, int pixel_count, double tolerance)
{
    Shade shades[PALETTE_SIZE] = {0};
    int heirs[PALETTE_SIZE] = {0};
    const int count = palette->count;
    for (int i = 0; i < count; i++) {
        Pixel entry = palette->entries[i];
        shades[i] = (Shade){{entry.r, entry.g, entry.b}, 0, entry.a};
        heirs[i] = i;
    }
    double allowed = 0;
    for (int i = 0; i < pixel_count; i++) {
        shades[indices[i]].pixels++;
        allowed += shades[indices[i]].alpha ? tolerance * tolerance : 0;
    }
    int pair[2] = {0};
    while ((allowed -= cheapest_pair(shades, count, pair)) >= 0) {
        merge(&shades[pair[0]], &shades[pair[1]]);
        heirs[pair[1]] = pair[0];
    }

    /* An heir comes before what it took in, so it has its new place by then. */
    uint8_t places[PALETTE_SIZE] = {0};
    palette->count = 0;
    for (int i = 0; i < count; i++) {
        const Shade *shade = &shades[i];
        places[i] = shade->pixels > 0 ? (uint8_t)palette->count : places[heirs[i]];
        if (shade->pixels > 0) {
            palette->entries[palette->count++] =
                (Pixel){(uint8_t)lrint(shade->colour[0]), (uint8_t)lrint(shade->colour[1]),
                        (uint8_t)lrint(shade->colour[2]), shade->alpha};
        }
    }
    for (int i = 0; i < pixel_count; i++) {
        indices[i] = places[indices[i]];
    }
}
