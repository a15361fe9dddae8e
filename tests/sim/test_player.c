/* How a player moves, is hurt and dies. */
#include <math.h>

#include "combat/combat.h"
#include "yard.h"

static double stride(Scene *scene, TicCommand command)
{
    scene_run(scene, 1, command);
    return gap_between(scene_body(scene)->position, scene_body(scene)->previous_position);
}

TEST(thrust_and_friction_give_the_top_speeds)
{
    static const struct {
        TicCommand command;
        double thrust, top;
    } GAITS[] = {
        {{.forward = THRUST_WALK}, 0.78125, 8.33},
        {{.forward = THRUST_RUN}, 1.5625, 16.67},
        {{.right = THRUST_STRAFE}, 0.75, 8},
        {{.right = THRUST_STRAFE_RUN}, 1.25, 13.33},
        {{.forward = THRUST_RUN, .right = THRUST_STRAFE_RUN}, 2.001, 21.34},
        {{.forward = INT8_MAX, .right = INT8_MIN}, 2.001, 21.34},
    };
    for (size_t i = 0; i < COUNT_OF(GAITS); i++) {
        Scene *scene = yard_open();
        assert_near(stride(scene, GAITS[i].command), GAITS[i].thrust, 0.001);
        assert_near(speed_of(scene_body(scene)), GAITS[i].thrust * 0.90625, 0.002);
        scene_run(scene, 80, GAITS[i].command);
        assert_near(stride(scene, GAITS[i].command), GAITS[i].top, 0.025);
        scene_close(scene);
    }
}

TEST(turning_comes_before_moving_and_right_is_clockwise)
{
    Scene *scene = yard_open();
    scene_run(scene, 1, (TicCommand){.turn = (int32_t)ANGLE_90, .forward = THRUST_WALK});
    assert_true(scene_body(scene)->velocity.x == 0 && scene_body(scene)->velocity.y < 0);
    scene_run(scene, 1, (TicCommand){.right = THRUST_STRAFE});
    assert_true(scene_body(scene)->velocity.x > 0);
    scene_close(scene);
}

TEST(motion_stops_below_a_sixteenth_and_is_limited_to_30_an_axis)
{
    Scene *scene = yard_open();
    Thing *body = scene_body(scene);
    body->velocity = (Vec2){FIXED_UNIT / 16, 0};
    scene_wait(scene, 1);
    assert_false(vec2_is_zero(body->velocity));
    scene_wait(scene, 1);
    assert_true(vec2_is_zero(body->velocity));
    body->velocity = (Vec2){100 * FIXED_UNIT, -100 * FIXED_UNIT};
    assert_near(stride(scene, (TicCommand){0}), 30 * sqrt(2), 0.001);
    scene_close(scene);
}

TEST(a_blocked_player_slides_along_the_wall_touching_it)
{
    Scene *scene = yard_open();
    Thing *body = scene_body(scene);
    move_to(scene, body, 2.5, 1.5);
    body->angle = degrees(45);
    scene_run(scene, 80, RUN);
    assert_near(in_units(body->position.y), 64 + 16, 0);
    assert_near(stride(scene, RUN), 16.67 / sqrt(2), 0.03);
    scene_close(scene);
}

TEST(a_player_who_starts_partly_in_a_corner_walks_out_and_never_through)
{
    static const double EDGES[] = {1, 1.1, 4.9, 4.99};
    Scene *scene = scene_open("[grid]\n######\n#....#\n#....#\n#....#\n#....#\n######\n"
                              "[things]\n1 2.5 2.5 0\n");
    Thing *body = scene_body(scene);
    for (size_t i = 0; i < COUNT_OF(EDGES) * COUNT_OF(EDGES); i++) {
        const double x = EDGES[i % COUNT_OF(EDGES)];
        const double y = EDGES[i / COUNT_OF(EDGES)];
        for (int32_t angle = 0; angle < 360; angle += 15) {
            move_to(scene, body, x, y);
            const Vec2 start = body->position;
            body->velocity = (Vec2){0};
            body->angle = degrees(angle);
            const Vec2 ahead = angle_vector(body->angle, FIXED_CELL);
            const bool inward =
                (x < 3 ? ahead.x : -ahead.x) >= 0 && (y < 3 ? ahead.y : -ahead.y) >= 0;
            scene_run(scene, 20, RUN);
            assert_in_range(body->position.x, FIXED_CELL, 5 * FIXED_CELL);
            assert_in_range(body->position.y, FIXED_CELL, 5 * FIXED_CELL);
            assert_true(!inward || gap_between(start, body->position) > 32);
        }
    }
    scene_close(scene);
}

