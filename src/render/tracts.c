#include "tracts.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "points.h"

static Tract tract_of_cell(const Grid *grid, int32_t x, int32_t y)
{
    const Opening opening = grid->openings[y * grid->width + x];
    return (Tract){cells_of_fixed(opening.floor), cells_of_fixed(opening.ceiling),
                   level_cell(grid->level, x, y)->launch == 0, true, true};
}

/* From its cells, or from the four tracts of the size below. */
static Tract survey_tract(const Tracts *tracts, const Grid *grid, const Sky *const *skies,
                          int32_t bits, Vec2 corner)
{
    const CellRange cells = {corner.x, corner.y, corner.x + (1 << bits) - 1,
                             corner.y + (1 << bits) - 1};
    if (!grid_is_unobstructed(grid, cells)) {
        return (Tract){0};
    }
    const uint16_t *styles = grid->level->cells;
    const Sky *sky = skies[styles[corner.y * grid->width + corner.x]];
    const int32_t stride = bits == TRACT_BITS_MIN ? 1 : 1 << (bits - 1);
    Tract whole = tract_of_cell(grid, corner.x, corner.y);
    for (int32_t y = cells.y0; y <= cells.y1; y += stride) {
        for (int32_t x = cells.x0; x <= cells.x1; x += stride) {
            const Tract part =
                stride == 1 ? tract_of_cell(grid, x, y) : *tract_at(tracts, bits - 1, x, y);
            if (!part.open || skies[styles[y * grid->width + x]] != sky) {
                return (Tract){0};
            }
            whole.even_floor &= part.even_floor && part.floor == whole.floor;
            whole.even_ceiling &= part.even_ceiling && part.ceiling == whole.ceiling;
            whole.floor = float_max(whole.floor, part.floor);
            whole.ceiling = float_min(whole.ceiling, part.ceiling);
        }
    }
    return whole;
}

void tracts_init(Tracts *tracts, const Grid *grid, const Sky *const *skies)
{
    *tracts = (Tracts){0};
    for (int32_t bits = TRACT_BITS_MIN; bits <= TRACT_BITS_MAX; bits++) {
        const int32_t down = ((grid->height - 1) >> bits) + 1;
        tracts->across[bits] = ((grid->width - 1) >> bits) + 1;
        tracts->of_size[bits] =
            memory_alloc((size_t)tracts->across[bits] * (size_t)down, sizeof(Tract));
        for (int32_t y = 0; y < grid->height; y += 1 << bits) {
            for (int32_t x = 0; x < grid->width; x += 1 << bits) {
                *tract_at(tracts, bits, x, y) =
                    survey_tract(tracts, grid, skies, bits, (Vec2){x, y});
            }
        }
    }
}

void tracts_free(Tracts *tracts)
{
    for (int32_t bits = TRACT_BITS_MIN; bits <= TRACT_BITS_MAX; bits++) {
        free(tracts->of_size[bits]);
    }
}
