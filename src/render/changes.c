#include "changes.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

/* How far a floor or ceiling moves before the light round it is baked again. */
enum { RELIGHT_STRIDE = 12 * FIXED_UNIT };

static NotedCell note_cell(const Grid *grid, CellIndex cell)
{
    return (NotedCell){grid->openings[cell], grid->level->cells[cell],
                       grid->blocks[cell] & (CellMask)~BLOCK_MOVING};
}

static CellIndex resting_cell(const Grid *grid, const PushWall *wall)
{
    return wall->moving ? NONE : wall->y * grid->width + wall->x;
}

void changes_begin(Changes *changes, const World *world)
{
    const Grid *grid = &world->grid;
    *changes = (Changes){memory_alloc((size_t)grid->changing_count, sizeof(NotedCell)),
                         memory_alloc((size_t)grid->group_count, sizeof(Colour)),
                         memory_alloc((size_t)grid->pushwall_count, sizeof(CellIndex))};
    for (int32_t i = 0; i < grid->changing_count; i++) {
        changes->cells[i] = note_cell(grid, grid->changing[i]);
    }
    for (int32_t i = 0; i < grid->group_count; i++) {
        changes->lights[i] = grid->groups[i].light;
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        changes->pushwalls[i] = resting_cell(grid, &grid->pushwalls[i]);
    }
}

void changes_end(Changes *changes)
{
    free(changes->cells);
    free(changes->lights);
    free(changes->pushwalls);
}

/* Cells side by side in a row, round which the light is spoilt all at once. */
typedef struct {
    LightMap *light;
    const Grid *grid;
    CellRange cells;
    Staleness staleness;
} Run;

static void end_run(Run *run)
{
    if (run->staleness != LIGHT_FRESH) {
        light_map_spoil_around(run->light, run->grid, run->cells, run->staleness);
    }
    run->staleness = LIGHT_FRESH;
}

static void add_to_run(Run *run, CellIndex cell, Staleness staleness)
{
    const int32_t x = cell % run->grid->width;
    const int32_t y = cell / run->grid->width;
    if (staleness != run->staleness || y != run->cells.y0 || x != run->cells.x1 + 1) {
        end_run(run);
        run->cells = (CellRange){x, y, x, y};
        run->staleness = staleness;
    }
    run->cells.x1 = x;
}

static void follow_cell(NotedCell *noted, CellIndex cell, Run *run)
{
    const Grid *grid = run->grid;
    const NotedCell now = note_cell(grid, cell);
    const Fixed moved = int_max(int_abs(now.opening.floor - noted->opening.floor),
                                int_abs(now.opening.ceiling - noted->opening.ceiling));
    const bool moving = !openings_equal(now.opening, grid->previous_openings[cell]);
    const bool opened =
        now.blocks != noted->blocks ||
        (noted->opening.floor >= noted->opening.ceiling && now.opening.floor < now.opening.ceiling);
    if (opened || now.style != noted->style || moved >= (moving ? RELIGHT_STRIDE : 1)) {
        add_to_run(run, cell, moving ? LIGHT_LAGGING : LIGHT_WRONG);
        *noted = now;
    }
    if (opened) {
        light_map_spoil(run->light, cell, LIGHT_USELESS);
    }
}

static void follow_light(const CellGroup *group, Looks *looks, Run *run)
{
    const Grid *grid = run->grid;
    Lamps *lamps = &run->light->lamps;
    lamps_switch(lamps, grid, group);
    for (int32_t i = 0; i < group->cell_count; i++) {
        const CellIndex cell = grid->group_cells[group->first_cell + i];
        looks_update(looks, grid, cell);
        add_to_run(run, cell, LIGHT_WRONG);
    }
    for (const FixedLamp *own = lamps->lamps; own < lamps->lamps + lamps->lamp_count; own++) {
        if (own->tag == group->tag) {
            add_to_run(run, (int32_t)own->lamp.at.y * grid->width + (int32_t)own->lamp.at.x,
                       LIGHT_WRONG);
        }
    }
}

static void follow_pushwall(CellIndex *noted, CellIndex now, Run *run)
{
    const CellIndex ends[] = {*noted, now};
    for (size_t i = 0; i < COUNT_OF(ends) && *noted != now; i++) {
        if (ends[i] != NONE) {
            add_to_run(run, ends[i], LIGHT_WRONG);
            light_map_spoil(run->light, ends[i], LIGHT_USELESS);
        }
    }
    *noted = now;
}

void changes_follow(Changes *changes, const World *world, Looks *looks, LightMap *light)
{
    const Grid *grid = &world->grid;
    const bool jumped = changes->world != world || world->tic < changes->tic;
    light_map_allow(light, jumped ? INT32_MAX : world->tic - changes->tic);
    if (!jumped && world->tic == changes->tic) {
        return;
    }
    changes->world = world;
    changes->tic = world->tic;
    Run run = {light, grid};
    for (int32_t i = 0; i < grid->changing_count; i++) {
        const CellIndex cell = grid->changing[i];
        if (!(grid->changes[cell] & CHANGES_LIFT)) {
            looks_update(looks, grid, cell);
            follow_cell(&changes->cells[i], cell, &run);
        }
    }
    for (int32_t i = 0; i < grid->group_count; i++) {
        if (changes->lights[i] != grid->groups[i].light) {
            changes->lights[i] = grid->groups[i].light;
            follow_light(&grid->groups[i], looks, &run);
        }
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        follow_pushwall(&changes->pushwalls[i], resting_cell(grid, &grid->pushwalls[i]), &run);
    }
    end_run(&run);
}
