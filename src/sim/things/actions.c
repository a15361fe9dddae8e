#include "cinderhold/sim/actions.h"

#include <string.h>

#include "combat/combat.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/state_table.h"

static void act_unblock(World *world, Thing *self, const Action *action)
{
    (void)action;
    damage_unblock(world, self);
}

static void act_branch(World *world, Thing *self, const Action *action)
{
    if (random_roll(&world->random) < action->chance) {
        thing_set_frame(world, self, action->state);
    }
}

static void act_end_level(World *world, Thing *self, const Action *action)
{
    (void)self;
    (void)action;
    world_finish(world, OUTCOME_EXIT);
}

/* docs/tables.md says what each does. */
static const ActionSpec ACTIONS[] = {
    {"look", FOR_ACTORS, "", act_look},
    {"chase", FOR_ACTORS, "", act_chase},
    {"chase_or_raise", FOR_ACTORS, "state", act_chase_or_raise},
    {"face_target", FOR_ACTORS, "", act_face_target},
    {"hitscan", FOR_ACTORS, "damage count=1 spread=0 range=2048", act_hitscan},
    {"melee", FOR_ACTORS, "damage actor=- height=32 hit_sound=-", act_melee},
    {"missile", FOR_ACTORS, "actor angle=0 height=32", act_missile},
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
    {"branch", FOR_ACTORS, "state chance", act_branch},
    {"send", FOR_ACTORS | FOR_WEAPONS, "signal", act_send},
    {"say", FOR_ACTORS | FOR_WEAPONS, "text", act_say},
    {"unblock", FOR_ACTORS, "", act_unblock},
    {"end_level", FOR_ACTORS, "", act_end_level},
    {"shoot", FOR_WEAPONS,
     "damage count=1 spread=0 range=2048 exact_first=no shot_sound=- flash=- or_flash=-",
     act_shoot},
    {"launch", FOR_WEAPONS, "actor count=1 spread=0 angle=0 height=32 flash=- or_flash=-",
     act_launch},
    {"swing", FOR_WEAPONS, "damage spread=0 range=64 strength=1 pull=no hit_sound=- miss_sound=-",
     act_swing},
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

bool actor_calls(const Tables *tables, ActorId actor, const char *action)
{
    const ActorDef *def = &tables->actors[actor];
    for (FrameId frame = def->first_frame; frame < def->first_frame + def->frame_count; frame++) {
        const int32_t id = tables->frames[frame].action.id;
        if (id != NONE && strcmp(ACTIONS[id].name, action) == 0) {
            return true;
        }
    }
    return false;
}
