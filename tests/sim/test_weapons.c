/* The nine weapons, and what they fire. */
#include <math.h>

#include "combat/combat.h"
#include "yard.h"

static const struct {
    const char *name, *ammo, *projectile;
    int32_t delay, period, cost, rays, factor, sides;
    double spread, range;
    int32_t exact; /* shots at the start of a burst */
} WEAPONS[] = {
    {"fist", NULL, NULL, 4, 17, 0, 1, 2, 10, 5.6, 64},
    {"saw", NULL, NULL, 0, 4, 0, 1, 2, 10, 5.6, 64},
    {"pistol", "bullets", NULL, 4, 14, 1, 1, 5, 3, 5.6, 2048, 1},
    {"shotgun", "shells", NULL, 3, 37, 1, 7, 5, 3, 5.6, 2048},
    {"double_shotgun", "shells", NULL, 3, 51, 2, 20, 5, 3, 11.2, 2048},
    {"machine_gun", "bullets", NULL, 0, 4, 1, 1, 5, 3, 5.6, 2048, 2},
    {"rocket_launcher", "rockets", "missile", 8, 20, 1, 1, 20, 8},
    {"plasma_gun", "cells", "plasma", 0, 3, 1, 1, 5, 8},
    {"big_gun", "cells", "big_ball", 30, 40, 40, 1, 100, 8},
};

static int32_t shot_tic(const Scene *scene, size_t weapon, int32_t nth)
{
    const Logged *shot = WEAPONS[weapon].projectile != NULL
                             ? spawn_of(scene, WEAPONS[weapon].projectile, nth)
                             : scene_event(scene, EVENT_SHOT, 0, nth);
    return shot != NULL ? shot->tic : NONE;
}

TEST(each_weapon_has_its_delay_period_pellets_and_cost)
{
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        Scene *scene = armed_with(WEAPONS[i].name);
        const int32_t before = WEAPONS[i].ammo != NULL ? *ammo(scene, WEAPONS[i].ammo) : 0;
        const int32_t first = scene->world->tic + 1 + WEAPONS[i].delay;
        scene_run(scene, 4 * WEAPONS[i].period, FIRE);
        for (int32_t ray = 0; ray < 4 * WEAPONS[i].rays; ray++) {
            assert_int_equal(shot_tic(scene, i, ray),
                             first + ray / WEAPONS[i].rays * WEAPONS[i].period);
        }
        assert_int_equal(shot_tic(scene, i, 4 * WEAPONS[i].rays), NONE);
        if (WEAPONS[i].ammo != NULL) {
            assert_int_equal(before - *ammo(scene, WEAPONS[i].ammo), 4 * WEAPONS[i].cost);
        }
        scene_close(scene);
    }
}

TEST(each_ray_has_its_spread_and_range)
{
    enum { RAYS = 1000 };
    for (size_t i = 0; WEAPONS[i].projectile == NULL; i++) {
        Scene *scene = armed_with(WEAPONS[i].name);
        *ammo(scene, "bullets") = *ammo(scene, "shells") = RAYS;
        scene_run(scene, (RAYS / WEAPONS[i].rays + 1) * WEAPONS[i].period, FIRE);
        double sum = 0;
        double size = 0;
        for (int32_t ray = 0; ray < RAYS; ray++) {
            const Event *shot = &must_find(scene, EVENT_SHOT, 0, ray)->event;
            const double off = in_degrees(shot->angle);
            assert_near(off, 0, ray < WEAPONS[i].exact ? 0 : WEAPONS[i].spread);
            assert_true(ray != WEAPONS[i].exact || off != 0);
            assert_near(gap_between(shot->origin, shot->position), WEAPONS[i].range, 0.02);
            sum += off;
            size += fabs(off);
        }
        /* The difference of two rolls is, on average, a third of its limit. */
        assert_near(size / RAYS / WEAPONS[i].spread, 1.0 / 3, 0.025);
        assert_near(sum / RAYS / WEAPONS[i].spread, 0, 0.05);
        scene_close(scene);
    }
}

