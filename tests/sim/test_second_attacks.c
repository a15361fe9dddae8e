/* Each shipped weapon's second attack, in a place where it beats the first and one where it loses.
 */
#include <string.h>

#include "yard.h"

/* Presses the button for a tic, and lets the attack run its course. */
static void tap(Scene *scene, TicCommand button)
{
    scene_run(scene, 1, button);
    scene_wait(scene, 70);
}

static int32_t wounds(const Scene *scene, const Thing *thing)
{
    return scene_event_count(scene, EVENT_DAMAGE, thing->id);
}

/* To one post, in twenty seconds of firing as fast as it can. */
static int32_t damage_dealt(const char *weapon, TicCommand button, double distance)
{
    Scene *scene = armed_with(weapon);
    const Thing *post = put(scene, "post", distance, 0, 180);
    const bool winds = strcmp(weapon, "fist") == 0 && button.buttons == BUTTON_ALT;
    for (int32_t tic = 0; tic < 20 * TICS_PER_SECOND; tic++) {
        const bool lets_go = winds && tic % 44 >= 18;
        scene_run(scene, 1, lets_go ? (TicCommand){0} : button);
        *ammo(scene, "cells") = 300;
    }
    const int32_t damage = damage_taken(scene, post);
    scene_close(scene);
    return damage;
}

TEST(against_one_near_target_every_first_attack_is_stronger)
{
    static const struct {
        const char *weapon;
        double distance;
    } DUELS[] = {
        {"fist", 50},           {"saw", 50},          {"pistol", 128},          {"shotgun", 128},
        {"double_shotgun", 96}, {"machine_gun", 128}, {"rocket_launcher", 400}, {"plasma_gun", 256},
        {"big_gun", 320}};
    for (size_t i = 0; i < COUNT_OF(DUELS); i++) {
        const int32_t first = damage_dealt(DUELS[i].weapon, FIRE, DUELS[i].distance);
        const int32_t second = damage_dealt(DUELS[i].weapon, ALT, DUELS[i].distance);
        if (second == 0 || second >= first) {
            fail_msg("%s deals %d, and its second attack %d", DUELS[i].weapon, first, second);
        }
    }
}

TEST(a_haymaker_waits_for_the_release_and_throws_its_victim)
{
    Scene *scene = armed_with("fist");
    const Thing *stoker = put(scene, "stoker", 60, 0, 180);
    scene_thing(scene, "stoker")->health = 1000;
    scene_run(scene, 24, ALT);
    assert_int_equal(wounds(scene, stoker), 0);
    scene_wait(scene, 24);
    assert_int_equal(wounds(scene, stoker), 1);
    assert_non_null(scene_event(scene, EVENT_STAGGER, stoker->id, 0));
    assert_between(gap_between(stoker->position, scene_body(scene)->position), 170, 260);
    scene_close(scene);
}

TEST(a_haymaker_let_go_early_is_a_jab)
{
    Scene *scene = armed_with("fist");
    const Thing *post = put(scene, "post", 50, 0, 180);
    tap(scene, ALT);
    assert_int_equal(wounds(scene, post), 1);
    assert_int_not_equal(scene_sound_tic(scene, "fist/hit", 0), NONE);
    assert_int_equal(scene_sound_tic(scene, "fist/haymaker", 0), NONE);
    scene_close(scene);
}

TEST(a_lunge_cuts_what_is_three_cells_off)
{
    Scene *scene = armed_with("saw");
    const Thing *post = put(scene, "post", 192, 0, 180);
    tap(scene, FIRE);
    assert_int_equal(wounds(scene, post), 0);
    tap(scene, ALT);
    assert_between(wounds(scene, post), 4, 8);
    scene_close(scene);
}

TEST(a_bolt_goes_through_five_in_a_row_for_three_bullets)
{
    Scene *scene = armed_with("pistol");
    const Thing *posts[6];
    for (int32_t i = 0; i < 6; i++) {
        posts[i] = put(scene, "post", 128 + 64 * i, 0, 180);
    }
    const int32_t before = *ammo(scene, "bullets");
    tap(scene, ALT);
    for (int32_t i = 0; i < 6; i++) {
        assert_int_equal(wounds(scene, posts[i]), i < 5);
    }
    assert_int_equal(*ammo(scene, "bullets"), before - 3);
    scene_close(scene);
}

TEST(at_sixteen_cells_a_slug_and_a_burst_are_stronger)
{
    assert_true(damage_dealt("shotgun", ALT, 1024) > damage_dealt("shotgun", FIRE, 1024) * 3 / 2);
    assert_true(damage_dealt("machine_gun", ALT, 1024) >
                damage_dealt("machine_gun", FIRE, 1024) * 3 / 2);
}

