/* How monsters walk, find their way and decide to shoot. */
#include <math.h>

#include "monsters/monsters.h"
#include "things/things.h"
#include "yard.h"

enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST, TRIALS = 4096 };

static void choose(Scene *scene, Thing *monster, int16_t previous)
{
    const Vec2 place = monster->position;
    monster->direction = previous;
    monster_choose_direction(scene->world, monster, scene_body(scene));
    thing_jump(scene->world, monster, place);
}

/* Out of 256. */
static double odds_of(Scene *scene, Thing *monster, int16_t previous, int16_t direction)
{
    int32_t count = 0;
    for (int32_t i = 0; i < TRIALS; i++) {
        choose(scene, monster, previous);
        count += monster->direction == direction;
    }
    return count * 256.0 / TRIALS;
}

TEST(the_diagonal_comes_first_unless_a_gap_is_10_or_less)
{
    static const struct {
        double east, north;
        int16_t direction;
    } CASES[] = {{300, 11, SOUTH_WEST}, {300, 10, WEST},         {-300, 11, SOUTH_EAST},
                 {10, -300, NORTH},     {-11, -300, NORTH_EAST}, {11, -300, NORTH_WEST},
                 {-300, -10, EAST},     {-10, 300, SOUTH}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = yard_open();
        Thing *monster = put(scene, "3001", CASES[i].east, CASES[i].north, 0);
        assert_near(odds_of(scene, monster, DIRECTION_NONE, CASES[i].direction), 256, 0);
        scene_close(scene);
    }
}

TEST(then_come_the_axes_the_old_direction_any_other_and_last_the_way_back)
{
    Scene *scene = yard_open();
    Thing *monster = put(scene, "3001", -500, -300, 0);
    put(scene, "post", -460, -260, 0);
    assert_near(odds_of(scene, monster, DIRECTION_NONE, NORTH), 55, 5);
    assert_near(odds_of(scene, monster, DIRECTION_NONE, EAST), 201, 5);
    assert_near(odds_of(scene, monster, WEST, NORTH), 256, 0);
    Thing *steep = put(scene, "3001", 300, 500, 0);
    put(scene, "post", 260, 460, 0);
    assert_near(odds_of(scene, steep, DIRECTION_NONE, SOUTH), 256, 0);

    put(scene, "post", -460, -300, 0);
    put(scene, "post", -500, -260, 0);
    assert_near(odds_of(scene, monster, SOUTH_WEST, SOUTH_WEST), 256, 0);
    assert_near(odds_of(scene, monster, DIRECTION_NONE, WEST), 128, 8);
    assert_near(odds_of(scene, monster, DIRECTION_NONE, SOUTH), 128, 8);
    put(scene, "post", -500, -340, 0);
    assert_near(odds_of(scene, monster, EAST, WEST), 256, 0);
    put(scene, "post", -540, -300, 0);
    assert_near(odds_of(scene, monster, EAST, DIRECTION_NONE), 256, 0);
    scene_close(scene);
}

TEST(a_direction_is_kept_for_0_to_15_more_steps)
{
    Scene *scene = yard_open();
    Thing *monster = put(scene, "3001", 500, 0, 0);
    uint32_t counts = 0;
    for (int32_t i = 0; i < 300; i++) {
        choose(scene, monster, DIRECTION_NONE);
        counts |= 1U << monster->move_count;
    }
    assert_int_equal(counts, 0xFFFF);
    monster->target = scene_player(scene)->body;
    monster->direction = NORTH;
    monster->move_count = 3;
    for (int32_t step = 1; step <= 4; step++) {
        act_chase(scene->world, monster, NULL);
        assert_int_equal(monster->direction == NORTH, step <= 3);
    }
    scene_close(scene);
}

