#include "cinderhold/sim/body.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/things.h"

void pushwall_mark(Grid *grid, const PushWall *wall, bool present)
{
    const Vec2 step = face_step(wall->toward);
    const CellMask blocks = wall->moving ? BLOCK_MOVING : BLOCK_WALL;
    for (int32_t ahead = 0; ahead <= (wall->moving ? 1 : 0); ahead++) {
        const CellIndex cell = (wall->y + ahead * step.y) * grid->width + wall->x + ahead * step.x;
        grid->blocks[cell] = present ? blocks : 0;
        grid->fixtures[cell] = present ? (int32_t)(wall - grid->pushwalls) : NONE;
    }
    grid->layout++;
}

/* Pickups, corpses and markers that the wall has covered come out behind it. */
static void uncover(World *world, Box covered, Vec2 behind)
{
    const ThingList list = things_gather(world, covered, 0);
    for (int32_t i = 0; i < list.count; i++) {
        Thing *thing = list.items[i];
        const bool under = box_overlaps(covered, box_around(thing->position, 1));
        if ((under || thing->player != NONE) && !(thing->flags & THING_FLYING)) {
            thing_jump(world, thing, behind);
        }
    }
}

static bool start_step(World *world, PushWall *wall, Face toward)
{
    const Vec2 step = face_step(toward);
    const int32_t x = wall->x + step.x;
    const int32_t y = wall->y + step.y;
    if (wall->cells_left == 0 || !grid_takes_pushwall(&world->grid, wall->home, x, y) ||
        body_find_solid(world, box_of_cell(x, y), NULL) != NULL) {
        return false;
    }
    wall->toward = toward;
    wall->moving = true;
    pushwall_mark(&world->grid, wall, true);
    return true;
}

static void finish_step(World *world, PushWall *wall)
{
    const Vec2 step = face_step(wall->toward);
    const Vec2 behind = cell_centre(wall->x, wall->y);
    pushwall_mark(&world->grid, wall, false);
    wall->x += step.x;
    wall->y += step.y;
    wall->slid_tics = 0;
    wall->moving = false;
    wall->cells_left--;
    pushwall_mark(&world->grid, wall, true);
    uncover(world, box_of_cell(wall->x, wall->y), behind);
}

bool pushwall_push(World *world, const PushWall *wall, Face toward)
{
    if (wall->moving ||
        !start_step(world, &world->grid.pushwalls[wall - world->grid.pushwalls], toward)) {
        return false;
    }
    sound_at(world, cell_centre(wall->x, wall->y), SOUND_PUSHWALL);
    return true;
}

void pushwalls_tic(World *world)
{
    for (int32_t i = 0; i < world->grid.pushwall_count; i++) {
        PushWall *wall = &world->grid.pushwalls[i];
        if (wall->moving && ++wall->slid_tics == PUSHWALL_CELL_TICS) {
            finish_step(world, wall);
            start_step(world, wall, wall->toward);
        }
    }
}
