#include "sector.h"

static const Lift *lift_of(const Grid *grid, Ground ground)
{
    return grid->lift_count > 0 ? grid_lift(grid, ground.source.x, ground.source.y) : NULL;
}

Sector sector_now(const Grid *grid, int32_t x, int32_t y, Half half, float between)
{
    const Ground ground = grid_half(grid, x, y, half);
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
    Ground ground = grid_half(grid, x, y, half);
    const Lift *lift = lift_of(grid, ground);
    if (lift != NULL) {
        const Opening rest = level_opening(grid->level, ground.source.x, ground.source.y);
        ground.opening.floor = rest.floor < rest.ceiling ? rest.floor : lift->bottom;
    }
    return sector_of_ground(ground);
}
