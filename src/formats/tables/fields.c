/* Every key and parameter of the tables. docs/tables.md describes them. */
#include "cinderhold/base/strings.h"
#include "draft.h"

enum { AMOUNT_MAX = 1000000, RANGE_MAX = 8192, SPEED_MAX = 256, TICS_MAX = 3500 };

#define ACTOR(member) offsetof(ActorDef, member)
#define WEAPON(member) offsetof(WeaponDef, member)
#define AMMO(member) offsetof(AmmoDef, member)
#define COUNTER(member) offsetof(CounterDef, member)
#define ACTION(member) offsetof(Action, member)

static const Field ACTOR_FIELDS[] = {
    {"title", VALUE_TEXT, ACTOR(title), .not_inherited = true},
    {"number", VALUE_INTEGER, ACTOR(number), 0, AMOUNT_MAX, .not_inherited = true},
    {"player", VALUE_INTEGER, ACTOR(player), 0, PLAYERS_MAX, .not_inherited = true},
    {"sprite", VALUE_SPRITE, ACTOR(sprite)},
    {"hue", VALUE_INTEGER, ACTOR(hue_degrees), -360, 360},
    {"health", VALUE_INTEGER, ACTOR(health), 1, 100 * AMOUNT_MAX},
    {"mass", VALUE_INTEGER, ACTOR(mass), 1, 1000 * AMOUNT_MAX},
    {"radius", VALUE_LENGTH, ACTOR(radius), 1, ACTOR_RADIUS_MAX / FIXED_UNIT},
    {"height", VALUE_LENGTH, ACTOR(height), 1, WALL_HEIGHT_MAX},
    {"speed", VALUE_LENGTH, ACTOR(speed), 0, SPEED_MAX},
    {"fast_speed", VALUE_LENGTH, ACTOR(fast_speed), 0, SPEED_MAX},
    {"rise", VALUE_LENGTH, ACTOR(rise), -SPEED_MAX, SPEED_MAX},
    {"pain_chance", VALUE_INTEGER, ACTOR(pain_chance), 0, 256},
    {"reaction_steps", VALUE_INTEGER, ACTOR(reaction_steps), 0, INT16_MAX},
    {"damage", VALUE_DICE, ACTOR(damage)},
    {"team", VALUE_TEAM, ACTOR(team)},
    {"reach", VALUE_LENGTH, ACTOR(reach), 0, 1024},
    {"shield", VALUE_INTEGER, ACTOR(shield_degrees), 0, 360},
    {"leap_range", VALUE_LENGTH, ACTOR(leap_range), 64, 1024},
    {"leap_height", VALUE_LENGTH, ACTOR(leap_height), 0, 512},
    {"gravity", VALUE_LENGTH, ACTOR(gravity), 0, 16},
    {"bounces", VALUE_INTEGER, ACTOR(bounces), 0, 256},
    {"range_min", VALUE_LENGTH, ACTOR(range_min), 0, RANGE_MAX},
    {"range_max", VALUE_LENGTH, ACTOR(range_max), 0, RANGE_MAX},
    {"range_sure", VALUE_LENGTH, ACTOR(range_sure), 0, RANGE_MAX},
    {"range_divisor", VALUE_INTEGER, ACTOR(range_divisor), 1, 256},
    {"hesitation_max", VALUE_INTEGER, ACTOR(hesitation_max), 0, 256},
    {"kin", VALUE_ACTOR, ACTOR(kin)},
    {"drop", VALUE_ACTOR, ACTOR(drop)},
    {"gives_health", VALUE_INTEGER, ACTOR(gift.health), 0, AMOUNT_MAX},
    {"health_limit", VALUE_INTEGER, ACTOR(gift.health_limit), 0, AMOUNT_MAX},
    {"gives_armour", VALUE_INTEGER, ACTOR(gift.armour), 0, AMOUNT_MAX},
    {"armour_limit", VALUE_INTEGER, ACTOR(gift.armour_limit), 0, AMOUNT_MAX},
    {"armour_divisor", VALUE_INTEGER, ACTOR(gift.armour_divisor), 1, 100},
    {"gives_ammo", VALUE_AMMO, ACTOR(gift.ammo)},
    {"ammo_amount", VALUE_INTEGER, ACTOR(gift.ammo_amount), 0, AMOUNT_MAX},
    {"gives_counter", VALUE_COUNTER, ACTOR(gift.counter)},
    {"counter_amount", VALUE_INTEGER, ACTOR(gift.counter_amount), 0, AMOUNT_MAX},
    {"gives_weapon", VALUE_WEAPON, ACTOR(gift.weapon)},
    {"gives_key", VALUE_KEY, ACTOR(gift.key)},
    {"gives_power", VALUE_POWER, ACTOR(gift.power)},
    {"power_tics", VALUE_INTEGER, ACTOR(gift.power_tics), 0, AMOUNT_MAX},
    {"see_sound", VALUE_SOUND, ACTOR(see_sound)},
    {"pain_sound", VALUE_SOUND, ACTOR(pain_sound)},
    {"idle_sound", VALUE_SOUND, ACTOR(idle_sound)},
    {"death_sound", VALUE_SOUND, ACTOR(death_sound)},
    {"agony_sound", VALUE_SOUND, ACTOR(agony_sound)},
    {"gib_sound", VALUE_SOUND, ACTOR(gib_sound)},
    {"pickup_sound", VALUE_SOUND, ACTOR(pickup_sound)},
    {"shield_sound", VALUE_SOUND, ACTOR(shield_sound)},
    {"bounce_sound", VALUE_SOUND, ACTOR(bounce_sound)},
    {"aim_colour", VALUE_COLOUR, ACTOR(aim_colour)},
    {"light", VALUE_COLOUR, ACTOR(light.colour)},
    {"light_reach", VALUE_LENGTH, ACTOR(light.reach), 1, 512},
    {"light_height", VALUE_LENGTH, ACTOR(light.height), 0, WALL_HEIGHT_MAX},
    {"blood", VALUE_COLOUR, ACTOR(blood)},
    {"wake", VALUE_ROW, ACTOR(entries[ENTRY_WAKE])},
    {"melee", VALUE_ROW, ACTOR(entries[ENTRY_MELEE])},
    {"ranged", VALUE_ROW, ACTOR(entries[ENTRY_RANGED])},
    {"crash", VALUE_ROW, ACTOR(entries[ENTRY_CRASH])},
    {"pain", VALUE_ROW, ACTOR(entries[ENTRY_PAIN])},
    {"death", VALUE_ROW, ACTOR(entries[ENTRY_DEATH])},
    {"gib", VALUE_ROW, ACTOR(entries[ENTRY_GIB])},
    {"raise", VALUE_ROW, ACTOR(entries[ENTRY_RAISE])},
    {"stagger", VALUE_ROW, ACTOR(entries[ENTRY_STAGGER])},
    {"use", VALUE_ROW, ACTOR(entries[ENTRY_USE])},
};

