/* Everything that can be picked up. */
#include "yard.h"

TEST(ammunition_comes_in_its_amounts_doubled_on_skills_1_and_5)
{
    static const struct {
        const char *type, *ammo;
        int32_t amount;
    } PICKUPS[] = {
        {"2007", "bullets", 10}, {"2048", "bullets", 50}, {"2002", "bullets", 20},
        {"2008", "shells", 4},   {"2049", "shells", 20},  {"2001", "shells", 8},
        {"82", "shells", 8},     {"2010", "rockets", 1},  {"2046", "rockets", 5},
        {"2003", "rockets", 2},  {"2047", "cells", 20},   {"17", "cells", 100},
        {"2004", "cells", 40},   {"2006", "cells", 40},   {"8", "bullets", 10},
        {"8", "shells", 4},      {"8", "rockets", 1},     {"8", "cells", 20},
    };
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        Scene *scene = yard_open(.skill = skill);
        for (size_t i = 0; i < COUNT_OF(PICKUPS); i++) {
            *ammo(scene, PICKUPS[i].ammo) = 0;
            assert_true(offer(scene, PICKUPS[i].type));
            assert_int_equal(*ammo(scene, PICKUPS[i].ammo),
                             PICKUPS[i].amount * (skill == 1 || skill == 5 ? 2 : 1));
        }
        scene_close(scene);
    }
}

TEST(ammunition_stays_on_the_floor_at_the_cap_which_a_backpack_doubles)
{
    static const struct {
        const char *box, *ammo;
        int32_t cap;
    } KINDS[] = {{"2048", "bullets", 200},
                 {"2049", "shells", 50},
                 {"2046", "rockets", 50},
                 {"17", "cells", 300}};
    Scene *scene = yard_open();
    for (int32_t times = 1; times <= 2; times++) {
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            *ammo(scene, KINDS[i].ammo) = times * KINDS[i].cap - 1;
            assert_true(offer(scene, KINDS[i].box));
            assert_false(offer(scene, KINDS[i].box));
            assert_int_equal(*ammo(scene, KINDS[i].ammo), times * KINDS[i].cap);
        }
        assert_true(offer(scene, "8"));
    }
    scene_close(scene);
}

TEST(a_new_weapon_is_selected_and_an_owned_one_is_only_ammunition)
{
    static const char *const WEAPONS[][2] = {
        {"2005", "saw"},         {"2001", "shotgun"},         {"82", "double_shotgun"},
        {"2002", "machine_gun"}, {"2003", "rocket_launcher"}, {"2004", "plasma_gun"},
        {"2006", "big_gun"}};
    Scene *scene = yard_open();
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        assert_true(offer(scene, WEAPONS[i][0]));
        scene_wait(scene, 30);
        assert_string_equal(wielded(scene), WEAPONS[i][1]);
    }
    assert_true(offer(scene, "2001"));
    *ammo(scene, "shells") = 50;
    assert_false(offer(scene, "2001"));
    assert_false(offer(scene, "2005"));
    scene_wait(scene, 30);
    assert_string_equal(wielded(scene), "big_gun");
    scene_close(scene);
}

TEST(guards_drop_half_a_pickup)
{
    static const struct {
        const char *guard, *drop, *ammo;
        int32_t amount;
    } DROPS[] = {{"3004", "2007", "bullets", 5},
                 {"84", "2007", "bullets", 5},
                 {"9", "2001", "shells", 4},
                 {"65", "2002", "bullets", 10}};
    Scene *scene = yard_open();
    for (size_t i = 0; i < COUNT_OF(DROPS); i++) {
        *ammo(scene, DROPS[i].ammo) = 0;
        hurt(scene, put(scene, DROPS[i].guard, 0, 0, 0), 70, NULL);
        assert_int_equal(scene_count(scene, DROPS[i].drop), 1);
        scene_wait(scene, 1);
        assert_int_equal(*ammo(scene, DROPS[i].ammo), DROPS[i].amount);
    }
    scene_close(scene);
}

TEST(health_and_armour_fill_to_their_limits)
{
    enum { NO = 0, HEAVY = 2, LIGHT = 3 };
    static const struct {
        const char *type;
        bool taken;
        int32_t before[3], after[3]; /* health, armour, and its class */
    } CASES[] = {
        {"2011", true, {50}, {60}},
        {"2011", true, {95}, {100}},
        {"2011", false, {100}, {100}},
        {"2012", true, {50}, {75}},
        {"2012", true, {99}, {100}},
        {"2012", false, {150}, {150}},
        {"2014", true, {100}, {101}},
        {"2014", true, {200}, {200}},
        {"2013", true, {30}, {130}},
        {"2013", true, {150}, {200}},
        {"2015", true, {9, 0, NO}, {9, 1, LIGHT}},
        {"2015", true, {9, 150, HEAVY}, {9, 151, HEAVY}},
        {"2015", true, {9, 200, HEAVY}, {9, 200, HEAVY}},
        {"2018", true, {9, 99, HEAVY}, {9, 100, LIGHT}},
        {"2018", false, {9, 100, HEAVY}, {9, 100, HEAVY}},
        {"2019", true, {9, 199, LIGHT}, {9, 200, HEAVY}},
        {"2019", false, {9, 200, LIGHT}, {9, 200, LIGHT}},
        {"83", true, {1, 0, NO}, {200, 200, HEAVY}},
        {"83", true, {200, 200, LIGHT}, {200, 200, HEAVY}},
        {"2023", true, {1}, {100}},
        {"2023", true, {150}, {150}},
    };
    Scene *scene = yard_open();
    Inventory *inventory = &scene_player(scene)->inventory;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scene_body(scene)->health = CASES[i].before[0];
        inventory->armour = CASES[i].before[1];
        inventory->armour_divisor = CASES[i].before[2];
        assert_int_equal(offer(scene, CASES[i].type), CASES[i].taken);
        assert_int_equal(scene_body(scene)->health, CASES[i].after[0]);
        assert_int_equal(inventory->armour, CASES[i].after[1]);
        assert_int_equal(inventory->armour_divisor, CASES[i].after[2]);
    }
    scene_close(scene);
}

