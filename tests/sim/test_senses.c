/* What wakes a monster, and whom it goes for. */
#include "yard.h"

static bool wakes(Scene *scene, const Thing *monster)
{
    scene_wait(scene, 11);
    return scene_state_tic(scene, monster->id, STATE_CHASE, 0) != NONE;
}

TEST(a_sleeper_sees_its_front_half_and_feels_all_round_within_64)
{
    static const struct {
        double distance, facing;
        bool wakes;
    } CASES[] = {{2800, 180, true}, {300, 91, true}, {300, 89, false}, {300, -91, true},
                 {300, -89, false}, {64, 0, true},   {65, 0, false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = yard_open();
        const Thing *monster = put(scene, "3002", CASES[i].distance, 0, CASES[i].facing);
        assert_int_equal(wakes(scene, monster), CASES[i].wakes);
        assert_int_equal(scene_sound_tic(scene, "ravener/see", 0) != NONE, CASES[i].wakes);
        scene_close(scene);
    }
}

TEST(a_sleeper_looks_once_a_frame_is_silent_and_ignores_the_dead)
{
    Scene *scene = yard_open();
    Thing *monster = put(scene, "3001", 500, 0, 0);
    scene_wait(scene, 5001);
    assert_int_equal(scene_event_count(scene, EVENT_SOUND, 0), 0);
    monster->angle = ANGLE_180;
    assert_int_equal(await_state(scene, monster, STATE_CHASE, 20), 5010);
    hurt(scene, scene_body(scene), 100, NULL);
    await_state(scene, monster, STATE_IDLE, 4);
    scene->log_count = 0;
    assert_false(wakes(scene, monster));
    scene_close(scene);
}

/* The player, at the west end, punches the air. The monster at the east end has its back turned. */
static Scene *corridor(const char *cells, const char *options)
{
    Buffer map = {0};
    buffer_format(&map,
                  "[legend]\nm = floor mute\ng = grate\nP = pushwall\n"
                  "[grid]\n###########\n#.%s.#\n###########\n"
                  "[things]\n1 1.5 1.5 0\n3002 9.5 1.5 0 %s\n",
                  cells, options);
    Scene *scene = scene_open(buffer_text(&map), .god = true);
    buffer_free(&map);
    wield(scene, "fist");
    return scene;
}

static bool hears(Scene *scene)
{
    scene_run(scene, 1, FIRE);
    return wakes(scene, scene_thing(scene, "3002"));
}

TEST(noise_stops_at_closed_doors_and_the_second_mute_line)
{
    static const struct {
        const char *cells;
        bool heard;
    } CASES[] = {{".......", true},  {"...D...", false}, {"...g...", true},
                 {"...#...", false}, {"...P...", false}, {"..m....", true},
                 {"..mmm..", true},  {"..m.m..", false}, {".m.g.m.", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = corridor(CASES[i].cells, "");
        assert_int_equal(hears(scene), CASES[i].heard);
        scene_close(scene);
    }
}

TEST(noise_passes_an_open_door_and_is_remembered)
{
    Scene *scene = corridor("D......", "");
    Thing *monster = scene_thing(scene, "3002");
    hurt(scene, monster, 1000, NULL);
    scene_run(scene, 1, USE);
    scene_run(scene, 1, FIRE);
    scene_wait(scene, 500);
    assert_int_equal(scene->world->grid.doors[0].motion, DOOR_CLOSED);
    assert_true(wakes(scene, put(scene, "3001", 400, 0, 0)));
    scene_close(scene);
}

TEST(noise_takes_the_way_with_the_fewest_mute_lines_and_no_diagonal)
{
    Scene *scene =
        scene_open("[legend]\nm = floor mute\n"
                   "[grid]\n#########\n#..m.m.##\n#.####.##\n#...m..##\n#######.#\n#########\n"
                   "[things]\n1 1.5 1.5 90\n3002 6.5 1.5 0\n3001 7.5 4.5 0\n");
    assert_true(hears(scene));
    assert_false(wakes(scene, scene_thing(scene, "3001")));
    scene_close(scene);
}

TEST(an_ambusher_needs_noise_and_sight_in_any_direction)
{
    Scene *scene = scene_open("[grid]\n#######\n#.....#\n#.#...#\n#######\n"
                              "[things]\n1 1.5 2.5 180\n3002 5.5 1.5 0 ambush\n");
    assert_false(hears(scene));
    move_to(scene, scene_body(scene), 1.5, 1.5);
    assert_true(wakes(scene, scene_thing(scene, "3002")));
    scene_close(scene);
}

TEST(only_a_wound_wakes_a_dormant_monster)
{
    Scene *scene = corridor(".......", "dormant");
    Thing *monster = scene_thing(scene, "3002");
    monster->angle = ANGLE_180;
    assert_false(hears(scene));
    hurt(scene, monster, 1, scene_body(scene));
    await_state(scene, monster, STATE_STRIKE, 200);
    scene_close(scene);
}

TEST(a_wound_wakes_a_monster_that_does_not_flinch_and_cancels_its_delay)
{
    Scene *scene = yard_open(.tables = "[actor stoker]\npain_chance = 0\n");
    Thing *monster = put(scene, "3001", 300, 0, 0);
    assert_int_equal(monster->reaction_steps, 8);
    hurt(scene, monster, 1, scene_body(scene));
    assert_int_equal(state_of(scene, monster), STATE_CHASE);
    assert_int_equal(monster->target.id, 1);
    assert_int_equal(monster->reaction_steps, 0);
    scene_close(scene);
}

TEST(a_monster_keeps_to_its_attacker_for_100_steps)
{
    Scene *scene = yard_open(.tables = "[actor ravener]\npain_chance = 0\n");
    Thing *monster = put_awake(scene, "3002", 300, 0);
    Thing *far = put(scene, "post", 2700, 0, 0);
    hurt(scene, monster, 1, far);
    scene_wait(scene, 2 * 98);
    hurt(scene, monster, 1, scene_body(scene));
    assert_int_equal(monster->target.id, far->id);
    scene_wait(scene, 2);
    hurt(scene, monster, 1, scene_body(scene));
    assert_int_equal(monster->target.id, 1);
    scene_close(scene);
}

TEST(a_monster_whose_target_dies_looks_all_round)
{
    Scene *scene = yard_open();
    Thing *monster = put(scene, "3002", 300, 0, 0);
    Thing *foe = put(scene, "3001", 900, 0, 0);
    hurt(scene, monster, 1, foe);
    scene_wait(scene, 20);
    hurt(scene, foe, 60, monster);
    scene_wait(scene, 2);
    assert_int_equal(monster->target.id, 1);
    assert_int_equal(monster->threshold, 0);
    assert_int_equal(scene_state_tic(scene, monster->id, STATE_IDLE, 0), NONE);
    scene_close(scene);
}

TEST(the_kindler_switches_at_once_and_is_never_turned_on)
{
    Scene *scene = yard_open();
    Thing *kindler = put(scene, "64", 300, 0, 0);
    Thing *stoker = put_awake(scene, "3001", 600, 0);
    hurt(scene, stoker, 1, kindler);
    assert_int_equal(stoker->target.id, 1);
    hurt(scene, kindler, 1, stoker);
    assert_int_equal(kindler->target.id, stoker->id);
    hurt(scene, kindler, 1, scene_body(scene));
    assert_int_equal(kindler->target.id, 1);
    hurt(scene, stoker, 1, stoker);
    assert_int_equal(stoker->target.id, 1);
    scene_close(scene);
}

TEST(a_stray_bullet_starts_a_fight_between_kin)
{
    Scene *scene = scene_open("[grid]\n############\n#..........#\n############\n"
                              "[things]\n1 1.5 1.5 0\n9 9.5 1.5 180 dormant\n9 10.5 1.5 180\n");
    const Thing *front = scene_nth_thing(scene, "9", 0);
    const Thing *back = scene_nth_thing(scene, "9", 1);
    scene_thing(scene, "9")->health = 1000;
    await_state(scene, back, STATE_DEATH, 3000);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, front->id, 0)->event.source, back->id);
    assert_int_equal(must_find(scene, EVENT_DEATH, back->id, 0)->event.source, front->id);
    assert_int_equal(scene_player(scene)->kills, 1);
    scene_close(scene);
}

