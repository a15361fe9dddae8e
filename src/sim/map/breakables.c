/* Walls and grates with health. */
#include "events.h"
#include "map/fixtures.h"

void wall_damage(World *world, Vec2 cell, int32_t damage)
{
    Grid *grid = &world->grid;
    if (damage <= 0 || !grid_can_break(grid, cell)) {
        return;
    }
    const CellStyle *style = level_cell(grid->level, cell.x, cell.y);
    const CellIndex index = cell.y * grid->width + cell.x;
    grid->wounds[index] += int_min(damage, style->health - grid->wounds[index]);
    const bool broke = grid->wounds[index] == style->health;
    event_emit_at(world, EVENT_BREAK, cell_centre(cell.x, cell.y))->amount = broke;
    sound_at(world, cell_centre(cell.x, cell.y), broke ? SOUND_BREAK : SOUND_CRACK);
    if (broke) {
        grid_refresh_cell(grid, index);
        grid->layout++;
        grid->edits++;
        signal_send(world, style->target);
    }
}

static bool is_struck_grate(const Grid *grid, Vec2 cell, Fixed z)
{
    const Fixed rail = level_cell(grid->level, cell.x, cell.y)->rail_units * FIXED_UNIT;
    return (grid_blocks(grid, cell.x, cell.y) & BLOCK_GRATE) &&
           (rail == 0 || z <= grid_half(grid, cell.x, cell.y, HALF_WEST).opening.floor + rail);
}

void walls_take_shot(World *world, Line line, bool ended_at_wall, int32_t damage)
{
    const Grid *grid = &world->grid;
    const Vec2 way = vec2_sub(line.to, line.from);
    GridWalk walk = walk_begin(line.from, line.to);
    do {
        const Vec2 cell = {walk.lane.x1, walk.lane.y1};
        const Fixed z =
            line.z + (Fixed)(line.rise * walk.reached.numerator / walk.reached.denominator);
        if (is_struck_grate(grid, cell, z)) {
            wall_damage(world, cell, damage);
        }
    } while (walk_next(&walk));
    /* Its end is rounded, so the wall is sought a unit farther on. */
    const Vec2 beyond =
        vec2_add(line.to, vec2_scale(way, FIXED_UNIT, int_max(vec2_longer_axis(way), 1)));
    const Ground struck = grid_ground_at(grid, beyond);
    if (ended_at_wall && struck.wall) {
        wall_damage(world, struck.source, damage);
    }
}

/* Whether the blast has a line to the air just before the nearest point of the cell. */
static bool is_exposed(const Grid *grid, Vec2 centre, Fixed z, Vec2 cell)
{
    const Vec2 nearest = box_nearest(box_grown(box_of_cell(cell.x, cell.y), FIXED_UNIT), centre);
    const Ground before = grid_ground_at(grid, nearest);
    const HeightRange face = {before.opening.floor, before.opening.ceiling};
    return trace_sight(grid, centre, z, nearest, face, STOPS_SIGHT, NULL);
}

/* All are judged before any breaks, as the first to go would lay bare those behind it. */
void walls_take_blast(World *world, Vec2 centre, Fixed z, int32_t strength)
{
    enum { SIDE_MAX = 2 * 1024 / UNITS_PER_CELL + 2 };
    const Grid *grid = &world->grid;
    const CellRange cells = grid_clip(grid, cells_under(box_around(centre, strength * FIXED_UNIT)));
    bool exposed[SIDE_MAX][SIDE_MAX];
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                bool *struck = &exposed[y - cells.y0][x - cells.x0];
                const Fixed gap =
                    vec2_longer_axis(vec2_sub(cell_centre(x, y), centre)) - FIXED_CELL / 2;
                if (pass == 0) {
                    *struck = grid_can_break(grid, (Vec2){x, y}) &&
                              is_exposed(grid, centre, z, (Vec2){x, y});
                } else if (*struck) {
                    wall_damage(world, (Vec2){x, y}, strength - int_max(gap, 0) / FIXED_UNIT);
                }
            }
        }
    }
}
