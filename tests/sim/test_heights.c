/* Bodies on stairs, ledges, lifts and diagonals. Floors and ceilings are in steps of 8 units. */
#include <math.h>

#include "terrain.h"
#include "things/gravity.h"

TEST(a_step_of_24_is_climbed_and_one_of_32_is_not)
{
    Scene *scene = passage_open("0369d", "", "");
    scene_run(scene, 70, WALK);
    assert_near(feet_of(scene_body(scene)), 72, 0);
    assert_near(cells_east(scene_body(scene)), 4.75, 0);
    scene_close(scene);
}

TEST(a_fall_gains_a_unit_a_tic_and_does_no_harm)
{
    Scene *scene = passage_open("p0000000", "", "");
    const Thing *body = scene_body(scene);
    while (feet_of(body) == 200) {
        assert_true(cells_east(body) < 2.25);
        scene_run(scene, 1, WALK);
    }
    for (int32_t tic = 1; tic < 20; tic++) {
        assert_near(feet_of(body), 200 - tic * (tic + 1) / 2.0, 0);
        scene_wait(scene, 1);
    }
    assert_near(feet_of(body), 0, 0);
    assert_int_equal(must_find(scene, EVENT_LAND, 0, 0)->event.amount, 20);
    assert_true(scene_player(scene)->eye_height < EYE_HEIGHT - 8 * FIXED_UNIT);
    scene_wait(scene, 15);
    assert_int_equal(scene_player(scene)->eye_height, EYE_HEIGHT);
    assert_int_equal(body->health, 100);
    scene_close(scene);
}

TEST(the_eye_rises_on_every_tic_of_a_stair_and_never_by_a_whole_step)
{
    Scene *scene = passage_open("002468aceg", "", "");
    Fixed before = EYE_HEIGHT;
    while (feet_of(scene_body(scene)) < 128) {
        scene_run(scene, 1, RUN);
        const Fixed eye = scene_body(scene)->z + scene_player(scene)->eye_height;
        assert_between(in_units(eye - before), scene_body(scene)->z > 0 ? 1 : 0, 7);
        before = eye;
    }
    scene_close(scene);
}

TEST(a_runner_crosses_a_gap_only_to_a_lower_ledge)
{
    static const struct {
        const char *floors;
        double ends_at;
    } CASES[] = {{"kkkkkkkk0kk", 0}, {"kkkkkkkk0jj", 152}, {"kkkkkkkkhkk", 160}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = passage_open(CASES[i].floors, "", "");
        scene_run(scene, 90, RUN);
        assert_near(feet_of(scene_body(scene)), CASES[i].ends_at, 0);
        scene_close(scene);
    }
}

TEST(an_opening_must_be_as_tall_as_the_body_or_as_the_one_that_it_is_in)
{
    static const struct {
        const char *floors, *ceilings;
        double ends_at;
    } CASES[] = {{"0000", "..7.", 4.75},
                 {"0000", "..6.", 2.75},
                 {"0020", ".8..", 2.75},
                 {"0000", "6665", 3.75}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = passage_open(CASES[i].floors, CASES[i].ceilings, "");
        scene_run(scene, 70, WALK);
        assert_near(cells_east(scene_body(scene)), CASES[i].ends_at, 0);
        scene_close(scene);
    }
}

static double slide_along(const char *map, double x, double y, double heading)
{
    Scene *scene = scene_open(map);
    Thing *body = scene_body(scene);
    move_to(scene, body, x, y);
    body->angle = degrees(heading);
    double speed = 0;
    for (int32_t tic = 0; tic < 40; tic++) {
        scene_run(scene, 1, WALK);
        const double now = gap_between(body->position, body->previous_position);
        assert_true(tic < 2 || now >= speed - 0.01);
        speed = now;
    }
    scene_close(scene);
    return speed;
}

