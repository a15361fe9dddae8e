#include "events.h"
#include "map/fixtures.h"

static Tag tag_of(const Grid *grid, const Lift *lift)
{
    return grid->level->styles[grid->level->cells[grid->lift_cells[lift->first_cell]]].tag;
}

void fixtures_open(World *world, Tag tag)
{
    const Grid *grid = &world->grid;
    for (int32_t i = 0; i < grid->door_count; i++) {
        if (grid->doors[i].tag == tag) {
            door_open(world, &grid->doors[i]);
        }
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        if (tag_of(grid, &grid->lifts[i]) == tag) {
            lift_call(world, &grid->lifts[i]);
        }
    }
}

void signal_send(World *world, Tag signal)
{
    const Level *level = world->level;
    if (signal == 0) {
        return;
    }
    if (level->format >= 2 && (signal != TAG_START || level->trigger_count > 0)) {
        event_emit(world, EVENT_SIGNAL, NULL)->amount = signal;
    }
    fixtures_open(world, signal);
    for (int32_t i = 0; i < level->trigger_count; i++) {
        TriggerState *state = &world->triggers.lines[i];
        for (int32_t n = 0; n < level->triggers[i].signal_count && state->next == NONE; n++) {
            state->heard |= (uint32_t)(level->triggers[i].signals[n] == signal) << n;
        }
    }
}

void signal_note_gone(World *world, Thing *thing)
{
    if (!(thing->flags & THING_SIGNALS)) {
        return;
    }
    thing->flags &= ~(uint32_t)THING_SIGNALS;
    const Placement *placements = world->level->things;
    const Tag target = placements[thing->placement].target;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *other = world_thing_at(world, i);
        if ((other->flags & THING_SIGNALS) && placements[other->placement].target == target) {
            return;
        }
    }
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        if (world->triggers.waiting[i] && placements[i].target == target) {
            return;
        }
    }
    signal_send(world, target);
}

bool world_signal_repeats(const World *world, Tag signal)
{
    const Level *level = world->level;
    const Grid *grid = &world->grid;
    bool repeats = false;
    for (int32_t i = 0; i < level->trigger_count; i++) {
        for (int32_t n = 0; n < level->triggers[i].signal_count; n++) {
            repeats |= level->triggers[i].repeats && level->triggers[i].signals[n] == signal;
        }
    }
    bool closes = false;
    for (int32_t i = 0; i < level->action_count; i++) {
        closes |= level->actions[i].verb == VERB_CLOSE && level->actions[i].tag == signal;
    }
    for (int32_t i = 0; i < grid->door_count; i++) {
        repeats |= grid->doors[i].tag == signal && (closes || grid->doors[i].wait.given);
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        repeats |= tag_of(grid, &grid->lifts[i]) == signal;
    }
    return repeats && signal != 0;
}

void message_show(World *world, const Thing *body, const char *text)
{
    if (text != NULL) {
        event_emit(world, EVENT_MESSAGE, body)->text = text;
    }
}

void act_send(World *world, Thing *self, const Action *action)
{
    (void)self;
    signal_send(world, level_find_tag(world->level, action->text));
}

void act_say(World *world, Thing *self, const Action *action)
{
    message_show(world, self, action->text);
}
