#include "cinderhold/sim/body.h"
#include "events.h"
#include "map/fixtures.h"

static Box doorway(const Door *door)
{
    return (Box){box_of_cell(door->cells.x0, door->cells.y0).min,
                 box_of_cell(door->cells.x1, door->cells.y1).max};
}

static void set_moving(World *world, Door *door, DoorMotion motion)
{
    const Vec2 centre = box_centre(doorway(door));
    door->motion = motion;
    event_emit_at(world, EVENT_DOOR, centre)->amount = motion == DOOR_OPENING;
    sound_at(world, centre, motion == DOOR_OPENING ? SOUND_DOOR_OPEN : SOUND_DOOR_CLOSE);
}

void door_open(World *world, const Door *door)
{
    if (door->motion == DOOR_CLOSED || door->motion == DOOR_CLOSING) {
        set_moving(world, &world->grid.doors[door - world->grid.doors], DOOR_OPENING);
        world->grid.layout += door->tag != 0;
    }
}

void doors_open_tagged(World *world, int32_t tag)
{
    for (int32_t i = 0; i < world->grid.door_count && tag != 0; i++) {
        if (world->grid.doors[i].tag == tag) {
            door_open(world, &world->grid.doors[i]);
        }
    }
}

void doors_note_gone(World *world, Thing *thing)
{
    if (!(thing->flags & THING_SIGNALS)) {
        return;
    }
    thing->flags &= ~(uint32_t)THING_SIGNALS;
    const Placement *placements = world->level->things;
    const int32_t target = placements[thing->placement].target;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *other = world_thing_at(world, i);
        if ((other->flags & THING_SIGNALS) && placements[other->placement].target == target) {
            return;
        }
    }
    doors_open_tagged(world, target);
}

static bool is_held_open(const World *world, const Door *door)
{
    /* A dead player is not solid, but still looks out of the body. */
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        if (box_overlaps(doorway(door), thing_box(world_body(world, i)))) {
            return true;
        }
    }
    return body_find_solid(world, doorway(door), NULL) != NULL;
}

static void door_tic(World *world, Door *door)
{
    door->previous_opened = door->opened;
    switch (door->motion) {
    case DOOR_OPENING:
        door->opened = int_min(door->opened + 1, DOOR_SLIDE_TICS);
        if (door->opened == DOOR_SLIDE_TICS) {
            door->motion = DOOR_OPEN;
            door->wait_tics = DOOR_WAIT_TICS;
        }
        break;
    case DOOR_OPEN:
        door->wait_tics = int_max(door->wait_tics - 1, 0);
        if (door->wait_tics == 0 && door->tag == 0 && !is_held_open(world, door)) {
            set_moving(world, door, DOOR_CLOSING);
        }
        break;
    case DOOR_CLOSING:
        if (is_held_open(world, door)) {
            set_moving(world, door, DOOR_OPENING);
            break;
        }
        door->opened = int_max(door->opened - 1, 0);
        door->motion = door->opened == 0 ? DOOR_CLOSED : DOOR_CLOSING;
        break;
    case DOOR_CLOSED:
        break;
    }
}

void doors_tic(World *world)
{
    for (int32_t i = 0; i < world->grid.door_count; i++) {
        door_tic(world, &world->grid.doors[i]);
    }
}
