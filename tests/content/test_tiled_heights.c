/* Heights, lifts and diagonals, as they are painted. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/content/convert.h"
#include "tiled_room.h"

#define FORMAT_2 TYPED("format", "int", "2")
#define HEIGHT(id, units) "<tile id='" id "' type='height'>" PROPERTY("z", units) "</tile>"

/* Their gids are 11 to 14, and 21 to 23. */
#define TILES                                                                                      \
    HEIGHT("10", "32")                                                                             \
    HEIGHT("11", "-48")                                                                            \
    HEIGHT("12", "37")                                                                             \
    HEIGHT("13", "2000")                                                                           \
    "<tile id='20' type='slash'/><tile id='21' type='backslash'/><tile "                           \
    "id='22' type='lift'/>"

static Loaded *load_painted(const char *layers, const char *objects)
{
    return load_room(
        TILES,
        arena_format(sandbox_arena(), FORMAT_2 "%s<objectgroup>%s</objectgroup>", layers, objects));
}

static void assert_opening(const Loaded *loaded, int32_t x, int32_t floor, int32_t ceiling)
{
    assert_non_null(loaded->level);
    assert_int_equal(level_opening(loaded->level, x, 2).floor / FIXED_UNIT, floor);
    assert_int_equal(level_opening(loaded->level, x, 2).ceiling / FIXED_UNIT, ceiling);
}

TEST(any_height_can_be_painted_and_survives_as_text)
{
    Loaded *loaded = load_painted(
        arena_format(sandbox_arena(), "%s%s",
                     room_layer("name='floor_z'", "11,12,2147483661,0,11,"),
                     room_layer("name='Ceiling Z'", "0,11,14,13,")),
        "<object type='area' x='416' y='160'>" PROPERTY("floor_z", "-7") PROPERTY(
            "texture", "brick") "</object>"
                                "<object type='door' x='160' y='160'/><object type='medkit' x='96' "
                                "y='96'>" PROPERTY("z", "24") "</object>");
    for (int32_t round = 0; round < 3; round++) {
        assert_no_faults(&loaded->faults);
        assert_opening(loaded, 1, 0, 128);
        assert_opening(loaded, 2, 32, 128);
        assert_opening(loaded, 3, -48, 32);
        assert_opening(loaded, 4, 37, 2000);
        assert_opening(loaded, 5, 0, 37);
        assert_opening(loaded, 6, -7, 128);
        assert_string_equal(room_cell(loaded, 6)->texture, "brick");
        assert_null(room_cell(loaded, 6)->floor);
        assert_int_equal(loaded->level->things[1].z_units, 24);
        const char *path = round == 0 ? "b.cmap" : "b.tmj";
        assert_true(round == 2 || convert_write(loaded->content, loaded->level, loaded->tables,
                                                path, (ConvertOptions){0}, &loaded->faults));
        loaded = load_map(path, NULL);
    }
}

TEST(a_shape_on_an_object_layer_of_heights_paints_them)
{
    Loaded *loaded = load_painted(
        "<objectgroup name='floor_z'><object x='128' y='64' width='128' height='192'>" PROPERTY(
            "z", "20") "</object><object gid='12' x='320' y='192'/></objectgroup>",
        "");
    assert_no_faults(&loaded->faults);
    assert_opening(loaded, 3, 20, 128);
    assert_opening(loaded, 4, 0, 128);
    assert_opening(loaded, 5, -48, 128);
}

TEST(a_diagonal_is_what_it_looks_like)
{
    static const char *const LAYERS[] = {"name='walls'", "name='floor_z'", "name='ceiling'"};
    for (uint32_t flips = 0; flips < 8; flips++) {
        /* Swapping the axes keeps either diagonal, and each mirror gives the other. */
        const bool same = flips / 4 == flips / 2 % 2;
        Loaded *loaded = load_painted(
            room_layer(LAYERS[flips % 3], arena_format(sandbox_arena(), "%u,0,%u,0,23,",
                                                       flips << 29 | 21, flips << 29 | 22)),
            "");
        assert_no_faults(&loaded->faults);
        assert_int_equal(room_cell(loaded, 2)->kind, same ? CELL_SLASH : CELL_BACKSLASH);
        assert_int_equal(room_cell(loaded, 4)->kind, same ? CELL_BACKSLASH : CELL_SLASH);
        assert_int_equal(room_cell(loaded, 6)->kind, CELL_LIFT);
    }
    Loaded *loaded = load_painted("", "<object gid='21' x='128' y='128' rotation='90'/><object "
                                      "gid='21' x='320' y='128' rotation='-180'/>");
    assert_true(room_cell(loaded, 2)->kind == CELL_BACKSLASH &&
                room_cell(loaded, 4)->kind == CELL_SLASH);
}