TEST(a_body_slides_along_a_diagonal_as_along_a_wall)
{
#define SLANT(legend)                                                                              \
    "[legend]\n" legend "\n[grid]\n##########\n#WWWWWW/.#\n#WWWWW/..#\n#WWWW/...#\n#WWW/....#\n"   \
    "#WW/.....#\n#W/......#\n#........#\n##########\n[things]\n1 5.5 7.5\n"
    const double straight = slide_along(SLANT("W = wall"), 2.5, 7.75, -30);
    assert_near(straight, 6.9 * 1.03, 0.3);
    assert_near(slide_along(SLANT("W = wall"), 2.75, 6.75, 75), straight, 0.05);
    assert_near(slide_along(SLANT("W = floor floor_z=32"), 2.75, 6.75, 75), straight, 0.05);
    assert_near(slide_along(SLANT("W = wall"), 7.25, 2.25, 195), straight, 0.05);
}

TEST(a_runner_along_a_wall_is_turned_by_a_chamfer_and_not_stopped)
{
    Scene *scene = scene_open("[grid]\n########\n#.....\\#\n#......#\n#......#\n########\n"
                              "[things]\n1 1.5 1.25 5\n");
    while (cells_east(scene_body(scene)) < 6.7) {
        scene_run(scene, 1, RUN);
        assert_true(scene->world->tic < 5 || speed_of(scene_body(scene)) > 4);
    }
    scene_close(scene);
}

TEST(floors_act_only_on_feet_that_are_on_them)
{
    Scene *scene = scene_open("[legend]\n~ = floor floor_z=-64 damage=5\n"
                              "T = teleport floor_z=-8 target=1\n"
                              "[grid]\n#######\n#~.T..#\n#######\n"
                              "[things]\n1 1.9 1.5 0\n14 5.5 1.5 0 tag=1\n");
    scene_wait(scene, 70);
    assert_int_equal(scene_body(scene)->health, 100);
    move_to(scene, scene_body(scene), 3.1, 1.5);
    scene_wait(scene, 5);
    assert_int_equal(scene_event_count(scene, EVENT_TELEPORT, 0), 0);
    scene_run(scene, 3, WALK);
    scene_wait(scene, 20);
    assert_int_equal(scene_event_count(scene, EVENT_TELEPORT, 0), 1);
    scene_close(scene);
}

TEST(things_stand_hang_and_hover_where_the_map_says)
{
    Scene *scene = passage_open("0555", ".uuu",
                                "medkit 2.5 1.5\ntorso_up 3.5 1.5\ncandle 4.5 1.5 z=30\n"
                                "wisp 4.5 2.5 z=90 dormant\nrifleman 4.5 3.5 z=90 dormant\n");
    scene_wait(scene, 35);
    assert_near(feet_of(scene_thing(scene, "medkit")), 40, 0);
    assert_near(feet_of(scene_thing(scene, "torso_up")), 240 - 64, 0);
    assert_near(feet_of(scene_thing(scene, "candle")), 70, 0);
    assert_near(feet_of(scene_thing(scene, "wisp")), 130, 0);
    assert_near(feet_of(scene_thing(scene, "rifleman")), 40, 0);
    hurt(scene, scene_thing(scene, "wisp"), 1000, NULL);
    scene_wait(scene, 14);
    assert_near(feet_of(scene_thing(scene, "wisp")), 40, 0);
    scene_close(scene);
}

TEST(a_pickup_on_a_ledge_overhead_is_not_taken)
{
    Scene *scene = passage_open("08", "", "tonic 2.1 2.5\n");
    scene_run(scene, 20, WALK);
    assert_int_equal(scene_count(scene, "tonic"), 1);
    scene_close(scene);
}