static const Field WEAPON_FIELDS[] = {
    {"title", VALUE_TEXT, WEAPON(title), .not_inherited = true},
    {"starting", VALUE_YES_NO, WEAPON(starting), .not_inherited = true},
    {"sprite", VALUE_SPRITE, WEAPON(sprite)},
    {"slot", VALUE_INTEGER, WEAPON(slot), 1, WEAPON_SLOTS},
    {"ammo", VALUE_AMMO, WEAPON(ammo)},
    {"ammo_per_shot", VALUE_INTEGER, WEAPON(ammo_per_shot), 0, AMOUNT_MAX},
    {"alt", VALUE_ROW, WEAPON(alt)},
    {"alt_ammo", VALUE_AMMO, WEAPON(alt_ammo)},
    {"alt_ammo_per_shot", VALUE_INTEGER, WEAPON(alt_ammo_per_shot), 0, AMOUNT_MAX},
    {"magazine", VALUE_INTEGER, WEAPON(magazine), 0, AMOUNT_MAX},
    {"preference", VALUE_INTEGER, WEAPON(preference), 0, AMOUNT_MAX},
    {"reserve", VALUE_INTEGER, WEAPON(reserve), 0, AMOUNT_MAX},
    {"fresh_trigger", VALUE_YES_NO, WEAPON(fresh_trigger)},
    {"raise_sound", VALUE_SOUND, WEAPON(raise_sound)},
    {"light", VALUE_COLOUR, WEAPON(light.colour)},
    {"light_reach", VALUE_LENGTH, WEAPON(light.reach), 1, 512},
};

