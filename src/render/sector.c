#include "sector.h"

#include "cinderhold/base/attributes.h"

/* As grid_half(), without a call for a whole cell. */
static ALWAYS_INLINE Ground ground_of(const Grid *grid, int32_t x, int32_t y, Half half)
{
    if (!grid_contains(grid, x, y) || grid_blocks(grid, x, y) & BLOCK_CUT) {
        return grid_half(grid, x, y, half);
    }
    const CellIndex cell = y * grid->width + x;
    return (Ground){{x, y},
                    grid->openings[cell],
                    grid->blocks[cell] & BLOCK_WALL,
                    grid->skies[grid->level->cells[cell]]};
}

static const Lift *lift_of(const Grid *grid, Ground ground)
{
    return !ground.wall &&
                   grid->changes[ground.source.y * grid->width + ground.source.x] & CHANGES_LIFT
               ? grid_lift(grid, ground.source.x, ground.source.y)
               : NULL;
}

Sector sector_now(const Grid *grid, int32_t x, int32_t y, Half half, float between)
{
    const Ground ground = ground_of(grid, x, y, half);
    Sector sector = sector_of_ground(ground);
    if (!ground.wall) {
        const Opening before =
            grid->previous_openings[ground.source.y * grid->width + ground.source.x];
        sector.floor = fixed_between(before.floor, ground.opening.floor, between);
        sector.ceiling = fixed_between(before.ceiling, ground.opening.ceiling, between);
    }
    return sector;
}

Sector sector_at_rest(const Grid *grid, int32_t x, int32_t y, Half half)
{
    Ground ground = ground_of(grid, x, y, half);
    const Lift *lift = lift_of(grid, ground);
    if (lift != NULL) {
        const Opening rest = level_opening(grid->level, ground.source.x, ground.source.y);
        ground.opening.floor = rest.floor < rest.ceiling ? rest.floor : lift->bottom;
    }
    return sector_of_ground(ground);
}
