/* Monsters that walk a beat in their sleep. They run their CHASE rows, for the sake of the legs. */
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/state_table.h"
#include "things/things.h"

static int16_t direction_of(Angle angle)
{
    return (int16_t)((angle + ANGLE_45 / 2) / ANGLE_45);
}

void monster_begin_patrol(World *world, Thing *self)
{
    if (thing_actor(world, self)->flags & ACTOR_MONSTER) {
        self->flags |= THING_PATROLS;
        self->direction = direction_of(self->angle);
        thing_enter(world, self, ENTRY_CHASE);
    }
}

void monster_end_patrol(World *world, Thing *self)
{
    if (self->flags & THING_PATROLS) {
        self->flags &= ~(uint32_t)THING_PATROLS;
        thing_enter(world, self, ENTRY_WAKE);
        event_emit(world, EVENT_STATE, self);
    }
}

/* It turns on the step that is nearest to the middle of a cell, so that its beat does not drift. */
static void heed_turn(const World *world, Thing *self)
{
    const Optional turn = grid_style_at(&world->grid, self->position)->turn;
    const Vec2 stride = monster_stride(world, self);
    const Vec2 centre = cell_centre(fixed_floor(self->position.x), fixed_floor(self->position.y));
    if (turn.given &&
        2 * vec2_dot(vec2_sub(centre, self->position), stride) <= vec2_dot(stride, stride)) {
        self->direction = direction_of(angle_from_microdegrees(turn.value));
    }
}

void monster_patrol(World *world, Thing *self)
{
    if (monster_notices_player(world, self)) {
        monster_end_patrol(world, self);
        sound_voice(world, self, thing_actor(world, self)->see_sound);
        return;
    }
    heed_turn(world, self);
    if (!monster_step(world, self)) {
        self->direction = (int16_t)((self->direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT);
    }
}