TEST(a_step_turns_45_degrees_and_a_diagonal_is_717_thousandths_an_axis)
{
    Scene *scene = yard_open();
    Thing *monster = put_awake(scene, "3002", -500, -500);
    const Vec2 start = monster->position;
    scene_wait(scene, 1);
    assert_near(in_units(monster->position.x - start.x), 7.17, 0.001);
    assert_near(in_units(start.y - monster->position.y), 7.17, 0.001);
    static const double FACING[] = {135, 90, 45, 45};
    for (size_t i = 0; i < COUNT_OF(FACING); i++) {
        scene_wait(scene, 2);
        assert_near(in_degrees(monster->angle), FACING[i], 0);
    }
    scene_close(scene);
}

static bool decides(Scene *scene, Thing *monster, Thing state)
{
    *monster = state;
    act_chase(scene->world, monster, NULL);
    const bool attacks = state_of(scene, monster) == STATE_WINDUP;
    thing_jump(scene->world, monster, state.position);
    scene->world->event_count = 0;
    return attacks;
}

TEST(the_odds_of_a_ranged_attack_fall_with_distance)
{
    static const struct {
        const char *type;
        int32_t distance, odds;
    } CASES[] = {
        {"3004", 192, 256}, {"3004", 292, 156}, {"3004", 2000, 56}, {"3005", 292, 156},
        {"3001", 64, 256},  {"3001", 164, 156}, {"69", 164, 156},   {"3003", 164, 156},
        {"64", 1088, 56},   {"64", 1089, 0},    {"66", 259, 0},     {"66", 260, 158},
        {"3006", 392, 156}, {"7", 392, 156},    {"7", 2000, 56},    {"16", 392, 156},
        {"16", 2000, 96},   {"67", 292, 156},   {"68", 292, 156},   {"71", 292, 156},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = yard_open();
        Thing *monster = put_awake(scene, CASES[i].type, CASES[i].distance, 0);
        monster->reaction_steps = 0;
        const Thing state = *monster;
        int32_t count = 0;
        for (int32_t trial = 0; trial < TRIALS; trial++) {
            count += decides(scene, monster, state);
        }
        assert_near(count * 256.0 / TRIALS, CASES[i].odds, CASES[i].odds % 256 == 0 ? 0 : 6);
        scene_close(scene);
    }
}

TEST(a_ranged_attack_waits_for_the_delay_the_move_count_and_a_step_since_the_last)
{
    for (int32_t skill = 4; skill <= 5; skill++) {
        Scene *scene = yard_open(.skill = skill);
        Thing *monster = put_awake(scene, "3004", 150, 0);
        Thing state = *monster;
        assert_int_equal(state.reaction_steps, skill == 5 ? 0 : 8);
        state.reaction_steps = 2;
        assert_false(decides(scene, monster, state));
        state.reaction_steps = 1;
        assert_true(decides(scene, monster, state));
        Thing after = state;
        after.flags = monster->flags;
        assert_false(decides(scene, monster, after));
        assert_int_equal(monster->direction, skill == 5 ? DIRECTION_NONE : WEST);
        for (state.move_count = -1; state.move_count <= 1; state.move_count += 2) {
            assert_int_equal(decides(scene, monster, state), skill == 5);
        }
        scene_close(scene);
    }
}

TEST(a_monster_that_has_flinched_strikes_back_once_if_it_has_sight)
{
    Scene *scene = scene_open("[grid]\n######\n#....#\n#..#.#\n######\n"
                              "[things]\n1 1.5 2.5 0\n3004 4.5 2.5 180\n",
                              .tables = "[actor rifleman]\npain_chance = 256\nrange_max = 1\n");
    Thing *monster = scene_thing(scene, "3004");
    hurt(scene, monster, 1, scene_body(scene));
    assert_false(decides(scene, monster, *monster));
    move_to(scene, scene_body(scene), 4.5, 1.5);
    monster->move_count = 0;
    assert_true(decides(scene, monster, *monster));
    scene_wait(scene, 300);
    assert_int_equal(scene_event_count(scene, EVENT_SHOT, 0), 1);
    scene_close(scene);
}

