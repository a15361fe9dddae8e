/* Doors, switches, push-walls, teleporters, floors, exits and tallies. */
#include <string.h>

#include "cinderhold/sim/body.h"
#include "yard.h"

/* One row of cells between walls, with its things and any other SceneOptions. The player faces
 * east in the cell before them. */
#define row_open(cells, ...) row_create(cells, (SceneOptions){.map = __VA_ARGS__})

static Scene *row_create(const char *cells, SceneOptions options)
{
    const int width = (int)strlen(cells) + 3;
    static const char WALL[] = "####################";
    Buffer map = {0};
    buffer_format(
        &map,
        "[legend]\nr = door key=red\nT = door tag=1\nU = door tag=2\nS = switch target=1\n"
        "t = floor trigger=1\nP = pushwall\n@ = teleport target=1\ns = floor secret\n"
        "Y = exit secret\n5 = floor damage=5\n2 = floor damage=20\ne = floor exit\ng = grate\n"
        "[grid]\n%.*s\n#.%s#\n%.*s\n[things]\n1 1.5 1.5 0\n%s",
        width, WALL, cells, width, WALL, options.map);
    options.map = buffer_text(&map);
    Scene *scene = scene_create(options);
    buffer_free(&map);
    return scene;
}

static const Door *door_at(const Scene *scene, int32_t x)
{
    return grid_door(&scene->world->grid, x, 1);
}

TEST(a_door_opens_in_32_tics_waits_150_and_closes_in_32)
{
    Scene *scene = row_open("D.", "");
    scene_run(scene, 1, USE);
    for (int32_t tic = 1; tic < 250; tic++) {
        assert_int_equal(door_at(scene, 2)->opened,
                         int_clamp(int_min(tic, 32 + 150 + 32 - tic), 0, 32));
        assert_int_equal(
            trace_clear_of_walls(&scene->world->grid, cell_centre(1, 1), cell_centre(3, 1)),
            tic < 32 + 150 + 32);
        scene_wait(scene, 1);
    }
    assert_int_equal(scene_sound_tic(scene, "door/close", 0), 32 + 150);
    scene_close(scene);
}

TEST(use_reaches_64_and_not_through_walls_or_grates)
{
    Scene *scene = row_open(".D.", "");
    move_to(scene, scene_body(scene), 2 - 0.01, 1.5);
    scene_run(scene, 1, USE);
    assert_int_equal(door_at(scene, 3)->motion, DOOR_CLOSED);
    move_to(scene, scene_body(scene), 2 + 0.01, 1.5);
    scene_run(scene, 1, USE);
    assert_int_equal(door_at(scene, 3)->motion, DOOR_OPENING);
    scene_close(scene);

    scene = scene_open("[grid]\n####\n#.##\n##X#\n####\n[things]\n1 1.5 1.5 315\n");
    scene_run(scene, 1, USE);
    assert_int_equal(scene->world->outcome, OUTCOME_PLAYING);
    assert_int_equal(scene_sound_tic(scene, "player/refuse", 0), 1);
    scene_close(scene);

    static const char *const CORNERS[] = {
        "[grid]\n####\n#..#\n#.X#\n####\n[things]\n1 1.5 1.5 312\n",
        "[legend]\ng = grate\n[grid]\n####\n#.g#\n#gX#\n####\n[things]\n1 1.5 1.5 312\n"};
    for (size_t barred = 0; barred < COUNT_OF(CORNERS); barred++) {
        scene = scene_open(CORNERS[barred]);
        scene_run(scene, 1, USE);
        assert_int_equal(scene->world->outcome, barred ? OUTCOME_PLAYING : OUTCOME_EXIT);
        scene_close(scene);
    }
}

TEST(a_door_stays_open_for_a_body_and_reopens_on_one)
{
    Scene *scene = row_open("D..", "");
    scene_run(scene, 1, USE);
    scene_wait(scene, 32 + 150 + 1);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_CLOSING);
    scene_run(scene, 8, WALK);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_OPENING);
    scene_wait(scene, 500);
    assert_int_equal(door_at(scene, 2)->opened, 32);
    scene_run(scene, 60, RUN);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_CLOSED);
    scene_close(scene);
}

