/* Random input on every map that we ship. SOAK_TICS says how many tics in all. */
#include <stdlib.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/content.h"
#include "cinderhold/sim/body.h"
#include "support/brawl.h"
#include "support/test.h"

enum { GAME_TICS = 2500, PASSING_THINGS_MAX = 600 };

static void check_bodies(const World *world)
{
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const bool has_moved = !vec2_is_zero(vec2_sub(thing->position, thing->previous_position));
        if ((thing->flags & THING_SOLID) && (thing_alive(thing) || has_moved) &&
            !body_clear_of_walls(&world->grid, thing_box(thing))) {
            fail_msg("%s, seed %d, tic %d: %s is in a wall at %d, %d", world->level->file,
                     (int)world->setup.seed, world->tic, thing_actor(world, thing)->name,
                     fixed_floor(thing->position.x), fixed_floor(thing->position.y));
        }
    }
}

/* Random input does not get far from the start, so the players begin anywhere. */
static void scatter_players(World *world, Random *random)
{
    World *elsewhere = world_create(world->level, world->tables, &world->setup);
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        const Thing *anchor = world_thing_at(world, random_below(random, world->things.count));
        elsewhere->things.slots[elsewhere->players[i].body.slot].position = anchor->position;
    }
    world_adopt_players(world, elsewhere);
    world_free(elsewhere);
}

static int32_t soak(const Level *level, const Tables *tables, int32_t game)
{
    WorldSetup setup = world_default_setup();
    setup.seed = (uint64_t)game;
    setup.skill = 1 + game % SKILL_COUNT;
    setup.mode = game % 7 == 0 ? MODE_VERSUS : game % 7 < 4 ? MODE_COOP : MODE_SINGLE;
    setup.player_count = setup.mode == MODE_SINGLE ? 1 : PLAYERS_MAX;
    setup.god = setup.mode == MODE_SINGLE;
    setup.give_all = true;
    World *world = world_create(level, tables, &setup);
    Flailer flailers[PLAYERS_MAX] = {
        {{setup.seed}}, {{~setup.seed}}, {{setup.seed << 20}}, {{setup.seed << 40}}};
    scatter_players(world, &flailers[0].random);
    const int32_t placed = world->things.count;
    const int32_t first_shelves = world->things.shelves_touched;
    while (world->tic < GAME_TICS && world->outcome == OUTCOME_PLAYING) {
        TicCommand commands[PLAYERS_MAX];
        for (int32_t i = 0; i < PLAYERS_MAX; i++) {
            commands[i] = flailer_next(&flailers[i]);
        }
        world_tic(world, commands);
        check_bodies(world);
    }
    /* Slots and shelves are reused, so the pools do not grow with time. */
    assert_between(world->things.slots_touched, placed, placed + PASSING_THINGS_MAX);
    assert_between(world->things.shelves_touched - first_shelves, 0, placed);
    const int32_t tics = world->tic;
    world_free(world);
    return tics;
}

TEST(random_input_leaves_no_body_in_a_wall_and_nothing_grows)
{
    int64_t wanted = SANITIZED ? 100000 : 1000000;
    const char *setting = getenv("SOAK_TICS");
    assert_true(setting == NULL || string_to_integer(setting, &wanted));
    Diagnostics diagnostics = {0};
    Content *content = content_open(NULL, NULL, 0, &diagnostics);
    Tables *tables = content_load_tables(content, &diagnostics);
    const NameList maps = content_built_in_maps(content);
    assert_true(maps.count >= 15);
    int32_t games = 0;
    for (size_t i = 0; i < maps.count; i++) {
        Level *level = content_load_map(content, maps.items[i], tables, NULL, &diagnostics);
        assert_non_null(level);
        for (int64_t tics = 0; tics * (int64_t)maps.count < wanted; games++) {
            tics += soak(level, tables, games);
        }
        level_free(level);
    }
    tables_free(tables);
    content_close(content);
    diagnostics_free(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_leaves_no_body_in_a_wall_and_nothing_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
