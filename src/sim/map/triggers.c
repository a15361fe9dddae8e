/* Runs the lines of [triggers]. A line only goes forward, and what it sends arrives in the next
 * tic, so each action is done at most once a tic. */
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "creation.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/things.h"
#include "workspace.h"

/* What a group has been told in this tic. These cost a pass over cells or things, so each is done
 * once, after all the lines. */
typedef struct Orders {
    bool spawn, wake, send;
    int32_t become; /* one more than a style, or 0 */
} Orders;

void triggers_init(World *world)
{
    const Level *level = world->level;
    world->triggers =
        (Triggers){memory_alloc((size_t)level->trigger_count, sizeof(TriggerState)),
                   memory_alloc((size_t)level->action_count, sizeof(bool)),
                   memory_alloc((size_t)level->thing_count, sizeof(bool)), NONE, NONE};
    for (int32_t i = 0; i < level->trigger_count; i++) {
        world->triggers.lines[i].next = NONE;
    }
    world->work->orders = memory_alloc((size_t)world->grid.group_count + 1, sizeof(Orders));
}

void triggers_free(World *world)
{
    free(world->triggers.lines);
    free(world->triggers.sends_due);
    free(world->triggers.waiting);
    free(world->work->orders);
}

/* Tags with no group share the first, which nothing sets. */
static Orders *orders_for(World *world, Tag tag)
{
    return &world->work->orders[world->grid.tag_groups[tag]];
}

static void close_doors(World *world, Tag tag)
{
    for (int32_t i = 0; i < world->grid.door_count; i++) {
        if (world->grid.doors[i].tag == tag) {
            door_close(world, &world->grid.doors[i]);
        }
    }
}

static void perform(World *world, const TriggerAction *action)
{
    const int32_t index = (int32_t)(action - world->level->actions);
    Orders *orders = orders_for(world, action->tag);
    switch (action->verb) {
    case VERB_OPEN:
        fixtures_open(world, action->tag);
        break;
    case VERB_CLOSE:
        close_doors(world, action->tag);
        break;
    case VERB_FLOOR:
    case VERB_CEILING:
        mover_start(world, action);
        break;
    case VERB_LIGHT:
        world->grid.groups[world->grid.tag_groups[action->tag] - 1].light = (Colour)action->number;
        world->grid.edits++;
        break;
    case VERB_SPAWN:
        orders->spawn = true;
        break;
    case VERB_WAKE:
        orders->wake = true;
        break;
    case VERB_BECOME:
        orders->become = action->number + 1;
        break;
    case VERB_SEND:
        world->triggers.sends_due[index] = true;
        break;
    case VERB_SAY:
        message_show(world, NULL, action->text);
        break;
    case VERB_OBJECTIVE:
        world->triggers.objective = index;
        event_emit(world, EVENT_OBJECTIVE, NULL)->text = action->text;
        break;
    case VERB_SOUND:
        event_emit(world, EVENT_MAP_SOUND, NULL)->text = action->text;
        break;
    case VERB_MUSIC:
        world->triggers.music = index;
        event_emit(world, EVENT_MUSIC, NULL)->text = action->text;
        break;
    case VERB_SHAKE:
        event_emit(world, EVENT_SHAKE, NULL)->amount = action->number;
        break;
    case VERB_EXIT:
        world_finish(world, action->number != 0 ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT);
        break;
    default:
        break;
    }
}

/* Returns whether it did anything. */
static bool run_line(World *world, const Trigger *trigger, TriggerState *state)
{
    if (state->heard + 1 == 1U << trigger->signal_count && (trigger->repeats || !state->has_run)) {
        *state = (TriggerState){.resumes = world->tic, .has_run = true};
    }
    if (state->next == NONE || state->resumes > world->tic) {
        return false;
    }
    while (state->next < trigger->action_count && state->resumes <= world->tic) {
        const TriggerAction *action = &world->level->actions[trigger->first_action + state->next++];
        perform(world, action);
        state->resumes = world->tic + (action->verb == VERB_WAIT ? action->number : 0);
    }
    state->next = state->resumes > world->tic ? state->next : NONE;
    return true;
}

static void deliver_sends(World *world)
{
    const Level *level = world->level;
    for (int32_t i = 0; i < level->action_count; i++) {
        orders_for(world, level->actions[i].tag)->send |= world->triggers.sends_due[i];
        world->triggers.sends_due[i] = false;
    }
    for (int32_t i = 0; i < world->grid.group_count; i++) {
        Orders *orders = orders_for(world, world->grid.groups[i].tag);
        if (orders->send) {
            orders->send = false;
            signal_send(world, world->grid.groups[i].tag);
        }
    }
}

static void spawn_ordered(World *world)
{
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        if (world->triggers.waiting[i] && orders_for(world, world->level->things[i].tag)->spawn) {
            world->triggers.waiting[i] = false;
            placement_reveal(world, i);
        }
    }
}

static void wake_ordered(World *world)
{
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = thing_edit(world, world_thing_at(world, i));
        if (thing->placement != NONE &&
            orders_for(world, world->level->things[thing->placement].tag)->wake) {
            monster_set_on_player(world, thing);
        }
    }
}

static void carry_out_orders(World *world)
{
    Orders any = {0};
    for (int32_t i = 0; i < world->grid.group_count; i++) {
        const Orders *orders = orders_for(world, world->grid.groups[i].tag);
        any.spawn |= orders->spawn;
        any.wake |= orders->wake;
        if (orders->become != 0) {
            cells_become(world, &world->grid.groups[i], orders->become - 1);
        }
    }
    if (any.spawn) {
        spawn_ordered(world);
    }
    if (any.wake) {
        wake_ordered(world);
    }
    for (int32_t i = 0; i <= world->grid.group_count; i++) {
        world->work->orders[i] = (Orders){0};
    }
}

void triggers_tic(World *world)
{
    bool ran = false;
    deliver_sends(world);
    for (int32_t i = 0; i < world->level->trigger_count; i++) {
        ran |= run_line(world, &world->level->triggers[i], &world->triggers.lines[i]);
    }
    if (ran) {
        carry_out_orders(world);
    }
}

const char *world_objective(const World *world)
{
    const int32_t action = world->triggers.objective;
    return action != NONE ? world->level->actions[action].text : NULL;
}

const char *world_music(const World *world)
{
    const int32_t action = world->triggers.music;
    return action != NONE ? world->level->actions[action].text : NULL;
}
