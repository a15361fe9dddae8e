/* Maps go through the real editor. Skipped where `tiled` is not installed. */
#include <stdlib.h>

#include "cinderhold/content/convert.h"
#include "sandbox.h"
#include "support/levels.h"
#include "tiled/tiled.h"

/* The editor must neither read the user's settings and extensions, nor leave its own. */
#define OFFSCREEN                                                                                  \
    "QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" XDG_CONFIG_HOME= XDG_DATA_HOME= XDG_CACHE_HOME= "
#define TILED OFFSCREEN "tiled "
#define QUIETLY " >/dev/null 2>&1"

static void assert_survives(Loaded *loaded, Level *level, const char *ours, const char *theirs)
{
    level->file = "a.cmap";
    assert_true(convert_write(loaded->content, level, loaded->tables, ours,
                              (ConvertOptions){.force = true}, &loaded->faults));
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

TEST(heights_awkward_text_and_long_numbers_survive_the_editor)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    Random random = {4};
    for (int32_t round = 0; round < 4; round++) {
        Level *level = random_level(&random, 30);
        assert_true(level->thing_count > 0);
        assert_survives(loaded, level, round % 2 ? "ours.json" : "ours.tmx",
                        round / 2 ? "theirs.json" : "theirs.tmx");
        level_free(level);
    }
}

enum { SIDE = 48, CELL = 32, PLOT = 12 };

/* One shape of each kind in turn, each in a plot of its own and at any angle. */
static void append_shape(Buffer *out, Random *random, int32_t index)
{
    int32_t numbers[8];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = 60 + random_below(random, 60);
    }
    buffer_format(out, "<object type='grate' x='%d' y='%d' rotation='%d' width='%d' height='%d'",
                  (index % 4 * PLOT + 5) * CELL, (index / 4 * PLOT + 5) * CELL,
                  random_below(random, 360), numbers[0], numbers[1] - 10);
    if (index % 4 == 3) {
        buffer_format(out, "><polygon points='-%d,-%d %d,-%d 9,9 %d,%d -90,70'/></object>",
                      numbers[2], numbers[3], numbers[4], numbers[5], numbers[6], numbers[7]);
    } else {
        buffer_append_text(out, index % 4 == 2 ? "><ellipse/></object>"
                                : index % 4    ? " gid='1'/>"
                                               : "/>");
    }
}

/* How many of nine pixels round the cell's centre are drawn on. */
static int32_t count_drawn(const Image *image, int32_t x, int32_t y)
{
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t row = y * CELL + CELL / 2 + (i / 3 - 1) * 5;
        count +=
            image->pixels[row * image->width + x * CELL + CELL / 2 + (i % 3 - 1) * 5] >> 24 != 0;
    }
    return count;
}

TEST(random_shapes_cover_the_cells_that_the_editor_draws_them_on)
{
    Random random = {5};
    Buffer text = {0};
    put_picture("t.png", CELL, CELL, NULL);
    buffer_format(&text,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                  "tileheight='%d'><tileset firstgid='1' name='t' tilewidth='32' tileheight='32' "
                  "objectalignment='top'>"
                  "<tileoffset x='5' y='-9'/><image source='t.png'/></tileset><group "
                  "offsetx='13'><objectgroup offsety='21'>",
                  SIDE, SIDE, CELL, CELL);
    for (int32_t i = 0; i < 16; i++) {
        append_shape(&text, &random, i);
    }
    buffer_append_text(&text, "</objectgroup></group></map>");
    put_text("a.tmx", buffer_text(&text));
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    Level *level = tiled_read(loaded->content, "a.tmx", text.bytes, text.size, loaded->tables,
                              &loaded->facts, &loaded->faults);
    assert_int_equal(system(OFFSCREEN "tmxrasterizer a.tmx a.png" QUIETLY), 0);
    Image image = read_image("a.png");
    assert_no_faults(&loaded->faults);
    int32_t covered = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t drawn = count_drawn(&image, i % SIDE, i / SIDE);
        if (drawn % 9 == 0) { /* The outline has a width, so centres near it tell nothing. */
            assert_int_equal(level_cell(level, i % SIDE, i / SIDE)->kind == CELL_GRATE, drawn > 0);
            covered += drawn > 0;
        }
    }
    assert_true(covered > 100);
    image_free(&image);
    level_free(level);
    buffer_free(&text);
}

int main(void)
{
    if (system("command -v tiled" QUIETLY) != 0) {
        return TEST_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        sandbox_test(heights_awkward_text_and_long_numbers_survive_the_editor),
        sandbox_test(random_shapes_cover_the_cells_that_the_editor_draws_them_on),
        sandbox_test(every_shipped_map_is_the_same_after_the_editor_saves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
