#include "cinderhold/nav/scenery.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/actions.h"
#include "cinderhold/sim/body.h"

World scenery_create(const World *world)
{
    const size_t count = (size_t)world->things.slots_touched;
    World scenery = *world;
    scenery.things.slots = memory_copy(world->things.slots, count, sizeof(Thing));
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = &scenery.things.slots[world->things.order[i]];
        if ((thing->flags & THING_SOLID) && !actor_is_fixture(world->tables, thing->actor)) {
            thing->flags &= ~(uint32_t)THING_SOLID;
        }
    }
    return scenery;
}

void scenery_free(World *scenery)
{
    free(scenery->things.slots);
    scenery->things.slots = NULL;
}

bool scenery_allows(const World *scenery, const Thing *body, Vec2 from, Vec2 step)
{
    const Fixed height = thing_actor(scenery, body)->body_height;
    const Thing walker = {.position = from,
                          .radius = body->radius,
                          .flags = THING_SOLID,
                          .z = body_standing(&scenery->grid, from, body->radius, height).z,
                          .actor = body->actor};
    return body_sweep(scenery, &walker, step).obstacle == OBSTACLE_NONE;
}