TEST(a_body_rests_on_a_barrel_but_not_on_a_lamp_and_steps_onto_neither)
{
    Scene *scene = passage_open("8000", "", "barrel 2.5 2.5\n");
    scene_run(scene, 8, WALK);
    scene_wait(scene, 40);
    assert_near(feet_of(scene_body(scene)), 42, 0);
    scene_run(scene, 30, WALK);
    assert_near(feet_of(scene_body(scene)), 0, 0);
    scene_close(scene);

    scene = passage_open("k000", "", "floor_lamp 2.5 2.5\n");
    scene_run(scene, 30, WALK);
    assert_near(cells_east(scene_body(scene)), 2, 0);
    scene_close(scene);

    scene = passage_open("3000", "", "barrel 2.3 2.5\n");
    scene_run(scene, 30, WALK);
    assert_true(cells_east(scene_body(scene)) < 2);
    scene_close(scene);
}

static double lift_floor_now(const Scene *scene, int32_t x)
{
    return in_units(grid_floor_at(&scene->world->grid, cell_centre(x, 2)));
}

TEST(a_lift_sinks_4_a_tic_waits_105_and_brings_its_rider_up)
{
    Scene *scene = passage_open("2LLc", "", "clip 3.5 1.5\n");
    scene_run(scene, 1, USE);
    assert_near(lift_floor_now(scene, 2), 92, 0);
    scene_wait(scene, 19);
    assert_near(lift_floor_now(scene, 3), 16, 0);
    assert_near(feet_of(scene_thing(scene, "clip")), 16, 0);
    scene_run(scene, 12, WALK);
    scene_wait(scene, 93);
    assert_near(lift_floor_now(scene, 2), 16, 0);
    scene_wait(scene, 1);
    assert_near(feet_of(scene_body(scene)), 20, 0);
    scene_wait(scene, 200);
    assert_near(feet_of(scene_body(scene)), 96, 0);
    assert_near(feet_of(scene_thing(scene, "clip")), 96, 0);
    assert_int_equal(scene_event_count(scene, EVENT_LIFT, 0), 2);
    scene_run(scene, 1, USE);
    assert_near(feet_of(scene_body(scene)), 92, 0);
    scene_close(scene);
}

TEST(stepping_onto_a_lift_sends_it_down)
{
    Scene *scene = passage_open("cLL0", "", "");
    scene_run(scene, 10, WALK);
    scene_wait(scene, 40);
    assert_near(feet_of(scene_body(scene)), 0, 0);
    assert_int_equal(scene_event_count(scene, EVENT_LAND, 0), 0);
    scene_close(scene);
}

TEST(a_lift_goes_back_rather_than_squeeze_a_body)
{
    Scene *scene = passage_open("0Lc", "a", "");
    scene_run(scene, 1, USE);
    scene_wait(scene, 30);
    move_to(scene, scene_body(scene), 2.1, 2.5);
    double highest = 0;
    for (int32_t tic = 0; tic < 300; tic++) {
        scene_wait(scene, 1);
        highest = fmax(highest, feet_of(scene_body(scene)));
    }
    assert_near(highest, 80 - 56, 0);
    assert_int_equal(scene_body(scene)->health, 100);
    scene_close(scene);
}

TEST(the_half_of_a_cut_cell_moves_with_its_lift)
{
    Scene *scene = scene_open("[legend]\nL = lift floor_z=64\n[grid]\n######\n#.L/.#\n######\n"
                              "[things]\n1 1.5 1.5 0\nclip 3.2 1.2\n");
    assert_near(feet_of(scene_thing(scene, "clip")), 64, 0);
    scene_run(scene, 16, USE);
    assert_near(feet_of(scene_thing(scene, "clip")), 0, 0);
    scene_close(scene);
}

TEST(a_switch_is_used_from_the_floor_before_it_and_not_from_far_above)
{
    Scene *scene = scene_open("[legend]\nh = floor floor_z=200\n_ = floor floor_z=100\n"
                              "[map]\nformat = 2\nheight = 400\n"
                              "[grid]\n####\n#h_X\n####\n[things]\n1 2.2 1.5 0\n");
    scene_run(scene, 1, USE);
    assert_int_equal(scene->world->outcome, OUTCOME_PLAYING);
    scene_run(scene, 30, WALK);
    scene_run(scene, 1, USE);
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    scene_close(scene);
}

