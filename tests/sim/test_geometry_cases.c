/* Each case of sight and shots, under all eight rotations and mirrorings. Lengths are in units. */
#include "cinderhold/sim/hitscan.h"
#include "cinderhold/sim/trace.h"
#include "plot.h"
#include "yard.h"

enum { SYMMETRIES = 8, MISS = -1, WALL = -2 };

typedef struct {
    int32_t count;
    Vec2 cells[2];
} Walls;

static Vec2 turned(Vec2 point, int32_t symmetry, int32_t side)
{
    const Fixed x = symmetry & 1 ? side * FIXED_CELL - point.x * FIXED_UNIT : point.x * FIXED_UNIT;
    const Fixed y = symmetry & 2 ? side * FIXED_CELL - point.y * FIXED_UNIT : point.y * FIXED_UNIT;
    return symmetry & 4 ? (Vec2){y, x} : (Vec2){x, y};
}

static Scene *open_turned(Walls walls, int32_t symmetry, int32_t side)
{
    Level *level = plot_level(side);
    for (int32_t i = 0; i < walls.count; i++) {
        const Vec2 centre = {walls.cells[i].x * 64 + 32, walls.cells[i].y * 64 + 32};
        const Vec2 at = turned(centre, symmetry, side);
        level->cells[fixed_floor(at.y) * side + fixed_floor(at.x)] = CELL_WALL;
    }
    return plot_open(level);
}

TEST(shots_are_rays_against_circles)
{
    enum { SIDE = 16 };
    static const struct {
        Vec2 from, direction;
        int64_t hits; /* a target, MISS or WALL */
        double distance;
        struct {
            Vec2 centre;
            int32_t radius;
        } targets[2];
        Walls walls;
    } CASES[] = {
        {{101, 130}, {1, 0}, 0, 17.10, {{{138, 128}, 20}}},
        {{101, 130}, {6, -1}, 0, 17.25, {{{138, 128}, 20}}},
        {{101, 130}, {2, -1}, 0, 20.49, {{{138, 128}, 20}}},
        {{101, 130}, {1, -1}, MISS, 0, {{{138, 128}, 20}}},
        {{101, 130}, {-1, 0}, MISS, 0, {{{138, 128}, 20}}},
        {{32, 120}, {1, 0}, 0, 249.76, {{{288, 139}, 20}}},
        {{32, 120}, {1, 0}, MISS, 0, {{{288, 141}, 20}}},
        {{32, 140}, {1, 0}, 0, 403.46, {{{480, 260}, 128}}},
        {{32, 120}, {1, 0}, WALL, 160, {{{288, 120}, 20}}, {1, {{3, 1}}}},
        {{32, 96}, {1, 0}, 0, 106.93, {{{160, 130}, 40}, {{232, 96}, 20}}},
        {{32, 96}, {1, 0}, 1, 106.93, {{{232, 96}, 20}, {{160, 130}, 40}}},
        {{32, 120}, {1, 0}, 0, 256, {{{288, 140}, 20}}},
        {{32, 96}, {1, 0}, 0, 80, {{{132, 96}, 20}, {{132, 96}, 20}}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES) * SYMMETRIES; i++) {
        const size_t n = i / SYMMETRIES;
        const int32_t symmetry = (int32_t)(i % SYMMETRIES);
        Scene *scene = open_turned(CASES[n].walls, symmetry, SIDE);
        const Thing *targets[2] = {0};
        for (size_t t = 0; t < 2 && CASES[n].targets[t].radius > 0; t++) {
            targets[t] = plot_body(scene, turned(CASES[n].targets[t].centre, symmetry, SIDE),
                                   CASES[n].targets[t].radius * FIXED_UNIT);
        }
        const Vec2 to = vec2_add(CASES[n].from, vec2_scale(CASES[n].direction, 600, 1));
        const Shot shot = shot_cast(
            scene->world, NULL,
            (Aim){turned(CASES[n].from, symmetry, SIDE), turned(to, symmetry, SIDE), EYE_HEIGHT});
        assert_ptr_equal(shot.victim, CASES[n].hits >= 0 ? targets[CASES[n].hits] : NULL);
        if (CASES[n].hits != MISS) {
            assert_near(in_units(shot.distance), CASES[n].distance, 0.01);
            assert_int_equal(shot.hit_wall, CASES[n].hits == WALL);
        }
        scene_close(scene);
    }
}

TEST(a_line_is_blocked_when_it_touches_a_wall)
{
    enum { SIDE = 128 };
    static const struct {
        Vec2 from, to;
        bool blocked;
        Walls walls;
    } CASES[] = {
        {{32, 32}, {96, 96}, true, {2, {{1, 0}, {0, 1}}}},
        {{32, 32}, {96, 96}, true, {1, {{1, 0}}}},
        {{32, 32}, {96, 96}, true, {1, {{0, 1}}}},
        {{32, 33}, {96, 97}, false, {1, {{1, 0}}}},
        {{32, 31}, {96, 95}, true, {1, {{1, 0}}}},
        {{32, 32}, {224, 96}, true, {2, {{2, 0}, {1, 1}}}},
        {{32, 32}, {416, 416}, true, {1, {{4, 4}}}},
        {{32, 64}, {288, 64}, true, {1, {{2, 0}}}},
        {{32, 65}, {288, 65}, false, {1, {{2, 0}}}},
        {{64, 64}, {192, 192}, false},
        {{32, 32}, {8160, 32}, true, {1, {{120, 0}}}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES) * SYMMETRIES; i++) {
        const size_t n = i / SYMMETRIES;
        const int32_t symmetry = (int32_t)(i % SYMMETRIES);
        Scene *scene = open_turned(CASES[n].walls, symmetry, SIDE);
        const Vec2 from = turned(CASES[n].from, symmetry, SIDE);
        const Vec2 to = turned(CASES[n].to, symmetry, SIDE);
        assert_int_equal(trace_clear_of_walls(&scene->world->grid, from, to), !CASES[n].blocked);
        assert_int_equal(trace_clear_of_walls(&scene->world->grid, to, from), !CASES[n].blocked);
        scene_close(scene);
    }
}

