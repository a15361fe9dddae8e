#include "cinderhold/base/attributes.h"
#include "cinderhold/base/spill.h"
#include "support/test.h"

enum { WIDTH = 6, HEIGHT = 5 };

static const char GRID[] = "..###."
                           "#.#.#."
                           ".###.#"
                           ".#..#."
                           "######";

static bool is_open(const void *grid, int32_t x, int32_t y)
{
    assert_between(x, 0, WIDTH - 1);
    assert_between(y, 0, HEIGHT - 1);
    return ((const char *)grid)[y * WIDTH + x] == '.';
}

TEST(a_spill_neither_cuts_corners_nor_wraps_round)
{
    static const int32_t EXPECTED[] = {0, 1, WIDTH + 1, 5, WIDTH + 5};
    Spill spill = spill_create(WIDTH, HEIGHT, is_open, GRID);
    spill_add(&spill, 0, 0);
    spill_add(&spill, 2, 0);
    spill_add(&spill, -1, 1);
    spill_spread(&spill);
    spill_add(&spill, 5, 0);
    spill_spread(&spill);
    assert_int_equal(spill.count, COUNT_OF(EXPECTED));
    assert_memory_equal(spill.cells, EXPECTED, sizeof EXPECTED);
    spill_free(&spill);
}

TEST(a_spill_from_the_edges_leaves_out_what_is_enclosed)
{
    Spill spill = spill_create(WIDTH, HEIGHT, is_open, GRID);
    spill_add_edges(&spill);
    spill_spread(&spill);
    assert_int_equal(spill.count, 8);
    assert_false(spill.reached[WIDTH + 3]);
    assert_true(spill.reached[3 * WIDTH + 5]);
    spill_free(&spill);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spill_neither_cuts_corners_nor_wraps_round),
        cmocka_unit_test(a_spill_from_the_edges_leaves_out_what_is_enclosed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
