#include "cinderhold/base/memory.h"
#include "core/carnage.h"
#include "core/distance.h"
#include "monsters/figure.h"

#include <stdlib.h>

#include "support/test.h"

enum { TRIALS = 200 };

static void assert_same_place(Vec got, Vec wanted)
{
    assert_near(len(sub(got, wanted)), 0, .05f);
}

static Frame any_bone(int trial, int seed)
{
    Frame bone = joint(WORLD, mul(scatter(trial, seed), 50), mul(scatter(trial, seed + 1), 170));
    return flipped(bone, hash(trial, seed, 2) < .5f ? -1 : 1);
}

TEST(the_ball_of_a_planted_foot_stays_where_it_is_on_the_ground)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        float leg = lerp(25, 40, hash(trial, 0, 0));
        Figure figure = {.thigh = leg, .shin = leg, .ankle_height = 7, .hip_width = 8};
        Gait gait = {
            trial % 2 ? 4 : 6, 2 + trial % 3 % 2, lerp(20, 40, hash(trial, 1, 0)), 14, 1, 11};
        Vec landed = {0};
        for (int frame = 0; frame < gait.planted; frame++) {
            Pose pose = {.hips = {0, 66, 0}};
            figure_tread(&figure, &pose, LEFT, gait_footfall(gait, frame));
            Frame foot = figure_solve(&figure, &pose).bones[PIECE_FOOT][LEFT];
            Vec ball = at(foot, V(0, -figure.ankle_height, gait.ball));
            ball.z += frame * gait.ground;
            landed = frame == 0 ? ball : landed;
            assert_near(ball.y, 0, .05f);
            assert_near(ball.z, landed.z, .5f); /* the toes are turned out a little */
        }
    }
}

TEST(a_foot_that_is_not_planted_is_off_the_floor)
{
    for (int planted = 1; planted < 6; planted++) {
        for (int frame = 0; frame < 12; frame++) {
            Footfall foot = gait_footfall((Gait){6, planted, 40, 20, 1}, frame);
            assert_int_equal(foot.planted, frame % 6 < planted);
            assert_true(foot.planted ? foot.ankle.y == 0 : foot.ankle.y > 5);
        }
    }
}

TEST(a_tossed_bone_leaves_and_lands_without_a_jump)
{
    const Vec tip = V(0, 20, 5);
    for (int trial = 0; trial < TRIALS; trial++) {
        Frame from = any_bone(trial, 1), to = any_bone(trial, 3);
        assert_same_place(at(tossed(from, to, 10, 0), V(3, 20, 5)), at(from, V(3, 20, 5)));
        assert_same_place(at(tossed(from, to, 10, 1), tip), at(to, tip));
        assert_near(len(dir_of(tossed(from, to, 10, .4f), tip)), len(tip), .05f);
    }
}

TEST(a_carried_bone_keeps_its_place_on_its_mount)
{
    const Vec tip = V(3, 20, 5);
    for (int trial = 0; trial < TRIALS; trial++) {
        Frame rider = any_bone(trial, 1), from = any_bone(trial, 3), to = any_bone(trial, 5);
        assert_same_place(local(&to, at(carried(rider, from, to), tip)),
                          local(&from, at(rider, tip)));
    }
}

static float distance_to_part(const Model *model, int index, Vec point)
{
    const Shape *shapes[] = {&model->shapes[model->parts[index].first]};
    return shapes_distance(shapes, 1, point);
}

TEST(enlarging_scales_the_later_parts_about_the_centre)
{
    Model *model = memory_alloc(1, sizeof *model);
    model_clear(model);
    for (int i = 0; i < 2; i++) {
        part(model, &STEEL);
        LIMB(model, V(0, 10, 0), V(0, 20, 0), 2, 2);
    }
    model_enlarge(model, 1, V(0, 10, 0), 3);
    assert_near(distance_to_part(model, 0, V(0, 22, 0)), 0, .01f);
    assert_near(distance_to_part(model, 1, V(0, 46, 0)), 0, .01f);
    assert_near(distance_to_part(model, 1, V(6, 30, 0)), 0, .01f);
    free(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_of_a_planted_foot_stays_where_it_is_on_the_ground),
        cmocka_unit_test(a_foot_that_is_not_planted_is_off_the_floor),
        cmocka_unit_test(a_tossed_bone_leaves_and_lands_without_a_jump),
        cmocka_unit_test(a_carried_bone_keeps_its_place_on_its_mount),
        cmocka_unit_test(enlarging_scales_the_later_parts_about_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
