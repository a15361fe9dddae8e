/* The bot fights the same fights with one attack at a time. Run it to see the table. */
#include <stdio.h>
#include <string.h>

#include "drawn.h"
#include "handicap.h"
#include "support/shipped.h"

enum { TICS_MAX = 20 * TICS_PER_SECOND, SEEDS = 2, ATTACKS_MAX = 2 * WEAPONS_MAX };

#define HALL                                                                                       \
    "####################\n#..................#\n#..................#\n#..................#\n"     \
    "#.@................#\n#..................#\n#..................#\n#..................#\n"     \
    "####################\n"
#define PASSAGE "####################\n#@.................#\n####################\n"
#define MOAT                                                                                       \
    "####################\n#....G.............#\n#.@..G.............#\n#....G.............#\n"     \
    "####################\n"
#define PARAPET                                                                                    \
    "############\n#..........#\n#.@........#\n#..........#\n############\n"                       \
    "[floors]\n\n.....4\n.....4\n.....4\n[ceilings]\n"                                             \
    "zzzzzzzzzzzz\nzzzzzzzzzzzz\nzzzzzzzzzzzz\nzzzzzzzzzzzz\nzzzzzzzzzzzz\n"

static const struct {
    const char *name, *grid, *things;
} FIGHTS[] = {
    {"weak", HALL, "rifleman 4.5 4.5 180\n"},
    {"tough", HALL, "slaglord 7.5 4.5 180\n"},
    {"far", MOAT, "stoker 17.5 2.5 180\n"},
    {"middle", HALL, "stoker 12.5 4.5 180\n"},
    {"sniper", MOAT, "marksman 17.5 2.5 180\n"},
    {"file", PASSAGE,
     "stoker 7.5 1.5 180\nstoker 8.5 1.5 180\nstoker 9.5 1.5 180\nstoker 10.5 1.5 180\n"},
    {"crowd", HALL,
     "rifleman 5.5 3.2 180\nrifleman 5.8 4.5 180\nrifleman 5.5 5.8 180\nstoker 7.5 3.5 180\n"
     "stoker 7.5 5.5 180\nstoker 8.5 4.5 180\n"},
    {"shield", PASSAGE, "bulwark 8.5 1.5 180\n"},
    {"cover", PARAPET, "ladler 8.5 2.5 180\n"},
};

/* Summed over the seeds. A fight that is not won counts for twice the time allowed. */
typedef struct {
    int32_t tics, ammo, damage;
    bool won;
} Cost;

static int32_t ammo_held(const Scene *scene)
{
    int32_t held = 0;
    for (AmmoId ammo = 0; ammo < scene->world->tables->ammo_count; ammo++) {
        held += scene_player(scene)->inventory.ammo[ammo];
    }
    return held;
}

static Cost fight(size_t index, WeaponId weapon, bool second)
{
    Cost cost = {.won = true};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Scene *scene = scene_open(drawn_map(FIGHTS[index].grid, FIGHTS[index].things), .seed = seed,
                                  .give_all = true);
        World *world = scene->world;
        Bot *bot = bot_create(0, seed, BOT_PERFECT);
        Player *player = scene_player(scene);
        player->inventory.weapon = weapon;
        player->held = (Overlay){world->tables->weapons[weapon].ready, 1};
        handicap_keep_to(bot, world, weapon, second);
        world_wake_all(world);
        while (world->tic < TICS_MAX && world->kills < world->kill_total &&
               thing_alive(scene_body(scene))) {
            const int32_t before = ammo_held(scene);
            world_tic(world, (TicCommand[PLAYERS_MAX]){bot_command(bot, world)});
            cost.ammo += int_max(before - ammo_held(scene), 0);
        }
        const bool won = world->kills == world->kill_total;
        cost.won &= won;
        cost.tics += won ? world->tic : 2 * TICS_MAX;
        cost.damage += 100 - int_max(scene_body(scene)->health, 0);
        bot_free(bot);
        scene_close(scene);
    }
    return cost;
}

/* By a tenth, in time or in ammunition. */
static bool is_clearly_better(Cost one, Cost other)
{
    return one.won &&
           (!other.won || 10 * one.tics < 9 * other.tics || 10 * one.ammo < 9 * other.ammo);
}

static bool is_ever_better(Cost costs[][COUNT_OF(FIGHTS)], int32_t one, int32_t other)
{
    bool better = false;
    for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
        better |= is_clearly_better(costs[one][i], costs[other][i]);
    }
    return better;
}

TEST(no_second_attack_makes_another_pointless_or_is_so_itself)
{
    static Cost costs[ATTACKS_MAX][COUNT_OF(FIGHTS)];
    const Tables *tables = shipped_tables();
    int32_t pointless = 0;
    printf("%-18s", "tics/ammunition");
    for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
        printf("%9s", FIGHTS[i].name);
    }
    for (int32_t attack = 0; attack < 2 * tables->weapon_count; attack++) {
        printf("\n%-16s %d", tables->weapons[attack / 2].name, 1 + attack % 2);
        for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
            const Cost cost = costs[attack][i] = fight(i, attack / 2, attack % 2);
            printf(cost.won ? "%5d/%-3d" : "    -    ", cost.tics / SEEDS, cost.ammo / SEEDS);
        }
    }
    printf("\n");
    for (int32_t second = 1; second < 2 * tables->weapon_count; second += 2) {
        for (int32_t other = 0; other < 2 * tables->weapon_count; other++) {
            const bool rivals = other != second &&
                                tables->weapons[other / 2].ammo == tables->weapons[second / 2].ammo;
            /* A weapon that is found later may outdo one that the player starts with. */
            const bool outclassed = tables->weapons[other / 2].starting && other / 2 != second / 2;
            if ((rivals && !outclassed && !is_ever_better(costs, other, second)) ||
                (other == second - 1 && !is_ever_better(costs, second, other))) {
                print_error("%s 2 and %s %d: one is never the better\n",
                            tables->weapons[second / 2].name, tables->weapons[other / 2].name,
                            1 + other % 2);
                pointless++;
            }
        }
    }
    assert_int_equal(pointless, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_second_attack_makes_another_pointless_or_is_so_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
