/* The world that a puzzle is made from: with the things that have yet to be spawned, with pickups
 * where conveyors will leave them, and with lifts as low as moving floors may let them go. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

static void *copy_of(const void *items, size_t count, size_t room, size_t size)
{
    return memcpy(memory_alloc(count + room, size), items, count * size);
}

static Thing as_spawned(const World *world, int32_t index)
{
    const Placement *placement = &world->level->things[index];
    const ActorDef *def = &world->tables->actors[world->placed_actors[index]];
    return (Thing){.position = placement->position,
                   .radius = def->radius,
                   .flags = thing_flags_for(def) |
                            (placement->ambush || placement->dormant ? THING_AMBUSH : 0U) |
                            (placement->target != 0 ? THING_SIGNALS : 0U) | THING_ENTERING,
                   .z = grid_floor_at(&world->grid, placement->position) +
                        placement->z_units * FIXED_UNIT,
                   .actor = world->placed_actors[index],
                   .frame = def->entries[ENTRY_IDLE],
                   .player = NONE,
                   .health = def->health,
                   .placement = index};
}

/* One that goes round for ever comes back to about where it is. */
static void carry_to_rest(Builder *builder, Thing *thing)
{
    enum { STEPS_MAX = 8192, EFFORT_OF_A_STEP = 32 };
    const Grid *grid = builder->grid;
    Body body = body_of(builder->world, thing);
    for (int32_t steps = 0; grid_conveys(grid, body.position); steps++) {
        const Vec2 step = conveyor_step(grid_style_at(grid, body.position));
        if (steps == STEPS_MAX || !builder_spend(builder, EFFORT_OF_A_STEP)) {
            return;
        }
        if (body_sweep_walls(grid, body, step).obstacle != OBSTACLE_NONE) {
            break;
        }
        body.position = vec2_add(body.position, step);
        body.z = grid_floor_at(grid, body.position);
    }
    thing->position = body.position;
    thing->z = body.z;
}

void cast_make(Builder *builder, const World *world)
{
    World *cast = &builder->cast;
    Things *things = &cast->things;
    size_t hidden = 0;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        hidden += world->triggers.waiting[i];
    }
    *cast = *world;
    cast->grid.lifts = copy_of(world->grid.lifts, (size_t)world->grid.lift_count, 0, sizeof(Lift));
    things->slots = copy_of(things->slots, (size_t)things->slots_touched, hidden, sizeof(Thing));
    things->order = copy_of(things->order, (size_t)things->count, hidden, sizeof(int32_t));
    builder->world = cast;
    builder->grid = &cast->grid;
    for (int32_t i = 0; i < world->level->thing_count && hidden > 0; i++) {
        if (world->triggers.waiting[i]) {
            things->slots[things->slots_touched] = as_spawned(world, i);
            things->order[things->count++] = things->slots_touched++;
        }
    }
    for (int32_t i = 0; i < things->count && world->grid.has_moving_floors; i++) {
        Thing *thing = &things->slots[things->order[i]];
        const ActorDef *def = thing_actor(world, thing);
        const bool matters = def->gift.key != KEY_NONE || (thing->flags & THING_SIGNALS) ||
                             (def->may & (FATE_KEYS | FATE_ENDS_LEVEL));
        if (matters && grid_conveys(builder->grid, thing->position)) {
            builder->puzzle->incomplete = true;
            if (thing->flags & THING_PICKUP) {
                carry_to_rest(builder, thing);
            }
        }
    }
}

void cast_free(Builder *builder)
{
    free(builder->cast.grid.lifts);
    free(builder->cast.things.slots);
    free(builder->cast.things.order);
}

/* A lift sinks to the lowest floor beside it as that is when it is called. */
static void measure_lift(const Builder *builder, Lift *lift)
{
    const Grid *grid = builder->grid;
    Fixed bottom = lift->bottom;
    for (int32_t i = 0; i < lift->cell_count * FACE_COUNT; i++) {
        const CellIndex own = grid->lift_cells[lift->first_cell + i / FACE_COUNT];
        const Vec2 next = vec2_add((Vec2){own % grid->width, own / grid->width},
                                   face_step((Face)(i % FACE_COUNT)));
        for (Half half = HALF_WEST; half < grid_half_count(grid, next.x, next.y); half++) {
            const Vec2 at = level_half_source(grid->level, next.x, next.y, half);
            if (!builder_is_solid(builder, at.x, at.y, BLOCK_WALL) &&
                (grid->changes[at.y * grid->width + at.x] & ~CHANGES_LIFT)) {
                bottom = int_min(bottom, builder_envelope(builder, at, 0).most.floor);
            }
        }
    }
    lift->travel += lift->bottom - bottom;
    lift->bottom = bottom;
}

void cast_follow_parts(Builder *builder)
{
    Grid *grid = &builder->cast.grid;
    builder->walls = copy_of(grid->blocks, grid_cell_count(grid), 0, sizeof(CellMask));
    grid->flat &= builder->puzzle->machinery.part_count == 0 && !grid->has_moving_floors;
    for (int32_t i = 0; i < grid->changing_count; i++) {
        const CellIndex cell = grid->changing[i];
        if (builder_spend(builder, 16)) {
            builder->walls[cell] =
                builder_envelope(builder, (Vec2){cell % grid->width, cell / grid->width}, 0).always;
        }
    }
    for (int32_t i = 0; i < grid->lift_count && grid->changing_count > 0; i++) {
        measure_lift(builder, &grid->lifts[i]);
    }
}
