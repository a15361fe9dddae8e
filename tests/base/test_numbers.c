/* Fixed point, angles and random numbers. */
#include <math.h>

#include "cinderhold/base/angle.h"
#include "cinderhold/base/attributes.h"
#include "cinderhold/base/random.h"
#include "support/test.h"

TEST(square_roots_round_down)
{
    Random random = {1};
    for (int32_t i = 0; i < 100000; i++) {
        const uint64_t root = (random_next(&random) >> i % 32) | 1;
        assert_int_equal(int_sqrt(root * root), root);
        assert_int_equal(int_sqrt(root * root - 1), root - 1);
    }
    assert_int_equal(int_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(sines_are_within_five_millionths_and_bearings_undo_them)
{
    Random random = {2};
    for (int32_t i = 0; i < 100000; i++) {
        const Angle angle = random_next(&random);
        const double radians = angle * acos(-1) / ANGLE_180;
        assert_near((double)angle_sin(angle) / TRIG_ONE, sin(radians), 5e-6);
        assert_near((double)angle_cos(angle) / TRIG_ONE, cos(radians), 5e-6);
        const Vec2 far = angle_vector(angle, 1000 * FIXED_CELL);
        assert_near(angle_difference(angle_of(far), angle) * 180.0 / ANGLE_180, 0, 0.001);
        assert_int_equal(angle_vector(0U - angle, 1000 * FIXED_CELL).y, -far.y);
    }
}

TEST(angles_are_exact_on_axes_and_diagonals_and_north_is_up)
{
    static const Vec2 WAYS[] = {{7, 0},  {7, -7}, {0, -7}, {-7, -7},
                                {-7, 0}, {-7, 7}, {0, 7},  {7, 7}};
    for (uint32_t i = 0; i < 8; i++) {
        assert_int_equal(angle_of(WAYS[i]), i * ANGLE_45);
        assert_int_equal(angle_from_microdegrees(45000000 * (int64_t)i - 720000000), i * ANGLE_45);
        assert_int_equal(angle_to_microdegrees(i * ANGLE_45), 45000000 * i);
    }
    assert_int_equal(angle_vector(ANGLE_90, FIXED_CELL).y, -FIXED_CELL);
    assert_int_equal(angle_to_microdegrees(UINT32_MAX), 0);
    assert_int_equal(angle_difference(0, ANGLE_45), -(int32_t)ANGLE_45);
}

TEST(the_sequence_never_changes)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A838);
    assert_int_equal(random_next(&random), 0x6E789E6A);
}

TEST(draws_are_even_over_their_whole_range)
{
    Random random = {3};
    int32_t rolls[256] = {0};
    int32_t dice[5] = {0};
    for (int32_t i = 0; i < 256000; i++) {
        rolls[random_roll(&random)]++;
        dice[random_below(&random, 5)]++;
    }
    for (int32_t i = 0; i < 256; i++) {
        assert_near(rolls[i], 1000, 130);
        assert_near(dice[i % 5], 51200, 800);
    }
}

TEST(a_spread_reaches_its_limit_both_ways_and_no_farther)
{
    static const int32_t LIMITS[] = {1, 1000, INT32_MAX};
    Random random = {4};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        int32_t least = 0;
        int32_t most = 0;
        for (int32_t draw = 0; draw < 500000; draw++) {
            const int32_t spread = random_spread(&random, LIMITS[i]);
            least = int_min(least, spread);
            most = int_max(most, spread);
        }
        assert_int_equal(least, -LIMITS[i]);
        assert_int_equal(most, LIMITS[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(sines_are_within_five_millionths_and_bearings_undo_them),
        cmocka_unit_test(angles_are_exact_on_axes_and_diagonals_and_north_is_up),
        cmocka_unit_test(the_sequence_never_changes),
        cmocka_unit_test(draws_are_even_over_their_whole_range),
        cmocka_unit_test(a_spread_reaches_its_limit_both_ways_and_no_farther),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
