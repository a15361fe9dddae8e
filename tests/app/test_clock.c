#include "platform/clock.h"

#include "cinderhold/base/random.h"
#include "cinderhold/sim/tables.h"
#include "support/test.h"

static int32_t tics_in_a_minute(int32_t speed_percent, int32_t longest_frame_ms)
{
    Clock clock = {0};
    Random random = {1};
    int32_t tics = 0;
    for (int64_t left = 60 * NS_PER_SECOND; left > 0;) {
        int64_t frame = 1 + random_below(&random, longest_frame_ms * (int32_t)NS_PER_MS);
        frame = frame < left ? frame : left;
        tics += clock_advance(&clock, clock_frame_ns(frame), speed_percent);
        assert_between(clock_between(&clock), 0, 1);
        left -= frame;
    }
    return tics;
}

TEST(uneven_frames_never_gain_or_lose_a_tic)
{
    assert_int_equal(tics_in_a_minute(100, 1), 60 * TICS_PER_SECOND);
    assert_int_equal(tics_in_a_minute(100, 100), 60 * TICS_PER_SECOND);
    assert_int_equal(tics_in_a_minute(50, 30), 30 * TICS_PER_SECOND);
}

TEST(a_stall_is_not_made_up_for)
{
    Clock clock = {0};
    clock_advance(&clock, 10 * NS_PER_MS, 100);
    assert_int_equal(clock_advance(&clock, clock_frame_ns(5 * NS_PER_SECOND), 100), 1);
    assert_int_equal(clock_advance(&clock, clock_frame_ns(NS_PER_MS), 100), 0);
    assert_int_equal(clock_advance(&clock, clock_frame_ns(-NS_PER_SECOND), 100), 0);
}

TEST(a_frame_cap_keeps_its_beat_but_does_not_hurry_after_a_stall)
{
    assert_int_equal(clock_next_frame(0, 3 * NS_PER_MS, 100), 10 * NS_PER_MS);
    assert_int_equal(clock_next_frame(0, NS_PER_SECOND, 100), NS_PER_SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_frames_never_gain_or_lose_a_tic),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(a_frame_cap_keeps_its_beat_but_does_not_hurry_after_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