TEST(a_burst_is_six_rounds_fired_standing_still)
{
    Scene *scene = armed_with("machine_gun");
    const Thing *post = put(scene, "post", 1024, 0, 180);
    const Vec2 start = scene_body(scene)->position;
    const int32_t before = *ammo(scene, "bullets");
    scene_run(scene, 1, ALT);
    scene_run(scene, 16, RUN);
    assert_int_equal(wounds(scene, post), 6);
    assert_int_equal(*ammo(scene, "bullets"), before - 6);
    assert_between(gap_between(start, scene_body(scene)->position), 0, 1);
    scene_close(scene);
}

TEST(flame_burns_a_fan_of_near_targets_and_no_far_one)
{
    Scene *scene = armed_with("double_shotgun");
    const Thing *near[] = {put(scene, "post", 100, 80, 0), put(scene, "post", 120, 0, 0),
                           put(scene, "post", 100, -80, 0)};
    const Thing *far = put(scene, "post", 240, 60, 0);
    const int32_t before = *ammo(scene, "shells");
    tap(scene, ALT);
    for (size_t i = 0; i < COUNT_OF(near); i++) {
        assert_between(damage_taken(scene, near[i]), 12, 120);
    }
    assert_int_equal(wounds(scene, far), 0);
    assert_int_equal(*ammo(scene, "shells"), before - 2);
    scene_close(scene);
}

TEST(a_lob_clears_cover_that_stops_a_rocket)
{
    Scene *scene = scene_open("[map]\nformat = 2\n[legend]\nw = floor floor_z=56\n[grid]\n"
                              "###########\n#...w.....#\n###########\n"
                              "[things]\n1 1.5 1.5 0\nold_heart 8.5 1.5 180\n",
                              .god = true, .give_all = true);
    const ThingId target = scene_thing(scene, "old_heart")->id;
    wield(scene, "rocket_launcher");
    tap(scene, FIRE);
    assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, target), 0);
    tap(scene, ALT);
    assert_true(scene_event_count(scene, EVENT_DAMAGE, target) > 0);
    scene_close(scene);
}

TEST(a_lob_that_meets_nobody_bounces_and_bursts_far_from_its_thrower)
{
    Scene *scene = armed_with("rocket_launcher");
    tap(scene, ALT);
    scene_wait(scene, 20);
    assert_true(scene_event_count(scene, EVENT_BOUNCE, 0) >= 2);
    assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0), 1);
    const Vec2 burst = must_find(scene, EVENT_BLAST, 0, 0)->event.position;
    assert_between(gap_between(burst, scene_body(scene)->position), 640, 900);
    assert_int_equal(scene_count(scene, "lobbed_charge"), 0);
    scene_close(scene);
}

TEST(an_arc_jumps_to_five_enemies_for_five_cells)
{
    Scene *scene = armed_with("plasma_gun");
    ThingId stokers[6];
    for (int32_t i = 0; i < 6; i++) {
        stokers[i] = put(scene, "stoker", 256, 128 * i, 180)->id;
    }
    const int32_t before = *ammo(scene, "cells");
    scene_run(scene, 1, ALT);
    scene_wait(scene, 8);
    for (int32_t i = 0; i < 6; i++) {
        assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, stokers[i]), i < 5);
    }
    assert_int_equal(*ammo(scene, "cells"), before - 5);
    scene_close(scene);
}

TEST(a_vortex_gathers_a_crowd_and_then_bursts)
{
    Scene *scene = armed_with("big_gun");
    Thing *crowd[] = {put(scene, "ravener", 520, 200, 0), put(scene, "ravener", 520, -200, 0)};
    crowd[0]->health = crowd[1]->health = 1000;
    const int32_t before = *ammo(scene, "cells");
    tap(scene, ALT);
    scene_wait(scene, 70);
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        assert_between(gap_between(crowd[i]->position, scene_thing(scene, "vortex")->position), 0,
                       96);
    }
    scene_wait(scene, 50);
    assert_between(damage_taken(scene, crowd[0]), 250, 400);
    assert_int_equal(scene_count(scene, "vortex"), 0);
    assert_int_equal(*ammo(scene, "cells"), before - 40);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(against_one_near_target_every_first_attack_is_stronger),
        cmocka_unit_test(a_haymaker_waits_for_the_release_and_throws_its_victim),
        cmocka_unit_test(a_haymaker_let_go_early_is_a_jab),
        cmocka_unit_test(a_lunge_cuts_what_is_three_cells_off),
        cmocka_unit_test(a_bolt_goes_through_five_in_a_row_for_three_bullets),
        cmocka_unit_test(at_sixteen_cells_a_slug_and_a_burst_are_stronger),
        cmocka_unit_test(a_burst_is_six_rounds_fired_standing_still),
        cmocka_unit_test(flame_burns_a_fan_of_near_targets_and_no_far_one),
        cmocka_unit_test(a_lob_clears_cover_that_stops_a_rocket),
        cmocka_unit_test(a_lob_that_meets_nobody_bounces_and_bursts_far_from_its_thrower),
        cmocka_unit_test(an_arc_jumps_to_five_enemies_for_five_cells),
        cmocka_unit_test(a_vortex_gathers_a_crowd_and_then_bursts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