TEST(a_pushwall_stops_at_a_change_of_height)
{
    Scene *scene = scene_open("[legend]\nP = pushwall\n[grid]\n######\n#.P..#\n######\n"
                              "[floors]\n.\n....1\n[things]\n1 1.5 1.5 0\n");
    scene_run(scene, 100, USE);
    assert_int_equal(scene->world->grid.pushwalls[0].x, 3);
    scene_close(scene);
}

static Thing *chase_for(Scene *scene, const char *type, int32_t tics)
{
    world_wake_all(scene->world);
    scene_wait(scene, tics);
    return scene_thing(scene, type);
}

TEST(a_walker_takes_stairs_both_ways_but_no_drop)
{
    Scene *scene = passage_open("99630369", "", "ravener 8.5 2.5 180\n", .god = true);
    assert_true(cells_east(chase_for(scene, "ravener", 350)) < 3);
    assert_true(damage_taken(scene, scene_body(scene)) > 0);
    scene_close(scene);

    scene = passage_open("0444", "", "ravener 3.5 2.5 180\n", .god = true);
    Thing *ravener = chase_for(scene, "ravener", 700);
    assert_near(feet_of(ravener), 32, 0);
    move_to(scene, scene_body(scene), 1.3, 1.3);
    move_to(scene, ravener, 2.5, 3.2);
    ravener->velocity.x = -16 * FIXED_UNIT;
    scene_wait(scene, 15);
    assert_near(feet_of(ravener), 0, 0);
    scene_close(scene);
}

TEST(a_blow_does_not_reach_a_ledge_overhead)
{
    Scene *scene = passage_open("80", "", "ravener 2.5 2.5 180\n", .god = true);
    move_to(scene, scene_body(scene), 1.9, 2.5);
    chase_for(scene, "ravener", 350);
    assert_int_equal(damage_taken(scene, scene_body(scene)), 0);
    scene_close(scene);
}

TEST(a_floater_rises_over_a_wall_and_sinks_under_a_lintel)
{
    Scene *scene = passage_open("0000m000", "..9", "drone 8.5 2.5 180\n", .god = true,
                                .tables = "[actor drone]\nflags = +float\nIDLE A 10 look IDLE\n"
                                          "CHASE A 3 chase CHASE\n");
    const Thing *drone = chase_for(scene, "drone", 0);
    while (cells_east(drone) > 2.5 && scene->world->tic < 1500) {
        scene_wait(scene, 1);
        assert_between(in_units(drone->z - drone->previous_z), -4, 24);
    }
    assert_between(cells_east(drone), 1, 2.5);
    scene_close(scene);
}

#define HUNTER "[actor hunter]\nflags = +pathfind\nIDLE A 10 look IDLE\nCHASE A 1 chase CHASE\n"

TEST(a_path_goes_round_by_the_stairs)
{
    Scene *scene =
        scene_open("[map]\nformat = 2\nheight = 256\n[grid]\n#########\n#.......#\n#.......#\n"
                   "#.......#\n#.......#\n#########\n"
                   "[floors]\n.\n.4444321\n.4444440\n.0000000\n"
                   "[things]\n1 1.5 1.5 0\nhunter 1.5 3.5 90\n",
                   .tables = HUNTER);
    const Thing *hunter = chase_for(scene, "hunter", 120);
    assert_true(gap_between(hunter->position, scene_body(scene)->position) < 80);
    assert_near(feet_of(hunter), 64, 0);
    scene_close(scene);
}

