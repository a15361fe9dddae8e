#include "cinderhold/content/convert.h"
#include "sandbox.h"
#include "support/levels.h"
#include "tiled/tiled.h"

static void assert_survives(Loaded *loaded, Level *level, const char *path)
{
    Buffer bytes = {0};
    MapFacts facts = {0};
    assert_true(convert_write(loaded->content, level, loaded->tables, path, &loaded->faults));
    assert_true(file_read(path, SIZE_MAX / 2, &bytes, &loaded->faults));
    Level *again = tiled_read(loaded->content, path, bytes.bytes, bytes.size, loaded->tables,
                              &facts, &loaded->faults);
    assert_no_faults(&loaded->faults);
    assert_levels_equal(level, again);
    level_free(again);
    level_free(level);
    buffer_free(&bytes);
}

TEST(any_level_goes_through_tiled_with_nothing_lost)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    Random random = {3};
    assert_survives(loaded, random_level(&random, 40), "b.tmx");
    assert_survives(loaded, random_level(&random, 40), "b.tmj");
    assert_survives(loaded, random_level(&random, 5000), "b.tmx");
}

TEST(pictures_are_still_found_from_another_folder)
{
    put_picture("in/art/a.png", 4, 4, NULL);
    put_picture("in/textures/mine.png", 4, 4, NULL);
    put_room("in/a.cmap", "# = wall texture=art/a.png#0,0,2,2 upper=mine east=brick", "");
    Loaded *loaded = load_map("in/a.cmap", NULL);
    assert_true(
        convert_write(loaded->content, loaded->level, loaded->tables, "b.cmap", &loaded->faults));
    loaded = load_map_with_art("b.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const CellStyle *wall = level_cell(loaded->level, 0, 0);
    assert_string_equal(wall->texture, "in/art/a.png#0,0,2,2");
    assert_string_equal(wall->upper, "in/textures/mine.png");
    assert_string_equal(wall->faces[FACE_EAST], "brick");
}

TEST(the_starter_map_is_the_same_in_both_formats)
{
    Loaded *loaded = load_map(SOURCE_FOLDER "/examples/tiled/starter.cmap", NULL);
    Level *typed = loaded->level;
    loaded->level = NULL;
    loaded = load_map_with_art(SOURCE_FOLDER "/examples/tiled/starter.tmx", NULL);
    assert_no_faults(&loaded->faults);
    assert_levels_equal(typed, loaded->level);
    level_free(typed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(any_level_goes_through_tiled_with_nothing_lost),
        sandbox_test(pictures_are_still_found_from_another_folder),
        sandbox_test(the_starter_map_is_the_same_in_both_formats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
