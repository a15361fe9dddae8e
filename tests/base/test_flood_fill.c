#include "cinderhold/base/attributes.h"
#include "cinderhold/base/flood_fill.h"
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

TEST(a_fill_neither_cuts_corners_nor_wraps_round)
{
    static const int32_t EXPECTED[] = {0, 1, WIDTH + 1, 5, WIDTH + 5};
    FloodFill fill = flood_fill_create(WIDTH, HEIGHT, is_open, GRID);
    flood_fill_add(&fill, 0, 0);
    flood_fill_add(&fill, 2, 0);
    flood_fill_add(&fill, -1, 1);
    flood_fill_spread(&fill);
    flood_fill_add(&fill, 5, 0);
    flood_fill_spread(&fill);
    assert_int_equal(fill.count, COUNT_OF(EXPECTED));
    assert_memory_equal(fill.cells, EXPECTED, sizeof EXPECTED);
    flood_fill_free(&fill);
}

TEST(a_fill_from_the_edges_leaves_out_what_is_enclosed)
{
    FloodFill fill = flood_fill_create(WIDTH, HEIGHT, is_open, GRID);
    flood_fill_add_edges(&fill);
    flood_fill_spread(&fill);
    assert_int_equal(fill.count, 8);
    assert_false(fill.reached[WIDTH + 3]);
    assert_true(fill.reached[3 * WIDTH + 5]);
    flood_fill_free(&fill);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_neither_cuts_corners_nor_wraps_round),
        cmocka_unit_test(a_fill_from_the_edges_leaves_out_what_is_enclosed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