TEST(a_door_is_held_by_a_monster_or_a_dead_player_but_not_by_a_corpse)
{
    Scene *scene = row_open("D..", "");
    scene_run(scene, 1, USE);
    Thing *monster = put(scene, "3001", 80, 0, 0);
    scene_wait(scene, 300);
    assert_int_equal(door_at(scene, 2)->opened, 32);
    hurt(scene, monster, 60, NULL);
    scene_wait(scene, 60);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_CLOSED);
    scene_run(scene, 1, USE);
    move_to(scene, scene_body(scene), 2.5, 1.5);
    hurt(scene, scene_body(scene), 100, NULL);
    scene_wait(scene, 300);
    assert_int_equal(door_at(scene, 2)->opened, 32);
    scene_close(scene);
}

TEST(door_cells_in_a_row_move_as_one)
{
    Scene *scene =
        scene_open("[grid]\n#####\n#...#\n#DDD#\n#...#\n#####\n[things]\n1 1.5 1.5 270\n");
    scene_run(scene, 1, USE);
    scene_wait(scene, 15);
    const Grid *grid = &scene->world->grid;
    assert_int_equal(grid->door_count, 1);
    assert_true(body_clear_of_walls(grid, box_around(cell_centre(2, 2), 48 * FIXED_UNIT)));
    assert_false(body_clear_of_walls(grid, box_around(cell_centre(2, 2), 49 * FIXED_UNIT)));
    scene_close(scene);
}

TEST(a_lock_needs_its_own_key)
{
    Scene *scene = row_open("r.", "");
    offer(scene, "blue_card");
    scene_run(scene, 1, USE);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_CLOSED);
    assert_int_equal(must_find(scene, EVENT_LOCKED, 0, 0)->event.amount, KEY_RED);
    offer(scene, "red_skull");
    scene_run(scene, 1, USE);
    assert_int_equal(door_at(scene, 2)->motion, DOOR_OPENING);
    scene_close(scene);
}

TEST(monsters_open_plain_doors_and_nothing_else)
{
    static const char *const ROWS[] = {"D..", "r..", "T..#S", "P..", "X..", "S..tT."};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Scene *scene = row_open(ROWS[i], "3001 4.5 1.5 0\n", .god = true);
        world_wake_all(scene->world);
        scene_wait(scene, 1000);
        assert_int_equal(scene_event_count(scene, EVENT_DOOR, 0) > 0, i == 0);
        assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, 1) > 0, i == 0);
        assert_int_equal(scene->world->outcome, OUTCOME_PLAYING);
        scene_close(scene);
    }
}

TEST(a_switch_opens_the_doors_with_its_tag_for_good)
{
    Scene *scene = row_open("S.T.U.T.", "");
    move_to(scene, scene_body(scene), 3.5, 1.5);
    scene_run(scene, 1, USE);
    assert_int_equal(door_at(scene, 4)->motion, DOOR_CLOSED);
    move_to(scene, scene_body(scene), 1.5, 1.5);
    scene_run(scene, 500, USE);
    assert_int_equal(scene_event_count(scene, EVENT_SWITCH, 0), 1);
    assert_true(grid_switch_thrown(&scene->world->grid, 2, 1));
    assert_true(door_at(scene, 4)->opened == 32 && door_at(scene, 8)->opened == 32);
    assert_int_equal(door_at(scene, 6)->opened, 0);
    scene_close(scene);
}

TEST(a_trigger_opens_its_doors_when_a_player_steps_on_it)
{
    Scene *scene = row_open("t.T..", "");
    scene_wait(scene, 10);
    assert_int_equal(door_at(scene, 4)->motion, DOOR_CLOSED);
    scene_run(scene, 80, WALK);
    assert_int_equal(fixed_floor(scene_body(scene)->position.x), 6);
    scene_close(scene);
}

TEST(the_last_of_a_target_to_die_opens_its_doors)
{
    Scene *scene = row_open("...T.U.", "72 2.5 1.5 0 target=1\n72 3.5 1.5 0 target=1\n"
                                       "72 4.5 1.5 0\nclip 1.5 1.5 0 target=2\n");
    hurt(scene, scene_nth_thing(scene, "72", 0), 100, NULL);
    scene_wait(scene, 100);
    assert_int_equal(door_at(scene, 7)->motion, DOOR_OPEN);
    Thing *last = scene_nth_thing(scene, "72", 1);
    hurt(scene, last, 100, NULL);
    scene_wait(scene, 59);
    assert_true(door_at(scene, 5)->motion == DOOR_CLOSED && (last->flags & THING_SOLID));
    scene_wait(scene, 1);
    assert_true(door_at(scene, 5)->motion == DOOR_OPENING && !(last->flags & THING_SOLID));
    scene_close(scene);
}

