/* The state of doors, push-walls, lifts, changing cells and triggers. */
#include "map/fixtures.h"
#include "snapshot_walk.h"

static void walk_door(Walk *walk, const World *world, Door *door)
{
    door->motion = (DoorMotion)number(walk, (int32_t)door->motion, DOOR_CLOSED, DOOR_CLOSING);
    door->opened = number(walk, door->opened, 0, DOOR_SLIDE_TICS);
    door->wait_tics = number(walk, door->wait_tics, 0, WAIT_TICS_MAX);
    door->shutting = world_has_height(world) && flag(walk, door->shutting);
}

static void walk_pushwall(Walk *walk, const Grid *grid, PushWall *wall)
{
    wall->x = number(walk, wall->x, 0, grid->width - 1);
    wall->y = number(walk, wall->y, 0, grid->height - 1);
    wall->toward = (Face)number(walk, (int32_t)wall->toward, 0, FACE_COUNT - 1);
    wall->moving = flag(walk, wall->moving);
    wall->slid_tics = number(walk, wall->slid_tics, 0, wall->moving ? PUSHWALL_CELL_TICS - 1 : 0);
    const int32_t travelled =
        int_abs(wall->x - wall->home % grid->width) + int_abs(wall->y - wall->home / grid->width);
    wall->cells_left = number(walk, wall->cells_left, wall->moving, PUSHWALL_CELLS - travelled);
}

static void walk_lift(Walk *walk, Lift *lift)
{
    lift->motion = (LiftMotion)number(walk, (int32_t)lift->motion, LIFT_RESTING, LIFT_RISING);
    lift->bottom = number(walk, lift->bottom, -LEVEL_Z_MAX, LEVEL_Z_MAX);
    lift->travel = number(walk, lift->travel, 0, 2 * LEVEL_Z_MAX);
    lift->lowered = number(walk, lift->lowered, 0, lift->travel);
    lift->wait_tics = number(walk, lift->wait_tics, 0, WAIT_TICS_MAX);
}

static void walk_level_state(Walk *walk, const World *world, World *into)
{
    const Grid *grid = &world->grid;
    for (int32_t i = 0; i < grid->door_count; i++) {
        Door copy = grid->doors[i];
        walk_door(walk, world, into != NULL ? &into->grid.doors[i] : &copy);
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        PushWall copy = grid->pushwalls[i];
        walk_pushwall(walk, grid, into != NULL ? &into->grid.pushwalls[i] : &copy);
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        Lift copy = grid->lifts[i];
        walk_lift(walk, into != NULL ? &into->grid.lifts[i] : &copy);
    }
    for (int32_t i = 0; i < grid->switch_count; i++) {
        bool copy = false;
        *(into != NULL ? &into->grid.switches[i] : &copy) = flag(walk, grid->switches[i]);
    }
    for (int32_t i = 0; i < world->secret_total; i++) {
        bool copy = false;
        *(into != NULL ? &into->secrets_found[i] : &copy) = flag(walk, world->secrets_found[i]);
    }
    for (int32_t i = 0; i < world->noise.area_count; i++) {
        Area copy = world->noise.areas[i];
        Area *area = into != NULL ? &into->noise.areas[i] : &copy;
        area->heard = number(walk, area->heard, NONE, world->setup.player_count - 1);
    }
}

/* A style goes as the action that gives it, since a saved level may number its styles anew. */
static int32_t becoming_of(const Grid *grid, CellIndex cell)
{
    const Level *level = grid->written;
    for (int32_t i = 0; i < level->action_count && grid->level->cells[cell] != level->cells[cell];
         i++) {
        if (level->actions[i].verb == VERB_BECOME &&
            level->actions[i].number == grid->level->cells[cell]) {
            return i;
        }
    }
    return NONE;
}

/* An action with this verb, or NONE. */
static int32_t action_of(Walk *walk, const Level *level, int32_t action, Verb verb)
{
    const int32_t found = number(walk, action, NONE, level->action_count - 1);
    const bool fits = found == NONE || level->actions[found].verb == verb;
    walk->invalid |= !fits;
    return fits ? found : NONE;
}

