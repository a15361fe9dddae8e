#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/level_fields.h"
#include "support/faults.h"
#include "support/levels.h"
#include "support/test.h"

#define HEAD "[map]\nformat = 1\n"
#define ROOM "[grid]\n###\n#.#\n###\n"

static Level *read_map(const char *text)
{
    Diagnostics faults = {0};
    Level *level = cmap_read("a.cmap", text, strlen(text), &faults);
    assert_no_faults(&faults);
    return level;
}

static void assert_refused(const char *text, const char *message)
{
    Diagnostics faults = {0};
    assert_null(cmap_read("a.cmap", text, strlen(text), &faults));
    assert_fault(&faults, message);
}

TEST(settings_reach_the_level)
{
    Level *level = read_map(HEAD "name = The Pit ; note\nauthor = \"A; B\"\nmusic = boss\n"
                                 "next = b.cmap\nsecret_next = c.cmap\nstory = One\nstory =\n"
                                 "story = Two\nwall = w\nfloor = f\nceiling = c\nambient = 102030\n"
                                 "fog = #000000\nheight = 192\npar = 90\n" ROOM);
    assert_string_equal(level->name, "The Pit");
    assert_string_equal(level->author, "A; B");
    assert_string_equal(level->music, "boss");
    assert_string_equal(level->next, "b.cmap");
    assert_string_equal(level->secret_next, "c.cmap");
    assert_string_equal(level->story, "One\n\nTwo");
    assert_string_equal(level->wall, "w");
    assert_string_equal(level->floor, "f");
    assert_string_equal(level->ceiling, "c");
    assert_int_equal(level->ambient, COLOUR_SET | 0x102030);
    assert_int_equal(level->fog, COLOUR_SET);
    assert_int_equal(level->wall_height_units, 192);
    assert_int_equal(level->par_seconds, 90);
    level_free(level);
}

TEST(the_legend_reaches_the_cells)
{
    Level *level = read_map(HEAD "[legend]\n# = wall north=n east=e south=s west=w upper=u\n"
                                 "r = door key=red tag=3\nx = exit secret\n"
                                 "~ = floor exit damage=5 light=ff8000 mute trigger=2\n"
                                 "[grid]\n#rx~ DX.\n");
    const CellStyle *wall = level_cell(level, 0, 0);
    assert_string_equal(wall->faces[FACE_NORTH], "n");
    assert_string_equal(wall->faces[FACE_EAST], "e");
    assert_string_equal(wall->faces[FACE_SOUTH], "s");
    assert_string_equal(wall->faces[FACE_WEST], "w");
    assert_string_equal(wall->upper, "u");
    assert_int_equal(level_cell(level, 1, 0)->key, KEY_RED);
    assert_int_equal(level_cell(level, 1, 0)->tag, 3);
    assert_true(level_cell(level, 2, 0)->secret);
    const CellStyle *slag = level_cell(level, 3, 0);
    assert_true(slag->ends_level && slag->mute && slag->damage == 5 && slag->trigger == 2);
    assert_int_equal(slag->light, COLOUR_SET | 0xFF8000);
    const CellKind built_in[] = {CELL_OUTSIDE, CELL_DOOR, CELL_EXIT, CELL_FLOOR};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(level_cell(level, 4 + i, 0)->kind, built_in[i]);
    }
    level_free(level);
}

TEST(things_come_from_the_legend_and_then_the_list)
{
    Level *level = read_map(HEAD "[things]\nwisp 1,25 0.5 -90 ambush skills=1,3-4 target=7 coop\n"
                                 "[legend]\nt = floor tag=4 thing=14 angle=180\n[grid]\n..t\n");
    assert_int_equal(level->thing_count, 2);
    const Placement *pad = &level->things[0];
    assert_true(pad->position.x == cell_centre(2, 0).x && pad->tag == 4 && pad->angle == ANGLE_180);
    assert_int_equal(pad->skills, SKILLS_ALL);
    assert_int_equal(level_cell(level, 2, 0)->tag, 0);
    const Placement *wisp = &level->things[1];
    assert_int_equal(wisp->position.x, FIXED_CELL * 5 / 4);
    assert_int_equal(wisp->angle, ANGLE_180 + ANGLE_90);
    assert_int_equal(wisp->skills, 1 | 4 | 8);
    assert_true(wisp->ambush && wisp->target == 7 && wisp->modes == PLACED_COOP_ONLY);
    level_free(level);
}

TEST(untidy_text_gives_the_same_level)
{
    Level *clean = read_map(HEAD "[legend]\nr = door key=red\n[grid]\n####\n#r#\n####\n");
    const char *const untidy[] = {
        ("[MAP]\r\nFormat=1\r\n[Legend]\r\n\tr\t=\tDOOR KEY = Red\r\n[grid]\r\n#### "
         "\r\n#r#\t\r\n####"),
        "\n\n[grid]\n\n####\n#r#      \n####\n\n\n[legend]\nr=door key=red\n[map]\nformat = 1\n",
        "[map]\n\nformat = 1\n\n[legend]\n\nr = door key=red\n\n[grid]\n\n####\n\n#r#\n\n####\n\n",
    };
    for (size_t i = 0; i < COUNT_OF(untidy); i++) {
        Level *level = read_map(untidy[i]);
        assert_levels_equal(clean, level);
        level_free(level);
    }
    level_free(clean);
}

