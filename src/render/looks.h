/* What each cell looks like now: as its style says, or cracked, or with its lights out. All are
 * made with the level, so a change in play only chooses another. */
#pragma once

#include "art/texture.h"
#include "cinderhold/sim/grid.h"

/* Indexes into Looks.all, or 0 where a style has none. */
typedef struct {
    int32_t cracked; /* the first of CRACK_STAGES */
    int32_t unlit;
} OtherLooks;

typedef struct {
    /* One for each style, one for whatever lies beyond the grid, and then the others. No texture
     * is null, but for jambs. */
    StyleArt *all;
    OtherLooks *others; /* by style */
    int32_t *cells;     /* each one's index into `all` */
    int32_t width, height, beyond;
    Texture *belts; /* by style: a conveyor's floor, which borrows its frames */
    struct Variant *variants;
    size_t count, capacity, variant_count, variant_capacity;
} Looks;

void looks_init(Looks *looks, const Grid *grid, const LevelArt *art, const Texture *missing);
void looks_free(Looks *looks);

/* Chooses a cell's look again. */
void looks_update(Looks *looks, const Grid *grid, CellIndex cell);

static inline const StyleArt *look_at(const Looks *looks, int32_t x, int32_t y)
{
    const bool inside =
        (uint32_t)x < (uint32_t)looks->width && (uint32_t)y < (uint32_t)looks->height;
    return &looks->all[inside ? looks->cells[y * looks->width + x] : looks->beyond];
}

/* Whether a light that a trigger has set is so dim that its lamps look out. */
static inline bool light_is_out(Colour light)
{
    return light != 0 && rgb_peak(rgb_of_pixel(light)) < 0.2F;
}
