#include "cinderhold/sim/tables.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"

static ActorId find_actor(const Tables *tables, const char *name_or_number)
{
    int64_t number = 0;
    const bool numeric = string_to_integer(name_or_number, &number);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        const ActorDef *def = &tables->actors[actor];
        if (numeric ? number != 0 && def->number == number
                    : string_equal_folded(def->name, name_or_number)) {
            return actor;
        }
    }
    return NONE;
}

ActorId tables_find_actor(const Tables *tables, const char *name_or_number)
{
    const ActorId actor = find_actor(tables, name_or_number);
    return actor == NONE && string_starts_folded(name_or_number, GAME_PREFIX)
               ? find_actor(tables, name_or_number + strlen(GAME_PREFIX))
               : actor;
}

WeaponId tables_find_weapon(const Tables *tables, const char *name)
{
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        if (string_equal_folded(tables->weapons[weapon].name, name)) {
            return weapon;
        }
    }
    return NONE;
}

AmmoId tables_find_ammo(const Tables *tables, const char *name)
{
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        if (string_equal_folded(tables->ammo[ammo].name, name)) {
            return ammo;
        }
    }
    return NONE;
}

CounterId tables_find_counter(const Tables *tables, const char *name)
{
    for (CounterId counter = 0; counter < tables->counter_count; counter++) {
        if (string_equal_folded(tables->counters[counter].name, name)) {
            return counter;
        }
    }
    return NONE;
}

/* Returns whether the mark is new. */
static bool mark(bool *marks, int32_t id)
{
    if (id == NONE || marks[id]) {
        return false;
    }
    marks[id] = true;
    return true;
}

static bool mark_spawned(const Tables *tables, FrameId first, int32_t count, bool *actors)
{
    bool more = false;
    for (FrameId frame = first; frame < first + count; frame++) {
        const Action *action = &tables->frames[frame].action;
        more |= mark(actors, action->actor);
        for (int32_t i = 0; i < action->odds.count; i++) {
            more |= mark(actors, action->odds.items[i].actor);
        }
    }
    return more;
}

void tables_mark_actors(const Tables *tables, const Level *level, bool *actors)
{
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (i == 0 || strcmp(level->things[i].type, level->things[i - 1].type) != 0) {
            mark(actors, tables_find_actor(tables, level->things[i].type));
        }
    }
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        mark(actors, tables->players[i]);
    }
    mark(actors, tables->puff);
    mark(actors, tables->blood);
    mark(actors, tables->teleport_fog);
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        mark_spawned(tables, def->first_frame, def->frame_count, actors);
    }
    mark_spawned(tables, tables->kick.first_frame, tables->kick.frame_count, actors);
    for (bool more = true; more;) {
        more = false;
        for (ActorId actor = 0; actor < tables->actor_count; actor++) {
            const ActorDef *def = &tables->actors[actor];
            if (actors[actor]) {
                more |= mark(actors, def->drop);
                more |= mark_spawned(tables, def->first_frame, def->frame_count, actors);
            }
        }
    }
}

static void mark_frames(const Tables *tables, FrameId first, int32_t count, bool *sprites,
                        bool *sounds)
{
    for (FrameId id = first; id < first + count; id++) {
        const Frame *frame = &tables->frames[id];
        mark(sprites, frame->sprite);
        mark(sounds, frame->action.sound);
        mark(sounds, frame->action.hit_sound);
        mark(sounds, frame->action.miss_sound);
    }
}

void tables_mark_art(const Tables *tables, const bool *actors, bool *sprites, bool *sounds)
{
    for (SoundId sound = 0; sound < SOUND_BUILT_IN_COUNT; sound++) {
        mark(sounds, sound);
    }
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        mark(sounds, def->raise_sound);
        mark_frames(tables, def->first_frame, def->frame_count, sprites, sounds);
    }
    mark_frames(tables, tables->kick.first_frame, tables->kick.frame_count, sprites, sounds);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        const ActorDef *def = &tables->actors[actor];
        if (!actors[actor]) {
            continue;
        }
        const SoundId voice[] = {def->see_sound,    def->pain_sound,   def->idle_sound,
                                 def->pickup_sound, def->death_sound,  def->agony_sound,
                                 def->gib_sound,    def->shield_sound, def->bounce_sound};
        for (size_t i = 0; i < COUNT_OF(voice); i++) {
            mark(sounds, voice[i]);
        }
        mark_frames(tables, def->first_frame, def->frame_count, sprites, sounds);
    }
}

const char *state_name(State state)
{
    static const char *const NAMES[STATE_COUNT] = {"IDLE", "CHASE", "WINDUP",  "STRIKE", "RECOVER",
                                                   "PAIN", "DEATH", "CORPSE",  "USE",    "READY",
                                                   "FIRE", "ALT",   "RELEASE", "RELOAD", "FLASH"};
    return NAMES[state];
}

const char *power_name(Power power)
{
    static const char *const NAMES[POWER_COUNT] = {
        "none", "invulnerability", "strength", "invisibility", "suit", "map", "light"};
    return NAMES[power];
}

const char *built_in_sound_name(SoundId sound)
{
    static const char *const NAMES[SOUND_BUILT_IN_COUNT] = {
        "door/open",        "door/close",      "door/locked",   "world/switch",  "world/pushwall",
        "world/teleport",   "world/secret",    "world/exit",    "player/refuse", "body/raise",
        "world/lift_start", "world/lift_stop", "player/land",   "machine/start", "machine/stop",
        "machine/crush",    "machine/vent",    "machine/crack", "machine/break", "machine/conveyor",
        "world/message",    "world/objective"};
    return NAMES[sound];
}

int32_t dice_double_mean(Dice dice)
{
    return dice.factor * (dice.count == 0 ? 2 : dice.count * (dice.sides + 1));
}

void tables_free(Tables *tables)
{
    if (tables != NULL) {
        arena_free(&tables->arena);
        free(tables);
    }
}