TEST(a_hidden_target_is_not_shot_at)
{
    Scene *scene =
        scene_open("[grid]\n######\n#.#..#\n######\n[things]\n1 1.5 1.5 0\n65 3.5 1.5 0\n");
    world_wake_all(scene->world);
    scene_wait(scene, 30000);
    assert_int_equal(scene_state_tic(scene, 0, STATE_WINDUP, 0), NONE);
    /* It mutters on 3 of 256 steps. */
    assert_near(scene_event_count(scene, EVENT_SOUND, 0), 10000 * 3 / 256.0, 30);
    scene_close(scene);
}

static int32_t tics_to_pass(Scene *scene, const Thing *monster, int32_t column, int32_t limit)
{
    int32_t tics = 0;
    for (; fixed_floor(monster->position.x) >= column && tics < limit; tics++) {
        scene_wait(scene, 1);
        scene->log_count = 0;
    }
    return tics;
}

TEST(wide_monsters_find_a_doorway_from_anywhere_in_the_room)
{
    enum { STARTS = 60, LIMIT = 30 * TICS_PER_SECOND };
    static const char *const TYPES[] = {"3002", "3005", "3003", "3001"};
    Random random = {5};
    for (size_t i = 0; i < 2 * COUNT_OF(TYPES); i++) {
        Buffer map = {0};
        buffer_format(&map,
                      "[grid]\n############\n#....#.....#\n#....#.....#\n#....%c.....#\n"
                      "#....#.....#\n#....#.....#\n############\n"
                      "[things]\n1 1.25 3.5 0\n%s 8.5 3.5 0\n",
                      i % 2 == 0 ? 'D' : '.', TYPES[i / 2]);
        int32_t total = 0;
        int32_t worst = 0;
        for (int32_t start = 0; start < STARTS; start++) {
            Scene *scene = scene_open(buffer_text(&map), .god = true, .seed = (uint64_t)start);
            Thing *monster = scene_thing(scene, TYPES[i / 2]);
            const double x = 6.5 + random_below(&random, 4000) / 1000.0;
            move_to(scene, monster, x, 1.5 + random_below(&random, 4000) / 1000.0);
            world_wake_all(scene->world);
            const int32_t tics = tics_to_pass(scene, monster, 5, LIMIT);
            total += tics;
            worst = int_max(worst, tics);
            scene_close(scene);
        }
        assert_between(worst, 1, LIMIT - 1);
        assert_between(total, 1, STARTS * 7 * TICS_PER_SECOND);
        buffer_free(&map);
    }
}

TEST(lining_up_is_sideways_by_at_most_a_step_and_keeps_the_direction)
{
    Scene *scene = scene_open("[grid]\n#######\n#..#..#\n#.....#\n#..#..#\n#######\n"
                              "[things]\n1 1.5 2.5 0\n3005 4.5 2.6875 0\n");
    Thing *monster = scene_thing(scene, "3005");
    monster->direction = WEST;
    static const double PLACES[][2] = {{288, 164}, {288, 160}, {280, 160}};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        assert_true(monster_step(scene->world, monster));
        assert_near(in_units(monster->position.x), PLACES[i][0], 0);
        assert_near(in_units(monster->position.y), PLACES[i][1], 0);
    }
    scene_close(scene);
}

/* The short way west is a cell too narrow; the long way is `wide`, and doubles back. */
static void write_maze(Buffer *map, int32_t wide, char gate)
{
    const int32_t width = 5 * wide + 4;
    const int32_t height = 4 * wide + 2;
    buffer_append_text(map, "[legend]\ng = grate\n[grid]\n");
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            char cell = x == 0 || y == 0 || x == width - 1 || y == height - 1 ? '#' : '.';
            if (cell == '.' && x == 2 * wide + 1) {
                cell = (char)(y < wide ? '.' : y >= height - 1 - wide ? gate : '#');
            } else if (cell == '.' && y == 2 * wide && x > 2 * wide && x < width - 1 - wide) {
                cell = '#';
            }
            buffer_format(map, "%c", cell);
        }
        buffer_append_text(map, "\n");
    }
}