static void walk_changing_cells(Walk *walk, const Grid *grid, Grid *into)
{
    int32_t last_style = NONE;
    int32_t becoming = NONE;
    for (int32_t i = 0; i < grid->changing_count; i++) {
        const CellIndex cell = grid->changing[i];
        if (grid->changes[cell] == CHANGES_LIFT) {
            continue;
        }
        const bool restyled = grid->level->cells[cell] != grid->written->cells[cell];
        if (restyled && grid->level->cells[cell] != last_style) {
            last_style = grid->level->cells[cell];
            becoming = becoming_of(grid, cell);
        }
        const int32_t action =
            action_of(walk, grid->level, restyled ? becoming : NONE, VERB_BECOME);
        const Fixed floor = number(walk, grid->openings[cell].floor, -LEVEL_Z_MAX, LEVEL_Z_MAX);
        const Fixed ceiling = number(walk, grid->openings[cell].ceiling, -LEVEL_Z_MAX, LEVEL_Z_MAX);
        const int32_t wounds = number(walk, grid->wounds[cell], 0, AMOUNT_MAX);
        if (into == NULL) {
            continue;
        }
        if (action != NONE && (grid->changes[cell] & CHANGES_STYLE)) {
            into->own_level->cells[cell] = (uint16_t)grid->level->actions[action].number;
        }
        into->openings[cell] = into->previous_openings[cell] = (Opening){floor, ceiling};
        into->wounds[cell] = wounds;
        grid_refresh_cell(into, cell);
    }
}

static void walk_line(Walk *walk, const Trigger *trigger, TriggerState *state)
{
    state->heard =
        (uint32_t)number(walk, (int32_t)state->heard, 0, (1 << trigger->signal_count) - 1);
    state->next = number(walk, state->next, NONE, trigger->action_count);
    state->resumes = number(walk, state->resumes, 0, INT32_MAX);
    state->has_run = flag(walk, state->has_run);
}

static void walk_group(Walk *walk, const Level *level, CellGroup *group)
{
    for (Plane plane = PLANE_FLOOR; plane < PLANE_COUNT; plane++) {
        const int32_t action = action_of(walk, level, group->movers[plane],
                                         plane == PLANE_FLOOR ? VERB_FLOOR : VERB_CEILING);
        walk->invalid |=
            action != NONE && (level->actions[action].tag != group->tag || group->cell_count == 0);
        group->movers[plane] = action;
    }
    group->light = bits(walk, group->light);
}

static void walk_triggers(Walk *walk, const World *world, World *into)
{
    const Level *level = world->level;
    Triggers copy = world->triggers;
    Triggers *triggers = into != NULL ? &into->triggers : &copy;
    triggers->objective = action_of(walk, level, triggers->objective, VERB_OBJECTIVE);
    triggers->music = action_of(walk, level, triggers->music, VERB_MUSIC);
    for (int32_t i = 0; i < level->trigger_count; i++) {
        TriggerState line = triggers->lines[i];
        walk_line(walk, &level->triggers[i], into != NULL ? &triggers->lines[i] : &line);
    }
    for (int32_t i = 0; i < world->grid.group_count; i++) {
        CellGroup group = world->grid.groups[i];
        walk_group(walk, level, into != NULL ? &into->grid.groups[i] : &group);
    }
    bool unkept = false;
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_SEND) {
            *(into != NULL ? &triggers->sends_due[i] : &unkept) =
                flag(walk, triggers->sends_due[i]);
        }
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].hidden && world->placed_actors[i] != NONE) {
            *(into != NULL ? &triggers->waiting[i] : &unkept) = flag(walk, triggers->waiting[i]);
        }
    }
}

void walk_map(Walk *walk, const World *world, World *into)
{
    walk_level_state(walk, world, into);
    walk_changing_cells(walk, &world->grid, into != NULL ? &into->grid : NULL);
    if (world_has_height(world)) {
        walk_triggers(walk, world, into);
    }
}