TEST(powers_last_their_tics_and_a_second_restarts_the_timer)
{
    static const struct {
        const char *type;
        Power power;
        int32_t tics;
    } POWERS[] = {{"2022", POWER_INVULNERABILITY, 1050},
                  {"2024", POWER_INVISIBILITY, 2100},
                  {"2025", POWER_SUIT, 2100},
                  {"2045", POWER_LIGHT, 4200}};
    Scene *scene = yard_open();
    const int32_t *powers = scene_player(scene)->powers;
    assert_true(offer(scene, "2023") && offer(scene, "2026"));
    for (size_t i = 0; i < COUNT_OF(POWERS); i++) {
        assert_true(offer(scene, POWERS[i].type));
        scene_wait(scene, 100);
        assert_true(offer(scene, POWERS[i].type));
        scene_wait(scene, POWERS[i].tics - 1);
        assert_int_equal(powers[POWERS[i].power], 1);
        scene_wait(scene, 2);
        assert_int_equal(powers[POWERS[i].power], 0);
    }
    assert_true(powers[POWER_STRENGTH] > 0 && powers[POWER_MAP] > 0);
    assert_false(offer(scene, "2026"));
    scene_close(scene);
}

TEST(invulnerability_stops_hits_under_1000)
{
    Scene *scene = yard_open();
    offer(scene, "2022");
    hurt(scene, scene_body(scene), 999, NULL);
    assert_int_equal(scene_body(scene)->health, 100);
    hurt(scene, scene_body(scene), 1000, NULL);
    assert_int_equal(scene_body(scene)->health, -900);
    scene_close(scene);
}

TEST(strength_selects_fists_and_multiplies_only_punches_by_10)
{
    Scene *scene = yard_open(.give_all = true);
    const Thing *post = put(scene, "post", 50, 0, 0);
    offer(scene, "2023");
    scene_run(scene, 2000, FIRE);
    assert_wounds_are_dice(scene, post, 20, 10);
    scene_wait(scene, 30);
    wield(scene, "saw");
    scene_run(scene, 500, FIRE);
    assert_wounds_are_dice(scene, post, 2, 10);
    scene_close(scene);
}

TEST(a_card_and_a_skull_are_the_same_key)
{
    static const struct {
        const char *type;
        KeyColour key;
    } KEYS[] = {{"5", KEY_BLUE}, {"40", KEY_BLUE},  {"13", KEY_RED},
                {"38", KEY_RED}, {"6", KEY_YELLOW}, {"39", KEY_YELLOW}};
    Scene *scene = yard_open();
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        scene_player(scene)->keys = 0;
        assert_true(offer(scene, KEYS[i].type));
        assert_int_equal(scene_player(scene)->keys, 1U << KEYS[i].key);
    }
    scene_close(scene);
}

TEST(a_pickup_is_taken_on_overlap_and_not_on_touch)
{
    Scene *scene = yard_open();
    put(scene, "clip", 36, 0, 0);
    const ThingId near = put(scene, "clip", 35.99, 35.99, 0)->id;
    scene_wait(scene, 1);
    assert_int_equal(scene_event_count(scene, EVENT_PICKUP, 0), 1);
    assert_int_equal(must_find(scene, EVENT_PICKUP, near, 0)->event.player, 0);
    assert_null(world_find_thing(scene->world, near));
    scene_close(scene);
}

TEST(ammunition_arms_bare_hands_but_does_not_take_away_a_saw)
{
    Scene *scene = yard_open();
    *ammo(scene, "bullets") = 0;
    wield(scene, "fist");
    offer(scene, "clip");
    scene_wait(scene, 30);
    assert_string_equal(wielded(scene), "pistol");
    *ammo(scene, "bullets") = 0;
    offer(scene, "saw");
    scene_wait(scene, 30);
    offer(scene, "clip");
    scene_wait(scene, 30);
    assert_string_equal(wielded(scene), "saw");
    scene_close(scene);
}

TEST(half_of_one_rocket_is_still_a_rocket)
{
    Scene *scene = yard_open(.tables = "[actor rifleman]\ndrop = rocket\n");
    hurt(scene, put(scene, "rifleman", 0, 0, 0), 20, NULL);
    scene_wait(scene, 1);
    assert_int_equal(*ammo(scene, "rockets"), 1);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ammunition_comes_in_its_amounts_doubled_on_skills_1_and_5),
        cmocka_unit_test(ammunition_stays_on_the_floor_at_the_cap_which_a_backpack_doubles),
        cmocka_unit_test(a_new_weapon_is_selected_and_an_owned_one_is_only_ammunition),
        cmocka_unit_test(guards_drop_half_a_pickup),
        cmocka_unit_test(health_and_armour_fill_to_their_limits),
        cmocka_unit_test(powers_last_their_tics_and_a_second_restarts_the_timer),
        cmocka_unit_test(invulnerability_stops_hits_under_1000),
        cmocka_unit_test(strength_selects_fists_and_multiplies_only_punches_by_10),
        cmocka_unit_test(a_card_and_a_skull_are_the_same_key),
        cmocka_unit_test(a_pickup_is_taken_on_overlap_and_not_on_touch),
        cmocka_unit_test(ammunition_arms_bare_hands_but_does_not_take_away_a_saw),
        cmocka_unit_test(half_of_one_rocket_is_still_a_rocket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
