#include "cinderhold/sim/body.h"
#include "events.h"
#include "map/fixtures.h"

static Box doorway(const Door *door)
{
    return box_of_cells(door->cells);
}

static void set_moving(World *world, Door *door, DoorMotion motion)
{
    const Vec2 centre = box_centre(doorway(door));
    door->motion = motion;
    event_emit_at(world, EVENT_DOOR, centre)->amount = motion == DOOR_OPENING;
    sound_at(world, centre, motion == DOOR_OPENING ? SOUND_DOOR_OPEN : SOUND_DOOR_CLOSE);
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

void door_open(World *world, const Door *door)
{
    Door *own = &world->grid.doors[door - world->grid.doors];
    own->shutting = false;
    if (door->motion == DOOR_OPEN && door->wait.given) {
        own->wait_tics = door->wait.value;
    }
    if (door->motion == DOOR_CLOSED || door->motion == DOOR_CLOSING) {
        set_moving(world, own, DOOR_OPENING);
        world->grid.layout += door->tag != 0;
    }
}

void door_close(World *world, const Door *door)
{
    Door *own = &world->grid.doors[door - world->grid.doors];
    own->shutting = door->motion != DOOR_CLOSED;
    own->wait_tics = 0;
    if (door->motion == DOOR_OPENING && !is_held_open(world, door)) {
        set_moving(world, own, DOOR_CLOSING);
    }
}

/* A leaf of a door one cell wide goes a unit for each step of `opened`. */
static int32_t steps_this_tic(const World *world, const Door *door)
{
    const int64_t speed = door_speed(door);
    return (int32_t)((world->tic + 1) * speed / FIXED_UNIT - world->tic * speed / FIXED_UNIT);
}

static void door_tic(World *world, Door *door)
{
    door->previous_opened = door->opened;
    switch (door->motion) {
    case DOOR_OPENING:
        door->opened = int_min(door->opened + steps_this_tic(world, door), DOOR_SLIDE_TICS);
        if (door->opened == DOOR_SLIDE_TICS) {
            door->motion = DOOR_OPEN;
            door->wait_tics = door->shutting     ? 0
                              : door->wait.given ? door->wait.value
                                                 : DOOR_WAIT_TICS;
        }
        break;
    case DOOR_OPEN:
        door->wait_tics = int_max(door->wait_tics - 1, 0);
        if (door->wait_tics == 0 && (door->tag == 0 || door->shutting || door->wait.given) &&
            !is_held_open(world, door)) {
            set_moving(world, door, DOOR_CLOSING);
        }
        break;
    case DOOR_CLOSING:
        if (is_held_open(world, door)) {
            set_moving(world, door, DOOR_OPENING);
            break;
        }
        door->opened = int_max(door->opened - steps_this_tic(world, door), 0);
        door->motion = door->opened == 0 ? DOOR_CLOSED : DOOR_CLOSING;
        world->grid.layout += door->opened == 0 && door->tag != 0;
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