TEST(each_weapon_rolls_its_damage)
{
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        Scene *scene = yard_open(.give_all = true, .god = true,
                                 .tables = "[actor post]\nflags = +blast_proof\n"
                                           "[actor player]\nflags = +blast_proof\n"
                                           "[actor big_ball]\ndeath = none\n");
        wield(scene, WEAPONS[i].name);
        const Thing *post = put(scene, "post", 50, 0, 0);
        if (WEAPONS[i].ammo != NULL) {
            *ammo(scene, WEAPONS[i].ammo) = 10000;
        }
        scene_run(scene, 100 * WEAPONS[i].period, FIRE);
        assert_wounds_are_dice(scene, post, WEAPONS[i].factor, WEAPONS[i].sides);
        scene_close(scene);
    }
}

TEST(a_tap_fires_once_or_a_pair_and_then_plays_the_release)
{
    static const int32_t SHOTS[] = {1, 2, 1, 1, 1, 2, 1, 1, 1};
    static const int32_t RELEASE[] = {5, 0, 5, 7, 11, 0, 0, 20, 20};
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        Scene *scene = armed_with(WEAPONS[i].name);
        scene_run(scene, 1, FIRE);
        int32_t tics = 0;
        for (; scene->world->tables->frames[scene_player(scene)->held.frame].state != STATE_READY;
             tics++) {
            scene_wait(scene, 1);
        }
        assert_int_equal(tics, SHOTS[i] * WEAPONS[i].period + RELEASE[i]);
        assert_int_not_equal(shot_tic(scene, i, SHOTS[i] * WEAPONS[i].rays - 1), NONE);
        assert_int_equal(shot_tic(scene, i, SHOTS[i] * WEAPONS[i].rays), NONE);
        scene_close(scene);
    }
}

TEST(flashes_start_and_end_on_time)
{
    static const int32_t FLASHES[][2] = {{0, 0}, {0, 0},  {4, 11}, {3, 10}, {3, 12},
                                         {0, 9}, {0, 15}, {0, 4},  {20, 37}};
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        Scene *scene = armed_with(WEAPONS[i].name);
        for (int32_t tic = 0; tic < 50; tic++) {
            scene_run(scene, 1, tic == 0 ? FIRE : (TicCommand){0});
            assert_int_equal(scene_player(scene)->flash.frame != NONE,
                             tic >= FLASHES[i][0] && tic < FLASHES[i][1]);
        }
        scene_close(scene);
    }
}

TEST(the_double_shotgun_opens_loads_and_closes)
{
    Scene *scene = armed_with("double_shotgun");
    const int32_t start = scene->world->tic + 1;
    scene_run(scene, 60, FIRE);
    assert_int_equal(scene_sound_tic(scene, "double_shotgun/open", 0) - start, 24);
    assert_int_equal(scene_sound_tic(scene, "double_shotgun/load", 0) - start, 38);
    assert_int_equal(scene_sound_tic(scene, "double_shotgun/close", 0) - start, 51);
    scene_close(scene);
}

TEST(switching_takes_30_tics)
{
    Scene *scene = yard_open(.give_all = true);
    scene_run(scene, 1, (TicCommand){.weapon = 4, .buttons = BUTTON_FIRE});
    scene_run(scene, 13, FIRE);
    assert_string_equal(wielded(scene), "pistol");
    scene_run(scene, 1, FIRE);
    assert_string_equal(wielded(scene), "machine_gun");
    scene_run(scene, 20, FIRE);
    assert_int_equal(must_find(scene, EVENT_SHOT, 0, 0)->tic, 31);
    scene_close(scene);
}

TEST(the_launcher_and_big_gun_ignore_a_trigger_held_from_before)
{
    for (uint8_t key = 5; key <= 7; key++) {
        Scene *scene = yard_open(.give_all = true);
        scene_run(scene, 1, (TicCommand){.weapon = key, .buttons = BUTTON_FIRE});
        scene_run(scene, 100, FIRE);
        assert_int_equal(scene_event_count(scene, EVENT_FIRE, 0) > 0, key == 6);
        scene_wait(scene, 1);
        scene_run(scene, 1, FIRE);
        assert_true(scene_event_count(scene, EVENT_FIRE, 0) > 0);
        scene_close(scene);
    }
}

