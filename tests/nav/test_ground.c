/* The puzzle's patches against the simulation's own idea of where a body fits. */
#include <stdlib.h>

#include "cinderhold/nav/guide.h"
#include "cinderhold/sim/body.h"
#include "support/scene.h"
#include "support/test.h"

enum { SIDE = 7, STEP_UNITS = 8, POINTS = SIDE * UNITS_PER_CELL / STEP_UNITS };

/* Every edge falls on a multiple of eight units, so a lattice of that step misses no gap. */
static Scene *random_room(Random *random)
{
    Buffer text = {0};
    buffer_append_text(&text, "[grid]\n");
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t x = i % SIDE;
        const int32_t y = i / SIDE;
        const bool edge = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
        const bool wall = edge || (x + y > 2 && random_below(random, 6) == 0);
        buffer_format(&text, "%c%s", wall ? '#' : '.', x == SIDE - 1 ? "\n" : "");
    }
    buffer_append_text(&text, "[things]\n1 1.25 1.25 0\n");
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = 125 * (14 + random_below(random, 34));
        const int32_t y = 125 * (8 + random_below(random, 40));
        buffer_format(&text, "tall_red_pillar %d.%03d %d.%03d 0\n", x / 1000, x % 1000, y / 1000,
                      y % 1000);
    }
    Scene *scene = scene_open(buffer_text(&text));
    buffer_free(&text);
    return scene;
}

static Vec2 lattice_point(int32_t index)
{
    return (Vec2){index % POINTS * STEP_UNITS * FIXED_UNIT,
                  index / POINTS * STEP_UNITS * FIXED_UNIT};
}

static void flood_lattice(const Scene *scene, int32_t index, bool *reached)
{
    const Thing *body = scene_body(scene);
    if (!reached[index] &&
        body_fits(scene->world, (Body){lattice_point(index), body->radius, 0, EYE_HEIGHT}, body)) {
        reached[index] = true;
        for (Face face = 0; face < FACE_COUNT; face++) {
            flood_lattice(scene, index + face_step(face).y * POINTS + face_step(face).x, reached);
        }
    }
}

TEST(a_zone_is_exactly_the_ground_that_a_body_can_walk_to)
{
    Random random = {1};
    int32_t cut_off = 0;
    for (int32_t round = 0; round < 150; round++) {
        Scene *scene = random_room(&random);
        const Thing *body = scene_body(scene);
        Puzzle *puzzle = puzzle_create(scene->world, 0);
        bool reached[POINTS * POINTS] = {0};
        flood_lattice(scene, 10 * POINTS + 10, reached);
        for (int32_t i = 0; i < POINTS * POINTS; i++) {
            const PatchId patch = puzzle_patch_at(puzzle, lattice_point(i));
            assert_int_equal(patch != NONE,
                             body_fits(scene->world,
                                       (Body){lattice_point(i), body->radius, 0, EYE_HEIGHT},
                                       body));
            assert_int_equal(reached[i], patch != NONE && puzzle->patches[patch].zone ==
                                                              puzzle->patches[puzzle->start].zone);
            cut_off += patch != NONE && !reached[i];
        }
        puzzle_free(puzzle);
        scene_close(scene);
    }
    assert_true(cut_off > 0);
}

static CellIndex end_of(const Guide *guide, const Route *route)
{
    return puzzle_cell_at(guide->puzzle, route->points[route->count - 1].position);
}

static Objective ask(Guide *guide, const Scene *scene, Route *route)
{
    guide_update(guide, scene->world, 0, EFFORT_ANY);
    return guide_next(guide, scene->world, 0, route);
}

TEST(the_guide_leads_to_the_key_and_then_to_the_exit_but_not_to_a_secret)
{
    Scene *scene =
        scene_open("[legend]\nr = door key=red\nP = pushwall\n"
                   "[grid]\n#########\n#.....r.X\n##P######\n##.######\n##.######\n#########\n"
                   "[things]\n1 4.5 1.5 180\nred_card 1.3 1.5 0\n");
    Guide guide = {0};
    Route route = {0};
    assert_int_equal(ask(&guide, scene, &route), OBJECTIVE_FETCH);
    assert_int_equal(end_of(&guide, &route), 9 + 1);
    scene_run(scene, 35, (TicCommand){.forward = THRUST_RUN});
    assert_int_equal(ask(&guide, scene, &route), OBJECTIVE_EXIT);
    assert_int_equal(end_of(&guide, &route), 9 + 7);
    free(route.points);
    guide_free(&guide);
    scene_close(scene);
}

TEST(the_guide_has_nothing_to_say_when_there_is_no_way_on)
{
    Scene *scene = scene_open("[grid]\n######\n#.#..X\n######\n[things]\n1 1.5 1.5 0\n");
    Guide guide = {0};
    Route route = {0};
    assert_int_equal(ask(&guide, scene, &route), OBJECTIVE_NONE);
    assert_int_equal(route.count, 0);
    free(route.points);
    guide_free(&guide);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_is_exactly_the_ground_that_a_body_can_walk_to),
        cmocka_unit_test(the_guide_leads_to_the_key_and_then_to_the_exit_but_not_to_a_secret),
        cmocka_unit_test(the_guide_has_nothing_to_say_when_there_is_no_way_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
