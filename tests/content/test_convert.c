#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/convert.h"
#include "sandbox.h"
#include "support/levels.h"
#include "tiled/tiled.h"

static void assert_survives(Loaded *loaded, Level *level, const char *path)
{
    Buffer bytes = {0};
    MapFacts facts = {0};
    assert_true(convert_write(loaded->content, level, loaded->tables, path,
                              (ConvertOptions){.force = true}, &loaded->faults));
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
    for (int32_t round = 0; round < 8; round++) {
        assert_survives(loaded, random_level(&random, 40), round % 2 ? "b.tmj" : "b.tmx");
    }
    assert_survives(loaded, random_level(&random, 5000), "b.tmx");
}

TEST(pictures_are_still_found_from_another_folder)
{
    put_picture("in/art/a.png", 4, 4, NULL);
    put_picture("in/textures/mine.png", 4, 4, NULL);
    put_room("in/a.cmap", "# = wall texture=art/a.png#0,0,2,2 upper=mine east=brick", "");
    Loaded *loaded = load_map("in/a.cmap", NULL);
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "b.cmap",
                              (ConvertOptions){.force = true}, &loaded->faults));
    loaded = load_map_with_art("b.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const CellStyle *wall = level_cell(loaded->level, 0, 0);
    assert_string_equal(wall->texture, "in/art/a.png#0,0,2,2");
    assert_string_equal(wall->upper, "in/textures/mine.png");
    assert_string_equal(wall->faces[FACE_EAST], "brick");
}

TEST(gathering_makes_a_mod_that_stands_alone)
{
    put_picture("in/art/a.png", 4, 4, NULL);
    put_picture("in/other/A.png", 8, 8, NULL);
    put_picture("in/textures/mine-1.png", 4, 4, NULL);
    put_picture("in/textures/mine-2.png", 4, 4, NULL);
    put_picture("in/textures/mine_upper.png", 4, 4, NULL);
    put_room("in/a.cmap",
             "# = wall texture=mine north=art/a.png#0,0,2,2 south=art/a.png west=other/A.png "
             "east=brick",
             "");
    const ConvertOptions options = {.force = true, .gather = true};
    for (int32_t round = 0; round < 2; round++) {
        Loaded *loaded = load_map("in/a.cmap", NULL);
        assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "mod/maps/a.cmap",
                                  options, &loaded->faults));
    }
    put_picture("in/art/a.png", 6, 6, NULL);
    Loaded *loaded = load_map("in/a.cmap", NULL);
    assert_false(convert_write(loaded->content, loaded->level, loaded->tables, "mod/maps/b.cmap",
                               options, &loaded->faults));
    assert_int_equal(file_info("mod/maps/b.cmap").kind, FILE_MISSING);

    assert_true(file_rename("in", "gone"));
    loaded = load_map_with_art("mod/maps/a.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const CellStyle *wall = level_cell(loaded->level, 0, 0);
    assert_string_equal(wall->faces[FACE_NORTH], "pictures/a.png#0,0,2,2");
    assert_string_equal(wall->faces[FACE_SOUTH], "pictures/a.png");
    assert_string_equal(wall->faces[FACE_WEST], "pictures/a_2.png");
    assert_int_equal(folder_list(sandbox_arena(), "mod/textures").count, 3);
}

static const char *tune_of(Loaded *loaded, const char *name)
{
    Buffer bytes = {0};
    content_load_music(loaded->content, loaded->level, name, &bytes, &loaded->faults);
    const char *start = arena_format(sandbox_arena(), "%.4s", buffer_text(&bytes));
    buffer_free(&bytes);
    return start;
}

TEST(what_is_gathered_replaces_nothing_in_the_rest_of_the_mod)
{
    static const char *const FILES[] = {"brick",  "wall_upper", "slag-1", "barrel",
                                        "possa1", "moss",       "fresh"};
    Buffer legend = {0};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        put_picture(arena_format(sandbox_arena(), "in/art/%s.png", FILES[i]), 4, 4, NULL);
        buffer_format(&legend, "%c = wall texture=art/%s.png\n", (int)('a' + i), FILES[i]);
    }
    buffer_append_text(&legend, "# = wall texture=skulls\n[map]\nmusic = old/boss.ogg");
    put_room("in/a.cmap", buffer_text(&legend), "");
    buffer_free(&legend);
    put_room("in/b.cmap", "[map]\nmusic = drums", "");
    put_picture("in/textures/skulls.png", 4, 4, NULL);
    put_text("in/old/boss.ogg", "mine");
    put_text("in/music/drums.ogg", "tom!");
    put_text("mod/music/drums.ogg", "bass");
    put_picture("mod/textures/moss.png", 8, 8, NULL);
    assert_true(folder_create("mod/maps"));
    for (int32_t round = 0; round < 4; round++) {
        Loaded *loaded = load_map(round % 2 == 0 ? "in/a.cmap" : "in/b.cmap", NULL);
        assert_true(convert_write(loaded->content, loaded->level, loaded->tables,
                                  round % 2 == 0 ? "mod/maps/a.cmap" : "mod/maps/b.cmap",
                                  (ConvertOptions){.force = true, .gather = true},
                                  &loaded->faults));
    }
    assert_true(file_rename("in", "gone"));
    const NameList pictures = folder_list(sandbox_arena(), "mod/maps/pictures");
    assert_int_equal(pictures.count, COUNT_OF(FILES));
    for (size_t i = 0; i < pictures.count; i++) {
        assert_true(string_ends_folded(pictures.items[i], "_2.png") ||
                    strcmp(pictures.items[i], "fresh.png") == 0);
    }
    assert_int_equal(file_info("mod/textures/skulls.png").kind, FILE_MISSING);
    Loaded *loaded = load_map_with_art("mod", NULL);
    assert_no_faults(&loaded->faults);
    assert_string_equal(level_cell(loaded->level, 0, 0)->texture, "skulls_2");
    assert_string_equal(tune_of(loaded, loaded->level->music), "mine");
    assert_string_equal(tune_of(loaded, "boss"), "OggS");
    loaded = load_map("mod/maps/b.cmap", NULL);
    assert_string_equal(tune_of(loaded, loaded->level->music), "tom!");
    assert_string_equal(tune_of(loaded, "drums"), "bass");
}