static const Field AMMO_FIELDS[] = {
    {"title", VALUE_TEXT, AMMO(title), .not_inherited = true},
    {"icon", VALUE_TEXT, AMMO(icon)},
    {"limit", VALUE_INTEGER, AMMO(limit), 1, AMOUNT_MAX},
    {"backpack_limit", VALUE_INTEGER, AMMO(backpack_limit), 1, AMOUNT_MAX},
    {"backpack_amount", VALUE_INTEGER, AMMO(backpack_amount), 0, AMOUNT_MAX},
    {"starting", VALUE_INTEGER, AMMO(starting), 0, AMOUNT_MAX},
};

static const Field COUNTER_FIELDS[] = {
    {"title", VALUE_TEXT, COUNTER(title), .not_inherited = true},
    {"icon", VALUE_TEXT, COUNTER(icon)},
    {"limit", VALUE_INTEGER, COUNTER(limit), 1, 100 * AMOUNT_MAX},
    {"starting", VALUE_INTEGER, COUNTER(starting), 0, AMOUNT_MAX},
    {"shown", VALUE_YES_NO, COUNTER(shown)},
    {"kept", VALUE_YES_NO, COUNTER(kept)},
};

static const Field PLAYER_FIELDS[] = {
    {"walk_speed", VALUE_PERCENT, offsetof(Speeds, walk), 25, 350},
    {"run_speed", VALUE_PERCENT, offsetof(Speeds, run), 25, 175},
    {"strafe_speed", VALUE_PERCENT, offsetof(Speeds, strafe), 25, 175},
};

static const Field KICK_FIELDS[] = {
    {"sprite", VALUE_SPRITE, WEAPON(sprite)},
    {"enabled", VALUE_YES_NO, WEAPON(starting)},
};

static const Field GAME_FIELDS[] = {
    {"puff", VALUE_ACTOR, offsetof(Tables, puff)},
    {"blood", VALUE_ACTOR, offsetof(Tables, blood)},
    {"teleport_fog", VALUE_ACTOR, offsetof(Tables, teleport_fog)},
};