TEST(a_mistake_in_heights_has_its_line_and_column)
{
    assert_fault(&load_painted(room_layer("name='floor_z'", "11,2,"), "")->faults,
                 "a.tmx:14:4: error: this tile is on the layer floor_z, but has no height");
    assert_fault(&load_painted(room_layer("name='flor_z'", "11,"), "")->faults,
                 "a.tmx:14:3: error: this tile is a height, but it is on layer 'flor_z'");
    assert_fault(&load_painted(room_layer("name='walls'", "21,21,21,"),
                               "<object type='slash' x='224' y='96'/>")
                      ->faults,
                 "a.tmx:6:4: error: the west half of cut cell 3,2");
    assert_fault(&load_room(TILES, room_layer("name='ceiling_z'", "0,11,"))->faults,
                 "a.tmx:14:4: error: heights, lifts, diagonals and named tags need format = 2");
    assert_fault(&load_room(TILES, room_layer("name='walls'", "22,"))->faults,
                 "a.tmx:14:3: error: heights, lifts, diagonals and named tags need format = 2");
    assert_fault(&load_room(HEIGHT("10", "5000"), arena_format(sandbox_arena(), FORMAT_2 "%s",
                                                               room_layer("name='floor_z'", "11,")))
                      ->faults,
                 "a.tmx:2:117: error: floor_z must be a whole number from -4096 to 4096");
    assert_fault(&load_room("", TYPED("format", "int", "3"))->faults,
                 "a.tmx:11:1: error: this map is in format 3, from a newer version");
}

TEST(another_games_z_does_not_stop_a_map_that_states_no_format)
{
    Loaded *loaded =
        load_room_objects("<object type='medkit' x='96' y='96'>" PROPERTY("z", "-0.5") "</object>");
    assert_int_equal(loaded->level->format, 1);
    assert_fault(&loaded->faults, "warning: 'z' is ignored: heights need format = 2");
}

static const char *replaced(const char *text, const char *after, const char *old, const char *new)
{
    const char *at = strstr(strstr(text, after), old);
    return arena_format(sandbox_arena(), "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

/* The first gid of a tileset that `convert` wrote. */
static int32_t first_gid(const char *text, const char *name)
{
    const char *at = strstr(text, arena_format(sandbox_arena(), "\" name=\"%s\" tilewidth", name));
    while (at[-1] != '"') {
        at--;
    }
    return (int32_t)strtol(at, NULL, 10);
}

TEST(a_flat_map_stays_flat_and_is_ready_for_heights)
{
    put_text("a.cmap", "[map]\nformat = 1\n[legend]\n. = floor "
                       "floor=slag\n[grid]\n#####\n#...X\n#####\n[things]\n1 1.5 1.5 0\n");
    Loaded *loaded = load_map("a.cmap", NULL);
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "a.tmx",
                              (ConvertOptions){0}, &loaded->faults));
    loaded = load_map("a.tmx", NULL);
    assert_true(loaded->level->format == 1 && level_format_needed(loaded->level) == 1);

    Buffer file = {0};
    assert_true(file_read("a.tmx", SIZE_MAX / 2, &file, &loaded->faults));
    const char *text =
        replaced(buffer_text(&file), "name=\"format\"", "value=\"1\"", "value=\"2\"");
    const int32_t zero = first_gid(text, "z_floor") + 16;
    text = replaced(text, "name=\"floor_z\" width", "0,0,0,0,0,\n0,0,0,0,0,",
                    arena_format(sandbox_arena(), "0,0,0,0,0,\n0,0,%d,%d,0,", zero - 1, zero + 3));
    text = replaced(text, "name=\"walls\" width", ",0,0,0,",
                    arena_format(sandbox_arena(), ",0,0,%d,", first_gid(text, "textures") + 2));
    put_text("a.tmx", text);
    buffer_free(&file);
    loaded = load_map("a.tmx", NULL);
    assert_no_faults(&loaded->faults);
    assert_int_equal(level_opening(loaded->level, 2, 1).floor, -16 * FIXED_UNIT);
    assert_int_equal(level_opening(loaded->level, 3, 1).floor, 48 * FIXED_UNIT);
    assert_int_equal(level_cell(loaded->level, 3, 1)->kind, CELL_LIFT);
    assert_string_equal(level_cell(loaded->level, 3, 1)->floor, "slag");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(any_height_can_be_painted_and_survives_as_text),
        sandbox_test(a_shape_on_an_object_layer_of_heights_paints_them),
        sandbox_test(a_diagonal_is_what_it_looks_like),
        sandbox_test(a_mistake_in_heights_has_its_line_and_column),
        sandbox_test(another_games_z_does_not_stop_a_map_that_states_no_format),
        sandbox_test(a_flat_map_stays_flat_and_is_ready_for_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
