/* Monsters and supplies on each skill, for one player from a pistol start. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/actions.h"
#include "cinderhold/tools/check.h"
#include "profiles.h"

typedef enum {
    ROW_MONSTERS,
    ROW_KILLS,
    ROW_HEALTH,
    ROW_DAMAGE,
    ROW_GUNNERS,
    ROW_HEALING,
    ROW_ARMOUR,
    ROW_COUNT,
} Row;

typedef struct {
    int32_t *counts; /* by actor */
    double totals[ROW_COUNT];
    double ammo[AMMO_KINDS_MAX];
    uint32_t weapons;
    int32_t toughest; /* the placement of the monster with most health, or NONE */
} Census;

static bool is_monster(const ActorDef *def)
{
    return (def->flags & ACTOR_MONSTER) && (def->flags & ACTOR_SHOOTABLE);
}

/* One that rises for ever is counted for only so many lives. */
static double health_in_all_phases(const Tables *tables, ActorId actor)
{
    enum { PHASES_MAX = 16 };
    double health = 0;
    for (int32_t i = 0; i < PHASES_MAX && actor != NONE; i++) {
        health += tables->actors[actor].health;
        actor = actor_next_phase(tables, actor);
    }
    return health;
}

static void add_gifts(Census *census, const Tables *tables, const ActorDef *def, double count,
                      double share)
{
    const Gift *gift = &def->gift;
    if (!(def->flags & ACTOR_PICKUP)) {
        return;
    }
    census->weapons |= gift->weapon != NONE ? 1U << gift->weapon : 0;
    census->totals[ROW_HEALING] += count * gift->health;
    census->totals[ROW_ARMOUR] += count * gift->armour;
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        const int32_t packed = def->flags & ACTOR_BACKPACK ? tables->ammo[ammo].backpack_amount : 0;
        census->ammo[ammo] +=
            count * share * (packed + (gift->ammo == ammo ? gift->ammo_amount : 0));
    }
}

/* Each kind of ammunition goes to the weapon on the map that makes most of it. */
static double damage_in_ammunition(const Census *census, const Tables *tables)
{
    double total = 0;
    for (AmmoId ammo = 0; ammo < int_min(tables->ammo_count, AMMO_KINDS_MAX); ammo++) {
        double best = 0;
        for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
            const WeaponDef *def = &tables->weapons[weapon];
            const WeaponProfile profile = weapon_profile(tables, def, ATTACK_FIRST);
            if (def->ammo == ammo && (def->starting || (census->weapons >> weapon & 1))) {
                const double each = (profile.damage + profile.blast) / int_max(profile.ammo, 1);
                best = each > best ? each : best;
            }
        }
        total += best * (census->ammo[ammo] + tables->ammo[ammo].starting);
    }
    return total;
}

static Census take_census(const World *world, int32_t skill)
{
    const Tables *tables = world->tables;
    const double share = skill == 1 || skill == SKILL_COUNT ? 2 : 1;
    const Inquiry inquiry = {.world = world, .skills = 1U << (skill - 1)};
    Census census = {memory_alloc((size_t)tables->actor_count, sizeof(int32_t)), .toughest = NONE};
    int32_t most_health = 0;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorDef *def = inquiry_actor(&inquiry, i);
        if (def != NULL && !(is_monster(def) && world->setup.mode == MODE_VERSUS)) {
            census.counts[world->placed_actors[i]]++;
            census.toughest = is_monster(def) && def->health > most_health ? i : census.toughest;
            most_health = is_monster(def) ? int_max(most_health, def->health) : most_health;
        }
    }
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        const ActorDef *def = &tables->actors[actor];
        const double count = census.counts[actor];
        if (count > 0 && is_monster(def)) {
            census.totals[ROW_MONSTERS] += count;
            census.totals[ROW_KILLS] += def->flags & ACTOR_KILL ? count : 0;
            census.totals[ROW_HEALTH] += count * health_in_all_phases(tables, actor);
            census.totals[ROW_GUNNERS] +=
                actor_profile(tables, actor).bullets_per_tic > 0 ? count : 0;
        }
        if (count > 0) {
            add_gifts(&census, tables, def, count, share);
        }
        if (count > 0 && def->drop != NONE) {
            add_gifts(&census, tables, &tables->actors[def->drop], count, share / 2);
        }
    }
    census.totals[ROW_DAMAGE] = damage_in_ammunition(&census, tables);
    return census;
}