static double pushwall_x(const Scene *scene)
{
    return in_units(pushwall_box(&scene->world->grid.pushwalls[0]).min.x);
}

TEST(a_push_wall_moves_two_cells_at_2_units_a_tic_and_no_more)
{
    Scene *scene = row_open("P....", "");
    for (int32_t tic = 1; tic < 150; tic++) {
        scene_run(scene, 1, (TicCommand){.forward = THRUST_RUN, .buttons = BUTTON_USE});
        assert_near(pushwall_x(scene), 128 + int_min(2 * tic, 128), 0);
        assert_true(in_units(scene_body(scene)->position.x) + 16 <= pushwall_x(scene));
    }
    assert_near(in_units(scene_body(scene)->position.x), 256 - 16, 0);
    scene_close(scene);
}

TEST(a_blocked_push_wall_can_be_pushed_again_over_a_corpse_and_buries_nothing)
{
    Scene *scene = row_open("P....", "3004 4.5 1.5 0\nmedkit 3.5 1.5 0\n");
    scene_run(scene, 1, USE);
    scene_wait(scene, 100);
    assert_near(pushwall_x(scene), 192, 0);
    hurt(scene, scene_thing(scene, "3004"), 20, NULL);
    hurt(scene, scene_body(scene), 50, NULL);
    scene_run(scene, 200, (TicCommand){.forward = THRUST_WALK, .buttons = BUTTON_USE});
    assert_near(pushwall_x(scene), 256, 0);
    assert_int_equal(scene_event_count(scene, EVENT_PICKUP, 0), 2);
    scene_close(scene);
}

TEST(a_push_wall_stops_at_walls_doors_grates_and_teleporters)
{
    static const char *const ROWS[] = {"P.#.", "P.D.", "P.g.", "P.@.", "P.P."};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Scene *scene = row_open(ROWS[i], "14 1.5 1.5 0 tag=1\n");
        scene_run(scene, 200, (TicCommand){.forward = THRUST_WALK, .buttons = BUTTON_USE});
        assert_near(pushwall_x(scene), 192, 0);
        scene_close(scene);
    }
}

static void run_to_teleporter(Scene *scene)
{
    while (scene_event(scene, EVENT_TELEPORT, 1, 0) == NULL) {
        assert_true(scene->world->tic < 100);
        scene_run(scene, 1, RUN);
    }
}

TEST(a_teleport_is_a_jump_with_fog_at_both_ends_and_18_tics_of_stillness)
{
    Scene *scene = row_open("@#....", "14 4.5 1.5 0 tag=2\n14 6.5 1.5 180 tag=1\n");
    const Thing *body = scene_body(scene);
    run_to_teleporter(scene);
    assert_near(gap_between(body->position, cell_centre(6, 1)), 0, 0);
    assert_near(gap_between(body->position, body->previous_position), 0, 0);
    assert_true(vec2_is_zero(body->velocity) && body->angle == ANGLE_180);
    assert_int_equal(fixed_floor(spawn_of(scene, "teleport_fog", 0)->event.position.x), 2);
    const Thing *fog = scene_nth_thing(scene, "teleport_fog", 1);
    assert_near(in_units(body->position.x - fog->position.x), 20, 0);
    assert_near(gap_between(fog->position, fog->previous_position), 0, 0);
    scene_run(scene, 18, RUN);
    assert_near(gap_between(body->position, cell_centre(6, 1)), 0, 0);
    scene_run(scene, 1, RUN);
    assert_true(speed_of(body) > 1);
    scene_close(scene);
}

TEST(an_arriving_player_telefrags_even_the_invulnerable)
{
    Scene *scene = row_open("@#....", "14 6.5 1.5 180 tag=1\n2 6.8 1.5 0\n3003 6 1.5 0 dormant\n",
                            .mode = MODE_COOP, .players = 2);
    scene->world->players[1].powers[POWER_INVULNERABILITY] = 1000;
    run_to_teleporter(scene);
    assert_int_equal(world_body(scene->world, 1)->health, 100 - 10000);
    assert_int_equal(scene_thing(scene, "3003")->health, 1000 - 10000);
    assert_near(gap_between(scene_body(scene)->position, cell_centre(6, 1)), 0, 0);
    scene_close(scene);
}