static void press(Scene *scene, uint8_t key, const char *expected)
{
    scene_run(scene, 1, (TicCommand){.weapon = key});
    scene_wait(scene, 30);
    assert_string_equal(wielded(scene), expected);
}

TEST(keys_and_the_wheel_choose_among_the_weapons_owned)
{
    Scene *scene = yard_open(.give_all = true);
    press(scene, 1, "saw");
    press(scene, 1, "fist");
    press(scene, 3, "double_shotgun");
    press(scene, 3, "shotgun");
    press(scene, 7, "big_gun");
    press(scene, WEAPON_LAST, "shotgun");
    press(scene, WEAPON_PREVIOUS, "pistol");
    *ammo(scene, "shells") = 0;
    press(scene, WEAPON_NEXT, "machine_gun");
    press(scene, 9, "machine_gun");
    press(scene, UINT8_MAX, "machine_gun");
    scene_close(scene);
    scene = yard_open();
    press(scene, 3, "pistol");
    press(scene, WEAPON_BY_ID + 1, "pistol");
    press(scene, WEAPON_NEXT, "fist");
    scene_close(scene);
}

TEST(an_empty_weapon_gives_way_to_the_best_that_is_left)
{
    static const struct {
        const char *empty, *expected, *missing[2];
        int32_t bullets, shells, rockets, cells;
    } CASES[] = {
        {"rocket_launcher", "plasma_gun", {0}, 1, 3, 0, 1},
        {"rocket_launcher", "double_shotgun", {0}, 1, 3},
        {"rocket_launcher", "machine_gun", {0}, 1, 2},
        {"rocket_launcher", "shotgun", {"machine_gun"}, 1, 2},
        {"double_shotgun", "shotgun", {0}, 0, 1},
        {"shotgun", "pistol", {"machine_gun"}, 1, 0, 1},
        {"shotgun", "saw", {0}, 0, 0, 1},
        {"shotgun", "rocket_launcher", {"saw", "plasma_gun"}, 0, 0, 1, 41},
        {"shotgun", "big_gun", {"saw", "plasma_gun"}, 0, 0, 0, 41},
        {"shotgun", "fist", {"saw", "plasma_gun"}, 0, 0, 0, 40},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = armed_with(CASES[i].empty);
        for (size_t n = 0; n < 2 && CASES[i].missing[n] != NULL; n++) {
            scene_player(scene)->inventory.weapons ^=
                1U << tables_find_weapon(scene->world->tables, CASES[i].missing[n]);
        }
        *ammo(scene, "bullets") = CASES[i].bullets;
        *ammo(scene, "shells") = CASES[i].shells;
        *ammo(scene, "rockets") = CASES[i].rockets;
        *ammo(scene, "cells") = CASES[i].cells;
        scene_run(scene, 1, FIRE);
        scene_wait(scene, 30);
        assert_string_equal(wielded(scene), CASES[i].expected);
        assert_int_equal(scene_event_count(scene, EVENT_FIRE, 0), 0);
        scene_close(scene);
    }
}

TEST(the_last_bullet_is_fired_once_and_the_gun_is_put_away)
{
    Scene *scene = armed_with("machine_gun");
    *ammo(scene, "bullets") = 1;
    scene_run(scene, 1, FIRE);
    scene_wait(scene, 40);
    assert_int_equal(scene_event_count(scene, EVENT_SHOT, 0), 1);
    assert_int_equal(*ammo(scene, "bullets"), 0);
    assert_string_equal(wielded(scene), "plasma_gun");
    scene_close(scene);
}

TEST(a_punch_turns_the_player_to_the_victim_and_knocks_it_back)
{
    Scene *scene = armed_with("fist");
    const Thing *barrel = put(scene, "barrel", 50, 5, 0);
    scene_run(scene, 5, FIRE);
    assert_near(in_degrees(scene_body(scene)->angle), 5.71, 0.01);
    assert_true(speed_of(barrel) > 0);
    scene_close(scene);
}

