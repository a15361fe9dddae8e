/* Where teleporters put a player. The simulation moves one who would not fit to a cell nearby. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/body.h"

/* What walks will have moved, and what the player arrives in is killed if it can be. */
static Vec2 find_landing(Builder *builder, Vec2 wanted)
{
    enum { NEAR = 4 * FIXED_CELL, EFFORT_OF_A_CELL = 16, EFFORT_OF_A_THING = 16 };
    const World *world = builder->world;
    const size_t slot_count = (size_t)world->things.slots_touched;
    const Box box = box_around(wanted, builder->puzzle->radius);
    if (body_fits(world, box, world_thing(world, builder->player->body)) ||
        !builder_spend(builder, EFFORT_OF_A_THING * (int64_t)slot_count)) {
        return wanted;
    }
    World settled = *world;
    settled.things.slots = memcpy(memory_alloc(slot_count, sizeof(Thing)), world->things.slots,
                                  slot_count * sizeof(Thing));
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = &settled.things.slots[world->things.order[i]];
        if (!builder->is_fixture[thing->actor] &&
            (thing->player != NONE || actor_walks(thing_actor(world, thing)) ||
             box_overlaps(box, thing_box(thing)))) {
            thing->flags &= ~(uint32_t)THING_SOLID;
        }
    }
    const Vec2 landing = body_find_room(&settled, wanted, builder->puzzle->radius, NULL);
    if (!vec2_shorter_than(vec2_sub(landing, wanted), NEAR) ||
        !body_fits(&settled, box_around(landing, builder->puzzle->radius), NULL)) {
        builder_spend(builder, EFFORT_OF_A_CELL * (int64_t)grid_cell_count(builder->grid));
    }
    free(settled.things.slots);
    return landing;
}

void landings_find(Builder *builder)
{
    const World *world = builder->world;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing_actor(world, thing)->flags & ACTOR_TELEPORT_TARGET) &&
            thing->placement != NONE) {
            Arrival *arrival = &builder->arrivals[world->level->things[thing->placement].tag];
            if (arrival->marker == NULL) {
                *arrival = (Arrival){thing, find_landing(builder, thing->position)};
            }
        }
    }
}
