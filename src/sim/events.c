#include "events.h"

#include "cinderhold/base/memory.h"

static Event *add_event(World *world, EventKind kind, Vec2 position, Fixed z)
{
    world->events = memory_reserve(world->events, &world->event_capacity, world->event_count + 1,
                                   sizeof(Event));
    Event *event = &world->events[world->event_count++];
    *event = (Event){.kind = kind,
                     .actor = NONE,
                     .position = position,
                     .origin = position,
                     .z = z,
                     .origin_z = z,
                     .player = NONE,
                     .sound = NONE};
    return event;
}

Event *event_emit_at(World *world, EventKind kind, Vec2 position)
{
    return add_event(world, kind, position, grid_floor_at(&world->grid, position));
}

Event *event_emit(World *world, EventKind kind, const Thing *thing)
{
    Event *event = thing != NULL ? add_event(world, kind, thing->position, thing->z)
                                 : add_event(world, kind, (Vec2){0}, 0);
    if (thing != NULL) {
        event->id = thing->id;
        event->actor = thing->actor;
        event->angle = thing->angle;
        event->player = thing->player;
        event->health = thing->health;
        event->state = thing_frame(world, thing)->state;
    }
    return event;
}

void sound_from(World *world, const Thing *thing, SoundId sound)
{
    if (sound != NONE) {
        event_emit(world, EVENT_SOUND, thing)->sound = sound;
    }
}

void sound_voice(World *world, const Thing *thing, SoundId sound)
{
    if (sound != NONE) {
        Event *event = event_emit(world, EVENT_SOUND, thing);
        event->sound = sound;
        event->amount = (thing_actor(world, thing)->flags & ACTOR_LOUD) != 0;
    }
}

void sound_at(World *world, Vec2 position, SoundId sound)
{
    event_emit_at(world, EVENT_SOUND, position)->sound = sound;
}
