/* Where teleporters put a player. The simulation moves one who would not fit to a cell nearby. */
#include "builder.h"
#include "cinderhold/nav/scenery.h"
#include "cinderhold/sim/body.h"

/* What walks will have moved, and what the player arrives in is killed if it can be. */
static Vec2 find_landing(Builder *builder, Vec2 wanted)
{
    enum { NEAR = 4 * FIXED_CELL, EFFORT_OF_A_CELL = 16, EFFORT_OF_A_THING = 32 };
    const World *world = builder->world;
    const Box box = box_around(wanted, builder->puzzle->radius);
    const Fixed height = thing_actor(world, world_body(world, 0))->body_height;
    const Body body = body_standing(&world->grid, wanted, builder->puzzle->radius, height);
    if (body_fits(world, body, world_thing(world, builder->player->body)) ||
        !builder_spend(builder, EFFORT_OF_A_THING * (int64_t)world->things.slots_touched)) {
        return wanted;
    }
    World settled = scenery_create(world);
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if (thing->player == NONE && thing->id != 0 && !actor_walks(thing_actor(world, thing)) &&
            !box_overlaps(box, thing_box(thing))) {
            settled.things.slots[world->things.order[i]].flags = thing->flags;
        }
    }
    const Body landed = body_find_room(&settled, body, NULL);
    const Vec2 landing = landed.position;
    if (!vec2_shorter_than(vec2_sub(landing, wanted), NEAR) || !body_fits(&settled, landed, NULL)) {
        builder_spend(builder, EFFORT_OF_A_CELL * (int64_t)grid_cell_count(builder->grid));
    }
    scenery_free(&settled);
    return landing;
}

void landings_find(Builder *builder)
{
    const World *world = builder->world;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing_actor(world, thing)->flags & ACTOR_TELEPORT_TARGET) &&
            thing->placement != NONE) {
            builder_limit(builder, thing->id == 0, LIMIT_ARRIVAL,
                          puzzle_cell_at(builder->puzzle, thing->position));
            Arrival *arrival = &builder->arrivals[world->level->things[thing->placement].tag];
            if (arrival->marker == NULL) {
                *arrival = (Arrival){thing, find_landing(builder, thing->position)};
            }
        }
    }
}
