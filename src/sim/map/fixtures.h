/* The parts of a level that act: doors, push-walls, lifts, teleporters, and noise between them. */
#pragma once

#include "cinderhold/sim/body.h"

/* doors.c */
void doors_tic(World *world);
void door_open(World *world, const Door *door);
void doors_open_tagged(World *world, int32_t tag);

/* The thing has died or been taken. If it was the last with its target, those doors open. */
void doors_note_gone(World *world, Thing *thing);

static inline bool door_is_plain(const Door *door)
{
    return door->key == KEY_NONE && door->tag == 0;
}

/* pushwalls.c */
void pushwalls_tic(World *world);
bool pushwall_push(World *world, const PushWall *wall, Face toward);

/* Enters the wall in the grid's cells, or takes it out of them. */
void pushwall_mark(Grid *grid, const PushWall *wall, bool present);

/* lifts.c */
void lifts_tic(World *world);

/* Sends it down, unless it is there or on its way. */
bool lift_call(World *world, const Lift *lift);

/* Brings the floors of its cells into line with how far it has sunk. */
void lift_set_floors(Grid *grid, const Lift *lift);

/* teleport.c */

/* The slow half of teleport_if_entered(). */
bool teleport_if_crossed(World *world, Thing *thing, Vec2 from, Fixed from_z);

/* Call after a living body has moved from `from`. Returns whether it was sent elsewhere. */
static inline bool teleport_if_entered(World *world, Thing *thing, Vec2 from, Fixed from_z)
{
    return !thing->filed.in_the_open && teleport_if_crossed(world, thing, from, from_z);
}

/* Kills whatever can be killed where the body is. */
void telefrag(World *world, Body body, Thing *arrival);
void teleport_fog(World *world, Vec2 position);

/* noise.c */
void noise_init(World *world);
void noise_free(World *world);
void noise_make(World *world, const Thing *body);

/* The player last heard where the thing stands, or NONE. */
int32_t noise_heard_by(const World *world, const Thing *thing);

/* regions.c */

/* Numbers each run of side-by-side cells that have the same class, in reading order, and returns
 * how many there are. `cells` holds classes on entry and numbers on return; NONE stays NONE. */
int32_t regions_number(const Grid *grid, int32_t *cells);

/* Whether air joins a cell to the one across an edge, or could if walls and lifts moved. */
bool regions_meet(const Grid *grid, int32_t x, int32_t y, Face edge);

/* world.c */
void world_finish(World *world, Outcome outcome);

static inline CellIndex world_cell_of(const World *world, Vec2 position)
{
    return fixed_floor(position.y) * world->grid.width + fixed_floor(position.x);
}

static inline const CellStyle *world_style_at(const World *world, Vec2 position)
{
    const Vec2 source = level_source_at(world->level, position);
    return level_cell(world->level, source.x, source.y);
}

/* Floors act only on a thing whose feet are on the one under its centre. */
static inline bool thing_is_on_its_cell(const World *world, const Thing *thing)
{
    return thing->z == grid_floor_at(&world->grid, thing->position) || !world_has_height(world);
}