TEST(a_player_whose_centre_is_in_a_doorway_gets_through_it)
{
    Scene *scene = scene_open("[grid]\n#########\n#...#...#\n#.......#\n#...#...#\n#########\n"
                              "[things]\n1 1.5 2.5 0\n");
    Thing *body = scene_body(scene);
    for (int32_t offset = -40; offset <= 40; offset++) {
        move_to(scene, body, 1.5, 2.5 + offset / 64.0);
        body->velocity = (Vec2){0};
        scene_run(scene, 40, RUN);
        assert_int_equal(body->position.x > 5 * FIXED_CELL, int_abs(offset) < 32);
    }
    scene_close(scene);
}

TEST(bodies_are_squares_that_may_touch)
{
    Scene *scene = yard_open();
    const Thing *body = scene_body(scene);
    put(scene, "post", 100, 36, 0);
    put(scene, "dead_stoker", 200, 0, 0);
    const Thing *lamp = put(scene, "hanged_legs", 300, 31, 0);
    scene_run(scene, 70, RUN);
    assert_near(in_units(lamp->position.x - body->position.x), 32, 0);
    scene_close(scene);
}

TEST(bodies_that_overlap_can_only_part)
{
    Scene *scene = yard_open();
    put(scene, "post", 10, 0, 0);
    assert_near(stride(scene, WALK), 0, 0);
    assert_near(stride(scene, (TicCommand){.forward = -THRUST_WALK}), 0.78125, 0);
    scene_close(scene);
}

TEST(a_player_starts_with_100_health_fists_a_pistol_and_50_bullets)
{
    Scene *scene = yard_open();
    assert_int_equal(scene_body(scene)->health, 100);
    assert_int_equal(scene_body(scene)->id, 1);
    assert_string_equal(wielded(scene), "pistol");
    assert_int_equal(*ammo(scene, "bullets"), 50);
    assert_int_equal(*ammo(scene, "shells") + *ammo(scene, "rockets") + *ammo(scene, "cells"), 0);
    const Tables *tables = scene->world->tables;
    assert_int_equal(scene_player(scene)->inventory.weapons,
                     1U << tables_find_weapon(tables, "fist") |
                         1U << tables_find_weapon(tables, "pistol"));
    scene_close(scene);
}

TEST(armour_absorbs_a_third_or_a_half_until_it_runs_out)
{
    Scene *scene = yard_open();
    Thing *body = scene_body(scene);
    Inventory *inventory = &scene_player(scene)->inventory;
    offer(scene, "2018");
    hurt(scene, body, 20, NULL);
    assert_int_equal(body->health, 86);
    assert_int_equal(inventory->armour, 94);
    assert_int_equal(damage_taken(scene, body), 14);
    offer(scene, "2019");
    hurt(scene, body, 21, NULL);
    assert_int_equal(body->health, 75);
    assert_int_equal(inventory->armour, 190);
    inventory->armour = 3;
    hurt(scene, body, 20, NULL);
    assert_int_equal(body->health, 58);
    assert_int_equal(inventory->armour, 0);
    offer(scene, "2015");
    assert_int_equal(inventory->armour_divisor, 3);
    scene_close(scene);
}

