#include "cinderhold/tools/playtest.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

enum {
    PATIENCE_TICS = 150 * TICS_PER_SECOND,
    CELLS_PER_EXTRA_TIC = 16, /* a large map has long ways back */
    ROUTE_STEP = 24 * FIXED_UNIT,
};

/* Wounds in one place are drawn as one. */
static void add_wound(Playtest *playtest, Wound wound)
{
    Wound *last = playtest->wound_count > 0 ? &playtest->wounds[playtest->wound_count - 1] : NULL;
    if (last != NULL && vec2_shorter_than(vec2_sub(last->position, wound.position), ROUTE_STEP)) {
        *last = (Wound){wound.position, last->damage + wound.damage, wound.fatal};
        return;
    }
    playtest->wounds = memory_reserve(playtest->wounds, &playtest->wound_capacity,
                                      (size_t)playtest->wound_count + 1, sizeof wound);
    playtest->wounds[playtest->wound_count++] = wound;
}

static int32_t add_mishap(Playtest *playtest, Mishap mishap)
{
    playtest->mishaps = memory_reserve(playtest->mishaps, &playtest->mishap_capacity,
                                       (size_t)playtest->mishap_count + 1, sizeof mishap);
    playtest->mishaps[playtest->mishap_count] = mishap;
    return playtest->mishap_count++;
}

/* `spell` is the mishap of this kind that held on the last tic, or NONE. Returns this tic's. */
static int32_t note_spell(Playtest *playtest, int32_t spell, bool holds, Mishap mishap)
{
    if (!holds) {
        return NONE;
    }
    spell = spell != NONE ? spell : add_mishap(playtest, mishap);
    playtest->mishaps[spell].amount++;
    return spell;
}

static bool is_dry(const World *world)
{
    const Tables *tables = world->tables;
    bool dry = tables->ammo_count > 0;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        dry &= tables->weapons[weapon].ammo == NONE ||
               !player_has_weapon(&world->players[0], weapon) ||
               !player_can_fire(tables, &world->players[0], weapon);
    }
    return dry;
}

/* Returns whether the player got anywhere with a fight. */
static bool note_events(Playtest *playtest, const World *world)
{
    const ThingId player = world_body(world, 0)->id;
    bool gained = false;
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        gained |= event->kind == EVENT_BREAK ||
                  (event->kind == EVENT_DAMAGE && event->source == player && event->id != player);
        if (event->kind == EVENT_DAMAGE && event->id == player && event->amount > 0) {
            const Thing *source = world_find_thing(world, event->source);
            playtest->killer = source != NULL ? source->actor : NONE;
            playtest->damage_taken += event->amount;
            playtest
                ->damage_by_actor[source != NULL ? source->actor : world->tables->actor_count] +=
                event->amount;
            add_mishap(playtest,
                       (Mishap){MISHAP_HURT, event->position, event->amount, playtest->killer});
            add_wound(playtest, (Wound){event->position, event->amount, event->health <= 0});
        } else if (event->kind == EVENT_TELEPORT && event->id == player) {
            route_add(&playtest->route, event->origin, false);
            route_add(&playtest->route, event->position, true);
        }
    }
    return gained;
}

Playtest playtest_run(World *world, BotStyle style, Recorder *recorder)
{
    const int32_t area = world->grid.width * world->grid.height;
    const Thing *body = world_body(world, 0);
    Playtest playtest = {.killer = NONE,
                         .damage_by_actor =
                             memory_alloc((size_t)world->tables->actor_count + 1, sizeof(int32_t))};
    Bot *bot = bot_create(0, world->setup.seed, style);
    int32_t dry = NONE;
    int32_t lost = NONE;
    bool *visited = memory_alloc((size_t)area, sizeof(bool));
    int32_t gain_tic = world->tic;
    route_add(&playtest.route, body->position, false);
    while (world->outcome == OUTCOME_PLAYING && thing_alive(body) &&
           world->tic < PLAYTEST_TICS_MAX &&
           world->tic - gain_tic < PATIENCE_TICS + area / CELLS_PER_EXTRA_TIC) {
        const TicCommand commands[PLAYERS_MAX] = {bot_command(bot, world)};
        if (recorder != NULL) {
            recorder_before_tic(recorder, world, commands);
        }
        const Inventory before = world->players[0].inventory;
        world_tic(world, commands);
        if (recorder != NULL) {
            recorder_after_tic(recorder, world);
        }
        for (AmmoId ammo = 0; ammo < world->tables->ammo_count; ammo++) {
            playtest.ran_out[ammo] |=
                before.ammo[ammo] > 0 && world->players[0].inventory.ammo[ammo] == 0;
        }
        dry = note_spell(&playtest, dry, is_dry(world),
                         (Mishap){MISHAP_DRY, body->position, 0, NONE});
        lost = note_spell(&playtest, lost, bot_is_lost(bot),
                          (Mishap){MISHAP_LOST, body->position, 0, NONE});
        bool *seen = &visited[fixed_floor(body->position.y) * world->grid.width +
                              fixed_floor(body->position.x)];
        gain_tic = note_events(&playtest, world) || !*seen ? world->tic : gain_tic;
        *seen = true;
        const Vec2 last = playtest.route.points[playtest.route.count - 1].position;
        if (!vec2_shorter_than(vec2_sub(body->position, last), ROUTE_STEP)) {
            route_add(&playtest.route, body->position, false);
        }
    }
    playtest.ending = world->outcome == OUTCOME_EXIT          ? ENDING_EXIT
                      : world->outcome == OUTCOME_SECRET_EXIT ? ENDING_SECRET_EXIT
                      : !thing_alive(body)                    ? ENDING_DIED
                      : world->tic >= PLAYTEST_TICS_MAX       ? ENDING_OUT_OF_TIME
                                                              : ENDING_STUCK;
    free(visited);
    bot_free(bot);
    return playtest;
}

void playtest_free(Playtest *playtest)
{
    free(playtest->damage_by_actor);
    free(playtest->route.points);
    free(playtest->wounds);
    free(playtest->mishaps);
    *playtest = (Playtest){0};
}
