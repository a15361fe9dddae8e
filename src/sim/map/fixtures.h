/* The parts of a level that act: doors, push-walls, lifts, triggers, teleporters, and noise between
 * them. */
#pragma once

#include "map/height_bounds.h"

/* doors.c */
void doors_tic(World *world);
void door_open(World *world, const Door *door);
void door_close(World *world, const Door *door);

static inline bool door_is_plain(const Door *door)
{
    return door->key == KEY_NONE && door->tag == 0;
}

/* changes.c and grid_build.c */
void changes_init(Grid *grid);
void changes_free(Grid *grid);

/* Brings what a changing cell blocks into line with its style and its wounds. */
void grid_refresh_cell(Grid *grid, CellIndex cell);

/* Finds how far a resting lift would sink. */
void lift_measure(const Grid *grid, Lift *lift);

/* signals.c */

/* Opens the doors and calls the lifts with that tag. */
void fixtures_open(World *world, Tag tag);

/* Does that, and tells the triggers that wait for it. */
void signal_send(World *world, Tag signal);

/* The thing has died or been taken. If it was the last with its target, that is sent. */
void signal_note_gone(World *world, Thing *thing);

/* For one player or, with no body, for all. Null says nothing. */
void message_show(World *world, const Thing *body, const char *text);
void act_send(World *world, Thing *self, const Action *action);
void act_say(World *world, Thing *self, const Action *action);

/* triggers.c */
void triggers_init(World *world);
void triggers_free(World *world);
void triggers_tic(World *world);

/* riders.c: the things between floors and ceilings that move. */

/* A surface moves by no more than this at a time, so that it is never taken for a ledge. */
enum { SURFACE_STRIDE = 8 * FIXED_UNIT };

/* Call when some of these cells' floors or ceilings have moved by one stride. If that squeezes a
 * body, it takes `crush` and nothing else happens: the caller must move them back. */
bool riders_follow(World *world, CellRange cells, int32_t crush);

/* Call when the cells have changed in any way at once. Bodies that have no room are moved out. */
void riders_resettle(World *world, CellRange cells);

/* movers.c */
void mover_start(World *world, const TriggerAction *action);
void movers_tic(World *world);
void cells_become(World *world, const CellGroup *group, int32_t style);

/* machines.c: conveyors and vents. */
void moving_floors_tic(World *world);

/* breakables.c. Each does nothing to a cell that cannot break. */
void wall_damage(World *world, Vec2 cell, int32_t damage);

/* The grates that a shot went through, and any wall that it ended at. */
void walls_take_shot(World *world, Line line, bool ended_at_wall, int32_t damage);
void walls_take_blast(World *world, Vec2 centre, Fixed z, int32_t strength);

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
    return !thing->filed.in_the_open && bounds_around(&world->grid, thing->position).obstructed &&
           teleport_if_crossed(world, thing, from, from_z);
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

/* Floors act only on a thing whose feet are on the one under its centre. */
static inline bool thing_is_on_its_cell(const World *world, const Thing *thing)
{
    return thing->z == grid_floor_at(&world->grid, thing->position) || !world_has_height(world);
}