static const Field PARAMETERS[] = {
    {"sound", VALUE_SOUND, ACTION(sound)},
    {"hit_sound", VALUE_SOUND, ACTION(hit_sound)},
    {"shot_sound", VALUE_SOUND, ACTION(hit_sound)},
    {"miss_sound", VALUE_SOUND, ACTION(miss_sound)},
    {"actor", VALUE_ACTOR, ACTION(actor)},
    {"state", VALUE_ROW, ACTION(state)},
    {"flash", VALUE_ROW, ACTION(state)},
    {"or_flash", VALUE_ROW, ACTION(other_state)},
    {"damage", VALUE_DICE, ACTION(damage)},
    {"spread", VALUE_ANGLE, ACTION(spread), 0, 179},
    {"angle", VALUE_ANGLE, ACTION(angle), -360, 360},
    {"range", VALUE_LENGTH, ACTION(range), 0, RANGE_MAX},
    {"speed", VALUE_LENGTH, ACTION(speed), 0, SPEED_MAX},
    {"height", VALUE_LENGTH, ACTION(height), 0, WALL_HEIGHT_MAX},
    {"count", VALUE_INTEGER, ACTION(count), 1, 256},
    {"chance", VALUE_INTEGER, ACTION(chance), 0, 256},
    {"limit", VALUE_INTEGER, ACTION(limit), 0, LEVEL_THINGS_MAX},
    {"strength", VALUE_INTEGER, ACTION(strength), 1, 1024},
    {"exact_first", VALUE_YES_NO, ACTION(exact_first)},
    {"pull", VALUE_YES_NO, ACTION(pull)},
    {"pitch", VALUE_ANGLE, ACTION(pitch), -80, 80},
    {"spacing", VALUE_LENGTH, ACTION(spacing), 1, 1024},
    {"tics", VALUE_INTEGER, ACTION(tics), 1, TICS_MAX},
    {"delay", VALUE_INTEGER, ACTION(tics), 0, TICS_MAX},
    {"cost", VALUE_INTEGER_OR_NONE, ACTION(cost), 0, AMOUNT_MAX},
    {"rounds", VALUE_INTEGER_OR_NONE, ACTION(cost), 1, AMOUNT_MAX},
    {"pierce", VALUE_INTEGER, ACTION(pierce), 0, PIERCE_MAX},
    {"tracer", VALUE_COLOUR, ACTION(tracer)},
    {"throw", VALUE_LENGTH, ACTION(throw_distance), 0, RANGE_MAX},
    {"stagger", VALUE_INTEGER, ACTION(stagger_tics), 0, TICS_MAX},
    {"parry", VALUE_INTEGER, ACTION(parry_tics), 0, TICS_MAX},
    {"mass_limit", VALUE_INTEGER, ACTION(mass_limit), 1, 1000 * AMOUNT_MAX},
    {"health_below", VALUE_PERCENT, ACTION(health_below), 0, 100},
    {"nearer", VALUE_LENGTH, ACTION(nearer), 0, RANGE_MAX},
    {"farther", VALUE_LENGTH, ACTION(farther), 0, RANGE_MAX},
    {"has", VALUE_GOODS, ACTION(goods)},
    {"item", VALUE_GOODS, ACTION(goods)},
    {"sees", VALUE_YES_NO, ACTION(sees)},
    {"released", VALUE_YES_NO, ACTION(released)},
    {"can_leap", VALUE_YES_NO, ACTION(can_leap)},
    {"breaks", VALUE_YES_NO, ACTION(breaks)},
    {"keep_health", VALUE_YES_NO, ACTION(keep_health)},
    {"at_target", VALUE_YES_NO, ACTION(at_target)},
    {"signal", VALUE_TEXT, ACTION(text)},
    {"text", VALUE_TEXT, ACTION(text)},
    {"odds", VALUE_ODDS, ACTION(odds)},
};

_Static_assert(COUNT_OF(ACTOR_FIELDS) <= FIELDS_MAX, "a draft has a place for each field");

static const struct {
    const char *name;
    Fields fields;
    int32_t limit;
} SECTIONS[SECTION_COUNT] = {
    {"actor", {ACTOR_FIELDS, COUNT_OF(ACTOR_FIELDS)}, ACTORS_MAX},
    {"weapon", {WEAPON_FIELDS, COUNT_OF(WEAPON_FIELDS)}, WEAPONS_MAX},
    {"ammo", {AMMO_FIELDS, COUNT_OF(AMMO_FIELDS)}, AMMO_KINDS_MAX},
    {"counter", {COUNTER_FIELDS, COUNT_OF(COUNTER_FIELDS)}, COUNTERS_MAX},
    {"game", {GAME_FIELDS, COUNT_OF(GAME_FIELDS)}, 1},
    {"player", {PLAYER_FIELDS, COUNT_OF(PLAYER_FIELDS)}, 1},
    {"kick", {KICK_FIELDS, COUNT_OF(KICK_FIELDS)}, 1},
};

Fields section_fields(Section section)
{
    return SECTIONS[section].fields;
}

const char *section_name(Section section)
{
    return SECTIONS[section].name;
}

int32_t section_limit(Section section)
{
    return SECTIONS[section].limit;
}

Fields action_parameters(void)
{
    return (Fields){PARAMETERS, COUNT_OF(PARAMETERS)};
}

int32_t fields_find(Fields fields, const char *name)
{
    for (size_t i = 0; i < fields.count; i++) {
        if (string_equal_folded(fields.items[i].name, name)) {
            return (int32_t)i;
        }
    }
    return NONE;
}