TEST(a_blow_does_not_reach_through_a_grate)
{
    Scene *scene = scene_open("[legend]\ng = grate\n[grid]\n####\n#.g#\n#g.#\n####\n"
                              "[things]\n1 1.75 1.75 0\n3001 2.3125 2.3125 135\n",
                              .tables = "[actor stoker]\nranged = none\n");
    scene_wait(scene, 100);
    assert_int_not_equal(scene_state_tic(scene, 0, STATE_CHASE, 0), NONE);
    assert_int_equal(scene_state_tic(scene, 0, STATE_WINDUP, 0), NONE);
    scene_close(scene);
}

TEST(an_ambusher_that_has_attacked_heeds_noise_like_any_other)
{
    Scene *scene = scene_open("[grid]\n#######\n#.....#\n#.#...#\n#######\n"
                              "[things]\n1 1.5 2.5 180\n3002 5.5 1.5 0 ambush\n");
    Thing *monster = scene_thing(scene, "3002");
    monster->target = scene_player(scene)->body;
    begin(scene, monster, ENTRY_MELEE);
    begin(scene, monster, ENTRY_IDLE);
    assert_true(hears(scene));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeper_sees_its_front_half_and_feels_all_round_within_64),
        cmocka_unit_test(a_sleeper_looks_once_a_frame_is_silent_and_ignores_the_dead),
        cmocka_unit_test(noise_stops_at_closed_doors_and_the_second_mute_line),
        cmocka_unit_test(noise_passes_an_open_door_and_is_remembered),
        cmocka_unit_test(noise_takes_the_way_with_the_fewest_mute_lines_and_no_diagonal),
        cmocka_unit_test(an_ambusher_needs_noise_and_sight_in_any_direction),
        cmocka_unit_test(only_a_wound_wakes_a_dormant_monster),
        cmocka_unit_test(a_wound_wakes_a_monster_that_does_not_flinch_and_cancels_its_delay),
        cmocka_unit_test(a_monster_keeps_to_its_attacker_for_100_steps),
        cmocka_unit_test(a_monster_whose_target_dies_looks_all_round),
        cmocka_unit_test(the_kindler_switches_at_once_and_is_never_turned_on),
        cmocka_unit_test(a_stray_bullet_starts_a_fight_between_kin),
        cmocka_unit_test(a_blow_does_not_reach_through_a_grate),
        cmocka_unit_test(an_ambusher_that_has_attacked_heeds_noise_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