TEST(monsters_teleport_to_a_free_spot_and_telefrag_only_on_the_last_boss_level)
{
    static const char *const THINGS[] = {"3002 7.5 1.5 0\n14 3.5 1.5 0 tag=1\n",
                                         "3002 7.5 1.5 0\n14 1.5 1.5 0 tag=1\n",
                                         "3002 7.5 1.5 0\n14 1.5 1.5 0 tag=1\n88 3.5 1.5 0\n"};
    for (size_t i = 0; i < COUNT_OF(THINGS); i++) {
        Scene *scene = row_open("..#.@.", THINGS[i]);
        world_wake_all(scene->world);
        scene_wait(scene, 20);
        assert_int_equal(scene_event_count(scene, EVENT_TELEPORT, 0), i != 1);
        assert_int_equal(thing_alive(scene_body(scene)), i != 2);
        scene_close(scene);
    }
}

TEST(a_damaging_floor_hurts_only_players_on_every_32nd_tic_through_armour)
{
    Scene *scene = row_open("5.2", "3001 4.5 1.5 0\n");
    Thing *body = scene_body(scene);
    scene_wait(scene, 10);
    move_to(scene, body, 2.5, 1.5);
    scene_wait(scene, 60);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->tic, 32);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 1)->tic, 64);
    offer(scene, "2019");
    scene_wait(scene, 32);
    assert_int_equal(body->health, 100 - 5 - 5 - 3);
    assert_true(vec2_is_zero(body->velocity));
    assert_int_equal(scene_thing(scene, "3001")->health, 60);
    scene_close(scene);
}

TEST(the_suit_stops_floors_but_20_leaks_5_times_in_256)
{
    enum { BITES = 5120 };
    for (int32_t cell = 2; cell <= 3; cell++) {
        Scene *scene = row_open("52", "", .god = true);
        scene_player(scene)->powers[POWER_SUIT] = POWER_WHOLE_LEVEL;
        move_to(scene, scene_body(scene), cell + 0.5, 1.5);
        scene_wait(scene, 32 * BITES);
        assert_near(scene_event_count(scene, EVENT_DAMAGE, 1), cell == 2 ? 0 : BITES * 5 / 256,
                    cell == 2 ? 0 : 25);
        scene_close(scene);
    }
}

TEST(an_exit_floor_ignores_the_suit_cannot_kill_and_ends_the_level_at_10)
{
    static const int32_t CASES[][3] = {{100, 160, 1}, {30, 32, 10}, {31, 64, 1}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = row_open("e", "");
        offer(scene, "2025");
        scene_body(scene)->health = CASES[i][0];
        move_to(scene, scene_body(scene), 2.5, 1.5);
        scene_wait(scene, 200);
        assert_int_equal(must_find(scene, EVENT_EXIT, 0, 0)->tic, CASES[i][1]);
        assert_int_equal(scene_body(scene)->health, CASES[i][2]);
        scene_close(scene);
    }
}

TEST(an_exit_ends_the_level_and_a_secret_one_says_so)
{
    for (int32_t secret = 0; secret <= 1; secret++) {
        Scene *scene = row_open(secret ? "Y" : "X", "");
        scene_run(scene, 5, USE);
        assert_int_equal(scene->world->outcome, secret ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT);
        assert_int_equal(scene->world->tic, 1);
        assert_int_equal(scene->world->secret_total, 0);
        assert_int_equal(scene_event_count(scene, EVENT_EXIT, 0), 1);
        scene_close(scene);
    }
}

