#include "events.h"
#include "map/fixtures.h"

void lift_set_floors(Grid *grid, const Lift *lift)
{
    for (int32_t i = 0; i < lift->cell_count; i++) {
        const CellIndex cell = grid->lift_cells[lift->first_cell + i];
        const Fixed rest = level_opening(grid->level, cell % grid->width, cell / grid->width).floor;
        grid->openings[cell].floor = lift_floor(lift, rest, lift->lowered);
    }
}

static void set_motion(World *world, Lift *lift, LiftMotion motion)
{
    const Vec2 centre = box_centre(box_of_cells(lift->bounds));
    const bool moves = motion == LIFT_LOWERING || motion == LIFT_RISING;
    lift->motion = motion;
    lift->wait_tics = motion == LIFT_WAITING ? lift->wait : 0;
    if (moves) {
        event_emit_at(world, EVENT_LIFT, centre)->amount = motion == LIFT_LOWERING;
    }
    sound_at(world, centre, moves ? SOUND_LIFT_START : SOUND_LIFT_STOP);
}

bool lift_call(World *world, const Lift *lift)
{
    Lift *own = &world->grid.lifts[lift - world->grid.lifts];
    if (lift->motion == LIFT_RESTING && world->grid.group_count > 0) {
        lift_measure(&world->grid, own); /* a floor beside it may have moved */
    }
    if (lift->motion == LIFT_LOWERING || lift->motion == LIFT_WAITING || lift->travel == 0) {
        return false;
    }
    set_motion(world, own, LIFT_LOWERING);
    return true;
}

/* False when a body is in the way, and the lift has stopped short. */
static bool move_to(World *world, Lift *lift, Fixed goal)
{
    while (lift->lowered != goal) {
        const Fixed before = lift->lowered;
        lift->lowered = int_clamp(goal, before - SURFACE_STRIDE, before + SURFACE_STRIDE);
        lift_set_floors(&world->grid, lift);
        if (!riders_follow(world, lift->bounds, 0)) {
            lift->lowered = before;
            lift_set_floors(&world->grid, lift);
            return false;
        }
    }
    return true;
}

static void lift_tic(World *world, Lift *lift)
{
    lift->previous_lowered = lift->lowered;
    switch (lift->motion) {
    case LIFT_LOWERING:
        move_to(world, lift, int_min(lift->lowered + lift->speed, lift->travel));
        if (lift->lowered == lift->travel) {
            set_motion(world, lift, LIFT_WAITING);
        }
        break;
    case LIFT_WAITING:
        if (--lift->wait_tics <= 0) {
            set_motion(world, lift, LIFT_RISING);
        }
        break;
    case LIFT_RISING:
        if (!move_to(world, lift, int_max(lift->lowered - lift->speed, 0))) {
            set_motion(world, lift, LIFT_LOWERING);
        } else if (lift->lowered == 0) {
            set_motion(world, lift, LIFT_RESTING);
        }
        break;
    case LIFT_RESTING:
        break;
    }
}

void lifts_tic(World *world)
{
    for (int32_t i = 0; i < world->grid.lift_count; i++) {
        lift_tic(world, &world->grid.lifts[i]);
    }
}
