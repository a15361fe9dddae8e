/* Sight, shots, projectiles and blasts among heights. Floors and ceilings are in steps of 8 units.
 */
#include <math.h>

#include "cinderhold/sim/hitscan.h"
#include "combat/combat.h"
#include "terrain.h"

#define DUMMY                                                                                      \
    "[actor dummy]\nflags = solid shootable\nhealth = 100000\nmass = 10000000\nIDLE A forever - "  \
    "-\n"

static double pitch_of(double rise, double run)
{
    return atan2(rise, run) * 45 / atan(1);
}

static bool fire_hits(Scene *scene, const char *weapon, TicCommand command)
{
    wield(scene, weapon);
    command.buttons |= BUTTON_FIRE;
    while (scene_event_count(scene, EVENT_FIRE, 0) == 0) {
        scene_run(scene, 1, command);
    }
    command.buttons &= (uint8_t)~BUTTON_FIRE;
    scene_run(scene, 60, command);
    return damage_taken(scene, scene_thing(scene, "dummy")) > 0;
}

TEST(sight_needs_a_line_to_any_part_of_the_centre_line)
{
    static const struct {
        const char *floors, *ceilings;
        bool sees, is_seen;
    } CASES[] = {{"00500", "", true, true},    {"00700", "", false, false},
                 {"00000", "..4", true, true}, {"00000", "..3", false, false},
                 {"0kkkk", "", false, false},  {"0000k", "", true, true},
                 {"00666", "", true, true},    {"00aaa", "", false, true}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = passage_open(CASES[i].floors, CASES[i].ceilings, "stoker 5.5 2.5 0\n");
        const Thing *stoker = scene_thing(scene, "stoker");
        assert_int_equal(thing_sees(scene->world, scene_body(scene), stoker), CASES[i].sees);
        assert_int_equal(thing_sees(scene->world, stoker, scene_body(scene)), CASES[i].is_seen);
        scene_close(scene);
    }
}

/* The dummy stands 256 units away, from 128 to 184 above the player's floor. */
static bool hits_high_dummy(double height, bool assist, uint8_t buttons, const char *weapon)
{
    Scene *scene = passage_open("0000g", "", "dummy 5.5 2.5\n", .tables = DUMMY, .give_all = true,
                                .no_aim_assist = !assist);
    const TicCommand command =
        pitched((TicCommand){.buttons = buttons}, pitch_of(height - 41, 256));
    const bool hit = fire_hits(scene, weapon, command);
    scene_close(scene);
    return hit;
}

TEST(unassisted_the_crosshair_is_true)
{
    assert_true(hits_high_dummy(183, false, 0, "pistol"));
    assert_false(hits_high_dummy(185, false, 0, "pistol"));
    /* The lip of the ledge hides it up to 140.4. */
    assert_true(hits_high_dummy(141, false, 0, "pistol"));
    assert_false(hits_high_dummy(140, false, 0, "pistol"));
    assert_true(hits_high_dummy(165, false, 0, "plasma_gun"));
    assert_false(hits_high_dummy(41, false, 0, "plasma_gun"));
}

TEST(aim_assist_finds_a_slope_within_five_eighths_and_any_with_looking_off)
{
    assert_true(hits_high_dummy(-18, true, 0, "pistol"));
    assert_false(hits_high_dummy(-21, true, 0, "pistol"));
    assert_true(hits_high_dummy(41, true, 0, "plasma_gun"));
    assert_false(hits_high_dummy(-60, true, 0, "plasma_gun"));
    assert_true(hits_high_dummy(-200, false, BUTTON_AUTO_PITCH, "pistol"));
    assert_true(hits_high_dummy(-200, false, BUTTON_AUTO_PITCH, "plasma_gun"));
}

TEST(a_shot_passes_over_one_body_to_hit_the_next)
{
    Scene *scene = passage_open("0000g", "", "barrel 2.5 2.5\ndummy 5.5 2.5\n", .tables = DUMMY);
    assert_true(fire_hits(scene, "pistol", pitched(FIRE, pitch_of(120, 256))));
    assert_int_equal(damage_taken(scene, scene_thing(scene, "barrel")), 0);
    scene_close(scene);
}

TEST(a_fist_does_not_reach_into_a_pit)
{
    Scene *scene = passage_open("p0", "", "dummy 2.4 2.5\n", .tables = DUMMY);
    move_to(scene, scene_body(scene), 2.1, 2.5);
    assert_false(fire_hits(scene, "fist", (TicCommand){.buttons = BUTTON_AUTO_PITCH}));
    scene_close(scene);
}