TEST(kills_items_and_secrets_are_tallied_once)
{
    Scene *scene = row_open("ss.s#....", "2014 2.5 1.5 0\n2007 3.5 1.5 0\n2015 10.5 1.5 0\n"
                                         "3001 7.5 1.5 0\n3006 8.5 1.5 0\n2035 9.5 1.5 0\n");
    const World *world = scene->world;
    assert_true(world->kill_total == 1 && world->item_total == 2 && world->secret_total == 2);
    scene_run(scene, 40, RUN);
    scene_run(scene, 40, (TicCommand){.forward = -THRUST_RUN});
    hurt(scene, scene_thing(scene, "3001"), 100, NULL);
    hurt(scene, scene_thing(scene, "3006"), 100, NULL);
    hurt(scene, put(scene, "3004", 100, 0, 0), 100, NULL);
    const Player *player = scene_player(scene);
    assert_true(player->kills == 1 && world->kills == 1 && player->items == 1 &&
                player->secrets == 2);
    scene_close(scene);
}

TEST(things_appear_on_their_skills_and_in_their_modes)
{
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        const GameMode mode = (GameMode)(i % MODE_COUNT);
        Scene *scene = row_open("....",
                                "2011 2.5 1.5 0 skills=2,5\n2012 2.5 1.5 0 coop\n"
                                "2013 2.5 1.5 0 versus\n3001 4.5 1.5 0\n5 3.5 1.5 0\n",
                                .skill = i + 1, .mode = mode);
        assert_int_equal(scene_count(scene, "2011"), i == 1 || i == 4);
        assert_int_equal(scene_count(scene, "2012"), mode == MODE_COOP);
        assert_int_equal(scene_count(scene, "2013"), mode == MODE_VERSUS);
        assert_int_equal(scene_count(scene, "3001"), mode != MODE_VERSUS);
        assert_int_equal(scene_count(scene, "5"), mode != MODE_VERSUS);
        scene_close(scene);
    }
}

TEST(a_spawn_beyond_the_limit_is_skipped)
{
    Scene *scene = yard_open(.give_all = true);
    wield(scene, "plasma_gun");
    for (int32_t i = scene->world->things.count; i < LEVEL_THINGS_MAX; i++) {
        put(scene, "candle", 100 + i % 256 * 10, i % 65536 / 256.0 * 4, 0);
    }
    scene_run(scene, 5, FIRE);
    assert_int_equal(scene->world->things.count, LEVEL_THINGS_MAX);
    assert_int_equal(scene_count(scene, "plasma"), 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_opens_in_32_tics_waits_150_and_closes_in_32),
        cmocka_unit_test(use_reaches_64_and_not_through_walls_or_grates),
        cmocka_unit_test(a_door_stays_open_for_a_body_and_reopens_on_one),
        cmocka_unit_test(a_door_is_held_by_a_monster_or_a_dead_player_but_not_by_a_corpse),
        cmocka_unit_test(door_cells_in_a_row_move_as_one),
        cmocka_unit_test(a_lock_needs_its_own_key),
        cmocka_unit_test(monsters_open_plain_doors_and_nothing_else),
        cmocka_unit_test(a_switch_opens_the_doors_with_its_tag_for_good),
        cmocka_unit_test(a_trigger_opens_its_doors_when_a_player_steps_on_it),
        cmocka_unit_test(the_last_of_a_target_to_die_opens_its_doors),
        cmocka_unit_test(a_push_wall_moves_two_cells_at_2_units_a_tic_and_no_more),
        cmocka_unit_test(a_blocked_push_wall_can_be_pushed_again_over_a_corpse_and_buries_nothing),
        cmocka_unit_test(a_push_wall_stops_at_walls_doors_grates_and_teleporters),
        cmocka_unit_test(a_teleport_is_a_jump_with_fog_at_both_ends_and_18_tics_of_stillness),
        cmocka_unit_test(an_arriving_player_telefrags_even_the_invulnerable),
        cmocka_unit_test(monsters_teleport_to_a_free_spot_and_telefrag_only_on_the_last_boss_level),
        cmocka_unit_test(a_damaging_floor_hurts_only_players_on_every_32nd_tic_through_armour),
        cmocka_unit_test(the_suit_stops_floors_but_20_leaks_5_times_in_256),
        cmocka_unit_test(an_exit_floor_ignores_the_suit_cannot_kill_and_ends_the_level_at_10),
        cmocka_unit_test(an_exit_ends_the_level_and_a_secret_one_says_so),
        cmocka_unit_test(kills_items_and_secrets_are_tallied_once),
        cmocka_unit_test(things_appear_on_their_skills_and_in_their_modes),
        cmocka_unit_test(a_spawn_beyond_the_limit_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