TEST(knock_back_is_by_damage_and_mass_before_armour)
{
    Scene *scene = yard_open();
    offer(scene, "2019");
    Thing *body = scene_body(scene);
    Thing *ravener = put(scene, "3002", 0, 500, 90);
    damage_deal(scene->world, body, (Harm){40, NULL, ravener->position});
    damage_deal(scene->world, ravener, (Harm){40, NULL, body->position});
    assert_near(in_units(body->velocity.y), 12.5 * 40 / 100, 0);
    assert_near(in_units(ravener->velocity.y), -12.5 * 40 / 400, 0);
    scene_wait(scene, 1);
    assert_near(speed_of(ravener), 1.25 * 0.90625, 0.001);
    scene_close(scene);
}

TEST(skill_1_halves_the_damage_that_players_take)
{
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        Scene *scene = yard_open(.skill = skill);
        Thing *post = put(scene, "post", 100, 0, 0);
        hurt(scene, scene_body(scene), 21, NULL);
        hurt(scene, post, 21, NULL);
        assert_int_equal(scene_body(scene)->health, skill == 1 ? 90 : 79);
        assert_int_equal(damage_taken(scene, post), 21);
        scene_close(scene);
    }
}

TEST(a_god_is_hit_but_loses_no_health)
{
    Scene *scene = yard_open(.god = true);
    hurt(scene, scene_body(scene), 10000, NULL);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->event.amount, 10000);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->event.health, 100);
    scene_close(scene);
}

TEST(the_dead_sink_face_their_killer_and_do_nothing)
{
    Scene *scene = yard_open();
    Thing *body = scene_body(scene);
    const Vec2 start = body->position;
    assert_near(in_units(scene_player(scene)->eye_height), 41, 0);
    hurt(scene, body, 100, put(scene, "post", 0, 200, 0));
    assert_false(body->flags & THING_SOLID);
    scene_wait(scene, 10);
    assert_near(in_units(scene_player(scene)->eye_height), 31, 0);
    scene_run(scene, 100, (TicCommand){.forward = THRUST_RUN, .buttons = BUTTON_FIRE | BUTTON_USE});
    assert_near(in_units(scene_player(scene)->eye_height), 6, 0);
    assert_near(in_degrees(body->angle), 90, 0.001);
    assert_near(gap_between(body->position, start), 0, 0);
    assert_int_equal(scene_event_count(scene, EVENT_FIRE, 0), 0);
    assert_int_equal(state_of(scene, scene_body(scene)), STATE_CORPSE);
    assert_false(offer(scene, "medkit"));
    assert_int_equal(world_carry(scene->world).carried[0].health, 0);
    scene_close(scene);
}

TEST(the_cry_of_death_is_worse_below_minus_50_and_minus_100)
{
    static const struct {
        int32_t damage;
        const char *sound;
    } DEATHS[] = {
        {150, "player/death"}, {151, "player/gib"}, {200, "player/gib"}, {201, "body/gib"}};
    for (size_t i = 0; i < COUNT_OF(DEATHS); i++) {
        Scene *scene = yard_open();
        hurt(scene, scene_body(scene), DEATHS[i].damage, NULL);
        assert_int_equal(scene_sound_tic(scene, DEATHS[i].sound, 0), 0);
        scene_close(scene);
    }
}

TEST(the_inventory_goes_on_to_the_next_level_but_keys_and_powers_do_not)
{
    Scene *scene = yard_open();
    static const char *const ITEMS[] = {"2019", "8", "13", "2023", "2022", "2013", "2001"};
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        assert_true(offer(scene, ITEMS[i]));
    }
    const WorldSetup setup = world_carry(scene->world);
    world_free(scene->world);
    scene->world = world_create(scene->level, scene->own_tables, &setup);
    const Player *player = scene_player(scene);
    assert_int_equal(scene_body(scene)->health, 200);
    assert_int_equal(player->inventory.armour, 200);
    assert_true(player->inventory.backpack);
    assert_int_equal(*ammo(scene, "shells"), 12);
    assert_string_equal(wielded(scene), "shotgun");
    assert_int_equal(player->keys, 0);
    assert_int_equal(player->powers[POWER_STRENGTH] + player->powers[POWER_INVULNERABILITY], 0);
    scene_close(scene);
}

