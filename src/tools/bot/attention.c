/* Which things a person would be aware of by now, of all that senses.c could tell of. */
#include "cinderhold/sim/broadphase.h"
#include "mind.h"

/* In units. */
enum { TOUCH_RANGE = 72, SHADOW_RANGE = 400, EARSHOT = 700, GUNSHOT = 1600, PICKUP_RANGE = 900 };

static Notice *notice_of(const Bot *bot, const Thing *thing)
{
    Notice *notice = &bot->memory.notices[goal_key_of_thing(bot->memory.world, thing)];
    if (notice->id != thing->id) {
        *notice = (Notice){thing->id};
    }
    return notice;
}

static bool is_in_mind(const Bot *bot, const Notice *notice)
{
    return notice->known && bot->memory.tic - notice->sensed_tic <= bot->manner->memory_tics;
}

static int32_t tic_of_reaction(Bot *bot)
{
    const int32_t tics = bot->manner->reaction_tics;
    return bot->memory.tic + tics + random_spread(&bot->random, tics / 2);
}

static void weigh(Bot *bot, Notice *notice)
{
    notice->overlooked = random_below(&bot->random, 100) < bot->manner->overlook_percent;
    notice->fumbled = random_below(&bot->random, 100) < bot->manner->fumble_percent;
}

static void sense(Bot *bot, const Thing *thing)
{
    Notice *notice = notice_of(bot, thing);
    if (!is_in_mind(bot, notice)) {
        notice->aware_tic = tic_of_reaction(bot);
        weigh(bot, notice);
    }
    notice->known = true;
    notice->sensed_tic = bot->memory.tic;
}

static bool is_in_view(const Bot *bot, const Surroundings *around, const Thing *thing)
{
    const Vec2d at = vec2d_of(thing->position);
    const double distance = vec2d_distance(at, around->at) - units_of(thing->radius);
    const int32_t aside = angle_difference(vec2d_bearing(around->at, at), around->body->angle);
    return distance < TOUCH_RANGE ||
           (fabs(radians_of(aside)) < bot->manner->view_degrees * HALF_TURN / 360 &&
            (distance < SHADOW_RANGE || !thing_shimmers(around->world, thing)));
}

static void look_for_pickups(Bot *bot, const Surroundings *around)
{
    const World *world = around->world;
    const Box reach = box_around(around->body->position, PICKUP_RANGE * FIXED_UNIT);
    for (ThingQuery near = thing_query_begin(world, reach); thing_query_next(&near);) {
        const Thing *thing = near.thing;
        if ((thing->flags & (THING_PICKUP | THING_SOLID)) && !notice_of(bot, thing)->known &&
            is_in_view(bot, around, thing) && thing_sees(world, around->body, thing)) {
            sense(bot, thing);
        }
    }
}

void attention_update(Bot *bot, const Surroundings *around)
{
    enum { LOOKING_PERIOD_TICS = 7 };
    const World *world = around->world;
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        const double distance = vec2d_distance(vec2d_of(event->position), around->at);
        const bool heard = (event->kind == EVENT_SOUND && distance < EARSHOT) ||
                           (event->kind == EVENT_FIRE && distance < GUNSHOT);
        const bool felt = event->kind == EVENT_DAMAGE && event->id == around->body->id;
        const Thing *thing =
            heard || felt ? world_find_thing(world, felt ? event->source : event->id) : NULL;
        if (thing_alive(thing)) {
            sense(bot, thing);
        }
    }
    if (bot->manner->explores && world->tic % LOOKING_PERIOD_TICS == 0) {
        look_for_pickups(bot, around);
    }
}

bool attention_to_foe(Bot *bot, const Surroundings *around, Foe *foe)
{
    const int32_t tic = bot->memory.tic;
    Notice *notice = notice_of(bot, foe->thing);
    if (foe->seen && is_in_view(bot, around, foe->thing)) {
        sense(bot, foe->thing);
    }
    if (foe->attacking && tic > notice->attacked_tic + 1) {
        notice->braced_tic = tic_of_reaction(bot);
        weigh(bot, notice);
    }
    notice->attacked_tic = foe->attacking ? tic : notice->attacked_tic;
    notice->shown_tic = foe->seen && tic <= notice->open_tic + 1 ? notice->shown_tic : tic;
    notice->open_tic = foe->seen ? tic : notice->open_tic;

    /* One that it is waiting for takes half as long. */
    foe->seen &= tic >= notice->shown_tic + bot->manner->reaction_tics / 2;
    foe->unbarred &= foe->seen;
    foe->overlooked = notice->overlooked || tic < notice->braced_tic;
    foe->fumbled = notice->fumbled || foe->overlooked;
    foe->attacking &= !foe->overlooked;
    return is_in_mind(bot, notice) && tic >= notice->aware_tic;
}

bool attention_to_missile(Bot *bot, const Surroundings *around, const Thing *thing)
{
    if (manner_is_perfect(bot->manner) || thing->owner.id == around->body->id) {
        return true;
    }
    Notice *notice = notice_of(bot, thing);
    /* One that is long on its way has another chance to be seen. */
    notice->known &= !notice->overlooked || bot->memory.tic < notice->sensed_tic + TICS_PER_SECOND;
    if (!is_in_mind(bot, notice) && is_in_view(bot, around, thing) &&
        thing_sees(around->world, around->body, thing)) {
        sense(bot, thing);
    }
    return is_in_mind(bot, notice) && !notice->overlooked &&
           bot->memory.tic >= int_max(notice->aware_tic, notice->braced_tic);
}

bool attention_fumbles(const Bot *bot, const Thing *thing)
{
    return !manner_is_perfect(bot->manner) && notice_of(bot, thing)->fumbled;
}

bool attention_knows(const Bot *bot, const Thing *thing)
{
    const int32_t trail_tics = bot->manner->memory_tics * (thing->player != NONE ? 1 : 3);
    if (manner_is_perfect(bot->manner) || (!bot->manner->explores && thing->player == NONE)) {
        return true;
    }
    const Notice *notice = notice_of(bot, thing);
    const bool roams =
        thing->player != NONE || (thing_alive(thing) && thing->target.id != 0 &&
                                  actor_walks(thing_actor(bot->memory.world, thing)));
    return notice->known && bot->memory.tic >= notice->aware_tic &&
           (!roams || bot->memory.tic < notice->sensed_tic + trail_tics);
}
