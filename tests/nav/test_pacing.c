/* Puzzles that are made a little at a time. */
#include <stdlib.h>

#include "cinderhold/nav/guide.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

/* With ledges, a barrel, a monster to be shot, and a key at the player's heels. */
static const char YARD[] = "[map]\nformat = 2\n[legend]\nr = door key=red\nG = door tag=gate\n"
                           "_ = floor floor_z=-64\n"
                           "[grid]\n############\n#......r.G.X\n#..__..#####\n#..__..#\n########\n"
                           "[things]\n1 2.5 1.5 180\nred_card 1.3 1.5 0\nbarrel 5.5 2.5 0\n"
                           "rifleman 6.5 3.5 0 dormant ambush target=gate\n";

static int64_t count_steps(const World *world, bool generous, int64_t effort)
{
    PuzzleBuilder *builder = puzzle_begin(world, 0, generous);
    Puzzle *puzzle = NULL;
    int64_t steps = 0;
    for (; puzzle == NULL; steps++) {
        puzzle = puzzle_continue(builder, effort);
    }
    puzzle_free(puzzle);
    return steps;
}

/* The sanitizer looks for what is left behind. */
TEST(a_puzzle_can_be_abandoned_at_any_step)
{
    Scene *scene = scene_open(YARD);
    for (int32_t generous = 0; generous < 2; generous++) {
        const int64_t steps = count_steps(scene->world, generous, 1);
        assert_true(steps > 200);
        for (int64_t last = 0; last < steps; last += 7) {
            PuzzleBuilder *builder = puzzle_begin(scene->world, 0, generous);
            for (int64_t step = 0; step < last; step++) {
                assert_null(puzzle_continue(builder, 1));
            }
            puzzle_abandon(builder);
        }
    }
    scene_close(scene);
}

/* If one step took much more than it was given, halving that would not double their number. */
TEST(no_step_on_a_whole_level_takes_much_more_than_a_tic_can_spare)
{
    Buffer text = {0};
    read_whole_file(SOURCE_FOLDER "/maps/01-intake.cmap", &text);
    Scene *scene = scene_open(buffer_text(&text));
    for (int32_t generous = 0; generous < 2; generous++) {
        const int64_t tics = count_steps(scene->world, generous, EFFORT_OF_A_TIC);
        assert_true(tics >= 5);
        assert_between(count_steps(scene->world, generous, EFFORT_OF_A_TIC / 2), 1.8 * (double)tics,
                       2 * tics);
    }
    scene_close(scene);
    buffer_free(&text);
}

TEST(the_guide_catches_up_with_a_world_that_goes_on)
{
    enum { LITTLE = 2000, TICS = 400 };
    Scene *scene = scene_open(YARD);
    Guide guide = {0};
    Route route = {0};
    Objective objectives[4] = {0};
    int32_t count = 0;
    for (int32_t tic = 0; tic < TICS && count < 4; tic++) {
        if (guide_update(&guide, scene->world, 0, LITTLE) || tic == 0) {
            objectives[count++] = guide_next(&guide, scene->world, 0, &route);
        }
        scene_run(scene, 1, (TicCommand){.forward = THRUST_RUN});
    }
    /* The key was taken while the first puzzle was being made. */
    assert_int_equal(count, 3);
    assert_int_equal(objectives[0], OBJECTIVE_PENDING);
    assert_int_equal(objectives[1], OBJECTIVE_FETCH);
    assert_int_equal(objectives[2], OBJECTIVE_KILL);
    free(route.points);
    guide_free(&guide);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_can_be_abandoned_at_any_step),
        cmocka_unit_test(no_step_on_a_whole_level_takes_much_more_than_a_tic_can_spare),
        cmocka_unit_test(the_guide_catches_up_with_a_world_that_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