static const char *text_of(const char *path)
{
    Buffer bytes = {0};
    Diagnostics faults = {0};
    assert_true(file_read(path, SIZE_MAX / 2, &bytes, &faults));
    const char *text = arena_string(sandbox_arena(), buffer_text(&bytes));
    buffer_free(&bytes);
    return text;
}

static int32_t count_tiles(const char *text)
{
    int32_t count = 0;
    for (text = strstr(text, "<tile "); text != NULL; text = strstr(text + 1, "<tile ")) {
        count++;
    }
    return count;
}

/* The text of the Tiled map that `map` converts to. */
static const char *as_tiled(const char *map)
{
    Loaded *loaded = load_map(map, NULL);
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "out.tmx",
                              (ConvertOptions){.force = true}, &loaded->faults));
    return text_of("out.tmx");
}

TEST(the_tileset_leaves_out_only_frames_and_companions)
{
    put_picture("textures/race_track.png", 4, 4, NULL);
    put_picture("textures/carry_on.png", 4, 4, NULL);
    put_room("a.cmap", "", "");
    const char *text = as_tiled("a.cmap");
    assert_contains(text, "\"race_track\"");
    assert_contains(text, "\"carry_on\"");
    assert_contains(text, "\"forge_gears\"");
    static const char *const LEFT_OUT[] = {"door_track", "crypt_track", "_upper", "switch_on",
                                           "gears-1"};
    for (size_t i = 0; i < COUNT_OF(LEFT_OUT); i++) {
        assert_null(strstr(text, LEFT_OUT[i]));
    }
}

TEST(the_starter_map_offers_every_texture_and_thing)
{
    const char *fresh = as_tiled(SOURCE_FOLDER "/examples/tiled/starter.cmap");
    const char *starter = text_of(SOURCE_FOLDER "/examples/tiled/starter.tmx");
    if (count_tiles(starter) != count_tiles(fresh)) {
        fail_msg("run cinderhold convert starter.cmap starter.tmx in examples/tiled");
    }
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

TEST(what_a_path_cannot_name_keeps_its_name)
{
    put_picture("mod/textures/mine.png", 4, 4, NULL);
    put_picture("mod/textures/mine_upper.png", 4, 4, NULL);
    put_text("mod/music/drums.ogg", "tom!");
    put_room("mod/a.cmap", "# = wall texture=mine\n[map]\nmusic = drums", "");
    assert_true(folder_create("mod/maps") && folder_create("far"));
    for (int32_t is_far = 0; is_far < 2; is_far++) {
        const char *path = is_far ? "far/b.cmap" : "mod/maps/b.cmap";
        Loaded *loaded = load_map("mod/a.cmap", NULL);
        assert_true(convert_write(loaded->content, loaded->level, loaded->tables, path,
                                  (ConvertOptions){0}, &loaded->faults));
        assert_fault(&loaded->faults, is_far ? "'mine' has frames or companions" : NULL);
        loaded = load_map(path, NULL);
        assert_string_equal(level_cell(loaded->level, 0, 0)->texture, "mine");
        assert_string_equal(loaded->level->music, is_far ? "../mod/music/drums.ogg" : "drums");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(any_level_goes_through_tiled_with_nothing_lost),
        sandbox_test(pictures_are_still_found_from_another_folder),
        sandbox_test(gathering_makes_a_mod_that_stands_alone),
        sandbox_test(what_is_gathered_replaces_nothing_in_the_rest_of_the_mod),
        sandbox_test(the_tileset_leaves_out_only_frames_and_companions),
        sandbox_test(the_starter_map_offers_every_texture_and_thing),
        sandbox_test(the_starter_map_is_the_same_in_both_formats),
        sandbox_test(what_a_path_cannot_name_keeps_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