TEST(the_saw_pulls_forward_and_gives_no_knock_back)
{
    Scene *scene = armed_with("saw");
    const Thing *stoker = put(scene, "stoker", 70, 10, 0);
    scene_run(scene, 2, FIRE);
    assert_true(damage_taken(scene, stoker) > 0);
    assert_true(vec2_is_zero(stoker->velocity));
    assert_between(in_degrees(scene_body(scene)->angle), 1, 8.2);
    assert_near(speed_of(scene_body(scene)), 3.125 * 0.90625, 0.003);
    scene_close(scene);
}

TEST(only_players_have_aim_assist_and_it_can_be_turned_off)
{
    for (int32_t off = 0; off <= 1; off++) {
        Scene *scene = yard_open(.no_aim_assist = off);
        const Thing *post = put(scene, "post", 200, 23, 0);
        scene_run(scene, 5, FIRE);
        assert_int_equal(damage_taken(scene, post) > 0, !off);
        const Action exact = {.damage = {1}, .range = 2048 * FIXED_UNIT};
        assert_null(bullet_fire(scene->world, put(scene, "rifleman", 100, 0, 0), &exact, true, 1));
        scene_close(scene);
    }
}

static char first_letter(Scene *scene, const char *target, const char *mark, Action action)
{
    Thing *shooter = put(scene, "post", 0, 100 + 10 * scene->world->things.count, 0);
    put(scene, target, 50, 100 + 10 * (scene->world->things.count - 1), 0);
    bullet_fire(scene->world, shooter, &action, true, 1);
    const Thing *newest = world_thing_at(scene->world, scene->world->things.count - 1);
    assert_int_equal(newest->actor, scene_actor(scene, mark));
    return letter_of(scene, newest);
}

TEST(blood_and_puffs_start_at_the_frame_for_the_hit)
{
    enum { FAR = 2048 * FIXED_UNIT, NEAR = 64 * FIXED_UNIT };
    Scene *scene = yard_open();
    assert_int_equal(first_letter(scene, "post", "blood", (Action){.damage = {13}, .range = FAR}),
                     'C');
    assert_int_equal(first_letter(scene, "post", "blood", (Action){.damage = {12}, .range = FAR}),
                     'B');
    assert_int_equal(first_letter(scene, "post", "blood", (Action){.damage = {9}, .range = FAR}),
                     'B');
    assert_int_equal(first_letter(scene, "post", "blood", (Action){.damage = {8}, .range = FAR}),
                     'A');
    assert_int_equal(first_letter(scene, "2035", "puff", (Action){.damage = {1}, .range = FAR}),
                     'A');
    assert_int_equal(first_letter(scene, "2035", "puff", (Action){.damage = {1}, .range = NEAR}),
                     'C');
    const Thing *puff = scene_thing(scene, "puff");
    const Fixed height = puff->z;
    scene_wait(scene, 15);
    assert_near(in_units(puff->z - height), 15, 0);
    scene_wait(scene, 1);
    assert_int_equal(scene_count(scene, "puff"), 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_has_its_delay_period_pellets_and_cost),
        cmocka_unit_test(each_ray_has_its_spread_and_range),
        cmocka_unit_test(each_weapon_rolls_its_damage),
        cmocka_unit_test(a_tap_fires_once_or_a_pair_and_then_plays_the_release),
        cmocka_unit_test(flashes_start_and_end_on_time),
        cmocka_unit_test(the_double_shotgun_opens_loads_and_closes),
        cmocka_unit_test(switching_takes_30_tics),
        cmocka_unit_test(the_launcher_and_big_gun_ignore_a_trigger_held_from_before),
        cmocka_unit_test(keys_and_the_wheel_choose_among_the_weapons_owned),
        cmocka_unit_test(an_empty_weapon_gives_way_to_the_best_that_is_left),
        cmocka_unit_test(the_last_bullet_is_fired_once_and_the_gun_is_put_away),
        cmocka_unit_test(a_punch_turns_the_player_to_the_victim_and_knocks_it_back),
        cmocka_unit_test(the_saw_pulls_forward_and_gives_no_knock_back),
        cmocka_unit_test(only_players_have_aim_assist_and_it_can_be_turned_off),
        cmocka_unit_test(blood_and_puffs_start_at_the_frame_for_the_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
