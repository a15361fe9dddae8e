/* Lifts and push-walls that their heights keep from moving. */
#include "checker.h"

static void warn(const World *world, Findings *findings, CellIndex cell, const char *message,
                 const char *hint)
{
    const Place place =
        level_cell_place(world->level, cell % world->grid.width, cell / world->grid.width);
    findings_add(findings, SKILLS_ALL, (Diagnostic){SEVERITY_WARNING, place, message, hint});
}

static void check_pushwall(const World *world, Findings *findings, const PushWall *wall)
{
    const Grid *grid = &world->grid;
    CellIndex stopper = NONE;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        const Vec2 ahead = {wall->x + step.x, wall->y + step.y};
        const CellIndex cell = ahead.y * grid->width + ahead.x;
        if (grid_blocks(grid, wall->x - step.x, wall->y - step.y) & (BLOCK_WALL | BLOCK_GRATE)) {
            continue;
        }
        if (grid_takes_pushwall(grid, wall->home, ahead.x, ahead.y)) {
            return;
        }
        stopper = grid_takes_pushwall(grid, cell, ahead.x, ahead.y) ? cell : stopper;
    }
    if (stopper != NONE) {
        const Opening own = grid->openings[wall->home];
        const Opening other = grid->openings[stopper];
        warn(
            world, findings, wall->home, "this push-wall is stopped by a change of height",
            arena_format(&findings->arena,
                         "its floor and ceiling are at %d and %d, and those beyond it at %d and %d",
                         own.floor / FIXED_UNIT, own.ceiling / FIXED_UNIT, other.floor / FIXED_UNIT,
                         other.ceiling / FIXED_UNIT));
    }
}

/* A floor beside it may yet sink, or a wall give way. */
static bool is_by_a_change(const Grid *grid, const Lift *lift)
{
    bool changes = false;
    for (int32_t i = 0; i < lift->cell_count * FACE_COUNT; i++) {
        const CellIndex own = grid->lift_cells[lift->first_cell + i / FACE_COUNT];
        const Vec2 next = vec2_add((Vec2){own % grid->width, own / grid->width},
                                   face_step((Face)(i % FACE_COUNT)));
        changes |= grid_contains(grid, next.x, next.y) &&
                   (grid->changes[next.y * grid->width + next.x] & ~CHANGES_LIFT);
    }
    return changes;
}

void check_movers(const World *world, Findings *findings)
{
    const Grid *grid = &world->grid;
    for (int32_t i = 0; i < grid->lift_count && findings->count < DIAGNOSTICS_KEPT; i++) {
        if (grid->lifts[i].travel == 0 && !is_by_a_change(grid, &grid->lifts[i])) {
            warn(world, findings, grid->lift_cells[grid->lifts[i].first_cell],
                 "this lift cannot move",
                 "it sinks to the lowest floor beside it, so give it the height of its top stop");
        }
    }
    for (int32_t i = 0; i < grid->pushwall_count && findings->count < DIAGNOSTICS_KEPT; i++) {
        check_pushwall(world, findings, &grid->pushwalls[i]);
    }
}