void check_ammunition(const World *world, Findings *findings)
{
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        const Census census = take_census(world, skill);
        if (census.totals[ROW_DAMAGE] < census.totals[ROW_HEALTH]) {
            findings_add(findings, 1U << (skill - 1),
                         (Diagnostic){SEVERITY_WARNING, world->level->things[census.toughest].place,
                                      "there is too little ammunition to kill the monsters",
                                      arena_format(&findings->arena,
                                                   "on skill %d it deals %.0f damage if every shot "
                                                   "hits, and they have %.0f health",
                                                   skill, census.totals[ROW_DAMAGE],
                                                   census.totals[ROW_HEALTH])});
        }
        free(census.counts);
    }
}

static void append_row(Buffer *out, const char *name, const Census *skills, Row row)
{
    buffer_format(out, "  %-28s", name);
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        buffer_format(out, "%8.0f", skills[i].totals[row]);
    }
    buffer_append_text(out, "\n");
}

static void append_kinds(Buffer *out, const Tables *tables, const Census *skills)
{
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        int32_t count = 0;
        for (int32_t i = 0; i < SKILL_COUNT; i++) {
            count += skills[i].counts[actor];
        }
        if (count > 0 && is_monster(&tables->actors[actor])) {
            buffer_format(out, "    %-26s", tables->actors[actor].name);
            for (int32_t i = 0; i < SKILL_COUNT; i++) {
                buffer_format(out, "%8d", skills[i].counts[actor]);
            }
            buffer_append_text(out, "\n");
        }
    }
}

/* In hundredths, as a percentage or else as a decimal; neither depends on the locale. */
static void append_ratio(Buffer *out, const char *name, const Census *skills, Row over, Row under)
{
    buffer_format(out, "  %-28s", name);
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        const double divisor = skills[i].totals[under];
        const long long hundredths =
            divisor > 0 ? (long long)(100 * skills[i].totals[over] / divisor + 1e-6) : 0;
        if (divisor <= 0) {
            buffer_format(out, "%8s", "-");
        } else if (under == ROW_MONSTERS) {
            buffer_format(out, "%7lld%%", hundredths);
        } else {
            buffer_format(out, "%5lld.%02lld", hundredths / 100, hundredths % 100);
        }
    }
    buffer_append_text(out, "\n");
}

void check_append_stats(Buffer *out, const Level *level, const Tables *tables)
{
    World *world = check_create_world(level, tables, 1);
    Census skills[SKILL_COUNT];
    buffer_format(out, "  %-28s", "skill");
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        skills[i] = take_census(world, i + 1);
        buffer_format(out, "%8d", i + 1);
    }
    buffer_append_text(out, "\n");
    append_row(out, "monsters", skills, ROW_MONSTERS);
    append_kinds(out, tables, skills);
    append_row(out, "that count as kills", skills, ROW_KILLS);
    append_ratio(out, "share that fire bullets", skills, ROW_GUNNERS, ROW_MONSTERS);
    append_row(out, "monsters' health", skills, ROW_HEALTH);
    append_row(out, "damage in the ammunition", skills, ROW_DAMAGE);
    append_ratio(out, "damage over health", skills, ROW_DAMAGE, ROW_HEALTH);
    append_row(out, "health to pick up", skills, ROW_HEALING);
    append_row(out, "armour to pick up", skills, ROW_ARMOUR);
    buffer_format(out, "  %-28s", "secrets");
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        buffer_format(out, "%8d", world->secret_total);
        free(skills[i].counts);
    }
    buffer_append_text(out, "\n");
    world_free(world);
}
