/* The floors and ceilings that triggers move, and the cells that they restyle. */
#include "events.h"
#include "map/fixtures.h"

static void announce(World *world, const CellGroup *group, bool moving)
{
    const CellIndex cell = world->grid.group_cells[group->first_cell + group->cell_count / 2];
    const Vec2 place = cell_centre(cell % world->grid.width, cell / world->grid.width);
    event_emit_at(world, EVENT_MOVER, place)->amount = moving;
    sound_at(world, place, moving ? SOUND_MACHINE_START : SOUND_MACHINE_STOP);
}

static Fixed *height_of(Opening *opening, Plane plane)
{
    return plane == PLANE_FLOOR ? &opening->floor : &opening->ceiling;
}

/* Puts each cell `distance` on from where it began the tic. Returns whether all are at the goal. */
static bool move_plane(Grid *grid, const CellGroup *group, Plane plane, Fixed goal, Fixed distance)
{
    bool arrived = true;
    for (int32_t i = 0; i < group->cell_count; i++) {
        const CellIndex cell = grid->group_cells[group->first_cell + i];
        if (grid->changes[cell] & CHANGES_HEIGHT) {
            const Fixed start = *height_of(&grid->previous_openings[cell], plane);
            const Fixed height = int_clamp(goal, start - distance, start + distance);
            *height_of(&grid->openings[cell], plane) = height;
            arrived &= height == goal;
        }
    }
    return arrived;
}

void mover_start(World *world, const TriggerAction *action)
{
    Grid *grid = &world->grid;
    CellGroup *group = &grid->groups[grid->tag_groups[action->tag] - 1];
    const Plane plane = action->verb == VERB_FLOOR ? PLANE_FLOOR : PLANE_CEILING;
    const int32_t index = (int32_t)(action - world->level->actions);
    if (group->movers[plane] == index || group->cell_count == 0) {
        return;
    }
    if (group->movers[plane] == NONE) {
        announce(world, group, true);
    }
    group->movers[plane] = index;
    grid->layout++;
}

static void mover_tic(World *world, CellGroup *group, Plane plane)
{
    const TriggerAction *action = &world->level->actions[group->movers[plane]];
    const Fixed goal = action->number * FIXED_UNIT;
    for (Fixed moved = 0; moved < action->speed; moved += SURFACE_STRIDE) {
        const bool arrived = move_plane(&world->grid, group, plane, goal,
                                        int_min(moved + SURFACE_STRIDE, action->speed));
        if (!riders_follow(world, group->bounds, action->crush)) {
            move_plane(&world->grid, group, plane, goal, moved);
            return;
        }
        if (arrived) {
            group->movers[plane] = NONE;
            announce(world, group, false);
            return;
        }
    }
}

void movers_tic(World *world)
{
    for (int32_t i = 0; i < world->grid.group_count; i++) {
        for (Plane plane = PLANE_FLOOR; plane < PLANE_COUNT; plane++) {
            if (world->grid.groups[i].movers[plane] != NONE) {
                mover_tic(world, &world->grid.groups[i], plane);
            }
        }
    }
}

/* A height changes only if the two styles differ in it, so a floor that was moved stays there. */
static void restyle(Grid *grid, CellIndex cell, int32_t style)
{
    const Opening before = level_opening(grid->level, cell % grid->width, cell / grid->width);
    grid->own_level->cells[cell] = (uint16_t)style;
    const Opening after = level_opening(grid->level, cell % grid->width, cell / grid->width);
    Opening *opening = &grid->openings[cell];
    opening->floor = after.floor != before.floor ? after.floor : opening->floor;
    opening->ceiling = after.ceiling != before.ceiling ? after.ceiling : opening->ceiling;
    grid->previous_openings[cell] = *opening;
    grid->wounds[cell] = 0;
    grid_refresh_cell(grid, cell);
}

void cells_become(World *world, const CellGroup *group, int32_t style)
{
    Grid *grid = &world->grid;
    bool changed = false;
    for (int32_t i = 0; i < group->cell_count; i++) {
        const CellIndex cell = grid->group_cells[group->first_cell + i];
        if ((grid->changes[cell] & CHANGES_STYLE) &&
            (grid->level->cells[cell] != style || grid->wounds[cell] != 0)) {
            restyle(grid, cell, style);
            changed = true;
        }
    }
    if (changed) {
        grid->layout++;
        grid->edits++;
        riders_resettle(world, group->bounds);
    }
}
