/* Conveyors and vents. */
#include "events.h"
#include "map/fixtures.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/things.h"

static void feel_machine(World *world, Thing *thing, const CellStyle *style)
{
    if (style->push.given) {
        motion_carry(world, thing, conveyor_step(style));
    }
    if (style->launch != 0 && (thing->flags & THING_SOLID) && thing->climb <= 0) {
        thing->climb = style->launch + GRAVITY;
        thing->flags |= THING_AIRBORNE;
        event_emit(world, EVENT_LAUNCH, thing);
        sound_at(world, thing->position, SOUND_VENT);
    }
}

void moving_floors_tic(World *world)
{
    for (int32_t i = 0; i < world->things.count && world->grid.has_moving_floors; i++) {
        Thing *thing = thing_edit(world, world_thing_at(world, i));
        const uint32_t flags = thing_actor(world, thing)->flags;
        if (!(flags & (ACTOR_SHOOTABLE | ACTOR_PICKUP)) || (flags & ACTOR_HANG) ||
            (thing->flags & (THING_REMOVED | THING_FLYING)) || thing_floats(world, thing)) {
            continue;
        }
        const CellStyle *style = grid_style_at(&world->grid, thing->position);
        if (style->kind == CELL_FLOOR && (style->push.given || style->launch != 0) &&
            thing_is_on_its_cell(world, thing)) {
            feel_machine(world, thing, style);
        }
    }
}
