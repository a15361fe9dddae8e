/* Maps go through the real editor. Skipped where `tiled` is not installed. */
#include <stdlib.h>

#include "cinderhold/content/convert.h"
#include "sandbox.h"
#include "support/levels.h"
#include "tiled/tiled.h"

#define TILED "QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=\"$PWD\" tiled "
#define QUIETLY " >/dev/null 2>&1"

static void assert_survives(Loaded *loaded, Level *level, const char *ours, const char *theirs)
{
    level->file = "a.cmap";
    assert_true(convert_write(loaded->content, level, loaded->tables, ours, true, &loaded->faults));
    assert_int_equal(
        system(arena_format(sandbox_arena(), TILED "--export-map %s %s" QUIETLY, ours, theirs)), 0);
    Buffer bytes = {0};
    assert_true(file_read(theirs, SIZE_MAX / 2, &bytes, &loaded->faults));
    Level *again = tiled_read(loaded->content, theirs, bytes.bytes, bytes.size, loaded->tables,
                              &loaded->facts, &loaded->faults);
    assert_no_errors(loaded);
    assert_levels_equal(level, again);
    level_free(again);
    buffer_free(&bytes);
}

TEST(every_shipped_map_is_the_same_after_the_editor_saves_it)
{
    Diagnostics faults = {0};
    Content *content = content_open(NULL, NULL, 0, &faults);
    const NameList maps = content_built_in_maps(content);
    assert_true(maps.count > 0);
    for (size_t i = 0; i < maps.count; i++) {
        Loaded *loaded = load_map(maps.items[i], NULL);
        assert_no_errors(loaded);
        assert_survives(loaded, loaded->level, "ours.tmx", i % 2 ? "theirs.json" : "theirs.tmx");
    }
    content_close(content);
}

TEST(awkward_text_and_long_numbers_survive_the_editor)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    Random random = {4};
    for (int32_t round = 0; round < 2; round++) {
        Level *level = random_level(&random, 30);
        assert_true(level->thing_count > 0);
        assert_survives(loaded, level, round ? "ours.json" : "ours.tmx", "theirs.tmx");
        level_free(level);
    }
}

int main(void)
{
    if (system("command -v tiled" QUIETLY) != 0) {
        return TEST_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        sandbox_test(every_shipped_map_is_the_same_after_the_editor_saves_it),
        sandbox_test(awkward_text_and_long_numbers_survive_the_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
