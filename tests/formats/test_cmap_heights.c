/* Format 2: heights in the legend and in layers, cut cells, and the mistakes that they invite. */
#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/validate.h"
#include "support/faults.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

#define HEAD "[map]\nformat = 2\n"
#define ROOM "[grid]\n#####\n#...#\n#...#\n#####\n"
#define START "[things]\nplayer 1.5 1.5\n"

static Level *read_map(const char *text)
{
    Diagnostics faults = {0};
    Level *level = cmap_read("a.cmap", text, strlen(text), &faults);
    assert_no_faults(&faults);
    return level;
}

static void assert_opening(const Level *level, int32_t x, int32_t y, int32_t floor, int32_t ceiling)
{
    assert_int_equal(level_opening(level, x, y).floor, floor * FIXED_UNIT);
    assert_int_equal(level_opening(level, x, y).ceiling, ceiling * FIXED_UNIT);
}

TEST(a_layer_wins_over_the_legend_which_wins_over_the_map)
{
    Level *level =
        read_map(HEAD "height = 200\nstep = 8\n[legend]\nw = floor floor_z=-40 ceiling_z=0\n"
                      "[grid]\n.www..\n[floors]\n..0 aZ\n[ceilings]\n...2\n");
    assert_opening(level, 0, 0, 0, 200);
    assert_opening(level, 1, 0, -40, 0);
    assert_opening(level, 2, 0, 0, 0);
    assert_opening(level, 3, 0, -40, 16);
    assert_opening(level, 4, 0, 80, 200);
    assert_opening(level, 5, 0, 488, 200);
    assert_int_equal(level_kind(level, 1, 0), CELL_FLOOR);
    assert_int_equal(level_kind(level, 2, 0), CELL_WALL);
    level_free(level);
}

TEST(a_layer_lies_in_the_same_place_however_it_is_typed)
{
    static const char *const MAPS[] = {
        HEAD ROOM "[floors]\n.....\n.....\n..3..\n.....\n",
        HEAD ROOM "[floors]\n\n\n  3\n",
        HEAD ROOM "[floors]\n\n.....\n.....\n..3..\n.....\n\n",
        HEAD ROOM "[floors]\n; stairs\n.\n.\n  ; up\n..3 ; here\n\n; the end\n",
        HEAD ROOM "[floors]\n#####\n#...#\n#.3.#\n#####\n",
        HEAD "[FLOORS]\r\n.\r\n.\r\n..3.........\r\n" ROOM,
        HEAD "[grid]\n\n#####\n\n#...#\n\n#...#\n\n#####\n\n[floors]\n\n.\n\n.\n\n..3\n\n.\n",
        HEAD "symbol_length = 2\n[legend]\n.. = floor\n[grid]\n..........\n..\n......\n..\n"
             "[floors]\n.\n.\n....33....\n",
        HEAD "symbol_length = 2\n[legend]\n.. = floor\n[grid]\n..........\n..\n......\n..\n"
             "[floors]\n.\n.\n..3..\n",
    };
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = read_map(MAPS[i]);
        for (int32_t cell = 0; cell < 20; cell++) {
            assert_opening(level, cell % 5, cell / 5, cell == 12 ? 48 : 0, 128);
        }
        level_free(level);
    }
}

TEST(a_half_copies_the_cell_across_its_side_or_else_its_other_edge)
{
    Level *level = read_map(HEAD "[grid]\n#.#.\n//\\D\n#.#.\n");
    static const Vec2 SOURCES[][HALF_COUNT] = {
        {{-1, 1}, {0, 2}}, {{1, 0}, {1, 2}}, {{2, 2}, {2, 0}}};
    for (int32_t x = 0; x < 3; x++) {
        for (Half half = HALF_WEST; half < HALF_COUNT; half++) {
            const Vec2 source = level_half_source(level, x, 1, half);
            assert_memory_equal(&source, &SOURCES[x][half], sizeof source);
        }
    }
    level_free(level);
}

TEST(a_legend_may_keep_the_slashes_for_itself)
{
    Level *level = read_map("[map]\nformat = 1\n[legend]\n/ = wall\n[grid]\n/\n");
    assert_int_equal(level_cell(level, 0, 0)->kind, CELL_WALL);
    assert_int_equal(level_format_needed(level), 1);
    level_free(level);
}

TEST(mistakes_in_heights_are_named_with_their_place)
{
    static const char *const CASES[][2] = {
        {HEAD ROOM "[floors]\n.\n.1?\n" START, "10:3: error: '?' is not a height"},
        {HEAD ROOM "[floors]\n.-1\n" START, "use floor_z= in the legend"},
        {HEAD ROOM "[ceilings]\n.....9\n" START, "9:6: error: this height is outside the grid"},
        {HEAD ROOM "[floors]\n.\n.\n.\n.\n1\n" START, "13:1: error: this height is outside"},
        {HEAD ROOM "[floors]\n1\n[floors]\n" START, "10:2: error: a map has one [floors]"},
        {HEAD "step = 100\n" ROOM "[floors]\nZ\n" START, "10:1: error: 61 steps of 100 units pass"},
        {HEAD "[legend]\nw = floor floor_z=4097\n" ROOM START, "4:19: error: floor_z must be"},
        {HEAD ROOM "[floors]\n.\n.8\n" START, "12:1: error: this player start has no room"},
        {HEAD "[grid]\n#####\n#.D##\n#D/.#\n#####\n" START,
         "6:3: error: the west half of cut cell 2,2 has nothing to copy"},
        {HEAD "[grid]\n###\n#.\\\n#..#\n####\n" START, "5:3: error: the map is not closed"},
        {"[map]\nformat = 1\n" ROOM "[floors]\n1\n" START, "8:2: error: heights need format = 2"},
        {"[map]\nformat = 1\n[legend]\nL = lift\n" ROOM START, "4:1: error: heights, lifts,"},
        {"[map]\nformat = 1\n[grid]\n####\n#./#\n####\n" START, "say format = 2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics faults = {0};
        Level *level = cmap_read("a.cmap", CASES[i][0], strlen(CASES[i][0]), &faults);
        assert_true(level == NULL || !level_validate(level, shipped_tables(), &faults));
        assert_fault(&faults, CASES[i][1]);
        level_free(level);
    }
}

TEST(a_room_with_slanted_corners_is_closed)
{
    level_free(
        typed_level("[grid]\n ### \n#/.\\#\n#...#\n#\\./#\n ### \n[things]\nplayer 2.5 2.5\n",
                    shipped_tables()));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_wins_over_the_legend_which_wins_over_the_map),
        cmocka_unit_test(a_layer_lies_in_the_same_place_however_it_is_typed),
        cmocka_unit_test(a_half_copies_the_cell_across_its_side_or_else_its_other_edge),
        cmocka_unit_test(a_legend_may_keep_the_slashes_for_itself),
        cmocka_unit_test(mistakes_in_heights_are_named_with_their_place),
        cmocka_unit_test(a_room_with_slanted_corners_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
