/* One chase step: turn, perhaps attack, otherwise move. */
#include "combat/combat.h"
#include "events.h"
#include "monsters/monsters.h"
#include "monsters/paths.h"
#include "things/gravity.h"
#include "things/state_table.h"
#include "things/things.h"

enum { IDLE_SOUND_CHANCE = 3 };

void monster_turn_toward_travel(Thing *self)
{
    if (self->direction != DIRECTION_NONE) {
        self->angle = (self->angle + ANGLE_45 / 2) / ANGLE_45 * ANGLE_45;
        const int32_t turn = angle_difference((Angle)self->direction * ANGLE_45, self->angle);
        self->angle += (Angle)int_sign(turn) * ANGLE_45;
    }
}

static bool has_a_shot(const World *world, const Thing *self, const Thing *target)
{
    const FrameId lob = thing_actor(world, self)->lob;
    return thing_sees(world, self, target) ||
           (lob != NONE && projectile_can_lob(world, self, &world->tables->frames[lob].action));
}

/* The farther the target, the less likely. The roll comes before sight, which costs more. */
static bool decides_to_shoot(World *world, Thing *self, const Thing *target)
{
    if (self->flags & THING_FLINCHED) {
        if (!has_a_shot(world, self, target)) {
            return false;
        }
        self->flags &= ~(uint32_t)THING_FLINCHED;
        return true;
    }
    if (self->reaction_steps > 0) {
        return false;
    }
    const ActorDef *def = thing_actor(world, self);
    const Fixed distance = vec2_length(vec2_sub(target->position, self->position));
    if (distance < def->range_min || (def->range_max != 0 && distance > def->range_max)) {
        return false;
    }
    const int32_t hesitation = (distance - def->range_sure) / FIXED_UNIT / def->range_divisor;
    return random_roll(&world->random) >= int_min(hesitation, def->hesitation_max) &&
           has_a_shot(world, self, target);
}

static bool begins_attack(World *world, Thing *self, const Thing *target)
{
    const ActorDef *def = thing_actor(world, self);
    if (def->entries[ENTRY_MELEE] != NONE && monster_can_reach(world, self, target)) {
        return thing_enter(world, self, ENTRY_MELEE);
    }
    if (def->entries[ENTRY_RANGED] != NONE && (self->move_count == 0 || world_is_fast(world)) &&
        decides_to_shoot(world, self, target)) {
        self->flags |= THING_JUST_ATTACKED;
        return thing_enter(world, self, ENTRY_RANGED);
    }
    return false;
}

/* A path-finder keeps its move count only to time its attacks. When its way is blocked it walks
 * like any other monster until the count runs out. */
static bool follows_path(World *world, Thing *self, const Thing *target, bool count_ran_out)
{
    if (!(thing_actor(world, self)->flags & ACTOR_PATHFIND) ||
        ((self->flags & THING_DETOUR) && !count_ran_out)) {
        return false;
    }
    const int16_t previous = self->direction;
    self->direction = (int16_t)paths_direction(world, self, target);
    if (!monster_step(world, self)) {
        self->direction = previous;
        self->flags |= THING_DETOUR;
        return false;
    }
    self->flags &= ~(uint32_t)THING_DETOUR;
    if (count_ran_out) {
        self->move_count = (int16_t)random_below(&world->random, MOVE_COUNTS);
    }
    return true;
}

/* A floater comes to its target's level, but keeps its height while that is far off below. */
static void float_toward(World *world, Thing *self, const Thing *target)
{
    enum { GLIDE = 3 };
    const ActorDef *def = thing_actor(world, self);
    const HeightRange level = thing_heights(world, target);
    const Fixed middle = thing_middle(world, self);
    const Fixed rise = int_clamp(middle, level.bottom + def->body_height / 2,
                                 int_max(level.top, level.bottom + def->body_height / 2)) -
                       middle;
    if (rise > 0 || vec2_shorter_than(vec2_sub(target->position, self->position), -GLIDE * rise)) {
        thing_float_by(self, int_clamp(rise, -def->speed, def->speed));
    }
}

static void move_on(World *world, Thing *self, const Thing *target, bool choose)
{
    if (!follows_path(world, self, target, choose) && (choose || !monster_step(world, self))) {
        monster_choose_direction(world, self, target);
    }
    if (thing_floats(world, self) && self->climb == 0) {
        float_toward(world, self, target);
    }
}

/* With several players, one that is in sight is better prey than one that is not. */
static bool finds_better_prey(World *world, Thing *self, const Thing *target)
{
    return world->setup.player_count > 1 && self->threshold == 0 && self->move_count == 0 &&
           !thing_sees(world, self, target) && monster_find_player(world, self, true);
}

void act_chase(World *world, Thing *self, const Action *action)
{
    (void)action;
    const Thing *target = world_thing(world, self->target);
    self->threshold = (int16_t)(thing_alive(target) ? int_max(self->threshold - 1, 0) : 0);
    monster_turn_toward_travel(self);
    if (self->flags & THING_PATROLS) {
        monster_patrol(world, self);
        return;
    }
    self->reaction_steps = (int16_t)int_max(self->reaction_steps - 1, 0);
    if (!thing_alive(target) || (thing_actor(world, self)->team == TEAM_PLAYER &&
                                 thing_is_on_players_side(world, target))) {
        self->target = (ThingRef){0};
        if (!monster_find_player(world, self, true)) {
            thing_enter(world, self, ENTRY_IDLE);
        }
        return;
    }
    if (self->flags & THING_JUST_ATTACKED) {
        self->flags &= ~(uint32_t)THING_JUST_ATTACKED;
        if (!world_is_fast(world)) {
            move_on(world, self, target, true);
        }
        return;
    }
    if (begins_attack(world, self, target) || finds_better_prey(world, self, target)) {
        return;
    }
    self->move_count = (int16_t)int_max(self->move_count - 1, -1);
    move_on(world, self, target, self->move_count < 0);
    if (random_roll(&world->random) < IDLE_SOUND_CHANCE) {
        sound_from(world, self, thing_actor(world, self)->idle_sound);
    }
}