TEST(mistakes_are_named_with_their_place)
{
    static const char *const CASES[][2] = {
        {ROOM, "does not give its format"},
        {"[map]\nformat = 3\nwarp = 9\n" ROOM,
         "2:10: error: this map is in format 3, from a newer"},
        {HEAD, "the map has no [grid]"},
        {HEAD "hieght = 64\n" ROOM, "did you mean 'height'?"},
        {HEAD "height = 1025\n" ROOM, "3:10: error: height must be a whole number from 64 to 1024"},
        {HEAD "par = 1\npar = 2\n" ROOM, "4:1: error: 'par' is given twice"},
        {HEAD "[thnigs]\n" ROOM, "did you mean 'things'?"},
        {HEAD "[grid]\n##\n#é#?\n", "5:4: error: '?' is not in the legend"},
        {HEAD "[grid]\n\t##\n", "4:1: error: there is a tab in the grid"},
        {HEAD "[grid]\n##\n; note\n", "a comment cannot stand inside [grid]"},
        {HEAD "[legend]\nab = wall\n" ROOM, "4:1: error: a legend entry starts with 1 character"},
        {HEAD "[legend]\na = wall\na = door\n" ROOM, "5:1: error: 'a' is already in the legend"},
        {HEAD "[legend]\na = wal\n" ROOM, "did you mean 'wall'?"},
        {HEAD "[legend]\na = door key=green\n" ROOM, "4:14: error: unknown key 'green'"},
        {HEAD "[legend]\na = floor light=red\n" ROOM, "RRGGBB"},
        {HEAD "[legend]\na = floor ambush\n" ROOM, "'ambush' needs a thing=TYPE"},
        {HEAD ROOM "[things]\n1 1.5\n", "this thing has no y"},
        {HEAD ROOM "[things]\n1 1.5 north\n", "8:7: error: y must be a number"},
        {HEAD ROOM "[things]\n1 1 1 0 skills=6\n", "skills must be from 1 to 5"},
        {HEAD ROOM "[things]\n1 1 1 0 coop versus\n", "not both"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1]);
    }
}

static void assert_limit(const char *start, const char *piece, int32_t allowed, const char *message)
{
    Buffer text = {0};
    buffer_append_text(&text, start);
    for (int32_t i = 0; i < allowed; i++) {
        buffer_append_text(&text, piece);
    }
    level_free(read_map(buffer_text(&text)));
    buffer_append_text(&text, piece);
    assert_refused(buffer_text(&text), message);
    buffer_free(&text);
}

TEST(each_limit_may_be_reached_but_not_passed)
{
    assert_limit(HEAD ROOM "[legend]\n. = floor thing=", "x", FIELD_BYTES_MAX, "limit of 4096");
    assert_limit(HEAD "[grid]\n", "#", LEVEL_SIDE_MAX, "wider than the limit of 1024");
    assert_limit(HEAD "[grid]\n", "#\n", LEVEL_SIDE_MAX, "taller than the limit of 1024");
    assert_limit(HEAD ROOM "[things]\n", "1 1 1\n", LEVEL_THINGS_MAX, "limit of 65536");
}

static void assert_survives_writing(Random *random, int32_t style_count)
{
    Level *level = random_level(random, style_count);
    Buffer text = {0};
    Diagnostics faults = {0};
    cmap_write(level, &text);
    Level *again = cmap_read("a.cmap", text.bytes, text.size, &faults);
    assert_levels_equal(level, again);
    diagnostics_free(&faults);
    level_free(again);
    level_free(level);
    buffer_free(&text);
}

TEST(any_level_that_is_written_reads_back)
{
    Random random = {2};
    for (int32_t round = 0; round < 200; round++) {
        assert_survives_writing(&random, 1 + round / 2);
    }
    assert_survives_writing(&random, 91 * 91);
    assert_survives_writing(&random, LEVEL_STYLES_MAX);
}

TEST(a_story_that_a_semicolon_cuts_short_gets_a_warning)
{
    static const char TEXT[] = "[map]\nformat = 1\nname = Hall ; one\nstory = He came; he saw\n"
                               "[grid]\n#\n";
    Diagnostics diagnostics = {0};
    level_free(cmap_read("a.cmap", TEXT, sizeof TEXT - 1, &diagnostics));
    assert_int_equal(diagnostics.warnings, 1);
    assert_fault(&diagnostics, "a.cmap:4:16: warning: ';' starts a comment");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_reach_the_level),
        cmocka_unit_test(the_legend_reaches_the_cells),
        cmocka_unit_test(things_come_from_the_legend_and_then_the_list),
        cmocka_unit_test(untidy_text_gives_the_same_level),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(each_limit_may_be_reached_but_not_passed),
        cmocka_unit_test(any_level_that_is_written_reads_back),
        cmocka_unit_test(a_story_that_a_semicolon_cuts_short_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
