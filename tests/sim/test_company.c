/* Co-op and versus. */
#include "yard.h"

#define HALL                                                                                       \
    "[grid]\n############\n#..........#\n#....#.....#\n#..........#\n############\n[things]\n"

static Thing *body_of(const Scene *scene, int32_t player)
{
    return &scene->world->things.slots[scene->world->players[player].body.slot];
}

static void respawn(Scene *scene, int32_t player)
{
    TicCommand commands[PLAYERS_MAX] = {0};
    commands[player] = USE;
    for (int32_t tic = 0; tic < TICS_PER_SECOND; tic++) {
        assert_false(thing_alive(body_of(scene, player)));
        scene_tic(scene, commands);
    }
    assert_int_equal(body_of(scene, player)->health, 100);
}

TEST(players_use_their_own_starts_or_stand_beside_the_first)
{
    Scene *scene =
        scene_open(HALL "1 1.5 1.5 0\n2 9.5 1.5 0\n4 9.5 3.5 0\n", .mode = MODE_COOP, .players = 3);
    assert_int_equal(scene->world->things.count, 3);
    assert_near(gap_between(body_of(scene, 1)->position, cell_centre(9, 1)), 0, 0);
    assert_near(gap_between(body_of(scene, 2)->position, cell_centre(1, 1)), 64, 0);
    assert_int_equal(body_of(scene, 2)->actor, scene_actor(scene, "3"));
    scene_close(scene);
}

TEST(in_co_op_keys_are_shared_and_placed_weapons_stay_for_the_others)
{
    Scene *scene = scene_open(HALL "1 1.5 1.5 0\n2 9.5 1.5 0\n13 1.5 1.5 0\n2001 1.5 1.5 0\n",
                              .mode = MODE_COOP, .players = 2);
    scene_wait(scene, 10);
    assert_int_equal(*ammo(scene, "shells"), 8);
    const Player *second = &scene->world->players[1];
    assert_true(player_has_key(second, KEY_RED));
    move_to(scene, body_of(scene, 1), 2, 1.5);
    scene_wait(scene, 1);
    assert_int_equal(second->inventory.weapons, scene_player(scene)->inventory.weapons);
    scene_close(scene);
}

TEST(in_co_op_the_dead_return_with_their_keys_and_tally_but_not_their_weapons)
{
    Scene *scene = scene_open(HALL "1 1.5 1.5 0\n2 9.5 1.5 0\n3004 9.5 3.5 0\n", .mode = MODE_COOP,
                              .players = 2);
    offer(scene, "13");
    offer(scene, "2001");
    hurt(scene, scene_thing(scene, "3004"), 20, scene_body(scene));
    hurt(scene, scene_body(scene), 100, body_of(scene, 1));
    respawn(scene, 0);
    assert_true(player_has_key(scene_player(scene), KEY_RED));
    assert_int_equal(*ammo(scene, "shells"), 0);
    assert_true(scene_player(scene)->kills == 1 && scene->world->players[1].kills == 0);
    assert_int_equal(scene->world->players[1].frags, 0);
    assert_int_equal(scene_count(scene, "1"), 2);
    scene_wait(scene, 32 * TICS_PER_SECOND);
    assert_int_equal(scene_count(scene, "1"), 1);
    scene_close(scene);
}

TEST(a_monster_takes_the_nearest_player_and_leaves_a_hidden_one_for_one_in_sight)
{
    Scene *scene = scene_open("[grid]\n############\n#.#........#\n############\n"
                              "[things]\n1 3.5 1.5 0\n2 5.5 1.5 0\n3002 10.5 1.5 180\n",
                              .mode = MODE_COOP, .players = 2, .god = true);
    const Thing *monster = scene_thing(scene, "3002");
    scene_wait(scene, 10);
    assert_int_equal(monster->target.id, 2);
    move_to(scene, body_of(scene, 1), 1.5, 1.5);
    scene_wait(scene, 40);
    assert_int_equal(monster->target.id, 1);
    scene_close(scene);
}

#define ARENA HALL "11 1.5 1.5 0\n11 10.5 3.5 180\n"

TEST(in_versus_frags_count_up_to_the_limit_and_suicides_count_down)
{
    Scene *scene = scene_open(ARENA, .mode = MODE_VERSUS, .players = 2, .frag_limit = 2);
    const Player *players = scene->world->players;
    assert_true(gap_between(body_of(scene, 0)->position, body_of(scene, 1)->position) > 500);
    assert_true(player_has_key(&players[1], KEY_YELLOW));
    hurt(scene, body_of(scene, 1), 100, body_of(scene, 1));
    respawn(scene, 1);
    assert_true(gap_between(body_of(scene, 0)->position, body_of(scene, 1)->position) > 500);
    hurt(scene, body_of(scene, 1), 100, body_of(scene, 0));
    respawn(scene, 1);
    assert_true(players[0].frags == 1 && players[1].frags == -1 && players[1].deaths == 2);
    assert_int_equal(scene->world->outcome, OUTCOME_PLAYING);
    hurt(scene, body_of(scene, 1), 100, body_of(scene, 0));
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    assert_int_equal(world_carry(scene->world).carried[0].health, 0);
    scene_close(scene);
}

TEST(in_versus_items_return_after_30_seconds)
{
    Scene *scene =
        scene_open(ARENA "2014 3.5 1.5 0\n", .mode = MODE_VERSUS, .players = 2, .give_all = true);
    move_to(scene, scene_body(scene), 3.5, 1.5);
    scene_wait(scene, 30 * TICS_PER_SECOND + 1);
    assert_int_equal(scene_event_count(scene, EVENT_PICKUP, 0), 2);
    assert_int_equal(must_find(scene, EVENT_PICKUP, 0, 1)->tic, 30 * TICS_PER_SECOND + 1);
    scene_close(scene);
}

TEST(one_players_projectile_hurts_another)
{
    Scene *scene = scene_open(HALL "1 1.5 1.5 0\n2 9.5 1.5 0\n", .mode = MODE_COOP, .players = 2,
                              .give_all = true, .tables = "[actor player2]\nkin = player\n");
    wield(scene, "plasma_gun");
    scene_run(scene, 25, FIRE);
    assert_true(body_of(scene, 1)->health < 100);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_use_their_own_starts_or_stand_beside_the_first),
        cmocka_unit_test(in_co_op_keys_are_shared_and_placed_weapons_stay_for_the_others),
        cmocka_unit_test(in_co_op_the_dead_return_with_their_keys_and_tally_but_not_their_weapons),
        cmocka_unit_test(
            a_monster_takes_the_nearest_player_and_leaves_a_hidden_one_for_one_in_sight),
        cmocka_unit_test(in_versus_frags_count_up_to_the_limit_and_suicides_count_down),
        cmocka_unit_test(in_versus_items_return_after_30_seconds),
        cmocka_unit_test(one_players_projectile_hurts_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