TEST(shots_and_projectiles_end_on_floors_ceilings_and_ledges)
{
    static const struct {
        const char *floors, *ceilings, *weapon;
        double pitch, x, z, tolerance;
    } CASES[] = {
        {"00000", "", "pistol", -45, 41, 0, 5},
        {"00000", "ggggg", "pistol", 45, 87, 128, 5},
        {"00800", "", "pistol", 0, 96, 41, 5},
        {"00000", "", "plasma_gun", -45, 36, 0, 12},
        {"00800", "", "plasma_gun", 0, 96, 32, 12},
        {"00400", "", "plasma_gun", 0, 275, 32, 1},
        {"00000", "ggggg", "plasma_gun", 45, 92, 124, 12},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = passage_open(CASES[i].floors, CASES[i].ceilings, "dummy 1.5 1.4\n",
                                    .tables = DUMMY, .give_all = true);
        fire_hits(scene, CASES[i].weapon, pitched(FIRE, CASES[i].pitch));
        const Event impact = must_find(scene, EVENT_IMPACT, 0, 0)->event;
        assert_near(in_units(impact.position.x) - 96, CASES[i].x, CASES[i].tolerance);
        assert_near(in_units(impact.z), CASES[i].z, CASES[i].tolerance);
        scene_close(scene);
    }
}

TEST(what_is_fired_into_the_sky_strikes_nothing)
{
    static const char *const WEAPONS[] = {"pistol", "rocket_launcher"};
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        Scene *scene =
            scene_open("[legend]\n. = floor ceiling=sky\n[grid]\n########\n#......#\n########\n"
                       "[things]\n1 2.5 1.5 0\ndummy 1.5 1.5\n",
                       .tables = DUMMY, .give_all = true);
        fire_hits(scene, WEAPONS[i], pitched(FIRE, 40));
        assert_int_equal(scene_event_count(scene, EVENT_IMPACT, 0), 0);
        assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0) + scene_count(scene, "missile"),
                         0);
        scene_close(scene);
    }
}

TEST(a_railing_stops_bodies_and_low_projectiles_only)
{
    for (int32_t rail = 24; rail <= 48; rail += 24) {
        Buffer map = {0};
        buffer_format(&map,
                      "[legend]\nr = grate rail=%d\n[grid]\n######\n#.r..#\n######\n"
                      "[things]\n1 1.5 1.5 0\ndummy 4.5 1.5\n",
                      rail);
        Scene *scene = scene_open(buffer_text(&map), .tables = DUMMY, .give_all = true);
        assert_int_equal(fire_hits(scene, "plasma_gun", WALK), rail == 24);
        assert_near(cells_east(scene_body(scene)), 1.75, 0);
        scene_close(scene);
        buffer_free(&map);
    }
}

TEST(monsters_hit_a_player_far_above_and_far_below)
{
    static const char *const FLOORS[] = {"k00000", "00000k"};
    static const char *const MONSTERS[] = {"rifleman 6.4 2.5 180\n", "stoker 6.4 2.5 180\n",
                                           "wisp 6.4 2.5 180\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(MONSTERS); i++) {
        Scene *scene = passage_open(FLOORS[i % 2], "", MONSTERS[i / 2], .god = true);
        scene_wait(scene, 700);
        assert_true(damage_taken(scene, scene_body(scene)) > 0);
        scene_close(scene);
    }
}

TEST(a_blast_weakens_with_height_and_is_hidden_by_a_ledge)
{
    Scene *scene = passage_open("00k0", "", "dummy 2.5 2.5\n", .tables = DUMMY);
    const Thing *dummy = scene_thing(scene, "dummy");
    blast_deal(scene->world, dummy->position, 156 * FIXED_UNIT, 128, NULL);
    assert_int_equal(dummy->health, 100000 - 28);
    blast_deal(scene->world, cell_centre(3, 2), 165 * FIXED_UNIT, 256, NULL);
    assert_int_equal(dummy->health, 100000 - 28);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_needs_a_line_to_any_part_of_the_centre_line),
        cmocka_unit_test(unassisted_the_crosshair_is_true),
        cmocka_unit_test(aim_assist_finds_a_slope_within_five_eighths_and_any_with_looking_off),
        cmocka_unit_test(a_shot_passes_over_one_body_to_hit_the_next),
        cmocka_unit_test(a_fist_does_not_reach_into_a_pit),
        cmocka_unit_test(shots_and_projectiles_end_on_floors_ceilings_and_ledges),
        cmocka_unit_test(what_is_fired_into_the_sky_strikes_nothing),
        cmocka_unit_test(a_railing_stops_bodies_and_low_projectiles_only),
        cmocka_unit_test(monsters_hit_a_player_far_above_and_far_below),
        cmocka_unit_test(a_blast_weakens_with_height_and_is_hidden_by_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