TEST(the_walk_finds_every_exact_corner)
{
    int32_t lines = 0;
    for (int32_t cell = 1; cell < 16 * 16; cell++) {
        GridWalk walk = walk_begin(cell_centre(0, 0), cell_centre(cell % 16, cell / 16));
        bool corner = false;
        while (walk_next(&walk)) {
            corner |= walk.cells.x0 != walk.cells.x1 && walk.cells.y0 != walk.cells.y1;
        }
        lines += corner;
    }
    assert_int_equal(lines, 85);
}

TEST(a_corner_blocks_across_the_largest_map)
{
    Scene *scene = open_turned((Walls){1, {{1001, 1000}}}, 0, LEVEL_SIDE_MAX);
    const Vec2 far = cell_centre(1023, 1023);
    assert_false(trace_clear_of_walls(&scene->world->grid, cell_centre(0, 0), far));
    assert_true(
        trace_clear_of_walls(&scene->world->grid, cell_centre(0, 0), (Vec2){far.x - 1, far.y}));
    scene_close(scene);
}

static const Thing *shoot_east(const Scene *scene, int32_t range, bool assisted)
{
    const Thing *body = scene_body(scene);
    const Vec2 to = {body->position.x + range * FIXED_UNIT, body->position.y};
    return shot_cast(scene->world, body, (Aim){body->position, to, EYE_HEIGHT, .widened = assisted})
        .victim;
}

TEST(aim_assist_adds_6_units_falling_to_0_at_1024)
{
    static const double WIDENED[][2] = {{64, 25.625}, {512, 23}, {1024, 20}, {1500, 20}};
    for (size_t i = 0; i < COUNT_OF(WIDENED); i++) {
        Scene *scene = yard_open();
        put(scene, "post", WIDENED[i][0], WIDENED[i][1] + 0.01, 0);
        assert_null(shoot_east(scene, 2048, true));
        const Thing *post = put(scene, "post", WIDENED[i][0], -WIDENED[i][1], 0);
        assert_ptr_equal(shoot_east(scene, 2048, true), post);
        assert_ptr_equal(shoot_east(scene, 2048, false), WIDENED[i][1] > 20 ? NULL : post);
        scene_close(scene);
    }
}

TEST(aim_assist_never_takes_a_shot_from_a_true_hit)
{
    Scene *scene = yard_open();
    put(scene, "post", 100, 22, 0);
    const Thing *far = put(scene, "post", 900, 5, 0);
    assert_ptr_equal(shoot_east(scene, 2048, true), far);
    scene_close(scene);
}

TEST(aim_assist_needs_sight_of_the_centre)
{
    Scene *scene = scene_open("[grid]\n#######\n#.....#\n#..#..#\n#######\n"
                              "[things]\n1 1.5 1.96875 0\nbarrel 4.5 2.1875 0\n");
    assert_null(shoot_east(scene, 2048, true));
    move_to(scene, scene_thing(scene, "barrel"), 4.5, 1.75);
    assert_non_null(shoot_east(scene, 2048, true));
    scene_close(scene);
}

TEST(range_is_measured_to_where_the_ray_enters)
{
    Scene *scene = yard_open();
    put(scene, "excavator", 192, 0, 0);
    assert_non_null(shoot_east(scene, 64, false));
    assert_null(shoot_east(scene, 63, false));
    scene_close(scene);
}

TEST(no_number_of_things_hides_a_target)
{
    Scene *scene = yard_open();
    const Thing *post = put(scene, "post", 600, 0, 0);
    for (int32_t i = 0; i < 2000; i++) {
        put(scene, i % 2 == 0 ? "floor_lamp" : "post", 100 + i % 520, i % 2 == 0 ? 0 : 27, 0);
    }
    assert_ptr_equal(shoot_east(scene, 2048, true), post);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_are_rays_against_circles),
        cmocka_unit_test(a_line_is_blocked_when_it_touches_a_wall),
        cmocka_unit_test(the_walk_finds_every_exact_corner),
        cmocka_unit_test(a_corner_blocks_across_the_largest_map),
        cmocka_unit_test(aim_assist_adds_6_units_falling_to_0_at_1024),
        cmocka_unit_test(aim_assist_never_takes_a_shot_from_a_true_hit),
        cmocka_unit_test(aim_assist_needs_sight_of_the_centre),
        cmocka_unit_test(range_is_measured_to_where_the_ray_enters),
        cmocka_unit_test(no_number_of_things_hides_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
