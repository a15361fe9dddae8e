#include "cinderhold/sim/actions.h"

#include <string.h>

#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/things.h"

static void act_unblock(World *world, Thing *self, const Action *action)
{
    (void)action;
    damage_unblock(world, self);
}

static void act_shake(World *world, Thing *self, const Action *action)
{
    event_emit(world, EVENT_SHAKE, self)->amount = action->tics;
}

static void act_end_level(World *world, Thing *self, const Action *action)
{
    (void)self;
    (void)action;
    world_finish(world, OUTCOME_EXIT);
}

#define FORCE " throw=0 stagger=0 parry=0 mass_limit=1000"

enum { FOR_ALL = FOR_ACTORS | FOR_WEAPONS | FOR_KICK };

/* docs/tables.md says what each does. */
static const ActionSpec ACTIONS[] = {
    {"look", FOR_ACTORS, "", act_look},
    {"chase", FOR_ACTORS, "", act_chase},
    {"chase_or_raise", FOR_ACTORS, "state", act_chase_or_raise},
    {"face_target", FOR_ACTORS, "", act_face_target},
    {"wander", FOR_ACTORS, "", act_wander},
    {"follow_player", FOR_ACTORS, "range=128 state=-", act_follow_player},
    {"aim", FOR_ACTORS, "", act_aim},
    {"hitscan", FOR_ACTORS, "damage count=1 spread=0 range=2048 pierce=0 tracer=none" FORCE,
     act_hitscan},
    {"melee", FOR_ACTORS, "damage actor=- height=32 hit_sound=-" FORCE, act_melee},
    {"missile", FOR_ACTORS, "actor angle=0 height=32 count=1 spread=0", act_missile},
    {"leap", FOR_ACTORS, "state=-", act_leap},
    {"ring", FOR_ACTORS, "actor count=1 range=0 spread=0 angle=0 delay=0 at_target=no", act_ring},
    {"line", FOR_ACTORS, "actor count spacing=64 angle=0 delay=0", act_line},
    {"drag", FOR_ACTORS, "range=256 speed=3 damage=0 mass_limit=1000", act_drag},
    {"refire", FOR_ACTORS, "state chance=0", act_refire},
    {"charge", FOR_ACTORS, "speed=20", act_charge},
    {"spawn_charger", FOR_ACTORS, "actor angle=0 range=74.5 limit=21", act_spawn_charger},
    {"summon_flame", FOR_ACTORS, "actor range=24", act_summon_flame},
    {"follow_target", FOR_ACTORS, "range=24", act_follow_target},
    {"immolate", FOR_ACTORS, "damage strength range=24 hit_sound=-", act_immolate},
    {"launch_brood", FOR_ACTORS, "actor height=32", act_launch_brood},
    {"hatch", FOR_ACTORS, "odds", act_hatch},
    {"home", FOR_ACTORS, "spread actor=-", act_home},
    {"blast", FOR_ACTORS, "strength=128", act_blast},
    {"spray", FOR_ACTORS, "damage count spread range=1024 actor=-", act_spray},
    {"scatter", FOR_ACTORS, "actor count=1 range=0 height=0", act_scatter},
    {"branch", FOR_ACTORS | FOR_WEAPONS,
     "state chance=256 health_below=0 has=- nearer=0 farther=0 sees=no released=no can_leap=no",
     act_branch},
    {"become", FOR_ACTORS, "actor keep_health=no", act_become},
    {"send", FOR_ALL, "signal", act_send},
    {"say", FOR_ALL, "text", act_say},
    {"give", FOR_ALL, "item=- actor=-", act_give},
    {"take", FOR_ALL, "item", act_take},
    {"shake", FOR_ALL, "tics", act_shake},
    {"unblock", FOR_ACTORS, "", act_unblock},
    {"end_level", FOR_ACTORS, "", act_end_level},
    {"shoot", FOR_WEAPONS,
     "damage count=1 spread=0 range=2048 exact_first=no shot_sound=- flash=- or_flash=- cost=- "
     "pierce=0 tracer=none" FORCE,
     act_shoot},
    {"launch", FOR_WEAPONS,
     "actor count=1 spread=0 angle=0 height=32 flash=- or_flash=- cost=- pitch=0", act_launch},
    {"swing", FOR_WEAPONS,
     "damage spread=0 range=64 strength=1 pull=no hit_sound=- miss_sound=- cost=-" FORCE,
     act_swing},
    {"shove", FOR_WEAPONS | FOR_KICK,
     "damage=0 count=1 spread=30 range=64 breaks=no actor=- hit_sound=- miss_sound=- flash=- "
     "or_flash=- cost=-" FORCE,
     act_shove},
    {"deflect", FOR_WEAPONS | FOR_KICK, "range=80 spread=45 speed=256 hit_sound=-", act_deflect},
    {"arc", FOR_WEAPONS,
     "damage count=4 spread=10 range=768 spacing=192 tracer=80d0ff actor=- shot_sound=- flash=- "
     "or_flash=- cost=-" FORCE,
     act_arc},
    {"lunge", FOR_WEAPONS | FOR_KICK, "speed=20", act_lunge},
    {"brace", FOR_WEAPONS | FOR_KICK, "tics", act_brace},
    {"reload", FOR_WEAPONS, "rounds=- state=-", act_reload},
    {"flash", FOR_WEAPONS, "flash or_flash=-", act_flash},
};

int32_t action_count(void)
{
    return (int32_t)COUNT_OF(ACTIONS);
}

const ActionSpec *action_spec(int32_t id)
{
    return &ACTIONS[id];
}

bool action_is(const Action *action, const char *name)
{
    return action->id != NONE && strcmp(ACTIONS[action->id].name, name) == 0;
}