TEST(an_edited_map_adopts_the_player_where_there_is_room)
{
    Scene *old = scene_open("[grid]\n######\n#....#\n######\n[things]\n1 3.4 1.5 90\n");
    offer(old, "2001");
    offer(old, "13");
    scene_wait(old, 40);
    hurt(old, scene_body(old), 30, NULL);
    Scene *edited = scene_open("[grid]\n######\n#..#.#\n######\n[things]\n1 1.5 1.5 0\n");
    world_adopt_players(edited->world, old->world);
    assert_near(gap_between(scene_body(edited)->position, cell_centre(2, 1)), 0, 0);
    assert_int_equal(scene_body(edited)->angle, ANGLE_90);
    assert_int_equal(scene_body(edited)->health, 70);
    assert_int_equal(*ammo(edited, "shells"), 8);
    assert_string_equal(wielded(edited), "shotgun");
    assert_true(player_has_key(scene_player(edited), KEY_RED));
    scene_close(old);
    scene_close(edited);
}

TEST(a_corpse_slides_under_the_living)
{
    Scene *scene = yard_open();
    const Thing *post = put(scene, "post", 50, 0, 0);
    hurt(scene, scene_body(scene), 100, NULL);
    scene_body(scene)->velocity.x = 20 * FIXED_UNIT;
    scene_wait(scene, 20);
    assert_true(scene_body(scene)->position.x > post->position.x);
    scene_close(scene);
}

TEST(a_corner_does_not_pull_in_a_player_who_is_steering_away)
{
    Scene *scene = scene_open("[grid]\n#####\n#.#.#\n#...#\n#####\n[things]\n1 1.75 2.125 0\n");
    Thing *body = scene_body(scene);
    const Fixed start = body->position.y;
    body->velocity = (Vec2){8 * FIXED_UNIT, -6 * FIXED_UNIT};
    scene_run(scene, 1, WALK);
    assert_near(in_units(start - body->position.y), 6, 0);
    scene_close(scene);
}

TEST(death_ends_every_power_but_the_map)
{
    Scene *scene = yard_open();
    offer(scene, "2045");
    offer(scene, "2026");
    hurt(scene, scene_body(scene), 100, NULL);
    assert_int_equal(scene_player(scene)->powers[POWER_LIGHT], 0);
    assert_true(scene_player(scene)->powers[POWER_MAP] > 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrust_and_friction_give_the_top_speeds),
        cmocka_unit_test(turning_comes_before_moving_and_right_is_clockwise),
        cmocka_unit_test(motion_stops_below_a_sixteenth_and_is_limited_to_30_an_axis),
        cmocka_unit_test(a_blocked_player_slides_along_the_wall_touching_it),
        cmocka_unit_test(a_player_who_starts_partly_in_a_corner_walks_out_and_never_through),
        cmocka_unit_test(a_player_whose_centre_is_in_a_doorway_gets_through_it),
        cmocka_unit_test(bodies_are_squares_that_may_touch),
        cmocka_unit_test(bodies_that_overlap_can_only_part),
        cmocka_unit_test(a_player_starts_with_100_health_fists_a_pistol_and_50_bullets),
        cmocka_unit_test(armour_absorbs_a_third_or_a_half_until_it_runs_out),
        cmocka_unit_test(knock_back_is_by_damage_and_mass_before_armour),
        cmocka_unit_test(skill_1_halves_the_damage_that_players_take),
        cmocka_unit_test(a_god_is_hit_but_loses_no_health),
        cmocka_unit_test(the_dead_sink_face_their_killer_and_do_nothing),
        cmocka_unit_test(the_cry_of_death_is_worse_below_minus_50_and_minus_100),
        cmocka_unit_test(the_inventory_goes_on_to_the_next_level_but_keys_and_powers_do_not),
        cmocka_unit_test(an_edited_map_adopts_the_player_where_there_is_room),
        cmocka_unit_test(a_corpse_slides_under_the_living),
        cmocka_unit_test(a_corner_does_not_pull_in_a_player_who_is_steering_away),
        cmocka_unit_test(death_ends_every_power_but_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