TEST(a_path_follows_a_passage_that_is_all_diagonal)
{
    Scene *scene = scene_open("[grid]\n########\n#.###/.#\n#.##/./#\n#.#/./##\n#.../###\n########\n"
                              "[things]\n1 1.5 1.5 0\nhunter 6.5 1.5 180\n",
                              .tables = HUNTER);
    const Thing *hunter = chase_for(scene, "hunter", 110);
    assert_between(gap_between(hunter->position, scene_body(scene)->position), 0, 80);
    scene_close(scene);
}

TEST(a_path_takes_a_step_of_just_24)
{
    Scene *scene = scene_open("[map]\nformat = 2\nheight = 256\nstep = 24\n"
                              "[grid]\n#########\n#.......#\n#######.#\n#.......#\n#########\n"
                              "[floors]\n.\n.1111111\n[things]\n1 1.5 1.5 0\nhunter 1.5 3.5 90\n",
                              .tables = HUNTER);
    const Thing *hunter = chase_for(scene, "hunter", 120);
    assert_true(gap_between(hunter->position, scene_body(scene)->position) < 80);
    scene_close(scene);
}

TEST(a_monster_does_not_walk_on_in_a_long_fall)
{
    Scene *scene = passage_open("000000000", "", "ravener 8.5 2.5 180\n", .god = true);
    Thing *ravener = chase_for(scene, "ravener", 20);
    thing_raise_to(scene->world, ravener, 400 * FIXED_UNIT);
    scene_wait(scene, 8);
    const Vec2 from = ravener->position;
    scene_wait(scene, 16);
    assert_near(gap_between(ravener->position, from), 0, 0);
    scene_wait(scene, 16);
    assert_true(ravener->z == 0 && gap_between(ravener->position, from) > 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_24_is_climbed_and_one_of_32_is_not),
        cmocka_unit_test(a_fall_gains_a_unit_a_tic_and_does_no_harm),
        cmocka_unit_test(the_eye_rises_on_every_tic_of_a_stair_and_never_by_a_whole_step),
        cmocka_unit_test(a_runner_crosses_a_gap_only_to_a_lower_ledge),
        cmocka_unit_test(an_opening_must_be_as_tall_as_the_body_or_as_the_one_that_it_is_in),
        cmocka_unit_test(a_body_slides_along_a_diagonal_as_along_a_wall),
        cmocka_unit_test(a_runner_along_a_wall_is_turned_by_a_chamfer_and_not_stopped),
        cmocka_unit_test(floors_act_only_on_feet_that_are_on_them),
        cmocka_unit_test(things_stand_hang_and_hover_where_the_map_says),
        cmocka_unit_test(a_pickup_on_a_ledge_overhead_is_not_taken),
        cmocka_unit_test(a_body_rests_on_a_barrel_but_not_on_a_lamp_and_steps_onto_neither),
        cmocka_unit_test(a_lift_sinks_4_a_tic_waits_105_and_brings_its_rider_up),
        cmocka_unit_test(stepping_onto_a_lift_sends_it_down),
        cmocka_unit_test(a_lift_goes_back_rather_than_squeeze_a_body),
        cmocka_unit_test(the_half_of_a_cut_cell_moves_with_its_lift),
        cmocka_unit_test(a_switch_is_used_from_the_floor_before_it_and_not_from_far_above),
        cmocka_unit_test(a_pushwall_stops_at_a_change_of_height),
        cmocka_unit_test(a_walker_takes_stairs_both_ways_but_no_drop),
        cmocka_unit_test(a_blow_does_not_reach_a_ledge_overhead),
        cmocka_unit_test(a_floater_rises_over_a_wall_and_sinks_under_a_lintel),
        cmocka_unit_test(a_path_goes_round_by_the_stairs),
        cmocka_unit_test(a_path_follows_a_passage_that_is_all_diagonal),
        cmocka_unit_test(a_path_takes_a_step_of_just_24),
        cmocka_unit_test(a_monster_does_not_walk_on_in_a_long_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