TEST(path_finders_take_the_way_that_is_wide_enough)
{
    static const struct {
        const char *type;
        int32_t wide;
    } BODIES[] = {{"16", 2}, {"7", 5}, {"68", 3}, {"3005", 1}};
    Random random = {6};
    for (size_t i = 0; i < 16 * COUNT_OF(BODIES); i++) {
        const int32_t wide = BODIES[i / 16].wide;
        Buffer map = {0};
        write_maze(&map, wide, i % 2 == 0 ? 'D' : '.');
        const double slack = random_below(&random, 400) / 1000.0;
        buffer_format(&map, "[things]\n1 1.5 1.5 0\n%s %.3f %.3f 0\n", BODIES[i / 16].type,
                      3.5 * wide + 2 + slack, wide + 1 - slack);
        Scene *scene = scene_open(buffer_text(&map), .seed = i,
                                  .tables = "[actor excavator]\nranged = none\n"
                                            "[actor forgemaster]\nranged = none\n"
                                            "[actor arcwalker]\nranged = none\nflags = +pathfind\n"
                                            "[actor bellows]\nranged = none\nflags = +pathfind\n");
        const Thing *monster = scene_thing(scene, BODIES[i / 16].type);
        world_wake_all(scene->world);
        const double cell_tics = 3 * 64 / in_units(thing_actor(scene->world, monster)->speed);
        const int32_t limit = (int32_t)(11 * wide * cell_tics) + 100;
        int32_t tics = 0;
        for (; gap_between(monster->position, scene_body(scene)->position) > 64 * wide + 48 &&
               tics < limit;
             tics++) {
            scene_wait(scene, 1);
        }
        assert_between(tics, 4 * wide * cell_tics, limit - 1);
        scene_close(scene);
        buffer_free(&map);
    }
}

TEST(a_path_finder_goes_round_pillars_and_takes_a_door_once_it_opens)
{
    Scene *scene =
        scene_open("[legend]\nT = door tag=1\nt = floor trigger=1\no = floor thing=30\n"
                   "[grid]\n###########\n#.t.#.....#\n#...#.....#\n#...#..o..#\n#...#ooo..#\n"
                   "#...T.....#\n#...T.....#\n###########\n"
                   "[things]\n1 1.5 1.5 0\n16 6 2 0\n",
                   .god = true, .tables = "[actor forgemaster]\nranged = none\n");
    const Thing *boss = scene_thing(scene, "16");
    world_wake_all(scene->world);
    assert_int_equal(tics_to_pass(scene, boss, 4, 500), 500);
    move_to(scene, scene_body(scene), 2.5, 1.5);
    assert_between(tics_to_pass(scene, boss, 4, 500), 1, 250);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_diagonal_comes_first_unless_a_gap_is_10_or_less),
        cmocka_unit_test(then_come_the_axes_the_old_direction_any_other_and_last_the_way_back),
        cmocka_unit_test(a_direction_is_kept_for_0_to_15_more_steps),
        cmocka_unit_test(a_step_turns_45_degrees_and_a_diagonal_is_717_thousandths_an_axis),
        cmocka_unit_test(the_odds_of_a_ranged_attack_fall_with_distance),
        cmocka_unit_test(
            a_ranged_attack_waits_for_the_delay_the_move_count_and_a_step_since_the_last),
        cmocka_unit_test(a_monster_that_has_flinched_strikes_back_once_if_it_has_sight),
        cmocka_unit_test(a_hidden_target_is_not_shot_at),
        cmocka_unit_test(wide_monsters_find_a_doorway_from_anywhere_in_the_room),
        cmocka_unit_test(lining_up_is_sideways_by_at_most_a_step_and_keeps_the_direction),
        cmocka_unit_test(path_finders_take_the_way_that_is_wide_enough),
        cmocka_unit_test(a_path_finder_goes_round_pillars_and_takes_a_door_once_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
